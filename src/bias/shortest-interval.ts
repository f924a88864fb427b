import { normalCdf, normalDensity, normalQuantile } from "../numerics/distributions";
import { findRoot } from "../numerics/find-root";
import type { Interval } from "./skewed-curve";

/** A distribution as its value at each probability, with its mean. */
interface Shape {
  quantile(share: number): number;
  mean: number;
}

type Centre = "mean" | "median";

/** Its lower limit is the 10% quantile, on which a verdict at the usual confidence turns. */
const RESULT_LEVEL = 0.8;
/** That of an exponential. No gamma that is more skewed has a peak. */
const MOST_SKEW = 1 / 3;
/** A lower limit within this share of the interval's width from 0 is about 0. */
const ABOUT_ZERO = 0.05;
/** Where a normal that is cut off at 0 may have its peak, in sds. */
const PEAKS = { lowest: -4, highest: 1.5 };

/**
 * Restates a highest-density interval, the shortest of its level, as a median with equal-tailed limits. It fits a
 * gamma, mirrored for a left skew, and also a normal cut off at 0 where the lower limit is about 0. Of the fits to the
 * mean and to the median, the one with the lowest lower limit is kept.
 *
 * @example equalTailed({ mean: 4.79 }, { low: 0, high: 11.29, level: 0.94 }) // a half-normal's HDI: low is about 0.7
 */
export function equalTailed(
  centres: Partial<Record<Centre, number>>,
  interval: Interval,
): Interval & { median: number } {
  const { low, high } = interval;
  const fits = (["mean", "median"] as const).flatMap((centre) => {
    const value = centres[centre];
    if (value === undefined) return [];
    const place = (value - low) / (high - low);
    const isAtZero = place < 0.5 && low >= 0 && low < ABOUT_ZERO * (high - low);
    return [gammaFit(centre, place, interval), ...(isAtZero ? [cutNormalFit(centre, value, interval)] : [])];
  });
  const tail = (1 - RESULT_LEVEL) / 2;
  const [quantile] = fits.sort((a, b) => a(tail) - b(tail));
  return { low: quantile(tail), median: quantile(0.5), high: quantile(1 - tail), level: RESULT_LEVEL };
}

/** The quantiles of the gamma whose centre stands at this `place` between its limits. */
function gammaFit(centre: Centre, place: number, { low, high, level }: Interval): Shape["quantile"] {
  const isMirrored = place > 0.5;
  const gap = (skew: number): number => {
    const shape = gamma(skew);
    const [from, to] = shortestOf(shape, level);
    return (centreOf(shape, centre) - from) / (to - from) - Math.min(place, 1 - place);
  };
  const shape = gamma(rootOrEnd(gap, 1e-4, MOST_SKEW));
  const [from, to] = shortestOf(shape, level);
  const along = (share: number): number => ((high - low) * (shape.quantile(share) - from)) / (to - from);
  return (share) => (isMirrored ? high - along(1 - share) : low + along(share));
}

function cutNormalFit(centre: Centre, value: number, { high, level }: Interval): Shape["quantile"] {
  const gap = (peak: number): number =>
    centreOf(cutNormal(peak), centre) / cutNormal(peak).quantile(level) - value / high;
  const shape = cutNormal(rootOrEnd(gap, PEAKS.lowest, PEAKS.highest));
  return (share) => (high * shape.quantile(share)) / shape.quantile(level);
}

/** Wilson and Hilferty's cube of a normal, which is close to a gamma of shape 1 / (9 skew²). */
function gamma(skew: number): Shape {
  return { quantile: (share) => Math.max(0, 1 + skew * normalQuantile(share)) ** 3, mean: 1 + 3 * skew ** 2 };
}

function cutNormal(peak: number): Shape {
  const kept = normalCdf(peak);
  return { quantile: (share) => peak - normalQuantile(kept * (1 - share)), mean: peak + normalDensity(peak) / kept };
}

function centreOf({ mean, quantile }: Shape, centre: Centre): number {
  return centre === "mean" ? mean : quantile(0.5);
}

/** For a right skew, the shortest interval leaves at most half of the rest below it. */
function shortestOf({ quantile }: Shape, level: number): [number, number] {
  const step = (1 - level) * 1e-4;
  const width = (below: number): number => quantile(below + level) - quantile(below);
  const below = rootOrEnd((share) => width(share + step) - width(share), (1 - level) / 20, (1 - level) / 2);
  return [quantile(below), quantile(below + level)];
}

/** A root between two ends, or else the end that comes closer. */
function rootOrEnd(f: (x: number) => number, from: number, to: number): number {
  const [atFrom, atTo] = [f(from), f(to)];
  return atFrom * atTo < 0 ? findRoot(f, from, to) : Math.abs(atFrom) < Math.abs(atTo) ? from : to;
}
