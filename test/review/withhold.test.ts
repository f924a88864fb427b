import type { Study } from "../../src/study/study";
import { type ReviewOptions, reviewWorkbook } from "../../src/review/review-workbook";
import { STANDARD, drawn, lognormalDraws, normal, optionsFor, studyOf } from "./studies";
import { Summary, expectAgreement } from "./summary";
import { partsOf } from "./xlsx";

const draws = [1, 2, 3].map((seed) => lognormalDraws(1 + seed / 2, 0.2, 101, seed));
const spends = [7_654_321, 2_468_013, 1_357_924];
const secret = "Project Zebra, the launch that is not yet announced";
const study = studyOf(
  [
    drawn("Search", draws[0], {
      spend: spends[0],
      benchmark: { name: secret, k: 1, bias: 0.1 },
      notes: ["Its spend of 7654321 came from the details.", "There are only 101 draws."],
    }),
    drawn("Video", draws[1], { spend: spends[1], notes: ['It resembles "Project Zebra, the launch that is not y…".'] }),
    drawn(secret, draws[2], { spend: spends[2] }),
  ],
  {
    total: normal("All", 1.8765432, 0.1, { spend: 11_480_258 }),
    notes: [
      `${secret.toUpperCase()} was read last.`,
      'Skipped: "Zebra budget 1357924".',
      "The first 2 rows were skipped.",
    ],
  },
);

async function written(changes: Partial<ReviewOptions>, of: Study = study) {
  const file = await reviewWorkbook(of, STANDARD, optionsFor(of, changes));
  return { file, xml: Object.entries(partsOf(file)).flat().join("\n") };
}

const digits = (value: number) => String(value).slice(0, 9);

test("with nothing left out, the searches below would find everything", async () => {
  const { xml } = await written({});
  for (const text of [secret, "1.8765432", digits(draws[2][0]), digits(spends[0] / 11_480_258), ...spends.map(String)])
    expect(xml).toContain(text);
});

test("an unchosen channel is nowhere in the file, and the portfolio covers only the chosen", async () => {
  const { file, xml } = await written({ channels: ["Search", "Video"], source: `${secret}!A1:C102` });
  expect(xml).not.toMatch(/zebra/i);
  for (const value of [spends[2], 11_480_258, 1.8765432, ...draws[2]]) expect(xml).not.toContain(digits(value));
  expect(xml).toContain("The first 2 rows were skipped.");
  expect(xml).toContain("Ask the sender about 2 notes withheld");
  const [search, video] = study.channels;
  expectAgreement(
    new Summary(file),
    studyOf([{ ...search, benchmark: { name: "", k: 1, bias: 0.1 } }, video]),
    STANDARD,
  );
});

test("a refusal that names an unchosen channel is replaced, and a chosen name that contains one is kept", async () => {
  const { xml } = await written(
    { channels: ["TV brand", "Radio"] },
    studyOf([
      normal("TV", 2, 0.1),
      normal("TV brand", 2, 0.1, { notes: ["TV brand was read as a mean."] }),
      { name: "Radio", refused: "It repeats the row of TV." },
    ]),
  );
  expect(xml).toContain("TV brand was read as a mean.");
  expect(xml).not.toContain("repeats the row");
});

test.each([false, true])("spend, and all that gives it away, is absent; values only: %s", async (valuesOnly) => {
  const { xml } = await written({ includeSpend: false, valuesOnly });
  for (const value of [...spends, 11_480_258, 1.8765432, ...spends.map((spend) => spend / 11_480_258)])
    expect(xml).not.toContain(digits(value));
  expect(xml).not.toMatch(/>(Spend|Weight|Revenue that could be illusory)<|name="Portfolio"/);
  expect(xml).toContain("There are only 101 draws.");
});

test("values only holds no draws", async () => {
  const { xml } = await written({ valuesOnly: true });
  expect(xml).not.toMatch(/name="(Draws|Searches)"/);
  // A limit of the interval may be one of the draws.
  for (const column of draws) expect(column.filter((draw) => xml.includes(digits(draw))).length).toBeLessThanOrEqual(2);
});

test("an unchosen name is withheld however its words are joined", async () => {
  const benchmark = { name: "project_falcon", k: 1, bias: 0.1 };
  const two = studyOf([normal("Search", 2, 0.2, { benchmark }), normal("Project Falcon", 2, 0.2)]);
  const { xml } = await written({ channels: ["Search"], source: "Project.Falcon_MMM!A1:E3" }, two);
  expect(xml).not.toMatch(/falcon/i);
});
