import type { Term } from "../bias/combination";
import { refuse } from "../refusal";
import type { Move } from "../study/plan";
import type { Channel } from "../study/study";

/** Where a return came from: the plan's own outcomes, a curve through ROI and marginal ROI, or the marginal ROI alone. */
export type ReturnBasis = "outcome" | "curve" | "marginal";

export interface PricedMove {
  /** On the money that changes, on the scale of the ROI. */
  roi: number;
  basis: ReturnBasis;
  /** Change × (return / break-even - 1). */
  gain: number;
  /** How the gain varies with what the model believes. */
  term: Term;
}

export function priceMove(move: Move, channel: Channel): PricedMove {
  const { name, breakEven, marginal, unreadMarginal, posterior } = channel;
  if (unreadMarginal) refuse({ code: "channelNotAssessable", channel: name, because: unreadMarginal });
  if (breakEven === 0) refuse({ code: "gainNeedsBreakEven", channel: name });
  const { roi, basis } = returnOn(move, channel);
  const belief = marginal ?? posterior;
  // The return has the belief's shape at its own size. A figure of 0 or less has no size, so it keeps the belief's width.
  const scale = roi > 0 && belief.estimate > 0 ? roi / belief.estimate : 1;
  return {
    roi,
    basis,
    gain: move.change * (roi / breakEven - 1),
    term: { posterior: belief, weight: (move.change / breakEven) * scale },
  };
}

function returnOn({ change, current, outcomeChange }: Move, channel: Channel): Pick<PricedMove, "roi" | "basis"> {
  const { name, posterior, marginal, target = 1 } = channel;
  if (outcomeChange !== undefined) return { roi: (target * outcomeChange) / change, basis: "outcome" };
  if (!marginal) refuse({ code: "moveNeedsMarginal", channel: name });
  return current && marginal.estimate > 0
    ? {
        roi: returnAlongCurve(marginal.estimate, elasticityOf(posterior.estimate, marginal.estimate), change / current),
        basis: "curve",
      }
    : { roi: marginal.estimate, basis: "marginal" };
}

/** How slowly returns diminish, for a marginal ROI above 0. It stops at 1, a straight line: returns never grow. */
export function elasticityOf(roi: number, marginal: number): number {
  return roi > marginal ? marginal / roi : 1;
}

/**
 * The return on changing spend by `share` of itself, along the Hill curve of slope 1 that has both the ROI and the
 * marginal ROI. A small change returns the marginal ROI, and stopping the channel (a share of -1) loses the ROI.
 *
 * @example returnAlongCurve(2.2, elasticityOf(3.4, 2.2), 0.12) // 2.111, a little under the marginal ROI
 */
export function returnAlongCurve(marginal: number, elasticity: number, share: number): number {
  return marginal / (1 + (1 - elasticity) * share);
}
