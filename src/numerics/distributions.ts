import erfc from "@stdlib/math-base-special-erfc";
import stdlibNormalQuantile from "@stdlib/stats-base-dists-normal-quantile";

export function normalCdf(z: number): number {
  return erfc(-z * Math.SQRT1_2) / 2;
}

export function normalDensity(z: number): number {
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

export function normalQuantile(probability: number): number {
  return stdlibNormalQuantile(probability, 0, 1);
}
