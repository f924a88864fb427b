import { isRefused } from "../../refusal";
import { benchmarkBias } from "../../regression/benchmarks";
import { type Estimate, type Strength, adjustedEstimate, strengthToBreakEven } from "../../regression/omitted-variable";
import { robustnessToBreakEven } from "../../regression/robustness-value";

/** What a confounder of any strength would do to one channel's ROI. */
export interface SensitivityPlots {
  /** Where the axes end. */
  ends: Strength;
  /** The adjusted ROI on a square grid: a run of r2Spend for each r2Outcome. */
  surface: number[];
  /** The multiples of the benchmark that are possible. */
  marks: (Strength & { k: number })[];
  /** The adjusted ROI at each of `r2Spends`, were the confounder to explain this share of the outcome. */
  extremes: { r2Outcome: number; adjusted: number[] }[];
  r2Spends: number[];
}

export const MULTIPLES = [1, 2, 3];
const EXTREME_SHARES = [1, 0.75, 0.5];
const STEPS = 60;

/** The axes reach past both the marks and the break-even line. */
export function sensitivityPlots(fit: Estimate, benchmark: Strength | undefined, breakEven: number): SensitivityPlots {
  const marks = MULTIPLES.flatMap((k) => {
    const result = benchmark && benchmarkBias(fit, benchmark, k);
    return result && !isRefused(result) ? [{ k, ...result.confounder }] : [];
  });
  const furthest = marks.at(-1) ?? { r2Spend: 0, r2Outcome: 0 };
  const rv = robustnessToBreakEven(fit.estimate, fit.se, fit.df, breakEven);
  const r2Outcome = Math.min(1, Math.max(0.05, 1.2 * furthest.r2Outcome, 1.5 * rv));
  const needed = strengthToBreakEven(fit, breakEven);
  const r2Spend = Math.min(0.99, Math.max(0.005, 1.25 * furthest.r2Spend, (2.5 * needed) / (needed + r2Outcome)));
  const upTo = (end: number): number[] => Array.from({ length: STEPS + 1 }, (_, i) => (end * i) / STEPS);
  const r2Spends = upTo(r2Spend);
  const along = (share: number): number[] =>
    r2Spends.map((spend) => adjustedEstimate(fit, { r2Spend: spend, r2Outcome: share }));
  return {
    ends: { r2Spend, r2Outcome },
    surface: upTo(r2Outcome).flatMap(along),
    marks,
    extremes: EXTREME_SHARES.map((share) => ({ r2Outcome: share, adjusted: along(share) })),
    r2Spends,
  };
}
