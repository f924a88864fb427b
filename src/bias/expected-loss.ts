import { normalCdf, normalDensity } from "../numerics/distributions";
import { findRoot } from "../numerics/find-root";

/** Past this many sds the two terms of the loss cancel and then underflow, so its series takes over. */
const FAR = 25;

/**
 * What is lost on average by backing the likelier side of a threshold, when the truth is normal with this `sd` about
 * a point `distance` from it. Knowing the truth would save all of that.
 *
 * @example expectedLoss(0.3, 0.56) // 0.105
 */
export function expectedLoss(distance: number, sd: number): number {
  return Math.exp(logLoss(distance, sd));
}

/**
 * The error at which a measurement saves `share` of the expected loss. One with error e moves the belief by
 * sd² / hypot(sd, e), and saves the loss at that sd.
 *
 * @example errorThatSaves(0.8, 0.3, 0.56) // 0.287
 */
export function errorThatSaves(share: number, distance: number, sd: number): number {
  const wanted = logLoss(distance, sd) + Math.log(share);
  // The loss shrinks at least as fast as the sd, which brackets the root.
  const shrunk = findRoot((factor) => logLoss(distance, factor * sd) - wanted, 0.99 * share, 1);
  return sd * Math.sqrt(1 / shrunk ** 2 - 1);
}

function logLoss(distance: number, sd: number): number {
  const z = Math.abs(distance) / sd;
  if (z < FAR) return Math.log(sd * (normalDensity(z) - z * normalCdf(-z)));
  const inverse = 1 / z ** 2;
  const series = inverse * (1 - 3 * inverse * (1 - 5 * inverse * (1 - 7 * inverse)));
  return Math.log(sd * normalDensity(0) * series) - z ** 2 / 2;
}
