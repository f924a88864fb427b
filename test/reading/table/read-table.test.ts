import { keyOf } from "../../../src/reading/cells";
import { estimatesIn, figuresIn, uncertaintyAmong } from "../../../src/reading/table/figures";
import { readTable } from "../../../src/reading/table/read-table";
import { say } from "../../../src/reporting/messages/message";
import { rectangular } from "../roi/verdicts-of";

const rules = {
  isKnown: (header) => /^(channel|spend|lift|margin)$/.test(keyOf(header)),
  isAmount: (header) => keyOf(header) === "spend",
};
const read = (rows, origin?) => readTable({ rows: rectangular(rows), blanksMayBeZero: false, origin }, rules);
const header = ["Channel", "Spend", "Lift"];
const rows = [
  ["TV", 700, 1],
  ["Search", 200, 2],
  ["Social", 150, 3],
];

test("titles, units, notes and totals are set aside and counted", () => {
  const table = read([["Q3"], [], header, [null, "USD", "%"], ...rows, ["Total", 1050], ["Source: finance"]]);
  expect(table.columns.map(({ label, unit, cells }) => [label, unit, cells.length])).toEqual([
    ["Channel", "", 3],
    ["Spend", "USD", 3],
    ["Lift", "%", 3],
  ]);
  expect(table.skipped.map((message) => say(message, { face: "pane" })).join("; ")).toBe(
    '1 title row; 1 empty row; 1 total row; 1 unit row; 1 note: "Source: finance"',
  );
});

test.each([
  ["Digital Total", 350, false],
  ["Total Digital", 350, false],
  ["Summe Online", 350, false],
  ["Brand total", 850, false],
  ["Total Sports", 300, true],
  ["Radio total", 5000, true],
])("%s with a spend of %d is data: %s", (name, spend, isData) => {
  expect(read([header, ...rows, [name, spend, 4]]).positions).toHaveLength(isData ? 4 : 3);
});

test("a block under the same headers continues the table, and one under others is apart", () => {
  const table = read([
    header,
    rows[0],
    [],
    ["Channel", "Lift", "Spend"],
    ["Radio", 5, 90],
    [],
    ["Channel", "Margin"],
    ["TV", 0.3],
  ]);
  expect(table.columns[1].cells).toEqual([700, 90]);
  expect(table.further.map(({ columns }) => columns.map(({ label }) => label))).toEqual([["Channel", "Margin"]]);
});

test("a table beside the first is apart", () => {
  const table = read([[...header, null, "Channel", "Margin"], [...rows[0], null, "Search", 0.3], rows[1]]);
  expect([table, ...table.further].map(({ columns }) => columns[0].cells)).toEqual([["TV", "Search"], ["Search"]]);
});

test("one decimal policy covers the table", () => {
  const table = read([header, ["TV", "100.000", "1.050.000"]]);
  expect(figuresIn(table, table.columns[1], "money")(0)).toBe(100_000);
});

test("a bad cell is named by its address when the range has one", () => {
  const table = read([header, ["TV", "tbd", 1]], { sheet: "Plan", row: 4, column: 2 });
  expect(() => figuresIn(table, table.columns[1])(0)).toThrow('"tbd" at Plan!D6');
});

test.each([
  [["2.4 ± 0.3"], { centre: 2.4, sd: 0.3 }],
  [["2,4 +/- 0,3"], { centre: 2.4, sd: 0.3 }],
  [["2 ± 15%"], { centre: 2, sd: 0.3 }],
  [["2.4 (0.3)"], { centre: 2.4, sd: 0.3 }],
  [["2.4 [1.8,3.0]"], { centre: 2.4, low: 1.8, high: 3 }],
  [["2.4 (95% CI: -0.2 to 3)"], { centre: 2.4, low: -0.2, high: 3 }],
  [[2.4, "[1.80, 3.00]"], { centre: 2.4, low: 1.8, high: 3 }],
  [[2.4, "1.8–3.0"], { centre: 2.4, low: 1.8, high: 3 }],
])("the estimate %j", (cells, expected) => {
  const table = read([
    ["Channel", "Lift", "90% CI"],
    ["TV", ...cells],
  ]);
  expect(estimatesIn(table, { centre: table.columns[1], ...uncertaintyAmong(table.columns) })(0)).toEqual(expected);
});
