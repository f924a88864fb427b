import { areaReference } from "../references";
import type { Area, AreaFormat, SheetContent, WrittenCell } from "../sheet-content";
import { CHANNELS, knownTruthMarket } from "./known-truth-market";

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
const REGRESSION = block(21, 0, CHANNELS.length + 1, 11);
/** With room for the rows that Demand adds when it becomes a confounder. */
const BENCHMARKS = block(27, 0, 3 * CHANNELS.length + 1, 13);
const DATA_ROW = 39;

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
  const caption = (row: number, text: string, style: AreaFormat["style"] = "note"): void => {
    write(block(row, 0, 1, 1), [[text]]);
    formats.push({ ...block(row, 0, 1, 1), style });
  };
  const table = (area: Area, cells: WrittenCell[][], numberFormats: Record<string, number[]>): void => {
    write(area, cells);
    formats.push({ ...area, rowCount: 1, style: "header" });
    for (const [numberFormat, columns] of Object.entries(numberFormats))
      formats.push(
        ...columns.map((column) => ({ ...block(area.row + 1, column, area.rowCount - 1, 1), numberFormat })),
      );
  };

  caption(0, "A market with a known truth", "title");
  caption(1, "Search and Social budgets chase Demand, which the model does not see.");
  table(TRUTH, [["Channel", "True ROI", "Naive ROI", "Real bias", "Verdict"], ...truth], { "0.00": [1, 2], "0%": [3] });
  table(ROLES_AREA, ROLES, {});
  formats.push({ ...block(ROLES_AREA.row + 1, ROLES_AREA.column + 1, ROLES.length - 1, 1), style: "input" });
  caption(8, "Search is caught: its budget follows discounts too.");
  caption(9, "Social is missed: nothing measured moves its budget.");
  caption(10, "Change Demand's role to confounder to see the truth.");
  caption(VERDICTS.row - 1, "LEEWAY.VERDICTS, from the two tables below");
  table(VERDICTS, [[{ formula: `=${verdicts}` }]], {
    "0.00": [2, 3, 4, 5],
    "0.0%": [6],
    "0%": [7, 8, 10, 11],
    "#,##0": [14],
  });
  caption(REGRESSION.row - 1, "LEEWAY.REGRESSION");
  table(REGRESSION, [[{ formula: `=${regression}` }]], { "#,##0": [1], "0.00": [2, 3, 4, 9], "0%": [6, 7, 8] });
  caption(BENCHMARKS.row - 1, "LEEWAY.BENCHMARKS");
  table(BENCHMARKS, [[{ formula: `=${benchmarks}` }]], {
    "0.0%": [3, 4, 5],
    "0.00": [6, 7, 8, 9],
    "#,##0.0": [10],
    "#,##0": [11],
  });
  caption(data.row - 1, "The weekly data");
  table(data, market, { "#,##0": [1, 2, 3, 4], "0.0": [5, 6, 7] });
  return {
    name: "Known truth",
    rows,
    formats,
    columnWidths: [11, 14, 10, 10, 14, 11, 12, 17, 16, 23, 17, 17, 12, 17, 12, 12],
  };
}
