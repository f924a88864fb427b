import { errorThatSaves, expectedLoss } from "../bias/expected-loss";
import { varianceOf } from "../bias/posterior";
import { sum } from "../numerics/moments";
import type { Channel } from "../study/study";
import { LEAST_ASSUMED_BIAS } from "./after-tests";
import type { Assessed } from "./judge";

/** The share of its worth that a test with the error needed delivers. */
const WORTH_DELIVERED = 0.8;

export interface TestWorth {
  /** In money. It needs a spend, and a break-even to turn a return into money. */
  worth?: number;
  /** On the scale of the ROI. */
  seNeeded: number;
}

/** Its benchmark's bias, held between the least that any model is suspected of and all of the return. */
export function assumedBiasOf({ benchmark }: Channel): number {
  const stated = benchmark?.bias === "unbounded" ? 1 : (benchmark?.bias ?? 0);
  return Math.min(1, Math.max(LEAST_ASSUMED_BIAS, stated));
}

/**
 * The most that a test could save on a channel's spend, in the choice between keeping it and dropping it. The true
 * ROI is taken as normal about the model's, widened by its benchmark's bias, and narrowed by any designed whole tests.
 *
 * @example // ROI 1.3 ± 0.4 on a spend of 200,000, with no benchmark: worth 20,851, with an error of 0.29
 */
export function testWorthOf(judged: Assessed): TestWorth {
  const { breakEven, spend } = judged.channel;
  const { distance, sd } = beliefOf(judged);
  return {
    worth: spend === undefined || breakEven === 0 ? undefined : (spend * expectedLoss(distance, sd)) / breakEven,
    seNeeded: errorThatSaves(WORTH_DELIVERED, distance, sd),
  };
}

/** The share of that worth which a test with this error delivers. */
export function shareDelivered(judged: Assessed, se: number): number {
  const { distance, sd } = beliefOf(judged);
  return expectedLoss(distance, sd ** 2 / Math.hypot(sd, se)) / expectedLoss(distance, sd) || 0;
}

/** How far the true ROI is thought to lie from break-even, and how uncertain that is. */
function beliefOf({ channel, tests }: Assessed): { distance: number; sd: number } {
  const { posterior, breakEven } = channel;
  const bias = assumedBiasOf(channel);
  const beliefs = [
    { roi: posterior.estimate, se: Math.sqrt(varianceOf(posterior) + (bias * posterior.estimate) ** 2) },
    ...tests.filter(
      ({ kind, isNatural, isImmediate, finding }) =>
        // A test without carryover understates the channel, so unless it clears, it leaves the doubt as it was.
        kind === "whole" && !isNatural && (!isImmediate || finding === "clears"),
    ),
  ];
  const precision = sum(beliefs.map(({ se }) => 1 / se ** 2));
  const distance = sum(beliefs.map(({ roi, se }) => roi / se ** 2)) / precision - breakEven;
  return { distance, sd: 1 / Math.sqrt(precision) };
}
