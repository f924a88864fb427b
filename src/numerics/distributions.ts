import erfc from "@stdlib/math-base-special-erfc";
import stdlibBetaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import stdlibNormalQuantile from "@stdlib/stats-base-dists-normal-quantile";
import stdlibTQuantile from "@stdlib/stats-base-dists-t-quantile";

/** Past this many degrees of freedom, t and the normal agree to nine digits. */
const NORMAL_DF = 1e10;

export function normalCdf(z: number): number {
  return erfc(-z * Math.SQRT1_2) / 2;
}

export function normalDensity(z: number): number {
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

export function normalQuantile(probability: number): number {
  return stdlibNormalQuantile(probability, 0, 1);
}

export function tQuantile(probability: number, df: number): number {
  return df > NORMAL_DF ? normalQuantile(probability) : stdlibTQuantile(probability, df);
}

export function betaQuantile(probability: number, a: number, b: number): number {
  return stdlibBetaQuantile(probability, a, b);
}
