import { cellsIn } from "../../reading/cells";
import type { RolesForFormula } from "../../reading/weekly/true-blanks";
import { areaReference, describeAddress, formulaReference } from "../../references";
import type { WeeklyModel } from "../../regression/weekly-model";
import type { Area } from "../../sheet-content";
import { weeklyTables } from "../regression/weekly-tables";
import type { ResultTable } from "../result-table";
import { FORMATS } from "../number-formats";
import { type Input, MOST_LIVE_CELLS, TOO_LARGE, valuesExplanation } from "./liveness";
import { type ColumnStyle, SheetBuilder, type WrittenSheet, leewayFormula } from "./sheet-builder";

export interface BenchmarksSheet extends WrittenSheet {
  regression: Area;
  /** Absent when no column is a confounder. */
  benchmarks?: Area;
}

export interface BenchmarksInput {
  data: Input;
  roles: RolesForFormula;
  source: string;
  k: number;
  breakEven: number;
}

const TOP = 8;
const RESULTS_COLUMN = 10;
/** Empty rows under a result, so that it can grow when the user edits the roles. */
const ROOM = { regression: 4, benchmarks: 100 };
const { percent, roi, money } = FORMATS;
const REGRESSION: ColumnStyle[] = [
  [20],
  [14, money],
  [9, roi],
  [9, roi],
  [9, roi],
  [8, money],
  [11, percent],
  [8, percent],
  [17, percent],
  [16, roi],
  [12],
  [11, roi],
  [13, roi],
  [10, percent],
  [12],
  [14],
  [12],
];
const BENCHMARKS: ColumnStyle[] = [
  [20],
  [24],
  [6],
  [10, percent],
  [12, percent],
  [9, percent],
  [11, roi],
  [8, roi],
  [9, roi],
  [14, roi],
  [16, roi],
  [13, money],
  [12],
  [8],
  [12],
];

/** The roles table with REGRESSION and BENCHMARKS beside it: live wherever one reference can reach the data. */
export function benchmarksSheet(model: WeeklyModel, input: BenchmarksInput): BenchmarksSheet {
  const { data, roles, k, breakEven } = input;
  const { regression: estimates, benchmarks: bounds } = weeklyTables(model, [k], breakEven);
  const address = cellsIn(data.rows) > MOST_LIVE_CELLS ? undefined : data.address;
  const reference = address && formulaReference(address);
  const argument = reference && roles.mustMarkBlanks ? `IF(ISBLANK(${reference}),"",${reference})` : reference;
  const sheet = new SheetBuilder("Leeway benchmarks");
  const style = address ? "input" : undefined;
  sheet.put(4, 0, [["Break-even"], ["k (times as strong)"]]);
  sheet.put(4, 1, [[breakEven === 0 ? "any" : breakEven], [k]], { style });
  sheet.put(4, 2, [["For the two tables here. The pane's verdicts use the pane's break-even."]], { style: "note" });
  sheet.put(TOP - 1, 0, [["Roles"]], { style: "title" });
  const rolesReference = areaReference(sheet.putTable(TOP, 0, roles.rows), "absolute");
  sheet.setWidths(0, [26, 12, 10, 11, 15, 7, 10, 10, 8, 3]);

  const putResult = (
    row: number,
    name: string,
    table: ResultTable,
    columns: ColumnStyle[],
    room: number,
    ...args: string[]
  ): Area => {
    sheet.put(row - 1, RESULTS_COLUMN, [[name]], { style: "title" });
    sheet.put(
      row,
      RESULTS_COLUMN,
      argument ? [[leewayFormula(name.toUpperCase(), argument, rolesReference, ...args)]] : table,
    );
    sheet.formatResult(row, RESULTS_COLUMN, table.length, columns);
    return { row, column: RESULTS_COLUMN, rowCount: table.length + room, columnCount: columns.length };
  };
  const regression = putResult(TOP, "Regression", estimates, REGRESSION, ROOM.regression, "$B$5");
  const benchmarks =
    bounds &&
    putResult(TOP + regression.rowCount + 1, "Benchmarks", bounds, BENCHMARKS, ROOM.benchmarks, "$B$6", "$B$5");
  const explanation = address
    ? `The formulas are live on ${describeAddress(address)} and on the roles here.${bounds ? "" : " For benchmarks, mark a confounder in the pane and write them again."}`
    : valuesExplanation(
        input.source,
        data.address ? TOO_LARGE : "a formula cannot leave out hidden rows or join several areas",
      );
  sheet.putHeading("Benchmarks from weekly data", explanation);
  return { content: sheet.content(), explanation, regression, benchmarks };
}
