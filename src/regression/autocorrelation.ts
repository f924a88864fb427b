import { dot } from "../numerics/vectors";

/** Each row's position among the distinct dates. */
export interface Periods {
  ofRow: Int32Array;
  count: number;
}

export function periodsOf(dates: Float64Array): Periods {
  const distinct = Float64Array.from(new Set(dates)).sort();
  const positions = new Map(Array.from(distinct, (date, i) => [date, i]));
  return { ofRow: new Int32Array(dates.map((date) => positions.get(date) ?? 0)), count: distinct.length };
}

/**
 * The Newey-West error of a coefficient, given each row's weight in it. Scores are summed by date, so markets that
 * move together count once.
 */
export function neweyWestError(influence: Float64Array, residuals: Float64Array, periods: Periods, df: number): number {
  const scores = new Float64Array(periods.count);
  for (let i = 0; i < residuals.length; i++) scores[periods.ofRow[i]] += influence[i] * residuals[i];
  const lags = Math.floor(4 * (periods.count / 100) ** (2 / 9));
  let variance = dot(scores, scores);
  for (let lag = 1; lag <= lags; lag++) variance += 2 * (1 - lag / (lags + 1)) * dot(scores.subarray(lag), scores);
  return Math.sqrt((Math.max(variance, 0) * residuals.length) / df);
}

/** The correlation of each residual with the one before it in its market. Rows are in date order within markets. */
export function lagOneCorrelation(residuals: Float64Array, markets: Int32Array | undefined): number {
  let products = 0;
  for (let i = 1; i < residuals.length; i++)
    if (markets?.[i] === markets?.[i - 1]) products += residuals[i] * residuals[i - 1];
  return products / dot(residuals, residuals);
}
