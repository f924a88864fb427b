import { formatDate } from "../format";
import { areaReference } from "../references";
import { SheetBuilder } from "../reporting/sheets/sheet-builder";
import type { Area, SheetContent, WrittenCell } from "../sheet-content";
import { CHANNELS, LIFT_TEST, OUTAGE, knownTruthMarket } from "./known-truth-market";
import { block } from "./table-sheet";

const ROLES = [
  ["Column", "Role"],
  ["Week", "date"],
  ["Revenue", "outcome"],
  ...CHANNELS.map(({ name }) => [name, "channel"]),
  ["Discount", "confounder"],
  ["Rival ads", "confounder"],
  ["Demand", "ignore"],
];

const TRUTH = block(3, 0, CHANNELS.length + 1, 5);
const ROLES_AREA = block(3, 6, ROLES.length, 2);
const VERDICTS = block(14, 0, CHANNELS.length + 2, 16);
const REGRESSION = block(21, 0, CHANNELS.length + 1, 17);
/** With room for the rows that Demand adds when it becomes a confounder. */
const BENCHMARKS = block(27, 0, 3 * CHANNELS.length + 1, 15);
const DATA_ROW = 39;
/** The experiments stand beside the data. */
const BESIDE = 9;
const SHOCKS = block(DATA_ROW, BESIDE, 3, 6);
const EVENTS = block(45, BESIDE, 2, 4);
const SHOCK_TESTS = block(49, BESIDE, 2, 8);
const TESTS = block(53, BESIDE, 3, 4);
const TESTED = block(58, BESIDE, CHANNELS.length + 2, 16);
const VERDICT_FORMATS = { "0.00": [2, 3, 4, 5], "0.0%": [6], "0%": [7, 8, 10, 11], "#,##0": [14] };
const REGRESSION_FORMATS = { "#,##0": [1], "0.00": [2, 3, 4, 9, 11, 12], "0%": [6, 7, 8, 13] };
const BENCHMARK_FORMATS = { "0.0%": [3, 4, 5], "0.00": [6, 7, 8, 9], "#,##0.0": [10], "#,##0": [11] };
const DAY = "yyyy-mm-dd";

/** The columns that have each number format. */
type NumberFormats = Record<string, number[]>;

/** A generated market whose true ROIs are known, beside what a model that cannot see demand makes of it. */
export function knownTruthSheet(): SheetContent {
  const market = knownTruthMarket();
  const data = block(DATA_ROW, 0, market.length, market[0].length);
  const inputs = [data, ROLES_AREA].map((area) => areaReference(area, "absolute")).join(",");
  const [regression, benchmarks] = ["REGRESSION", "BENCHMARKS"].map((name) => `LEEWAY.${name}(${inputs})`);
  const verdicts = `LEEWAY.VERDICTS(${regression},1,0.9,${benchmarks})`;
  const truth = CHANNELS.map(({ name, trueRoi }, i): WrittenCell[] => {
    const [ofTruth, ofModel] = [1, 2].map((column) => areaReference(block(TRUTH.row + 1 + i, column)));
    const fromVerdicts = (column: number): WrittenCell => ({ formula: `=INDEX(${verdicts},${i + 2},${column})` });
    return [name, trueRoi, fromVerdicts(3), { formula: `=1-${ofTruth}/${ofModel}` }, fromVerdicts(2)];
  });

  const sheet = new SheetBuilder("Known truth");
  const note = (row: number, text: string, column: number = 0): Area =>
    sheet.put(row, column, [[text]], { style: "note" });
  const table = (area: Area, caption: string, cells: WrittenCell[][], numberFormats: NumberFormats = {}): void => {
    if (caption) note(area.row - 1, caption, area.column);
    sheet.put(area.row, area.column, cells);
    sheet.format({ ...area, rowCount: 1 }, { style: "header" });
    for (const [numberFormat, columns] of Object.entries(numberFormats))
      for (const column of columns)
        sheet.format(block(area.row + 1, area.column + column, area.rowCount - 1), { numberFormat });
  };
  const spilt = (call: string): WrittenCell[][] => [[{ formula: `=${call}` }]];

  sheet.put(0, 0, [["A market with a known truth"]], { style: "title" });
  note(1, "Search and Social budgets chase Demand, which the model does not see.");
  table(TRUTH, "", [["Channel", "True ROI", "Naive ROI", "Real bias", "Verdict"], ...truth], {
    "0.00": [1, 2],
    "0%": [3],
  });
  table(ROLES_AREA, "", ROLES);
  sheet.format(block(ROLES_AREA.row + 1, ROLES_AREA.column + 1, ROLES.length - 1), { style: "input" });
  note(8, "Search is caught: its budget follows discounts too.");
  note(9, "Social passes, until its outage is tested: see J39.");
  note(10, "Change Demand's role to confounder to see the truth.");
  table(VERDICTS, "LEEWAY.VERDICTS, from the two tables below", spilt(verdicts), VERDICT_FORMATS);
  table(REGRESSION, "LEEWAY.REGRESSION", spilt(regression), REGRESSION_FORMATS);
  table(BENCHMARKS, "LEEWAY.BENCHMARKS", spilt(benchmarks), BENCHMARK_FORMATS);
  table(data, "The weekly data", market, { "#,##0": [1, 2, 3, 4], "0.0": [5, 6, 7] });

  const shocks = `LEEWAY.SHOCKS(${inputs})`;
  const shockTests = `LEEWAY.SHOCKTESTS(${inputs},${areaReference(EVENTS, "absolute")})`;
  table(SHOCKS, "LEEWAY.SHOCKS: weeks in which spend moved abruptly", spilt(shocks), {
    [DAY]: [1, 2],
    "#,##0": [3, 4],
  });
  const event = [OUTAGE.channel, formatDate(OUTAGE.start), formatDate(OUTAGE.end), OUTAGE.cause];
  table(EVENTS, "Why it moved, which only you can know", [["Channel", "Start", "End", "Cause"], event]);
  table(SHOCK_TESTS, "LEEWAY.SHOCKTESTS", spilt(shockTests), { [DAY]: [3, 4], "0.00": [5, 6] });
  const measured = [6, 7].map((column) => ({ formula: `=INDEX(${shockTests},2,${column})` }));
  const tests = [
    ["Channel", "Test ROI", "Test SE", "Natural"],
    [LIFT_TEST.channel, LIFT_TEST.roi, LIFT_TEST.se, false],
    [OUTAGE.channel, ...measured, true],
  ];
  table(TESTS, "The tests: a lift test of TV, and Social's outage", tests, { "0.00": [1, 2] });
  const tested = `LEEWAY.VERDICTS(${regression},1,0.9,${benchmarks},,,${areaReference(TESTS, "absolute")})`;
  table(TESTED, "LEEWAY.VERDICTS, with the tests", spilt(tested), VERDICT_FORMATS);
  const { name, rows, formats } = sheet.content();
  return { name, rows, formats, columnWidths: [11, 14, 10, 10, 14, 11, 12, 17, 16, 23, 17, 17, 13, 17, 12, 14, 12] };
}
