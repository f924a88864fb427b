import { tableOf } from "../../src/reading/cells";
import { requestsFor } from "../../src/reporting/decisions/requests";
import { analysisOf } from "../analysis/analysis-of";
import { partsOf } from "../review/xlsx";
import { longDrawsTable, meridianTable, robynTable, wideDrawsTable } from "../../src/samples/sample-tables";
import { areaReference } from "../../src/references";
import type { Question } from "../../src/study/questions";
import { freeName } from "../../taskpane/review/stored";
import { readOf } from "../../taskpane/state/pane";
import { describeModel } from "../../taskpane/verdicts/Basis";
import { returnLine } from "../../taskpane/verdicts/row-words";
import { PlainPane } from "./plain-pane";

jest.useFakeTimers();

const MODEL = [
  ["Channel", "ROI", "SD", "Spend"],
  ["Falcon", 2.6, 0.2, 100_000],
  ["Search", 1.35, 0.2, 200_000],
  ["Social", 1.9, 0.2, 300_000],
];

async function reviewOf(rows = MODEL, sheets = {}) {
  const plain = await new PlainPane({ Model: rows, ...sheets }).open();
  await plain.add("roi", "Model!A1");
  return plain;
}
const respell = (plain: PlainPane, name: string) => plain.act(() => plain.excel.edit("Model!A2", name));
const give = (plain: PlainPane, { answers }: Question, label: string) =>
  plain.act((pane) => pane.choose(answers.find((each) => [each.label.name, each.label.kind].includes(label))!.change));
const share = (plain: PlainPane, choice) =>
  plain.act((pane) => pane.change({ share: { ...pane.review.share, ...choice } }));
const shareable = (plain: PlainPane) => plain.act((pane) => pane.run("share.shareable", undefined));

/** All the text of the review workbook, or the code of its refusal. */
async function sent(plain: PlainPane): Promise<string> {
  jest.useRealTimers();
  const file = plain.pane.run("share.workbook", { source: "Model", date: "2026-01-01" });
  return file
    .then(
      (bytes) => Object.values(partsOf(Buffer.from(bytes))).join(),
      (error) => error.reason.code,
    )
    .finally(() => jest.useFakeTimers());
}

describe("a channel that is left out of Share", () => {
  test("stays out under any spelling, and blocks sharing under a new name until that is answered", async () => {
    const plain = await reviewOf();
    await share(plain, { leftOut: ["Falcon"], valuesOnly: true });
    await respell(plain, "FALCON");
    expect(plain.pane.analysis!.respelt).toEqual({ Falcon: "FALCON" });
    const file = await sent(plain);
    expect([/falcon/i.test(file), file.includes("Social")]).toEqual([false, true]);

    await respell(plain, "Kestrel");
    expect(Object.keys(plain.verdicts())).toContain("Kestrel");
    expect(await sent(plain)).toBe("choiceFitsNoChannel");
    await give(plain, (await shareable(plain)).questions![0], "Kestrel");
    expect(await sent(plain)).not.toMatch(/falcon|kestrel|^\w+$/i);
    await share(plain, { comment: "Falcon did well." });
    expect(await sent(plain)).toBe("commentNamesLeftOut");
  });

  test("can be said to have left the model, which sets no table's row aside", async () => {
    const plain = await reviewOf();
    await share(plain, { leftOut: ["Radio", "Search"] });
    await give(plain, (await shareable(plain)).questions![0], "isGone");
    expect([plain.pane.review.share.leftOut, plain.pane.review.choices]).toEqual([["Search"], {}]);
  });
});

test("without the tests, Share shows the file's own verdicts, and the file asks for no test to be run again", async () => {
  const plain = await reviewOf();
  const typedTests = [
    { channel: "Search", kind: "whole", value: 1.4, se: 0.05 },
    { channel: "Social", kind: "whole", value: 0.4, se: 0.1 },
  ];
  await plain.act((pane) => pane.change({ typedTests }));
  expect([plain.verdicts().Search, (await shareable(plain)).value!.inFile]).toEqual(["confirmed", {}]);
  await share(plain, { partsLeftOut: ["tests"] });
  expect((await shareable(plain)).value!.inFile).toMatchObject({
    "channel Search": { verdict: "fragile" },
    "channel Social": { verdict: "not assessable" },
  });
  const file = await sent(plain);
  expect([file.includes("Must measure"), file.includes("left them out")]).toEqual([false, true]);
});

test("a typed test follows its channel, even under a name that was once waved aside", async () => {
  const plain = await reviewOf();
  await plain.act((pane) =>
    pane.change({
      typedTests: [{ channel: "Falcon", kind: "whole", value: 0.4, se: 0.1 }],
      choices: { dismissed: ["Falcon"] },
    }),
  );
  await respell(plain, "falcon");
  expect(plain.verdicts().falcon).toBe("overturned");
  await respell(plain, "Kestrel");
  expect(plain.verdicts()).toEqual({});
  const [question] = plain.pane.analysis!.questions;
  await give(plain, question, "Kestrel");
  expect(plain.verdicts().Kestrel).toBe("overturned");
  await give(plain, question, "drop");
  expect([plain.verdicts().Kestrel, plain.pane.review.typedTests]).toEqual(["resilient", []]);
});

test("a name that was none of the channels is asked about again when the channels change", async () => {
  const plain = await reviewOf(MODEL, {
    Tests: [
      ["Channel", "Test ROI", "SE"],
      ["Outdoor", 0.4, 0.1],
      ["Search", 1.35, 0.1],
    ],
  });
  await plain.add("tests", "Tests!A1");
  await give(plain, plain.pane.analysis!.questions[0], "noChannel");
  expect(plain.verdicts().Falcon).toBe("resilient");
  await respell(plain, "Billboards");
  expect(plain.verdicts()).toEqual({});
  await give(plain, plain.pane.analysis!.questions[0], "noChannel");
  expect(plain.verdicts().Billboards).toBe("resilient");
  await respell(plain, "Posters");
  await give(plain, plain.pane.analysis!.questions[0], "Posters");
  expect(plain.verdicts().Posters).toBe("overturned");
});

test("the sides of a contest and of a move follow their channels, or are asked about", async () => {
  const plain = await reviewOf(MODEL.map((row, i) => [...row, i ? row[1] / 2 : "Marginal ROI"]));
  const moves = [{ from: "Social", to: "Falcon", unit: "money", size: 10_000 }];
  await plain.act((pane) => pane.change({ contest: { first: "Falcon", second: "Social" }, moves }));
  const contest = () => plain.act((pane) => pane.run("compare.contest", ["Falcon", "Social"]));
  const plan = () => plain.act((pane) => pane.run("plan.judge", undefined));
  await respell(plain, "falcon");
  expect([(await contest()).value!.names, (await plan()).refused]).toEqual([["falcon", "Social"], undefined]);
  await respell(plain, "Kestrel");
  expect((await plan()).questions).toHaveLength(1);
  await give(plain, (await contest()).questions![0], "Kestrel");
  expect([(await contest()).value!.names, (await plan()).refused]).toEqual([["Kestrel", "Social"], undefined]);
  expect(plain.pane.analysis!.respelt).toEqual({ Falcon: "Kestrel" });
});

test("a check typed on a column without its header stays with that channel", async () => {
  const plain = await new PlainPane({ Draws: wideDrawsTable() }).open();
  await plain.select("C2:C1001");
  const [{ name }] = plain.pane.analysis!.rows;
  await plain.act((pane) => pane.choose({ typedBenchmarks: { [name]: 0.9 } }));
  expect(plain.verdicts()).toMatchObject({ TV: "overturned", Email: "resilient" });
});

test.each([
  ["long draws", longDrawsTable(), /^roi$/i],
  ["Meridian's table", meridianTable(), /^roi$/i],
  ["Robyn's table", robynTable(), /^roi_total$/],
])("the ROI column alone of %s brings its table", async (_, rows, header) => {
  const plain = await new PlainPane({ Model: rows }).open();
  const column = {
    row: 0,
    column: rows[0].findIndex((cell) => header.test(String(cell))),
    rowCount: rows.length,
    columnCount: 1,
  };
  const width = () => readOf(plain.pane, "roi")!.cells!.areas[0].columnCount;
  await plain.select(areaReference(column));
  expect(width()).toBe(rows[0].length);
  await plain.add("roi", areaReference({ ...column, row: 1, rowCount: rows.length - 1 }));
  expect(width()).toBe(rows[0].length);
});

test("a hidden row is counted once", async () => {
  const plain = await reviewOf();
  await plain.act(() => plain.excel.hideRows("Model!3:3", true));
  expect(describeModel(plain.pane, plain.pane.analysis!).match(/hidden/g)).toHaveLength(1);
});

test("the recipient hears of the second model's hidden rows, unless the comparison is left out", async () => {
  const plain = await reviewOf(MODEL, { Other: MODEL });
  await plain.add("other", "Other!A1");
  await plain.act(() => plain.excel.hideRows("Other!3:3", true));
  await share(plain, { valuesOnly: true });
  expect(await sent(plain)).toMatch(/other model.{1,6}s table: 1 hidden/);
  await share(plain, { partsLeftOut: ["comparison"] });
  expect(await sent(plain)).not.toContain("1 hidden");
});

test("a portfolio of costs is shown as a cost", async () => {
  const costs = [
    ["Channel", "CPA", "Lower 90%", "Upper 90%", "Spend"],
    ["App", 40, 39.9, 40.1, 1000],
    ["Web", 60, 59.9, 60.1, 3000],
  ];
  const plain = await reviewOf(costs);
  await plain.act((pane) => pane.choose({ targetCost: 70 }));
  // 4,000 buys 25 + 50 conversions.
  expect(returnLine(plain.pane.analysis!.rows[2].figures!)).toMatch(/^Costs 53\.3.*70$/);
  const { value } = await plain.act((pane) => pane.run("compare.contest", ["App", "Web"]));
  expect(value!.line.target! / value!.ranges[0].estimate).toBeCloseTo(40, 1);
});

test("a review cannot take another's name", () => {
  const reviews = [
    { id: "a", name: "Q3" },
    { id: "b", name: "Q4" },
  ];
  expect(["q3 ", "Q4"].map((name) => freeName({ id: "b", name }, reviews))).toEqual(["q3 (2)", "Q4"]);
});

test("a caveat or a request is true of its subject, and is made once", async () => {
  const rows = [
    ["Channel", "ROI", "Low", "High", "Spend", "Prior sd"],
    ["TV", 3, 2.7, 3.3, 940, 2],
    ["Radio", 3, 2.7, 3.3, 60, 0.19],
  ];
  const plain = await reviewOf(rows);
  const asksLevel = (choices) =>
    requestsFor(analysisOf({ roi: tableOf(rows) }, choices).channels(), { wantsSpend: true, wantsActions: true }).some(
      ({ what }) => what.includes("How sure"),
    );
  expect([asksLevel({}), asksLevel({ level: 0.9 })]).toEqual([true, false]);
  await plain.act((pane) => pane.choose({ level: 0.9 }));
  const shown = plain.pane.analysis!.rows;
  expect(shown.map(({ sentence }) => /But that is mostly/.test(sentence))).toEqual([false, true, false]);
  expect(shown[2]).toMatchObject({
    verdict: "prior-driven",
    sentence: expect.stringContaining("at least one channel"),
  });
  expect(shown.filter(({ reason, sentence }) => /no margin/.test(reason + sentence))).toEqual([]);
});
