import { normalCdf } from "../numerics/distributions";
import { smoothedTail } from "../numerics/smoothed-tail";
import { countAtMost } from "../numerics/sorted";
import { checkComputable } from "../refusal";
import { checkSpread } from "./decision";
import type { Posterior } from "./posterior";

/** A hidden bias, Normal(direction, spread²). Both are fractions of the estimate; a positive direction overstates. */
export interface Bias {
  direction: number;
  spread: number;
}

const NO_BIAS: Bias = { direction: 0, spread: 0 };

/**
 * P(causal ROI > breakEven) when the observed ROI is the causal one plus `bias`, in fractions of `size`.
 *
 * @example probability(normalPosterior(1.32, 0.18), 1, { direction: 0.1, spread: 0.2 }) // 0.722
 */
export function probability(
  posterior: Posterior,
  breakEven: number,
  bias: Bias = NO_BIAS,
  size: number = Math.abs(posterior.estimate),
): number {
  checkSpread(bias.spread);
  const threshold = breakEven + bias.direction * size;
  const sigma = bias.spread * size;
  checkComputable(threshold, sigma);
  if (posterior.kind === "normal") return normalCdf((posterior.estimate - threshold) / Math.hypot(posterior.sd, sigma));
  const { sorted } = posterior;
  if (sigma === 0) return (sorted.length - countAtMost(sorted, threshold)) / sorted.length;
  return smoothedTail(sorted, threshold, sigma).share;
}

/** P(ROI < breakEven) with no bias. An overstatement can only add to it. */
export function probabilityOfLoss(posterior: Posterior, breakEven: number): number {
  return 1 - probability(posterior, breakEven);
}
