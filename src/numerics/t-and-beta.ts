import stdlibBetaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import stdlibTQuantile from "@stdlib/stats-base-dists-t-quantile";
import { normalQuantile } from "./distributions";

// Both rest on the inverse beta function, which is large. A verdict needs neither, so the pane loads them on demand.

/** Past this many degrees of freedom, t and the normal agree to nine digits. */
const NORMAL_DF = 1e10;

export function tQuantile(probability: number, df: number): number {
  return df > NORMAL_DF ? normalQuantile(probability) : stdlibTQuantile(probability, df);
}

export function betaQuantile(probability: number, a: number, b: number): number {
  return stdlibBetaQuantile(probability, a, b);
}
