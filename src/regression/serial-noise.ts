import { cholesky } from "../numerics/cholesky";
import { dots } from "../numerics/vectors";

// Noise of which each row keeps a share `rho` of the row before, within its market: AR(1). Least squares under such
// noise needs only whitened inner products. Every column here has a mean of 0 in each market and a length of at most 1.

export interface SerialNoise {
  rho: number;
  /** Of one row's noise. */
  variance: number;
}

/** The lower triangle of a symmetric matrix, by row. */
export type Triangle = Float64Array[];

/** A whitened column adds nothing to the others when less than this is left of its squared length. */
export const LEAST_LEFT = 1e-11;

const RHOS = [-0.6, -0.4, -0.2, -0.1, ...Array.from({ length: 18 }, (_, i) => i / 20), 0.88, 0.91, 0.94, 0.96, 0.98];

/** The columns' whitened inner products at any `rho`, each market's own baseline removed, from one pass over the rows. */
export function whitenedProducts(columns: Float64Array[], bounds: number[]): (rho: number) => Triangle {
  const products = (left: (index: number) => Float64Array, right: Float64Array[]): Triangle =>
    right.map((_, a) => dots(left(a), right.slice(0, a + 1)));
  const plain = (vectors: Float64Array[]): Triangle => products((a) => vectors[a], vectors);
  const firsts = columns.map((column) => Float64Array.from(bounds.slice(0, -1), (row) => column[row]));
  const lasts = columns.map((column) => Float64Array.from(bounds.slice(1), (row) => column[row - 1]));
  const ends = firsts.map((first, a) => first.map((value, market) => value + lasts[a][market]));
  const [same, atFirst, atLast] = [columns, firsts, lasts].map(plain);
  const adjacent = products((a) => neighbours(columns[a], bounds), columns);
  return (rho) => {
    const weights = Float64Array.from(bounds.slice(1), (end, market) => baselineWeight(rho, end - bounds[market]));
    const baselines = products((a) => ends[a].map((value, market) => value * weights[market]), ends);
    return same.map((row, a) =>
      row.map(
        (value, b) =>
          value - rho * adjacent[a][b] + rho ** 2 * (value - atFirst[a][b] - atLast[a][b]) - baselines[a][b],
      ),
    );
  };
}

/** The vector whose plain inner product with any other column is their whitened one. */
export function whitener(column: Float64Array, bounds: number[], rho: number): Float64Array {
  const result = neighbours(column, bounds);
  const own = 1 + rho ** 2;
  for (let i = 0; i < result.length; i++) result[i] = own * column[i] - rho * result[i];
  for (let market = 1; market < bounds.length; market++) {
    const [first, last] = [bounds[market - 1], bounds[market] - 1];
    const baseline = baselineWeight(rho, last - first + 1) * (column[first] + column[last]);
    result[first] -= rho ** 2 * column[first] + baseline;
    result[last] -= rho ** 2 * column[last] + baseline;
  }
  return result;
}

/**
 * The noise in the regression of the last column on the others, by restricted likelihood. The residuals' own
 * correlation would understate `rho`, since a trend and seasons soak up part of any slow drift.
 */
export function fitSerialNoise(productsAt: (rho: number) => Triangle, bounds: number[]): SerialNoise {
  const markets = bounds.length - 1;
  let best = { rho: 0, variance: 0, deviance: Infinity };
  for (const rho of RHOS) {
    const factor = productsAt(rho);
    cholesky(factor, LEAST_LEFT);
    const pivots = factor.map((row, i) => row[i] ** 2);
    const rss = pivots[pivots.length - 1];
    const kept = pivots.slice(0, -1).filter(Boolean);
    const df = bounds[markets] - markets - kept.length;
    if (rss === 0 || df < 1) continue;
    let deviance = df * Math.log(rss) + kept.reduce((total, pivot) => total + Math.log(pivot), 0);
    for (let market = 0; market < markets; market++)
      deviance += Math.log(((1 - rho) * (bounds[market + 1] - bounds[market]) + 2 * rho) / (1 + rho));
    if (deviance < best.deviance) best = { rho, variance: rss / df / (1 - rho ** 2), deviance };
  }
  return { rho: best.rho, variance: best.variance };
}

/**
 * The variance of a weighted sum of one market's noise, where each row's variance is 1.
 *
 * @example varianceOfSum(Float64Array.of(1, 1), 0.5) // 3: 1 + 1 + 2 × 0.5
 */
export function varianceOfSum(weights: Float64Array, rho: number): number {
  let [variance, earlier] = [0, 0];
  for (let i = 0; i < weights.length; i++) {
    variance += weights[i] * (weights[i] + 2 * earlier);
    earlier = rho * (earlier + weights[i]);
  }
  return variance;
}

/** For each row, the sum of the rows just before and after it in its market. */
function neighbours(column: Float64Array, bounds: number[]): Float64Array {
  const sums = new Float64Array(column.length);
  for (let market = 1; market < bounds.length; market++) {
    for (let i = bounds[market - 1] + 1; i < bounds[market]; i++) {
      sums[i - 1] += column[i];
      sums[i] = column[i - 1];
    }
  }
  return sums;
}

/** Whitening gives a market's first and last rows more weight, so its baseline moves with the sum of those two. */
function baselineWeight(rho: number, rows: number): number {
  return (rho ** 2 * (1 - rho)) / ((1 - rho) * rows + 2 * rho);
}
