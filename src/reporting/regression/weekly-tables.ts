import type { WeeklyModel } from "../../regression/weekly-model";
import type { ResultTable } from "../result-table";
import { benchmarksTable } from "./benchmarks-table";
import { regressionTable } from "./regression-table";

/** What REGRESSION and BENCHMARKS would spill. They are a study's `roi` and `details` just as they stand. */
export interface WeeklyTables {
  regression: ResultTable;
  /** Absent when no column is a confounder. */
  benchmarks?: ResultTable;
}

export function weeklyTables(model: WeeklyModel, multiples: number[], breakEven: number): WeeklyTables {
  const regression = regressionTable(model, breakEven);
  if (model.design.benchmarks.length === 0) return { regression };
  return { regression, benchmarks: benchmarksTable(model, multiples, breakEven) };
}
