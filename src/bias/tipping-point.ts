import { normalQuantile } from "../numerics/distributions";
import { findFallingRoot } from "../numerics/find-root";
import { WINDOW, smoothedTail } from "../numerics/smoothed-tail";
import { refuse } from "../refusal";
import type { Decision } from "./decision";
import { firstCrossing } from "./first-crossing";
import type { Posterior } from "./posterior";
import { type Bias, probability } from "./probability";

export const TIPPING_KINDS = ["spread", "direction"] as const satisfies (keyof Bias)[];
export type TippingKind = (typeof TIPPING_KINDS)[number];

/**
 * The smallest bias, as a fraction of the estimate, at which P(ROI > break-even) is no longer above the confidence.
 * It is 0 when that is so with no bias at all.
 *
 * @example tippingPoint(normalPosterior(1.32, 0.18), DEFAULT_DECISION, "spread") // 0.131
 */
export function tippingPoint(posterior: Posterior, decision: Decision, kind: TippingKind): number {
  if (!(probability(posterior, decision.breakEven) > decision.confidence)) return 0;
  if (!(posterior.estimate > 0)) refuse({ code: "meanNotPositive", mean: posterior.estimate });
  return kind === "spread" ? onSpread(posterior, decision) : tippingShift(posterior, decision, posterior.estimate);
}

/** The break-even at which the channel stops being supported. Any lower one is supported. */
export function highestBreakEven(posterior: Posterior, confidence: number): number {
  if (posterior.kind === "normal") return posterior.estimate - normalQuantile(confidence) * posterior.sd;
  const { sorted } = posterior;
  // Compared as count / D, because D * confidence can round to the wrong side of a whole number.
  let allowedAbove = Math.min(sorted.length - 1, Math.ceil(sorted.length * confidence));
  while (allowedAbove / sorted.length > confidence) allowedAbove--;
  return sorted[sorted.length - 1 - allowedAbove];
}

function onSpread(posterior: Posterior, { breakEven, confidence }: Decision): number {
  if (posterior.kind !== "normal") return firstCrossing(posterior.sorted, breakEven, confidence) / posterior.estimate;
  const widest = (posterior.estimate - breakEven) / normalQuantile(confidence) / posterior.estimate;
  return Math.sqrt(Math.max(0, widest ** 2 - (posterior.sd / posterior.estimate) ** 2));
}

/** The tipping point on direction when the bias and the held spread are fractions of `size`, which is above 0. */
export function tippingShift(
  posterior: Posterior,
  { breakEven, confidence, heldSpread }: Decision,
  size: number,
): number {
  if (posterior.kind === "normal") {
    const widened: Posterior = { ...posterior, sd: Math.hypot(posterior.sd, heldSpread * size) };
    return Math.max(0, (highestBreakEven(widened, confidence) - breakEven) / size);
  }
  const unblurred = Math.max(0, (highestBreakEven(posterior, confidence) - breakEven) / size);
  if (heldSpread === 0) return unblurred;
  if (probability(posterior, breakEven, { direction: 0, spread: heldSpread }, size) <= confidence) return 0;
  const margin = (direction: number): [number, number] => {
    const { share, density } = smoothedTail(posterior.sorted, breakEven + direction * size, heldSpread * size);
    return [share - confidence, -density / heldSpread];
  };
  return findFallingRoot(margin, 0, unblurred + (WINDOW + 1) * heldSpread, unblurred);
}
