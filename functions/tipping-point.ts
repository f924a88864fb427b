import { decisionOf } from "../src/bias/decision";
import { type Posterior, normalPosterior } from "../src/bias/posterior";
import { TIPPING_KINDS, tippingPoint } from "../src/bias/tipping-point";
import { readSingleChannel } from "../src/reading/single-channel";
import { number, optionalBreakEven, optionalChoice, optionalNumber, range } from "./boundary/arguments";
import { numberResult } from "./boundary/results";

/**
 * Which part of the bias grows.
 * @customenum {string}
 */
export enum Kind {
  /** The bias could go either way, and its size grows. */
  spread = "spread",
  /** The ROI is overstated, and the overstatement grows. */
  direction = "direction",
}

/**
 * The smallest hidden bias, as a fraction of the ROI, at which a channel no longer clears break-even with the required confidence.
 * @customfunction TIPPINGPOINT TIPPINGPOINT
 * @param draws One column or row of a channel's ROI draws, with or without a header.
 * @param [breakEven] The ROI at which the channel pays for itself, or "any" for any effect at all. Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [kind] "spread" (a bias either way; the default) or "direction" (an overstatement).
 * @param [spread] The spread held while the direction grows. Default 0.05.
 */
export function tippingPointOfDraws(
  draws: unknown[][],
  breakEven?: unknown,
  confidence?: number,
  kind?: Kind,
  spread?: number,
): number {
  return numberResult(() => tip(readSingleChannel(range(draws)), { breakEven, confidence, kind, spread }));
}

/**
 * The tipping point of an ROI estimate with a standard deviation or standard error.
 * @customfunction TIPPINGPOINT.NORM TIPPINGPOINT.NORM
 * @param estimate The estimated ROI.
 * @param sd Its standard deviation or standard error.
 * @param [breakEven] The ROI at which the channel pays for itself, or "any" for any effect at all. Default 1.
 * @param [confidence] The probability required, above 0.5 and below 1. Default 0.9.
 * @param [kind] "spread" (a bias either way; the default) or "direction" (an overstatement).
 * @param [spread] The spread held while the direction grows. Default 0.05.
 */
export function tippingPointOfEstimate(
  estimate: number,
  sd: number,
  breakEven?: unknown,
  confidence?: number,
  kind?: Kind,
  spread?: number,
): number {
  return numberResult(() =>
    tip(normalPosterior(number(estimate, "estimate"), number(sd, "sd")), { breakEven, confidence, kind, spread }),
  );
}

function tip(posterior: Posterior, given: Record<"breakEven" | "confidence" | "kind" | "spread", unknown>): number {
  const decision = decisionOf({
    breakEven: optionalBreakEven(given.breakEven),
    confidence: optionalNumber(given.confidence, "confidence"),
    heldSpread: optionalNumber(given.spread, "spread"),
  });
  return tippingPoint(posterior, decision, optionalChoice(given.kind, "kind", TIPPING_KINDS) ?? "spread");
}
