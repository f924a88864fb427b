import type { Grid } from "../../src/reading/cells";
import { knownTruthMarket } from "../../src/samples/known-truth-market";
import { detailsTable, robynTable, summaryTable, wideDrawsTable } from "../../src/samples/sample-tables";
import type { Review } from "../../taskpane/review/review";
import { sheetsBehind } from "../../taskpane/review/written-sheets";
import { PlainPane } from "./plain-pane";

jest.useFakeTimers();

const SHEET = "Leeway verdicts";
const MODEL = [
  ["Channel", "ROI", "SD"],
  ["TV", 2.6, 0.2],
  ["Search", 2.2, 0.2],
  ["Social", 1.9, 0.2],
];
const ROLES: Review["roles"] = [
  { column: "Week", role: "date" },
  { column: "Revenue", role: "outcome" },
  ...["TV", "Search", "Social"].map((column) => ({ column, role: "channel" as const })),
  { column: "Discount", role: "confounder" },
];

const write = (plain: PlainPane) => plain.act((pane) => pane.writeSheet("verdicts.sheet", undefined));

/** The rows of the sheet's table under a title, without its header. */
function tableUnder(plain: PlainPane, title: string): Grid {
  const rows = plain.excel.sheet(SHEET).values();
  const body = rows.slice(rows.findIndex(([cell]) => cell === title) + 2);
  return body.slice(
    0,
    [...body, [null]].findIndex(([cell]) => !cell),
  );
}

function expectSheetToAgree(plain: PlainPane) {
  const { rows } = plain.pane.analysis!;
  expect(rows.filter(({ figures }) => figures).length).toBeGreaterThan(0);
  const close = (figure?: number) => (figure === undefined ? { error: "#N/A" } : expect.closeTo(figure, 9));
  expect(tableUnder(plain, "Verdicts").map((row) => [row[0], row[1], row[5], row[7]])).toEqual(
    rows.map(({ name, verdict, figures }) => [
      name,
      verdict,
      close(figures?.breakEven),
      close(figures?.tipping.direction),
    ]),
  );
  expect(tableUnder(plain, "Actions").map((row) => row[1])).toEqual(rows.flatMap(({ action }) => action ?? []));
  expect(plain.excel.faults).toEqual([]);
}

const table = (...rows: Grid): Grid => rows;
const CHOICES: [string, Record<string, Grid>, Partial<Review>][] = [
  [
    "a margin, a check, a measured bias and another held spread",
    { roi: MODEL },
    {
      heldSpread: 0.12,
      confidence: 0.8,
      measured: { direction: 0.3, spread: 0.1, from: "placebos" },
      choices: { margin: 0.7, margins: { Social: 0.4 }, typedBenchmarks: { TV: 0.5, Search: 0 } },
    },
  ],
  [
    "a picked model",
    { roi: robynTable(), details: detailsTable() },
    { choices: { tables: { roi: { picks: { "solid#1": "2_87_6" } } }, breakEven: 1.2 } },
  ],
  [
    "a column's meaning and the interval's level",
    { roi: table(["Channel", "Foo", "Low", "High"], ["TV", 2.5, 2, 3.1], ["Search", 1.2, 0.7, 1.9]) },
    { choices: { tables: { roi: { meanings: { "foo#1": "median" } } }, level: 0.95 } },
  ],
  [
    "units",
    { roi: table(["Channel", "ROI", "SD"], ["TV", 260, 20], ["Search", 120, 20]) },
    { choices: { tables: { roi: { units: "percent" } } } },
  ],
  [
    "a target cost, beside a break-even that does not apply",
    { roi: table(["Channel", "CPA", "Lower 90%", "Upper 90%"], ["App", 40, 35, 46], ["Web", 58, 50, 70]) },
    { choices: { targetCost: 55, breakEven: 2 } },
  ],
  ["any effect at all", { roi: MODEL }, { choices: { breakEven: "any" } }],
  [
    "matched and dismissed names, in details and tests",
    {
      roi: MODEL,
      details: table(["Channel", "Benchmark bias"], ["Television", 0.7], ["Leaflets", 0.2]),
      tests: table(["Channel", "Test ROI", "Test SE"], ["SEM", 0.5, 0.1]),
    },
    { choices: { aliases: { Television: "TV", SEM: "Search" }, dismissed: ["Leaflets"] } },
  ],
  [
    "margins with weekly data, and tests from a table and typed",
    {
      roi: MODEL,
      details: table(["Channel", "Margin"], ["TV", 0.8], ["Search", 0.9], ["Social", 0.9]),
      weekly: knownTruthMarket(),
      tests: table(["Channel", "Test ROI", "Test SE"], ["TV", 2.5, 0.2]),
    },
    { roles: ROLES, multiple: 2, typedTests: [{ channel: "Social", kind: "whole", value: 0.5, se: 0.1 }] },
  ],
  [
    "weekly data as the model, with a natural experiment",
    {
      weekly: knownTruthMarket().map((row, week) =>
        week > 60 && week <= 68
          ? [row[0], Number(row[1]) - 0.8 * Number(row[4]), row[2], row[3], 0, ...row.slice(5)]
          : row,
      ),
    },
    {
      roles: ROLES,
      choices: { margin: 0.9 },
      events: [{ channel: "Social", start: 44564 + 7 * 60, end: 44564 + 7 * 67, cause: "A billing fault" }],
    },
  ],
];

describe.each([0, null] as const)("where a function sees blanks as %s", (blank) => {
  test.each(CHOICES)("the formulas are live, and agree with the pane on %s", async (_, sheets, choices) => {
    const plain = await new PlainPane(sheets).open({ blank });
    for (const role of Object.keys(sheets)) await plain.add(role as "roi", `${role}!A1`);
    const before = JSON.stringify(plain.pane.analysis?.rows);
    await plain.act((pane) => pane.change(choices));
    expect(JSON.stringify(plain.pane.analysis?.rows)).not.toBe(before);
    if (choices.events) expect(plain.pane.analysis!.rows[2].figures!.tests).toHaveLength(1);
    expect(await write(plain)).toContain("The formulas are live");
    expectSheetToAgree(plain);
    expect(plain.pane.analysis!.otherRoles).toEqual([]);
  });
});

test("the formulas follow edits and new rows, in the model and in stacked details", async () => {
  const plain = await new PlainPane({
    Model: MODEL,
    Details: [
      ["Channel", "Benchmark bias"],
      ["TV", 0.1],
    ],
  }).open();
  await plain.add("roi", "Model!A1");
  await plain.add("details", "Details!A1");
  await plain.act((pane) => pane.choose({ margin: 0.8 }));
  await write(plain);
  await plain.act(() => plain.excel.edit("Model!A5", [["Radio", 3, 0.2]]));
  await plain.act(() => plain.excel.edit("Details!A3", [["Radio", 0.9]]));
  expect(plain.verdicts().Radio).toBe("overturned");
  expectSheetToAgree(plain);

  // They go on growing while the review is closed.
  await plain.act((pane) => pane.openReview(undefined));
  await plain.act(() => plain.excel.edit("Model!A6", [["Print", 0.2, 0.1]]));
  expect(tableUnder(plain, "Verdicts").at(-1)?.slice(0, 2)).toEqual(["Print", "not supported"]);
});

test("a stacked table that is gone, or outgrows its room, leaves the formula no verdict", async () => {
  const plain = await new PlainPane({
    Model: MODEL,
    Details: [
      ["Channel", "Benchmark bias"],
      ["TV", 0.9],
    ],
  }).open();
  await plain.add("roi", "Model!A1");
  await plain.add("details", "Details!A1");
  await plain.act((pane) => pane.choose({ margin: 0.8 }));
  await write(plain);
  const message = () => [...plain.excel.sheet(SHEET).formulas][0].message;
  await plain.act(() => plain.excel.edit("Details!C1", [Array.from({ length: 30 }, (_, i) => `Note ${i}`)]));
  expect(message()).toContain('"Details" has outgrown its room');
  await plain.act(() => plain.excel.deleteSheet("Details"));
  expect(message()).toContain("or its source is gone");

  await plain.act(() => plain.excel.addSheet("Found"));
  await plain.act(() =>
    plain.excel.edit("A1", [
      ["Channel", "Benchmark bias"],
      ["Search", 0.9],
    ]),
  );
  await plain.add("details", "Found!A1");
  expect(plain.verdicts().Search).toBe("overturned");
  expectSheetToAgree(plain);
});

test("rows that were hidden with no event are noticed first, and the copy that results is not called live", async () => {
  const plain = await new PlainPane({ Model: summaryTable() }).open();
  await plain.add("roi", "Model!A1");
  await plain.act(() => plain.excel.hideRows("Model!2:2", true, "advanced"));
  expect(plain.verdicts()).toHaveProperty("TV");
  const explanation = await write(plain);
  expect(explanation).toContain('"Model" to the right is a copy that will not update');
  expect(explanation).not.toContain("live");
  expect(plain.verdicts()).not.toHaveProperty("TV");
  expectSheetToAgree(plain);
});

test("past the size limit it writes values, and says so", async () => {
  const [headers, ...draws] = wideDrawsTable().map((row) => row.slice(2));
  const plain = await new PlainPane({ Draws: [headers, ...Array.from({ length: 34 }, () => draws).flat()] }).open();
  await plain.select("A:F");
  expect(await write(plain)).toMatch(/These are values, and will not update: the input has over 200,000 cells/);
  expect(plain.excel.sheet(SHEET).formulas).toEqual([]);
  expectSheetToAgree(plain);
});

test("a name like a formula stays text, and no header is wider than its column", async () => {
  const plain = await new PlainPane({ Model: [...MODEL, ["=1+1", 2, 0.1]] }).open();
  await plain.select("A:C");
  await plain.act((pane) => pane.choose({ typedBenchmarks: { "=1+1": 0.1 } }));
  const { content } = await plain.act((pane) => pane.run("verdicts.sheet", undefined));
  expect(content.rows.flat()).toContain("=1+1");
  expect(content.columnWidths![7]).toBeGreaterThan("Tips on direction".length + 2);
  expect(content.columnWidths![3]).toBeGreaterThan("Checked against".length + 2);
});

test("the pane says when a choice or a filter has parted it from a written sheet, for as long as that is so", async () => {
  const plain = await new PlainPane({ Model: MODEL }).open();
  await plain.add("roi", "Model!A1");
  await plain.act((pane) => pane.choose({ margins: { TV: 0.5 }, margin: 0.8 }));
  await write(plain);
  const behindAfter = async (action) => (await plain.act(action), sheetsBehind(plain.pane).map(({ sheet }) => sheet));
  expect(await behindAfter(() => plain.open())).toEqual([]);
  expect(await behindAfter(() => plain.excel.edit("Model!B2", 3))).toEqual([]);
  expect(await behindAfter(() => plain.excel.hideRows("Model!3:3", true))).toEqual([SHEET]);
  expect(await behindAfter(() => plain.excel.hideRows("Model!3:3", false))).toEqual([]);
  expect(await behindAfter((pane) => pane.choose({ margin: 0.3 }))).toEqual([SHEET]);
  expect(await behindAfter(() => plain.excel.deleteSheet(SHEET))).toEqual([]);
  await write(plain);
  await plain.act(() => plain.excel.edit("Model!A5", [["Radio", 3, 0.2]]));
  expectSheetToAgree(plain);
});

test("written REGRESSION and BENCHMARKS formulas get the review's break-even", async () => {
  const plain = await new PlainPane({ Weeks: knownTruthMarket() }).open();
  await plain.add("weekly", "Weeks!A1");
  await plain.act((pane) => pane.change({ roles: ROLES, choices: { margin: 0.8 } }));
  const { content } = await plain.act((pane) => pane.run("weekly.sheet", undefined));
  const setting = `$B$${content.rows.findIndex((row) => row?.[1] === 1.25) + 1})`;
  const calls = content.rows
    .flat()
    .flatMap((cell) => cell?.formula?.match(/^=LEEWAY.(REGRESSION|BENCHMARKS).*/)?.[0] ?? []);
  expect(calls.map((call) => call.endsWith(setting))).toEqual([true, true, true, true]);
});

test("an answer on units is asked about again when the figures change in size, in the pane and on a written sheet", async () => {
  const headers = ["Channel", "ROI (%)", "SD"];
  const plain = await new PlainPane({ Model: [headers, ["TV", 2.4, 0.2], ["Search", 0.6, 0.1]] }).open();
  await plain.add("roi", "Model!A1");
  const give = (kind: string) =>
    plain.act(({ analysis, choose }) =>
      choose(analysis!.questions[0].answers.find(({ label }) => label.kind === kind)!.change),
    );
  const overwrite = (...rows: Grid) => plain.act(() => plain.excel.edit("Model!A2", rows));
  await give("multiples");
  await write(plain);
  await overwrite(["TV", 3.1, 0.3], ["Search", 0.9, 0.1]);
  expectSheetToAgree(plain);

  await overwrite(["TV", 240, 20], ["Search", 60, 10]);
  expect(plain.pane.analysis!.refused).toMatchObject({ code: "answerOutdated", was: 2.4, now: 240 });
  expect([...plain.excel.sheet(SHEET).formulas][0].message).toContain("whether that still holds");
  await give("forget");
  expect(plain.verdicts()).toEqual({ TV: "resilient", Search: "not supported" });

  await plain.act((pane) => pane.choose({ tables: { roi: { units: "percent" } } }));
  await overwrite(["TV", 24, 2], ["Search", 6, 1]);
  await give("stillHolds");
  expect(plain.pane.analysis!.rows[0].figures!.estimate).toBeCloseTo(0.24);
  await plain.act(() => plain.excel.edit("Model!B1", [["CPA", "CPA SD"]]));
  expect(plain.pane.analysis!.refused?.code).toBe("answerOutdated");
});

test("what was said of a regression's units holds on its written sheet, until the weekly figures change in size", async () => {
  const market = knownTruthMarket();
  const inThousands = market.map((row, i) => row.map((cell, at) => (i > 0 && at >= 2 && at <= 4 ? cell / 1000 : cell)));
  const plain = await new PlainPane({ Weeks: inThousands }).open();
  await plain.add("weekly", "Weeks!A1");
  await plain.act((pane) => pane.change({ roles: ROLES }));
  await plain.act((pane) => pane.choose({ tables: { weekly: { units: "perThousand" } } }));
  await write(plain);
  expectSheetToAgree(plain);
  await plain.act(() => plain.excel.edit("Weeks!A1", market));
  expect(plain.pane.analysis!.refused?.code).toBe("answerOutdated");
  expect([...plain.excel.sheet(SHEET).formulas][0].message).toContain("whether that still holds");
});
