import { strFromU8, unzipSync } from "fflate";
import { normalPosterior } from "../../src/bias/posterior";
import { shortName } from "../../src/review/layout/short-names";
import { reviewWorkbook } from "../../src/review/review-workbook";
import { STANDARD, lift, normal, optionsFor, studyOf } from "./studies";
import { Summary, expectAgreement } from "./summary";

const next = (roi: number) => normalPosterior(roi, 0.1);
const STUDY = studyOf([
  normal("TV", 3, 0.1, { spend: 1_230_000, marginal: next(2.5), benchmark: { name: "Price", k: 1, bias: 0.1 } }),
  normal("Search", 3, 0.1, { spend: 570_000, marginal: next(0.4), tests: [lift(0.35, 0.1, { kind: "marginal" })] }),
]);
const fileOf = (study, options = {}) => reviewWorkbook(study, STANDARD, optionsFor(study, options));
const everything = (summary: Summary) =>
  Object.keys(summary.sheets)
    .map((name) => summary.text(name))
    .join("\n");

test("each row has its amount, its next unit after tests, and the test that explains its action", async () => {
  const summary = new Summary(await fileOf(STUDY));
  const row = (i: number) =>
    ["Action", "Change", "Next unit", "Checked against"].map((header) => summary.at(i, header));
  expect(row(0)).toEqual(["raise", 369_000, 2.5, "Price"]);
  expect(row(1)).toEqual(["reduce", -171_000, expect.closeTo(0.35, 1), "extra-spend test"]);
  expectAgreement(summary, STUDY, STANDARD);
  expect(summary.text("Summary")).not.toContain("Sender's comment");
});

test.each([{ includeSpend: false }, { includeActions: false }, { includeTests: false }, { channels: ["TV"] }])(
  "no amount gives away what %j leaves out",
  async (options) => expect(everything(new Summary(await fileOf(STUDY, options)))).not.toMatch(/171,?000|198,?000/),
);

test("where no channel has room for error, the chart shows returns against break-even", async () => {
  const chartOf = async (roi: number) =>
    strFromU8(unzipSync(await fileOf(studyOf([normal("TV", roi, 0.3)])))["xl/charts/chart1.xml"]);
  expect(await chartOf(1.07)).toContain("<c:v>1.07</c:v>");
  expect(await chartOf(3.07)).not.toContain("<c:v>3.07</c:v>");
});

test("a long name is whole in the table, and keeps what tells it apart on the chart", async () => {
  const names = ["UK", "US"].flatMap((market) =>
    ["prospecting", "retargeting"].map((aim) => `Paid social video ${market} ${aim} on phones and tablets`),
  );
  const page = new Summary(await fileOf(studyOf(names.map((name) => normal(name, 3, 0.1))))).text("Summary");
  for (const name of names) {
    const short = shortName(name, names, (text) => text.length <= 24);
    expect(page).toContain(name);
    expect(short.length).toBeLessThanOrEqual(24);
    for (const word of name.split(" ").slice(3, 5)) expect(short).toContain(word);
  }
});
