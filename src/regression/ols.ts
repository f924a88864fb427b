import { inverseRows, qr } from "../numerics/qr";
import { combine, divide, dot, norm } from "../numerics/vectors";
import type { Design, Terms } from "./design";
import { type Factorisation, factorise } from "./factorisation";
import type { Estimate, Strength } from "./omitted-variable";

/** The regression with some columns left out. Leaving out adds to the error, and takes from each coefficient's variance. */
export interface Fit {
  df: number;
  rss: Change;
  /** By channel. Undefined where the design's other columns span it. */
  channels: ((Estimate & { variance: Change }) | undefined)[];
}

/** A quantity in two parts, so that a tiny change keeps its digits when two fits are compared. */
interface Change {
  base: number;
  change: number;
}

export type Refit = (without: Terms) => Fit;

/** Fits any subset of a design. Numeric columns leave with no pass over the rows; a text column needs one. */
export function refitter(design: Design, whole: Factorisation): Refit {
  const identified = design.channels.map((channel) => ownDirections(whole, [channel]).length > 0);
  const refitters = new Map([["", numericRefitter(whole, design.channels, identified)]]);
  return ({ regressors, categories }) => {
    const key = [...categories].sort().join();
    let refit = refitters.get(key);
    if (!refit) {
      const kept = design.categories.filter((_, i) => !categories.includes(i));
      refit = numericRefitter(factorise({ ...design, categories: kept }).factorisation, design.channels, identified);
      refitters.set(key, refit);
    }
    return refit(regressors);
  };
}

/** Each regressor is compared with the channels once, so a refit costs a few operations for each channel. */
function numericRefitter(
  factorisation: Factorisation,
  channels: number[],
  identified: boolean[],
): (without: number[]) => Fit {
  const { duals, outcome, units } = factorisation;
  const none = new Float64Array(outcome.length);
  const targets = [...channels.map((channel) => duals[channel] ?? none), outcome];
  const variances = targets.map((dual) => dot(dual, dual));
  const estimates = targets.map((dual) => dot(dual, outcome));
  const known: Float64Array[] = [];
  const overlapsOf = (regressor: number): Float64Array =>
    (known[regressor] ??= Float64Array.from(targets, (target) => dot(duals[regressor] ?? none, target)));

  return (without) => {
    // For each direction that is lost, its part in each channel's coefficient, and then in the outcome.
    const lost = ownDirections(factorisation, without).map((weights) => combine(without.map(overlapsOf), weights));
    const lostBetween = (a: number, b: number): number => {
      let total = 0;
      for (const parts of lost) total += parts[a] * parts[b];
      return total;
    };
    const rss = { base: factorisation.rss, change: lostBetween(channels.length, channels.length) };
    const df = factorisation.df + lost.length;
    const fits = channels.map((channel, i) => {
      if (!identified[i] || !duals[channel]) return undefined;
      const variance = { base: variances[i], change: -lostBetween(i, i) };
      const se = units[channel] * Math.sqrt((totalOf(rss) / df) * Math.max(totalOf(variance), 0));
      return { estimate: units[channel] * (estimates[i] - lostBetween(i, channels.length)), se, df, variance };
    });
    return { df, rss, channels: fits };
  };
}

/**
 * The partial R² values, for one channel, of the columns that `long` has and `short` lacks.
 * Undefined when the other columns span them, since that says nothing about their strength.
 */
export function strengthOfDifference(long: Fit, short: Fit, channel: number): Strength | undefined {
  const [withThem, without] = [long.channels[channel], short.channels[channel]];
  if (!withThem || !without || long.df === short.df) return undefined;
  // A coefficient's variance is inversely proportional to what the other columns leave of its spend.
  const r2Spend = shareLost(withThem.variance, without.variance);
  return { r2Spend: Math.min(r2Spend, 1 - Number.EPSILON), r2Outcome: shareLost(short.rss, long.rss) };
}

/** An orthonormal basis of what these regressors span and no others do, each direction as weights on their duals. */
function ownDirections({ duals, coordinates, outcome }: Factorisation, regressors: number[]): Float64Array[] {
  const own = regressors.map((j) => duals[j] ?? new Float64Array(outcome.length));
  const lengths = own.map((dual) => norm(dual) || 1);
  const factors = qr(own.map((dual, j) => divide(dual.slice(), lengths[j])));
  const { basis, kept } = factors;
  const inverse = inverseRows(factors);
  const weights = basis.map((_, i) => lengths.map((length, j) => (inverse[kept.indexOf(j)]?.[i] ?? 0) / length));
  const directions = weights.map((each) => Float64Array.from(each));
  // A column that was dropped as redundant stands in for the columns that it depends on.
  const standIns = coordinates
    .filter((_, j) => !duals[j] && !regressors.includes(j))
    .map((column) => Float64Array.from(basis, (direction) => dot(direction, column)));
  if (standIns.length === 0) return directions;
  const axes = basis.map((_, i) => Float64Array.from(basis, (_, j) => (i === j ? 1 : 0)));
  const split = qr([...standIns, ...axes]);
  return split.basis.filter((_, i) => split.kept[i] >= standIns.length).map((mix) => combine(directions, mix));
}

function shareLost(larger: Change, smaller: Change): number {
  return Math.max(0, (larger.base - smaller.base + (larger.change - smaller.change)) / totalOf(larger));
}

function totalOf({ base, change }: Change): number {
  return base + change;
}
