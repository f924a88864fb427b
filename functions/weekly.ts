import { DEFAULT_DECISION } from "../src/bias/decision";
import { readMultiples } from "../src/reading/short-lists";
import { readWeekly } from "../src/reading/weekly/weekly-table";
import type { WeeklyData } from "../src/regression/weekly-data";
import { fitWeekly, regressWeekly } from "../src/regression/weekly-model";
import { benchmarksTable } from "../src/reporting/regression/benchmarks-table";
import { hideOneTable } from "../src/reporting/regression/hide-one-table";
import { regressionTable } from "../src/reporting/regression/regression-table";
import { optionalBreakEven, optionalRange, range } from "./boundary/arguments";
import { tableResult } from "./boundary/results";

/**
 * Each channel's ROI, error, carryover and robustness value from a regression on weekly data. The result can feed VERDICTS.
 * @customfunction REGRESSION REGRESSION
 * @param data The weekly table, with its header row.
 * @param roles A table headed Column and Role that names the outcome, channels, confounders, controls and date.
 * @param [breakEven] The ROI at which a channel pays for itself, or "any" for any effect. Default 1.
 */
export function regression(data: unknown[][], roles: unknown[][], breakEven?: unknown): unknown[][] {
  return tableResult(() => regressionTable(fitWeekly(weekly(data, roles)), breakEvenOf(breakEven)));
}

/**
 * What a hidden confounder as strong as each measured one would do to each channel. The result can feed VERDICTS as details.
 * @customfunction BENCHMARKS BENCHMARKS
 * @param data The weekly table, with its header row.
 * @param roles A table headed Column and Role. Each confounder, or group of them, is a benchmark.
 * @param [k] How many times as strong the hidden confounder is: a number or a range. Default 1.
 * @param [breakEven] The ROI at which a channel pays for itself, or "any" for any effect. Default 1.
 */
export function benchmarks(data: unknown[][], roles: unknown[][], k?: unknown[][], breakEven?: unknown): unknown[][] {
  return tableResult(() =>
    benchmarksTable(regressWeekly(weekly(data, roles)), readMultiples(optionalRange(k)), breakEvenOf(breakEven)),
  );
}

/**
 * Hides each measured confounder in turn, and shows whether the remaining benchmarks would have covered the shift in ROI.
 * @customfunction HIDEONE HIDEONE
 * @param data The weekly table, with its header row.
 * @param roles A table headed Column and Role, best with two or more confounders.
 */
export function hideEach(data: unknown[][], roles: unknown[][]): unknown[][] {
  return tableResult(() => hideOneTable(regressWeekly(weekly(data, roles))));
}

function weekly(data: unknown, roles: unknown): WeeklyData {
  return readWeekly(range(data), range(roles));
}

function breakEvenOf(breakEven: unknown): number {
  return optionalBreakEven(breakEven) ?? DEFAULT_DECISION.breakEven;
}
