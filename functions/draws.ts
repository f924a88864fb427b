import { midpointQuantiles } from "../src/bias/posterior";
import { type SkewedCurve, curveFromMedian, lognormalCurve } from "../src/bias/skewed-curve";
import type { ResultTable } from "../src/reporting/result-table";
import { number, optionalNumber } from "./boundary/arguments";
import { tableResult } from "./boundary/results";

const DEFAULT_COUNT = 1000;

/**
 * A column of evenly spaced quantiles of a lognormal ROI, to use as draws.
 * @customfunction DRAWS.LOGNORM DRAWS.LOGNORM
 * @param mean The mean ROI, above 0.
 * @param sd Its standard deviation.
 * @param [count] How many quantiles. Default 1000.
 */
export function lognormalDraws(mean: number, sd: number, count?: number): unknown[][] {
  return tableResult(() => column(lognormalCurve(number(mean, "mean"), number(sd, "sd")), count));
}

/**
 * A column of evenly spaced quantiles that match a median and an interval, skew included, to use as draws.
 * @customfunction DRAWS.INTERVAL DRAWS.INTERVAL
 * @param median The median ROI.
 * @param low The interval's lower limit.
 * @param high The interval's upper limit.
 * @param level The interval's level, such as 0.9.
 * @param [count] How many quantiles. Default 1000.
 */
export function intervalDraws(median: number, low: number, high: number, level: number, count?: number): unknown[][] {
  return tableResult(() => {
    const interval = { low: number(low, "low"), high: number(high, "high"), level: number(level, "level") };
    return column(curveFromMedian(number(median, "median"), interval), count);
  });
}

function column(curve: SkewedCurve, count: unknown): ResultTable {
  return Array.from(midpointQuantiles(curve, optionalNumber(count, "count") ?? DEFAULT_COUNT), (value) => [value]);
}
