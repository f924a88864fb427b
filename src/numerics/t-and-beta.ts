import stdlibBetaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import stdlibTQuantile from "@stdlib/stats-base-dists-t-quantile";
import { normalQuantile } from "./distributions";

// These are large, so they stand apart from the normal distribution: only what runs a regression loads them.

/** Past this the library loses digits, and in the end gives 0, while t is the normal with one small correction. */
const MANY_DF = 1e6;

/**
 * The value that Student's t is below with this probability.
 *
 * @example tQuantile(0.975, 10) // 2.228
 */
export function tQuantile(probability: number, df: number): number {
  const z = normalQuantile(probability);
  return df > MANY_DF ? z * (1 + (z ** 2 + 1) / (4 * df)) : stdlibTQuantile(probability, df);
}

/**
 * The value that a beta distribution is below with this probability.
 *
 * @example betaQuantile(0.75, 2, 1) // 0.866, the square root of 0.75
 */
export function betaQuantile(probability: number, a: number, b: number): number {
  return stdlibBetaQuantile(probability, a, b);
}
