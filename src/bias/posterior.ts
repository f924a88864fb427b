import { LIMITS } from "../limits";
import { normalQuantile } from "../numerics/distributions";
import { sampleVariance } from "../numerics/moments";
import { percentile } from "../numerics/sorted";
import { checkComputable, refuse } from "../refusal";
import { type SkewedCurve, checkSd, curveVariance, valueAt } from "./skewed-curve";

/** An estimate with a standard error, which has closed forms. */
export interface NormalPosterior {
  kind: "normal";
  estimate: number;
  sd: number;
}

/** Equally likely values: a model's draws, or the quantiles of a sum of summaries. */
export interface DrawsPosterior {
  kind: "draws";
  estimate: number;
  sorted: Float64Array;
  joint?: JointDraws;
}

/** Draws in the model's order. Those of one set line up row by row, so they can be added to each other. */
export interface JointDraws {
  set: string;
  values: Float64Array;
}

export function jointDrawsOf(posterior: Posterior): JointDraws | undefined {
  return posterior.kind === "draws" ? posterior.joint : undefined;
}

/** A curve fitted to a summary, and evaluated on its midpoint quantiles. */
export interface FittedPosterior {
  kind: "fitted";
  estimate: number;
  sorted: Float64Array;
  curve: SkewedCurve;
}

/** What a model believes about one ROI. Biases are fractions of `estimate`. */
export type Posterior = NormalPosterior | DrawsPosterior | FittedPosterior;

export const FITTED_QUANTILES = 8192;
let fittedScores: Float64Array | undefined;

export function normalPosterior(estimate: number, sd: number): NormalPosterior {
  checkSd(sd);
  return { kind: "normal", estimate, sd };
}

export function fittedPosterior(estimate: number, curve: SkewedCurve): FittedPosterior {
  const sorted = midpointQuantiles(curve, FITTED_QUANTILES);
  checkComputable(curveVariance(curve));
  return { kind: "fitted", estimate, sorted, curve };
}

/** The curve's values at probabilities 0.5/count, 1.5/count and so on, ascending. */
export function midpointQuantiles(curve: SkewedCurve, count: number): Float64Array {
  if (!Number.isInteger(count) || count < 1 || count > LIMITS.cells.most / 2) {
    refuse({ code: "impossibleCount", count, most: LIMITS.cells.most / 2 });
  }
  const scores = count === FITTED_QUANTILES ? (fittedScores ??= midpointScores(count)) : midpointScores(count);
  return scores.map((score) => valueAt(curve, score));
}

function midpointScores(count: number): Float64Array {
  return Float64Array.from({ length: count }, (_, i) => normalQuantile((i + 0.5) / count));
}

export function quantileOf(posterior: Posterior, share: number): number {
  if (posterior.kind === "draws") return percentile(posterior.sorted, share);
  const score = normalQuantile(share);
  return posterior.kind === "normal" ? posterior.estimate + score * posterior.sd : valueAt(posterior.curve, score);
}

export function varianceOf(posterior: Posterior): number {
  if (posterior.kind === "normal") return posterior.sd ** 2;
  return posterior.kind === "draws" ? sampleVariance(posterior.sorted) : curveVariance(posterior.curve);
}

/** The posterior of `factor` times the ROI, for a factor above 0. */
export function scaled(posterior: Posterior, factor: number): Posterior {
  if (factor === 1) return posterior;
  const estimate = posterior.estimate * factor;
  if (posterior.kind === "normal") return normalPosterior(estimate, posterior.sd * factor);
  const sorted = posterior.sorted.map((value) => value * factor);
  if (posterior.kind === "draws") {
    const { joint } = posterior;
    const scaledJoint = joint && { ...joint, values: joint.values.map((value) => value * factor) };
    return { kind: "draws", estimate, sorted, joint: scaledJoint };
  }
  const { median, scale, skew } = posterior.curve;
  return { kind: "fitted", estimate, sorted, curve: { median: median * factor, scale: scale * factor, skew } };
}
