import fc from "fast-check";
import { normalPosterior } from "../../src/bias/posterior";
import { adviceFor } from "../../src/decisions/actions";
import { judgeStudy } from "../../src/decisions/judge";
import { judgePlan } from "../../src/decisions/plan";
import { isAtLeast } from "../../src/decisions/verdict";
import { tableOf } from "../../src/reading/cells";
import type { ReviewOptions } from "../../src/review/review-options";
import { reviewWorkbook } from "../../src/review/review-workbook";
import { withhold } from "../../src/review/withhold";
import { channelsNeedingTests } from "../../src/review/without-tests";
import { sampleReview } from "../../src/samples/sample-review";
import type { Study } from "../../src/study/study";
import { studyFrom } from "../analysis/analysis-of";
import { STANDARD, drawn, lift, lognormalDraws, normal, optionsFor, studyOf, tested } from "./studies";
import { Summary, expectAgreement, expectReport } from "./summary";
import { partsOf } from "./xlsx";

const draws = [1, 2, 3].map((seed) => lognormalDraws(1 + seed / 2, 0.2, 101, seed));
const spends = [7_654_321, 2_468_013, 1_357_924];
const secret = "Project Zebra, the launch that is not yet announced";
const study = studyOf(
  [
    drawn("Search", draws[0], {
      spend: spends[0],
      benchmark: { name: secret, k: 1, bias: 0.1 },
      notes: [{ code: "hurdleFromRemark", text: "Budget 7654321 at 40%" }, { code: "stricterUsed" }],
    }),
    drawn("Video", draws[1], { spend: spends[1], notes: [{ code: "benchmarksWithoutBias", names: [secret] }] }),
    drawn(secret, draws[2], { spend: spends[2] }),
  ],
  {
    total: normal("All", 1.8765432, 0.1, { spend: 11_480_258 }),
    notes: [
      { code: "namesNotUsed", table: "details", names: ["Projet Zebra"] },
      { code: "skippedNotes", count: 1, texts: ["Zebra budget 1357924"] },
      { code: "readAsPoints" },
    ],
  },
);

async function written(changes: Partial<ReviewOptions>, of: Study = study) {
  const file = await reviewWorkbook(of, STANDARD, optionsFor(of, changes));
  return {
    summary: new Summary(file),
    xml: Object.entries(partsOf(file))
      .filter(([path]) => !path.includes("theme"))
      .flat()
      .join("\n"),
  };
}

const digits = (value: number) => String(value).slice(0, 9);

test("with nothing left out, the searches below would find everything", async () => {
  const { xml } = await written({});
  for (const text of [secret, "1.8765432", digits(draws[2][0]), digits(spends[0] / 11_480_258), ...spends.map(String)])
    expect(xml).toContain(text);
});

describe("a channel that is left out", () => {
  test("is not named among the rows that another channel hangs on", () => {
    const shaky = normal("Search", 2, 0.2, { rowShift: 0.9, shiftRows: "Zebra week" });
    const both = studyOf([shaky, normal("Zebra", 2, 0.2)]);
    const refusal = (channels: string[]) =>
      withhold(both, STANDARD, optionsFor(both, { channels })).report.channels[0].channel;
    expect(refusal(["Search", "Zebra"])).toMatchObject({ refused: { code: "hangsOnFewRows", rows: "Zebra week" } });
    expect(refusal(["Search"])).toMatchObject({ refused: { code: "hangsOnFewRows", rows: "" } });
  });

  test("is nowhere in the file, and there is no portfolio", async () => {
    const provenance = { model: "ProjectZebra the launch that is not yet announced v2" };
    const { summary, xml } = await written({ channels: ["Search", "Video"], source: `${secret}!A1:C102`, provenance });
    expect(xml.match(/zebra|name="All channels"/i)?.[0]).toBeUndefined();
    for (const value of [spends[2], 11_480_258, 1.8765432, ...draws[2]]) expect(xml).not.toContain(digits(value));
    expect(summary.text("Summary")).toContain("Left out by the sender: some channels");
    expect(summary.text("Method")).toMatch(/read as percentage points[^]*something that the sender left out/);
    const [search, video] = study.channels;
    const kept = studyOf([{ ...search, benchmark: { name: "", k: 1, bias: 0.1 } }, video]);
    expectReport(summary, { ...judgeStudy(kept, STANDARD), portfolio: undefined });
  });

  test("is withheld however its words are joined, but not from inside a chosen name", async () => {
    const named = (name: string) => ({ benchmark: { name, k: 1, bias: 0.1 } });
    const { xml } = await written(
      { channels: ["Search", "TV brand"], source: "Project.Falcon_MMM!A1:E3", comment: "TV brand did well." },
      studyOf([
        normal("Search", 2, 0.2, named("project_falcon")),
        normal("TV brand", 2, 0.2, named("TV brand awareness")),
        normal("Project Falcon", 2, 0.2),
        normal("TV", 2, 0.2),
      ]),
    );
    expect(xml.match(/falcon/i)?.[0]).toBeUndefined();
    expect(xml).toMatch(/TV brand awareness/);
  });

  test("may not be named in the comment", async () => {
    await expect(written({ channels: ["Search"], comment: "Unlike video, it pays." })).rejects.toThrow('names "Video"');
  });

  test("still lends the gap that its test found, without its name or its result", async () => {
    const { summary, xml } = await written({ channels: ["Radio"] }, tested());
    expect(summary.at(0, "Verdict")).toBe("overturned");
    expect(summary.sentence(0)).toContain("The error that other tests found could explain");
    expect(summary.row("Workings", "Check")).toEqual(["agrees"]);
    expect(xml.match(/\b(TV|Search|Social)\b|0\.6171|name="Evidence"/)?.[0]).toBeUndefined();
    expect((await written({}, tested())).summary.sentence(5)).toContain("tests found for TV and Search");
  });

  test("takes the plan that moves it along, and its row of the comparison", async () => {
    const { study: sample, plan, models } = sampleReview();
    const { xml } = await written({ channels: ["TV", "Search"], plan, models }, sample);
    expect(xml.match(/Social|The plan|>200000</)?.[0]).toBeUndefined();
    expect(xml).toContain("Do the models agree?");
  });
});

describe("spend that is left out", () => {
  test.each([false, true])("is absent with all that gives it away; values only: %s", async (valuesOnly) => {
    const { xml } = await written({ includeSpend: false, valuesOnly });
    for (const value of [...spends, 11_480_258, 1.8765432, ...spends.map((spend) => spend / 11_480_258)])
      expect(xml).not.toContain(digits(value));
    expect(xml.match(/>(Spend|Weight|The spend)<|name="All channels"|Spend so far|could save/i)?.[0]).toBeUndefined();
    expect(xml).toContain("the stricter one was used");
  });

  test("takes the plan and the worth of tests along", async () => {
    const { study: sample, plan } = sampleReview();
    const money = /[> ](53,?600|287,?\d{3}|200,?000)\b|The plan/;
    expect((await written({ plan }, sample)).xml).toMatch(money);
    expect((await written({ plan, includeSpend: false }, sample)).xml.match(money)?.[0]).toBeUndefined();
  });

  test.each(["total_spend", "Cost", "Investment"])("is not quoted from a bad %s cell", async (header) => {
    const rows = [
      ["Channel", "ROI", "SD", header],
      ["TV", 2, 0.2, "about 918273 or so"],
      ["Radio", 2, 0.2, -564738],
      ["Search", 2, 0.2, 1000],
    ];
    const read = studyFrom({ roi: tableOf(rows) }, {});
    expect((await written({}, read)).xml).toMatch(/918,?273|564,?738/);
    expect((await written({ includeSpend: false }, read)).xml.match(/918,?273|564,?738/)?.[0]).toBeUndefined();
  });
});

describe("tests that are left out", () => {
  test("are absent, and a channel that would gain by that has no verdict", async () => {
    const { summary, xml } = await written({ includeTests: false }, tested());
    expect(xml.match(/0\.6171|<f>|name="Evidence"|Gap over all tests|Test: ROI/)?.[0]).toBeUndefined();
    expect(channelsNeedingTests(tested(), STANDARD)).toEqual(["Search", "Social", "Email", "Radio"]);
    expect(summary.sentence(1)).toMatch(/cannot be assessed\. .* lift tests that the sender left out/);
    expect([0, 3].map((i) => summary.at(i, "Verdict"))).toEqual(["resilient", "not supported"]);
  });

  test("leave no gain standing that they shrink", () => {
    const tests = [lift(2.5, 0.05, { kind: "marginal" })];
    const one = studyOf([normal("A", 5, 0.1, { marginal: normalPosterior(4, 0.1), tests })]);
    const plan = { moves: [{ channel: "A", change: 10, current: 1000 }], notes: [] };
    expect(judgePlan(judgeStudy(one, STANDARD), plan).outcome).toMatchObject({ verdict: "resilient" });
    const shown = withhold(one, STANDARD, optionsFor(one, { plan, includeTests: false })).plan;
    expect(shown?.outcome).toEqual({ refused: { code: "restsOnLeftOutTests" } });
  });

  test("leave no plan standing that they undo", () => {
    const marginal = (roi: number) => ({ marginal: normalPosterior(roi, 0.02), spend: 1000 });
    const two = studyOf([
      normal("A", 3, 0.1, marginal(2.5)),
      normal("B", 2, 0.1, { ...marginal(1.1), tests: [lift(6, 0.2)] }),
    ]);
    const plan = {
      moves: [
        { channel: "A", change: 10, current: 1000 },
        { channel: "B", change: -10, current: 1000 },
      ],
      notes: [],
    };
    expect(judgePlan(judgeStudy(two, STANDARD), plan).outcome).toMatchObject({ verdict: "not supported" });
    const shown = withhold(two, STANDARD, optionsFor(two, { plan, includeTests: false })).plan;
    expect(shown?.outcome).toEqual({ refused: { code: "restsOnLeftOutTests" } });
  });
});

test("actions that are left out are absent", async () => {
  const action = />(Action|raise|keep|reduce)<|Raise TV|Action: /;
  expect((await written({}, sampleReview().study)).xml).toMatch(action);
  const { summary, xml } = await written({ includeActions: false }, sampleReview().study);
  expect(xml.match(action)?.[0]).toBeUndefined();
  expectAgreement(summary, sampleReview().study, STANDARD);
});

test("values only holds no draws", async () => {
  const { xml } = await written({ valuesOnly: true });
  expect(xml.match(/name="(Draws|Searches)"/)?.[0]).toBeUndefined();
  // A limit of the interval may be one of the draws.
  for (const column of draws) expect(column.filter((draw) => xml.includes(digits(draw))).length).toBeLessThanOrEqual(2);
});

test("leaving something out never improves a verdict or an action", () => {
  const between = (low: number, high: number) =>
    fc.integer({ min: 0, max: 999 }).map((i) => low + ((high - low) * i) / 999);
  const aTest = fc.record({
    kind: fc.constantFrom("whole" as const, "marginal" as const),
    isNatural: fc.boolean(),
    roi: between(0, 2.5),
    se: between(0.05, 0.5),
  });
  const channel = fc.record({ roi: between(0.8, 4), tests: fc.array(aTest, { maxLength: 2 }), isChosen: fc.boolean() });
  const order = ["check input", "reduce", "test", "keep", "raise"];
  let lowered = 0;
  const property = fc.property(
    fc.array(channel, { minLength: 2, maxLength: 5 }),
    fc.boolean(),
    fc.boolean(),
    (drafts, includeTests, includeSpend) => {
      const benchmark = { name: "Price", k: 1, bias: 0.1 };
      const whole = studyOf(
        drafts.map(({ roi, tests }, i) =>
          normal(`C${i}`, roi, 0.2, { tests, benchmark, spend: 100, marginal: normalPosterior(0.8 * roi, 0.1) }),
        ),
      );
      const channels = drafts.flatMap(({ isChosen }, i) => (isChosen || i === 0 ? `C${i}` : []));
      const { report, advice } = withhold(whole, STANDARD, optionsFor(whole, { channels, includeTests, includeSpend }));
      const truth = judgeStudy(whole, STANDARD);
      for (const { judgement, action } of advice!) {
        const real = adviceFor(truth).find((each) => each.judgement.channel.name === judgement.channel.name)!;
        expect(isAtLeast(real.judgement.verdict, judgement.verdict)).toBe(true);
        expect(order.indexOf(action)).toBeLessThanOrEqual(order.indexOf(real.action));
        if (includeTests) expect([judgement.verdict, action]).toEqual([real.judgement.verdict, real.action]);
        if (judgement.verdict === "not assessable") lowered++;
      }
      if (report.portfolio) expect(isAtLeast(truth.portfolio!.verdict, report.portfolio.verdict)).toBe(true);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 200 });
  expect(lowered).toBeGreaterThan(20);
});
