import { sum } from "../numerics/moments";
import { dot } from "../numerics/vectors";
import { withinEffects } from "./factorisation";
import { fixedEffects } from "./fixed-effects";
import { yearlyCycle } from "./seasons";
import { fitSerialNoise, varianceOfSum, whitenedProducts } from "./serial-noise";
import { marketBounds } from "./weekly-data";

/** The distinct dates in order, and each row's position among them. */
export interface Periods {
  dates: Float64Array;
  ofRow: Int32Array;
}

/** A regression's residuals, with an orthonormal basis of its regressors. */
export interface Residuals {
  residuals: Float64Array;
  basis: Float64Array[];
  df: number;
}

/** With this many rows for each regressor, the residuals are as good as the noise itself. */
const MANY_ROWS = 200;

export function periodsOf(rowDates: Float64Array): Periods {
  const dates = Float64Array.from(new Set(rowDates)).sort();
  const positions = new Map(Array.from(dates, (date, i) => [date, i]));
  return { dates, ofRow: new Int32Array(rowDates.map((date) => positions.get(date) ?? 0)) };
}

/** For each date, the sum over its rows of `a` times `b`. */
export function productsByDate(a: Float64Array, b: Float64Array, { dates, ofRow }: Periods): Float64Array {
  const sums = new Float64Array(dates.length);
  for (let i = 0; i < a.length; i++) sums[ofRow[i]] += a[i] * b[i];
  return sums;
}

/**
 * The standard error of any weighted sum of the outcome's rows, such as a coefficient. It is the largest of three: the
 * classical error, the Newey-West error, which misses slow drift, and the AR(1) error, which misses uneven noise.
 */
export function serialErrors(
  fit: Residuals,
  periods: Periods,
  markets: Int32Array | undefined,
): (weights: Float64Array) => number {
  const { residuals, df } = fit;
  const classical = dot(residuals, residuals) / df;
  const drifting = driftingVariance(fit, periods, marketBounds(markets, residuals.length));
  return (weights) =>
    Math.sqrt(
      Math.max(
        classical * dot(weights, weights),
        (neweyWestVariance(productsByDate(weights, residuals, periods)) * residuals.length) / df,
        drifting(weights),
      ),
    );
}

/** The correlation of each residual with the one before it in its market. Rows are in date order within markets. */
export function lagOneCorrelation(residuals: Float64Array, markets: Int32Array | undefined): number {
  let products = 0;
  for (let i = 1; i < residuals.length; i++)
    if (markets?.[i] === markets?.[i - 1]) products += residuals[i] * residuals[i - 1];
  return products / dot(residuals, residuals);
}

/** The scores are by date, so markets that move together count once. */
function neweyWestVariance(scores: Float64Array): number {
  const lags = Math.floor(4 * (scores.length / 100) ** (2 / 9));
  let variance = dot(scores, scores);
  for (let lag = 1; lag <= lags; lag++) variance += 2 * (1 - lag / (lags + 1)) * dot(scores.subarray(lag), scores);
  return variance;
}

/** Under AR(1) noise. Each market's has its own size, and in a panel a part of it is one drift that all share. */
function driftingVariance(
  { residuals, basis, df }: Residuals,
  periods: Periods,
  bounds: number[],
): (weights: Float64Array) => number {
  const regressors = residuals.length > MANY_ROWS * basis.length ? [] : basis;
  const { rho, variance } = fitSerialNoise(whitenedProducts([...regressors, residuals], bounds), bounds);
  const inMarkets = (values: Float64Array): Float64Array[] =>
    bounds.slice(1).map((end, market) => values.subarray(bounds[market], end));
  const sizes = new Float64Array(residuals.length);
  inMarkets(residuals).forEach((own, market) =>
    sizes.fill(Math.sqrt(dot(own, own) / own.length), bounds[market], bounds[market + 1]),
  );
  // The fit above does not know of the degrees of freedom that text columns took.
  const forText = (residuals.length - (bounds.length - 1) - regressors.length) / df;
  const scale = (forText * variance * residuals.length) / dot(residuals, residuals);
  const within = (weights: Float64Array): number =>
    scale * sum(inMarkets(weights).map((own, market) => sizes[bounds[market]] ** 2 * varianceOfSum(own, rho)));
  const shared = bounds.length > 2 ? sharedDrift(residuals, sizes, periods) : undefined;
  const weekly = weeksOf(periods);
  const slow = weekly && sharedDrift(residuals, sizes, weekly);
  return (weights) => {
    const own = within(weights);
    return Math.max(...[shared, slow].map((drift) => (drift ? drift.rest * own + drift.variance(weights) : own)));
  };
}

/**
 * The noise that all the rows of a period share, once each is divided by its size. It gives its part in the variance of
 * a weighted sum, and the share of the noise that it leaves.
 */
function sharedDrift(
  residuals: Float64Array,
  sizes: Float64Array,
  periods: Periods,
): { variance: (weights: Float64Array) => number; rest: number } {
  const ones = sizes.map(() => 1);
  const counts = productsByDate(ones, ones, periods);
  const inverses = sizes.map((size) => (size > 0 ? 1 / size : 0));
  const shared = productsByDate(residuals, inverses, periods).map((total, t) => total / counts[t]);
  const { rho, variance } = driftOf(shared, periods.dates);
  return {
    variance: (weights) => variance * varianceOfSum(productsByDate(weights, sizes, periods), rho),
    rest: Math.max(0, 1 - dot(shared, shared) / shared.length),
  };
}

/** Daily rows by week, in whose means a slow drift stands out from the daily jitter. Undefined for other rows. */
function weeksOf({ dates, ofRow }: Periods): Periods | undefined {
  const weeks = periodsOf(Float64Array.from(ofRow, (t) => dates[t] - (dates[t] % 7)));
  return weeks.dates.length < dates.length / 2 ? weeks : undefined;
}

/** The noise in one series, around a trend and the seasons. */
function driftOf(series: Float64Array, dates: Float64Array): { rho: number; variance: number } {
  const intercept = fixedEffects([], dates.length);
  const columns = [dates, ...yearlyCycle(dates), series].map((values) => withinEffects(values, intercept));
  const bounds = [0, dates.length];
  const { rho, variance } = fitSerialNoise(whitenedProducts(columns, bounds), bounds);
  return { rho, variance: variance * dot(series, series) };
}
