import type { Design, Designs } from "../geo/design-tests";
import { isRefused, refuse } from "../refusal";
import type { Assessed } from "./judge";
import { shareDelivered, testWorthOf } from "./test-worth";

export interface WeighedDesign extends Design {
  /** Whether its error meets the one needed. */
  isEnough?: boolean;
  /** What the change in spend loses or wastes, if the model is right. */
  cost?: number;
  /** The part of the worth of a test that one with its error delivers, in money. */
  worth?: number;
}

/** Why a design is recommended, or why none is. */
export type DesignGround = "mostWorth" | "notWorthIt" | "smallestEnough" | "noneEnough" | "nothingToGoBy";

export interface DesignChoice extends Omit<Designs, "designs"> {
  designs: WeighedDesign[];
  needed?: number;
  /** A position in `designs`. */
  recommended?: number;
  ground: DesignGround;
}

/**
 * With the model's view of the channel, the design with the most worth after its cost. A test's worth is in keeping or
 * dropping the channel, which only a whole test informs. Without that, the smallest that meets the error needed.
 */
export function chooseDesign(
  designed: Designs,
  { judged, needed: given }: { judged?: Assessed; needed?: number },
): DesignChoice {
  if (given !== undefined && !(given > 0)) refuse({ code: "geoNeededNotPositive", needed: given });
  const test = judged && testWorthOf(judged);
  const needed = given ?? test?.seNeeded;
  const most = designed.kind === "whole" ? test?.worth : undefined;
  const designs = designed.designs.map((design): WeighedDesign => {
    if (isRefused(design.se)) return design;
    // A model of costs judges conversions at the target cost of each.
    const [se, { spendChange }] = [design.se * (judged?.channel.target ?? 1), design];
    return {
      ...design,
      se,
      isEnough: needed === undefined ? undefined : se <= needed,
      cost: judged && costOf(spendChange, judged, designed.kind),
      worth: judged && most !== undefined ? most * shareDelivered(judged, se) : undefined,
    };
  });
  const best = (score: (design: WeighedDesign) => number): number | undefined => {
    const scores = designs.map(score);
    return Math.max(...scores) > 0 ? scores.indexOf(Math.max(...scores)) : undefined;
  };
  const choice = { ...designed, designs, needed };
  if (most !== undefined) {
    const recommended = best(({ worth = 0, cost = 0 }) => worth - cost);
    return { ...choice, recommended, ground: recommended === undefined ? "notWorthIt" : "mostWorth" };
  }
  if (needed === undefined) return { ...choice, ground: "nothingToGoBy" };
  const recommended = best(({ isEnough, spendChange }) => (isEnough ? 1 / Math.abs(spendChange) : 0));
  return { ...choice, recommended, ground: recommended === undefined ? "noneEnough" : "smallestEnough" };
}

function costOf(change: number, { afterTests, channel }: Assessed, kind: Designs["kind"]): number | undefined {
  const { posterior } = (kind === "marginal" && afterTests.marginal) || afterTests.roi;
  return channel.breakEven === 0 ? undefined : Math.abs(change * (posterior.estimate / channel.breakEven - 1));
}
