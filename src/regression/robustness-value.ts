import { tQuantile } from "../numerics/t-and-beta";
import { refuse } from "../refusal";

export interface RobustnessTarget {
  /** The share of the estimate to be explained away. */
  q?: number;
  /** Given, the target is significance at this level rather than the point estimate. */
  alpha?: number;
}

/**
 * The robustness value of Cinelli and Hazlett: the partial R² that a confounder needs with both spend and the
 * outcome to explain the estimate away. Any confounder weaker on both counts cannot.
 *
 * @example robustnessValue(4.7, 140) // 0.326
 */
export function robustnessValue(t: number, df: number, { q = 1, alpha }: RobustnessTarget = {}): number {
  checkDf(df, alpha === undefined ? 1 : 2);
  if (!(q > 0)) refuse({ code: "shareToExplainNotPositive", q });
  const f = (q * Math.abs(t)) / Math.sqrt(df);
  if (alpha === undefined) return equalStrengthFor(f);
  checkAlpha(alpha);
  const critical = -tQuantile(alpha / 2, df - 1) / Math.sqrt(df - 1);
  if (f <= critical) return 0;
  return f > 1 / critical ? (1 - (critical / f) ** 2) / (1 + f ** -2) : equalStrengthFor(f - critical);
}

/** The robustness value for falling to break-even rather than to 0. It is 0 at or below break-even. */
export function robustnessToBreakEven(estimate: number, se: number, df: number, breakEven: number): number {
  return robustnessValue(Math.max(0, estimate - breakEven) / se, df);
}

export function checkDf(df: number, fewest: number): void {
  if (!(df >= fewest)) refuse({ code: "dfTooSmall", df, fewest });
}

export function checkAlpha(alpha: number): void {
  if (!(alpha > 0 && alpha < 1)) refuse({ code: "alphaOutOfRange", alpha });
}

function equalStrengthFor(f: number): number {
  return 2 / (1 + Math.sqrt(1 + 4 / f ** 2));
}
