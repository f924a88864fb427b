import { findRoot } from "../numerics/find-root";
import { refuse } from "../refusal";
import { type Estimate, type Strength, checkStrength, strengthToBreakEven } from "./omitted-variable";

/** The most that a confounder can explain when it is no stronger than a multiple of a measured benchmark. */
export interface Bound extends Strength {
  /** The formula gave an r2Outcome above 1, so the worst case, 1, stands in. */
  capped: boolean;
}

/**
 * Bounds a confounder `kd` times as strong as the benchmark on spend, and `ky` times on the outcome.
 * A `kd` that would explain all of spend is refused, never clipped.
 *
 * @example boundConfounder({ r2Spend: 0.1, r2Outcome: 0.2 }, 2) // r2Spend 0.222, r2Outcome 0.643
 */
export function boundConfounder(benchmark: Strength, kd: number = 1, ky: number = kd): Bound {
  checkStrength(benchmark);
  checkMultiple(kd, "kd");
  checkMultiple(ky, "ky");
  const { r2Spend } = benchmark;
  const bound = uncheckedBound(benchmark, kd, ky);
  if (!(r2Spend < 1 / (1 + kd) && bound.r2Spend < 1)) refuse({ code: "benchmarkTooStrong", r2Spend, k: kd });
  return bound;
}

/**
 * The multiple of the benchmark (kd = ky) at which the adjusted estimate falls to break-even: 0 at or below it, and
 * undefined when the benchmark is unrelated to spend or to the outcome, so that no multiple gets there.
 */
export function multipleToBreakEven(fit: Estimate, benchmark: Strength, breakEven: number): number | undefined {
  if (fit.estimate <= breakEven) return 0;
  const limit = (1 - benchmark.r2Spend) / benchmark.r2Spend;
  if (!Number.isFinite(limit) || benchmark.r2Outcome === 0) return undefined;
  const needed = strengthToBreakEven(fit, breakEven);
  // The bias equation with its denominator cleared, so that it stays finite at the limit.
  const excess = (share: number): number => {
    if (share === 0 || share === 1) return share === 0 ? -needed : 1;
    return uncheckedBound(benchmark, share * limit, share * limit).r2Outcome * share - needed * (1 - share);
  };
  return findRoot(excess, 0, 1) * limit;
}

/** What ranks benchmarks by their bias at 1x, whatever the estimate. One that is too strong to bound ranks first. */
export function boundSize(benchmark: Strength): number {
  if (benchmark.r2Spend >= 1 / 2) return Infinity;
  const { r2Spend, r2Outcome } = uncheckedBound(benchmark, 1, 1);
  return (r2Outcome * r2Spend) / (1 - r2Spend);
}

export function checkMultiple(k: number, name: string): void {
  if (!(k > 0)) refuse({ code: "multipleNotPositive", name, k });
}

function uncheckedBound({ r2Spend, r2Outcome }: Strength, kd: number, ky: number): Bound {
  const overlap = (kd * r2Spend ** 2) / ((1 - kd * r2Spend) * (1 - r2Spend));
  const growth = (Math.sqrt(ky) + Math.sqrt(overlap)) ** 2 / Math.max(1 - overlap, Number.EPSILON);
  const outcome = (growth * r2Outcome) / (1 - r2Outcome);
  return { r2Spend: (kd * r2Spend) / (1 - r2Spend), r2Outcome: Math.min(outcome, 1), capped: outcome > 1 };
}
