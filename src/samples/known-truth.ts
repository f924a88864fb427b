import { formatDate } from "../format";
import { areaReference } from "../references";
import type { Area, AreaFormat, SheetContent, WrittenCell } from "../sheet-content";
import { CHANNELS, LIFT_TEST, OUTAGE, knownTruthMarket } from "./known-truth-market";

const ROLES = [
  ["Column", "Role"],
  ["Week", "date"],
  ["Revenue", "outcome"],
  ...CHANNELS.map(({ name }) => [name, "channel"]),
  ["Discount", "confounder"],
  ["Rival ads", "confounder"],
  ["Demand", "ignore"],
];

const block = (row: number, column: number, rowCount: number, columnCount: number): Area => ({
  row,
  column,
  rowCount,
  columnCount,
});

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
const DAY = "yyyy-mm-dd";

/** A generated market whose true ROIs are known, beside what a model that cannot see demand makes of it. */
export function knownTruthSheet(): SheetContent {
  const market = knownTruthMarket();
  const data = block(DATA_ROW, 0, market.length, market[0].length);
  const inputs = [data, ROLES_AREA].map((area) => areaReference(area, "absolute")).join(",");
  const [regression, benchmarks] = ["REGRESSION", "BENCHMARKS"].map((name) => `LEEWAY.${name}(${inputs})`);
  const verdicts = `LEEWAY.VERDICTS(${regression},1,0.9,${benchmarks})`;
  const truth = CHANNELS.map(({ name, trueRoi }, i): WrittenCell[] => {
    const [ofTruth, ofModel] = [1, 2].map((column) => areaReference(block(TRUTH.row + 1 + i, column, 1, 1)));
    const fromVerdicts = (column: number): WrittenCell => ({ formula: `=INDEX(${verdicts},${i + 2},${column})` });
    return [name, trueRoi, fromVerdicts(3), { formula: `=1-${ofTruth}/${ofModel}` }, fromVerdicts(2)];
  });

  const rows = Array.from({ length: data.row + data.rowCount }, (): WrittenCell[] => []);
  const formats: AreaFormat[] = [];
  const write = ({ row, column }: Area, cells: WrittenCell[][]): void =>
    cells.forEach((line, i) => {
      const target = rows[row + i];
      while (target.length < column) target.push(null);
      target.splice(column, line.length, ...line);
    });
  const caption = (row: number, text: string, style: AreaFormat["style"] = "note", column: number = 0): void => {
    write(block(row, column, 1, 1), [[text]]);
    formats.push({ ...block(row, column, 1, 1), style });
  };
  const table = (area: Area, cells: WrittenCell[][], numberFormats: Record<string, number[]>): void => {
    write(area, cells);
    formats.push({ ...area, rowCount: 1, style: "header" });
    for (const [numberFormat, columns] of Object.entries(numberFormats))
      formats.push(
        ...columns.map((column) => ({
          ...block(area.row + 1, area.column + column, area.rowCount - 1, 1),
          numberFormat,
        })),
      );
  };

  caption(0, "A market with a known truth", "title");
  caption(1, "Search and Social budgets chase Demand, which the model does not see.");
  table(TRUTH, [["Channel", "True ROI", "Naive ROI", "Real bias", "Verdict"], ...truth], { "0.00": [1, 2], "0%": [3] });
  table(ROLES_AREA, ROLES, {});
  formats.push({ ...block(ROLES_AREA.row + 1, ROLES_AREA.column + 1, ROLES.length - 1, 1), style: "input" });
  caption(8, "Search is caught: its budget follows discounts too.");
  caption(9, "Social passes, until its outage is tested: see J39.");
  caption(10, "Change Demand's role to confounder to see the truth.");
  caption(VERDICTS.row - 1, "LEEWAY.VERDICTS, from the two tables below");
  table(VERDICTS, [[{ formula: `=${verdicts}` }]], VERDICT_FORMATS);
  caption(REGRESSION.row - 1, "LEEWAY.REGRESSION");
  table(REGRESSION, [[{ formula: `=${regression}` }]], {
    "#,##0": [1],
    "0.00": [2, 3, 4, 9, 11, 12],
    "0%": [6, 7, 8, 13],
  });
  caption(BENCHMARKS.row - 1, "LEEWAY.BENCHMARKS");
  table(BENCHMARKS, [[{ formula: `=${benchmarks}` }]], {
    "0.0%": [3, 4, 5],
    "0.00": [6, 7, 8, 9],
    "#,##0.0": [10],
    "#,##0": [11],
  });
  caption(data.row - 1, "The weekly data");
  table(data, market, { "#,##0": [1, 2, 3, 4], "0.0": [5, 6, 7] });

  const shockTests = `LEEWAY.SHOCKTESTS(${inputs},${areaReference(EVENTS, "absolute")})`;
  const experiment = (
    area: Area,
    text: string,
    cells: WrittenCell[][],
    numberFormats: Record<string, number[]>,
  ): void => {
    caption(area.row - 1, text, "note", area.column);
    table(area, cells, numberFormats);
  };
  experiment(
    SHOCKS,
    "LEEWAY.SHOCKS: weeks in which spend moved abruptly",
    [[{ formula: `=LEEWAY.SHOCKS(${inputs})` }]],
    {
      [DAY]: [1, 2],
      "#,##0": [3, 4],
    },
  );
  const event = [OUTAGE.channel, formatDate(OUTAGE.start), formatDate(OUTAGE.end), OUTAGE.cause];
  experiment(EVENTS, "Why it moved, which only you can know", [["Channel", "Start", "End", "Cause"], event], {});
  experiment(SHOCK_TESTS, "LEEWAY.SHOCKTESTS", [[{ formula: `=${shockTests}` }]], { [DAY]: [3, 4], "0.00": [5, 6] });
  const measured = [6, 7].map((column) => ({ formula: `=INDEX(${shockTests},2,${column})` }));
  const tests = [
    ["Channel", "Test ROI", "Test SE", "Natural"],
    [LIFT_TEST.channel, LIFT_TEST.roi, LIFT_TEST.se, false],
    [OUTAGE.channel, ...measured, true],
  ];
  experiment(TESTS, "The tests: a lift test of TV, and Social's outage", tests, { "0.00": [1, 2] });
  const tested = `=LEEWAY.VERDICTS(${regression},1,0.9,${benchmarks},,,${areaReference(TESTS, "absolute")})`;
  experiment(TESTED, "LEEWAY.VERDICTS, with the tests", [[{ formula: tested }]], VERDICT_FORMATS);
  return {
    name: "Known truth",
    rows,
    formats,
    columnWidths: [11, 14, 10, 10, 14, 11, 12, 17, 16, 23, 17, 17, 13, 17, 12, 14, 12],
  };
}
