import { refuse } from "../refusal";

// The robustness value of a point estimate. Unlike that of its significance, it needs no t distribution.

/** The robustness value for falling to break-even rather than to 0. It is 0 at or below break-even. */
export function robustnessToBreakEven(estimate: number, se: number, df: number, breakEven: number): number {
  checkDf(df, 1);
  return equalStrengthFor(Math.max(0, estimate - breakEven) / Math.abs(se) / Math.sqrt(df));
}

/** The partial R² that a confounder needs with both spend and the outcome to explain away a partial Cohen's f. */
export function equalStrengthFor(f: number): number {
  return 2 / (1 + Math.sqrt(1 + 4 / f ** 2));
}

export function checkDf(df: number, fewest: number): void {
  if (!(df >= fewest)) refuse({ code: "dfTooSmall", df, fewest });
}
