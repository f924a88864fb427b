import type { Benchmark } from "../bias/benchmark";
import { type CombinationMethod, type Term, combine } from "../bias/combination";
import { type Posterior, jointDrawsOf } from "../bias/posterior";
import { probability } from "../bias/probability";
import { tippingShift } from "../bias/tipping-point";
import { checkComputable } from "../refusal";
import { type StandardOfProof, reportedInterval } from "./judge";
import { reaches } from "./pooled-benchmark";

/** What is gained by backing some channels against others. */
export interface NetGain {
  posterior: Posterior;
  method: CombinationMethod;
  low: number;
  high: number;
  /** That it is above 0, with no bias. */
  probability: number;
  /** What the backed channels return, as far as that rests on the model. A bias is a fraction of it. */
  exposure: number;
  /** The overstatement of the backed channels at which it stops being supported, at most 1. Absent with no exposure. */
  tippingPoint?: number;
}

/**
 * A bias that all channels share does little to a move between them. What undoes one is overstating only the channels
 * that are backed, so the tipping point is the smallest b at which P(gain - b × exposure > 0) falls to the confidence.
 *
 * @example // ROI 3.4 ± 0.3 against 1.3 ± 0.4: a gain of 2.1 ± 0.7 on an exposure of 3.4, which tips at 35%
 */
export function netGainOf(terms: Term[], offset: number, exposure: number, standard: StandardOfProof): NetGain {
  const { posterior, method } = combine(withRowsAdded(terms), offset);
  const gain = { posterior, method, ...reportedInterval(posterior), probability: probability(posterior, 0), exposure };
  checkComputable(posterior.estimate, gain.low, gain.high, exposure);
  if (!(exposure > 0)) return gain;
  const isSupported = gain.probability > standard.confidence;
  const tippingPoint = isSupported ? tippingShift(posterior, { ...standard, breakEven: 0 }, exposure) : 0;
  return { ...gain, tippingPoint: Math.min(1, tippingPoint) };
}

/** A tested channel has no draws. The others' still line up, so they are spared the worst case among themselves. */
function withRowsAdded(terms: Term[]): Term[] {
  const joint = terms.filter(({ posterior }) => jointDrawsOf(posterior));
  if (joint.length < 2 || joint.length === terms.length) return terms;
  return [{ posterior: combine(joint).posterior, weight: 1 }, ...terms.filter((term) => !joint.includes(term))];
}

/** No benchmark undoes a gain that holds with all of the exposure gone. */
export function isUndoneBy(benchmark: Benchmark | undefined, { tippingPoint = 1 }: NetGain): boolean {
  return tippingPoint < 1 && reaches(benchmark, tippingPoint);
}

/** P(gain > 0) at each overstatement of the backed channels. */
export function gainCurve({ posterior, exposure }: NetGain, heldSpread: number, biases: number[]): number[] {
  return biases.map((direction) => probability(posterior, 0, { direction, spread: heldSpread }, exposure));
}
