import { WINDOW, smoothedTail } from "../numerics/smoothed-tail";
import { countAtMost } from "../numerics/sorted";
import { refuse } from "../refusal";

/** The largest |d²/du² Phi(x / e^u)| for any x. */
const MOST_CURVATURE = 0.32591;
/** For a draw z sigmas from break-even, the curvature is also at most this times |z|. */
const CURVATURE_PER_SIGMA = 0.4;
const MOST_STEPS = 100_000;

/**
 * The smallest sigma, in ROI units, at which the blurred share of `sorted` above `breakEven` falls to `confidence`.
 * That share can dip and recover, so a scan may step over the first crossing. This walks up in ln(sigma) by steps
 * that the curve's bounded curvature proves free of crossings. The share must start above `confidence`.
 */
export function firstCrossing(sorted: Float64Array, breakEven: number, confidence: number): number {
  let sigma = safeStart(sorted, breakEven, confidence);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { share, slope } = smoothedTail(sorted, breakEven, sigma);
    const margin = share - confidence;
    if (!(margin > 0)) return sigma;
    const curvature = curvatureBound(sorted, breakEven, sigma);
    const root = Math.sqrt(slope * slope + 2 * curvature * margin);
    // Two forms of one quadratic's root; each avoids cancellation on its side.
    const safeStep = slope > 0 ? (slope + root) / curvature : (2 * margin) / (root - slope);
    sigma *= Math.exp(Math.min(Math.LN2, safeStep));
    if (safeStep < 1e-12) return sigma;
  }
  return refuse({ code: "crossingNotFound" });
}

/** A draw above break-even loses at most half its weight, so start where only affordable ones are in the window. */
function safeStart(sorted: Float64Array, breakEven: number, confidence: number): number {
  const below = countAtMost(sorted, breakEven);
  const affordable = Math.max(0, Math.ceil(2 * (sorted.length * (1 - confidence) - below)) - 2);
  return (sorted[below + affordable] - breakEven) / (WINDOW + 1);
}

/** Holds from sigma to twice sigma, the longest step. */
function curvatureBound(sorted: Float64Array, breakEven: number, sigma: number): number {
  const reach = 2 * WINDOW * sigma;
  const first = countAtMost(sorted, breakEven - reach);
  const last = countAtMost(sorted, breakEven + reach);
  if (first === last) return 0;
  const furthest = Math.max(breakEven - sorted[first], sorted[last - 1] - breakEven) / sigma;
  return ((last - first) / sorted.length) * Math.min(MOST_CURVATURE, CURVATURE_PER_SIGMA * furthest);
}
