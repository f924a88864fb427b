import { normalQuantile } from "../numerics/distributions";
import { mean, sampleVariance } from "../numerics/moments";
import { sortedCopy } from "../numerics/sort";
import { checkComputable, refuse } from "../refusal";
import type { Place } from "../place";
import type { DrawsPosterior, Posterior } from "./posterior";

export const FEWEST_DRAWS = 20;
/** With fewer, the tail that decides a tipping point rests on a handful of draws. */
export const ENOUGH_DRAWS = 400;
/** A draw this many sds from the rest, which also moves their mean by this share, is a total or has diverged. */
const OUTLIER_SDS = 10;
const OUTLIER_PULL = 0.2;

/**
 * A posterior from every one of a model's draws. It refuses too few draws, equal ones, and a lone draw that
 * would rescale every percentage, such as a selected Total row. `locate` says where the draw at an index stands.
 */
export function drawsPosterior(
  draws: Float64Array,
  locate: (index: number) => Place = (index) => ({ along: "row", position: index + 1 }),
): DrawsPosterior {
  if (draws.length < FEWEST_DRAWS) refuse({ code: "tooFewDraws", count: draws.length, fewest: FEWEST_DRAWS });
  const posterior = equallyLikely(draws);
  const { sorted, estimate } = posterior;
  const [lowest, highest] = [sorted[0], sorted[sorted.length - 1]];
  if (lowest === highest) refuse({ code: "equalDraws", value: lowest });

  for (const [extreme, others] of [
    [highest, sorted.subarray(0, -1)],
    [lowest, sorted.subarray(1)],
  ] as const) {
    const pull = (extreme - estimate) / others.length;
    if (
      Math.abs(pull) > OUTLIER_PULL * Math.abs(estimate - pull) &&
      Math.abs(extreme - mean(others)) > OUTLIER_SDS * Math.sqrt(sampleVariance(others))
    ) {
      refuse({ code: "outlyingDraw", value: extreme, place: locate(draws.indexOf(extreme)) });
    }
  }
  return posterior;
}

/** Values that need no guards, because they come from channels that passed them. */
export function equallyLikely(values: Float64Array): DrawsPosterior {
  const sorted = sortedCopy(values);
  const estimate = mean(sorted);
  checkComputable(estimate, (sorted[sorted.length - 1] - sorted[0]) ** 2 * sorted.length);
  return { kind: "draws", estimate, sorted };
}

/** How many draws there are, if they are too few for their own chance to be ignored. */
export function fewDrawsIn(posterior: Posterior): number | undefined {
  return posterior.kind === "draws" && posterior.sorted.length < ENOUGH_DRAWS ? posterior.sorted.length : undefined;
}

/** The share of so few draws that must clear break-even, for the probability itself to be above the confidence. */
export function provenBy(count: number, confidence: number): number {
  return confidence + normalQuantile(confidence) * Math.sqrt((confidence * (1 - confidence)) / count);
}
