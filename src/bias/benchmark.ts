/** The bias that a confounder as strong as something measured would cause. */
export interface Benchmark {
  /** Empty when the user gave none. */
  name: string;
  /** How many times as strong as the measured column the confounder is. */
  k: number;
  /** A fraction of the estimate. */
  bias: number | "unbounded";
  /** The regression behind the bound found a very different ROI, so passing the benchmark proves little. */
  mayNotCarry?: boolean;
  olsRoi?: number;
  /** The measured column is barely related to spend, so its bound is small whatever is hidden. */
  weak?: boolean;
  /** A portfolio's sum over only some of its channels: it can overturn, but cannot be survived. */
  partial?: boolean;
  /** The gap between the model and the channel's own test, or tests of other channels. Neither can be survived. */
  gapIn?: "own test" | "other tests";
  /** It is no check itself, but is at least as large as a benchmark that is one. */
  backed?: boolean;
}

/** Whether surviving it counts as a check. */
export function isSound({ weak, partial, mayNotCarry, gapIn, backed }: Benchmark): boolean {
  return backed === true || !(weak || partial || mayNotCarry || gapIn);
}

/** A bound from Leeway's own regression: one row of BENCHMARKS. */
export interface RegressionBound {
  /** A fraction of the OLS ROI. */
  bias?: number;
  biasInRoi?: number;
  olsRoi?: number;
  olsSe?: number;
}

const SIGNIFICANT_T = 2;
const MOST_DISAGREEMENT = 2;

/**
 * Carries a bound from OLS to another model's `estimate`. That is no identity, so it takes the larger of two
 * readings: the same bias in ROI units, and the same fraction. The fraction counts only when the OLS ROI is
 * clearly on the estimate's side of 0.
 */
export function carryBound(
  { bias, biasInRoi, olsRoi, olsSe }: RegressionBound,
  estimate: number,
): Pick<Benchmark, "bias" | "mayNotCarry" | "olsRoi"> {
  const ratio = olsRoi === undefined ? 1 : olsRoi / estimate;
  const isClear = olsRoi === undefined || olsSe === undefined || Math.abs(olsRoi) >= SIGNIFICANT_T * olsSe;
  const fractionCounts = (ratio > 0 && isClear) || biasInRoi === undefined;
  const carried = Math.max((biasInRoi ?? 0) / Math.abs(estimate), fractionCounts ? (bias ?? 0) : 0);
  return {
    bias: Number.isFinite(carried) ? carried : "unbounded",
    mayNotCarry: !(ratio >= 1 / MOST_DISAGREEMENT && ratio <= MOST_DISAGREEMENT),
    olsRoi,
  };
}

/** The benchmark with the largest bias; the first of equals. */
export function strongest(benchmarks: (Benchmark | undefined)[]): Benchmark | undefined {
  const size = (benchmark: Benchmark | undefined): number =>
    !benchmark ? -1 : benchmark.bias === "unbounded" ? Infinity : benchmark.bias;
  const largest = benchmarks.reduce((best, next) => (size(next) > size(best) ? next : best), undefined);
  const isBacked = largest && !isSound(largest) && benchmarks.some((other) => other && isSound(other));
  return isBacked ? { ...largest, backed: true } : largest;
}
