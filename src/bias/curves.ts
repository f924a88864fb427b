import type { Decision } from "./decision";
import type { Posterior } from "./posterior";
import { type Bias, probability } from "./probability";
import type { TippingKind } from "./tipping-point";

/** The bias at a point along one of the two curves. */
export function biasAlong(kind: TippingKind, size: number, heldSpread: number): Bias {
  return kind === "spread" ? { direction: 0, spread: size } : { direction: size, spread: heldSpread };
}

/** P(ROI > break-even) at each size of bias, from the evaluator that also finds the tipping points. */
export function probabilityCurve(
  posterior: Posterior,
  decision: Omit<Decision, "confidence">,
  kind: TippingKind,
  sizes: number[],
): number[] {
  return sizes.map((size) => probability(posterior, decision.breakEven, biasAlong(kind, size, decision.heldSpread)));
}

/** The same over every pair: one run of `directions` for each of `spreads`. */
export function probabilitySurface(
  posterior: Posterior,
  breakEven: number,
  directions: number[],
  spreads: number[],
): number[] {
  return spreads.flatMap((spread) =>
    directions.map((direction) => probability(posterior, breakEven, { direction, spread })),
  );
}
