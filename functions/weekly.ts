import { DEFAULT_DECISION } from "../src/bias/decision";
import { readMultiples } from "../src/reading/short-lists";
import { readWeekly } from "../src/reading/weekly/weekly-table";
import { type WeeklyModel, fitWeekly } from "../src/regression/weekly-model";
import { benchmarksTable } from "../src/reporting/regression/benchmarks-table";
import { hideOneTable } from "../src/reporting/regression/hide-one-table";
import { regressionTable } from "../src/reporting/regression/regression-table";
import { optionalNumber, optionalRange, range } from "./boundary/arguments";
import { tableResult } from "./boundary/results";

/**
 * Each channel's ROI, errors and robustness value from a regression on weekly data. The result can feed VERDICTS.
 * @customfunction REGRESSION REGRESSION
 * @param data The weekly table, with its header row.
 * @param roles A table headed Column and Role that names the outcome, channels, confounders, controls and date.
 * @param [breakEven] The ROI at which a channel pays for itself. Default 1.
 */
export function regression(data: unknown[][], roles: unknown[][], breakEven?: number): unknown[][] {
  return tableResult(() => regressionTable(model(data, roles), breakEvenOf(breakEven)));
}

/**
 * What a hidden confounder as strong as each measured one would do to each channel. The result can feed VERDICTS as details.
 * @customfunction BENCHMARKS BENCHMARKS
 * @param data The weekly table, with its header row.
 * @param roles A table headed Column and Role. Each confounder, or group of them, is a benchmark.
 * @param [k] How many times as strong the hidden confounder is: a number or a range. Default 1.
 * @param [breakEven] The ROI at which a channel pays for itself. Default 1.
 */
export function benchmarks(data: unknown[][], roles: unknown[][], k?: unknown[][], breakEven?: number): unknown[][] {
  return tableResult(() =>
    benchmarksTable(model(data, roles), readMultiples(optionalRange(k)), breakEvenOf(breakEven)),
  );
}

/**
 * Hides each measured confounder in turn, and shows whether the remaining benchmarks would have covered the shift in ROI.
 * @customfunction HIDEONE HIDEONE
 * @param data The weekly table, with its header row.
 * @param roles A table headed Column and Role, best with two or more confounders.
 */
export function hideEach(data: unknown[][], roles: unknown[][]): unknown[][] {
  return tableResult(() => hideOneTable(model(data, roles)));
}

function model(data: unknown, roles: unknown): WeeklyModel {
  return fitWeekly(readWeekly(range(data), range(roles)));
}

function breakEvenOf(breakEven: unknown): number {
  return optionalNumber(breakEven, "breakEven") ?? DEFAULT_DECISION.breakEven;
}
