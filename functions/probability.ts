import { decisionOf } from "../src/bias/decision";
import { type Posterior, normalPosterior } from "../src/bias/posterior";
import { probability } from "../src/bias/probability";
import { readSingleChannel } from "../src/reading/single-channel";
import { number, optionalBreakEven, optionalNumber, range } from "./boundary/arguments";
import { numberResult } from "./boundary/results";

/**
 * The probability that a channel's true ROI is above break-even, under a given hidden bias.
 * @customfunction PROBABILITY PROBABILITY
 * @param draws One column or row of a channel's ROI draws, with or without a header.
 * @param [breakEven] The ROI at which the channel pays for itself, or "any" for any effect at all. Default 1.
 * @param [bias] How far the ROI is overstated, as a fraction of it. Default 0.
 * @param [spread] The standard deviation of the bias, as a fraction of the ROI. Default 0.
 */
export function probabilityOfDraws(draws: unknown[][], breakEven?: unknown, bias?: number, spread?: number): number {
  return numberResult(() => under(readSingleChannel(range(draws)), { breakEven, bias, spread }));
}

/**
 * The probability that the true ROI is above break-even, from an estimate with a standard deviation or standard error.
 * @customfunction PROBABILITY.NORM PROBABILITY.NORM
 * @param estimate The estimated ROI.
 * @param sd Its standard deviation or standard error.
 * @param [breakEven] The ROI at which the channel pays for itself, or "any" for any effect at all. Default 1.
 * @param [bias] How far the ROI is overstated, as a fraction of it. Default 0.
 * @param [spread] The standard deviation of the bias, as a fraction of the ROI. Default 0.
 */
export function probabilityOfEstimate(
  estimate: number,
  sd: number,
  breakEven?: unknown,
  bias?: number,
  spread?: number,
): number {
  return numberResult(() =>
    under(normalPosterior(number(estimate, "estimate"), number(sd, "sd")), { breakEven, bias, spread }),
  );
}

function under(posterior: Posterior, given: Record<"breakEven" | "bias" | "spread", unknown>): number {
  const { breakEven } = decisionOf({ breakEven: optionalBreakEven(given.breakEven) });
  return probability(posterior, breakEven, {
    direction: optionalNumber(given.bias, "bias") ?? 0,
    spread: optionalNumber(given.spread, "spread") ?? 0,
  });
}
