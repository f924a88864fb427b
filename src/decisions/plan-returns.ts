import type { Term } from "../bias/combination";
import { refuse } from "../refusal";
import type { Move } from "../study/plan";
import { type Figure, firstUnitOf } from "./after-tests";
import type { Assessed } from "./judge";

/**
 * Where a return came from: the plan's own outcomes; a curve through the ROI and the marginal ROI, which may have
 * overruled those outcomes; or, where there is no curve, whichever of the two figures is worse for the plan.
 */
export type ReturnBasis = "outcome" | "curve" | "overruled" | "worst";

/** A plan's own outcomes may flatter it by this share of the curve's return, since its model's curve has another shape. */
const MOST_FLATTERY = 0.25;

interface Return {
  /** On the money that changes, on the scale of the ROI. */
  roi: number;
  basis: ReturnBasis;
  /** The figure after tests that it rests on. */
  figure: Figure;
}

export interface PricedMove extends Return {
  /** Change × (return / break-even - 1). */
  gain: number;
  /** The part of what the money returns that hidden bias can touch, in money. */
  exposure: number;
  /** How the gain varies with what is believed of the figure. */
  term: Term;
}

export function priceMove(move: Move, judgement: Assessed): PricedMove {
  const { name, breakEven, unreadMarginal } = judgement.channel;
  if (unreadMarginal) refuse({ code: "channelNotAssessable", channel: name, because: unreadMarginal });
  if (breakEven === 0) refuse({ code: "gainNeedsBreakEven", channel: name });
  const priced = returnOn(move, judgement);
  const { roi, figure } = priced;
  const { posterior, open } = figure;
  // The return has the figure's shape at its own size. A figure of 0 or less has no size, so it keeps its width.
  const scale = roi > 0 && posterior.estimate > 0 ? roi / posterior.estimate : 1;
  return {
    ...priced,
    gain: move.change * (roi / breakEven - 1),
    exposure: Math.abs((move.change * roi * open) / breakEven),
    term: { posterior, weight: (move.change / breakEven) * scale },
  };
}

function returnOn(move: Move, judgement: Assessed): Return {
  const { change, current, outcomeChange } = move;
  const { channel, afterTests } = judgement;
  if (outcomeChange === undefined) {
    if (change > 0 && !afterTests.marginal) refuse({ code: "moveNeedsMarginal", channel: channel.name });
    return current
      ? modelledReturn(change / current, judgement)
      : refuse({ code: "moveNeedsSpend", channel: channel.name });
  }
  const own = ownReturn(((channel.target ?? 1) * outcomeChange) / change, judgement);
  if (!current || !afterTests.marginal) return own;
  const modelled = modelledReturn(change / current, judgement);
  // Where only a test gives the marginal ROI, the outcomes were not scaled by it, so they may not flatter at all.
  const allowed = channel.marginal ? MOST_FLATTERY * Math.abs(modelled.roi) : 0;
  if (!(Math.sign(change) * (own.roi - modelled.roi) > allowed)) return own;
  return modelled.basis === "curve" ? { ...modelled, basis: "overruled" } : modelled;
}

/** The plan's outcomes came from the model, so tests move them as they moved the model's figure. */
function ownReturn(stated: number, { channel, afterTests }: Assessed): Return {
  const figure = firstUnitOf(afterTests);
  const [before, after] = channel.marginal
    ? [channel.marginal.estimate, figure.posterior.estimate]
    : [channel.posterior.estimate, afterTests.roi.posterior.estimate];
  return { roi: before > 0 ? stated * (after / before) : stated + (after - before), basis: "outcome", figure };
}

function modelledReturn(share: number, judgement: Assessed): Return {
  const { roi, marginal = roi } = judgement.afterTests;
  const [average, next] = [roi.posterior.estimate, marginal.posterior.estimate];
  const elasticity = elasticityAfterTests(judgement);
  if (elasticity === undefined) {
    const figure = share * (average - next) < 0 ? roi : marginal;
    return { roi: figure.posterior.estimate, basis: "worst", figure };
  }
  // The model's curve can be steeper than the figures after tests allow, and no cut loses more than the whole return.
  const most = share < 0 ? Math.max(average, next) / -share : Infinity;
  return { roi: Math.min(most, returnAlongCurve(next, elasticity, share)), basis: "curve", figure: marginal };
}

/** A test never flattens the model's curve. Undefined with no curve: no marginal ROI, or one of 0 or less. */
export function elasticityAfterTests({ channel, afterTests: { roi, marginal } }: Assessed): number | undefined {
  if (!marginal || !(marginal.posterior.estimate > 0)) return undefined;
  const modelsNext = channel.marginal?.estimate ?? 0;
  return Math.min(
    modelsNext > 0 ? elasticityOf(channel.posterior.estimate, modelsNext) : 1,
    elasticityOf(roi.posterior.estimate, marginal.posterior.estimate),
  );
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
