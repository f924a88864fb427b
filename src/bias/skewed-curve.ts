import { normalQuantile } from "../numerics/distributions";
import { findRoot } from "../numerics/find-root";
import { refuse } from "../refusal";

/**
 * A shifted lognormal, given by its value at each standard normal score t:
 * median + scale * (exp(skew * t) - 1) / skew. It is the normal when skew is 0.
 */
export interface SkewedCurve {
  median: number;
  scale: number;
  skew: number;
}

export interface Interval {
  low: number;
  high: number;
  /** The probability between the limits, taken as equal-tailed. */
  level: number;
}

/** Below this level, a mean says too little about the skew. */
const LOWEST_LEVEL_FOR_MEAN = 0.8;
const SKEW_STEPS = 400;

export function valueAt({ median, scale, skew }: SkewedCurve, score: number): number {
  return median + scale * (skew === 0 ? score : Math.expm1(skew * score) / skew);
}

export function curveVariance({ scale, skew }: SkewedCurve): number {
  const square = skew * skew;
  return scale ** 2 * (square === 0 ? 1 : (Math.exp(square) * Math.expm1(square)) / square);
}

export function lognormalCurve(mean: number, sd: number): SkewedCurve {
  if (!(mean > 0)) refuse({ code: "lognormalNotPositive", mean });
  checkSd(sd);
  const skew = Math.sqrt(Math.log1p((sd / mean) ** 2));
  const median = mean * Math.exp(-(skew ** 2) / 2);
  return { median, scale: median * skew, skew };
}

export function checkSd(sd: number): void {
  if (!(sd > 0)) refuse({ code: "sdNotPositive", isZero: sd === 0 });
}

/** The curve through a median and both limits. */
export function curveFromMedian(median: number, interval: Interval): SkewedCurve {
  const z = upperScore(median, interval);
  return curveThrough(interval, z, Math.log((interval.high - median) / (median - interval.low)) / z);
}

/** The least skewed curve through both limits that has this mean, or else the one that comes closest. */
export function curveFromMean(mean: number, interval: Interval): SkewedCurve {
  const z = upperScore(mean, interval);
  if (interval.level < LOWEST_LEVEL_FOR_MEAN)
    refuse({ code: "skewUnknown", level: interval.level, least: LOWEST_LEVEL_FOR_MEAN });
  const offCentre = (interval.low / 2 + interval.high / 2 - mean) / (interval.high - interval.low);
  return curveThrough(interval, z, Math.sign(offCentre) * skewWithMeanOffCentre(Math.abs(offCentre), z));
}

/**
 * The curve of 1 / X for a normal X, matched where X is high, since that side decides a verdict on a cost.
 *
 * @example valueAt(curveOfInverse(20, 3), -1.2816) // 1 / (20 + 1.2816 × 3)
 */
export function curveOfInverse(mean: number, sd: number): SkewedCurve {
  const z = normalQuantile(0.9);
  const skew = Math.log1p((2 * z * sd) / mean) / z;
  return { median: 1 / mean, scale: ((1 / (mean + z * sd) - 1 / mean) * skew) / Math.expm1(-skew * z), skew };
}

/** Past z, more skew would move the mean back toward the centre, so the search stops there. */
function skewWithMeanOffCentre(wanted: number, z: number): number {
  const reached = (skew: number): number =>
    skew === 0 ? 0 : (2 * Math.sinh((skew * z) / 2) ** 2 - Math.expm1(skew ** 2 / 2)) / (2 * Math.sinh(skew * z));
  const step = z / SKEW_STEPS;
  let closest = 0;
  for (let i = 1; i <= SKEW_STEPS; i++) {
    const skew = i * step;
    if (reached(skew) >= wanted) return findRoot((g) => reached(g) - wanted, skew - step, skew);
    if (reached(skew) > reached(closest)) closest = skew;
  }
  const rise = (skew: number): number => reached(skew + step / 100) - reached(skew - step / 100);
  return closest > step && rise(closest - step) > 0 && rise(closest + step) < 0
    ? findRoot(rise, closest - step, closest + step)
    : closest;
}

function curveThrough({ low, high }: Interval, z: number, skew: number): SkewedCurve {
  const unit: SkewedCurve = { median: 0, scale: 1, skew };
  const scale = (high - low) / (valueAt(unit, z) - valueAt(unit, -z));
  return { median: low - scale * valueAt(unit, -z), scale, skew };
}

export function checkLevel(level: number): void {
  if (!(level >= 0.01 && level < 1)) refuse({ code: "impossibleLevel", level });
}

export function checkInside(centre: number, { low, high }: Pick<Interval, "low" | "high">): void {
  if (low < centre && centre < high) return;
  refuse({ code: "centreOutside", centre, low, high, looksRounded: centre === low || centre === high });
}

function upperScore(centre: number, interval: Interval): number {
  checkLevel(interval.level);
  checkInside(centre, interval);
  return -normalQuantile((1 - interval.level) / 2);
}
