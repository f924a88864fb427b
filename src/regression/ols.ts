import { inverseRows, qr } from "../numerics/qr";
import { divide, dot, dots, norm, weightedSum } from "../numerics/vectors";
import type { Design, Terms } from "./design";
import { type Factorisation, factorise } from "./factorisation";
import type { Estimate, Strength } from "./omitted-variable";

/** The regression with some columns left out. Leaving out adds to the error, and takes from each coefficient's variance. */
export interface Fit {
  df: number;
  rss: Change;
  /** By channel, in the two parts of a `Change`. The base is NaN where the design's other columns span the channel. */
  variances: { base: Float64Array; change: Float64Array };
  /** Undefined for such a channel. */
  coefficient(channel: number): Estimate | undefined;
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
  const base = Float64Array.from(channels, (j, i) => (identified[i] && duals[j] ? dot(targets[i], targets[i]) : NaN));
  const estimates = targets.map((dual) => dot(dual, outcome));
  const known: Float64Array[] = [];
  const overlapsOf = (regressor: number): Float64Array =>
    (known[regressor] ??= dots(duals[regressor] ?? none, targets));

  return (without) => {
    // For each direction that is lost, its part in each channel's coefficient, and then in the outcome.
    const lost = ownDirections(factorisation, without).map((weights) => weightedSum(without.map(overlapsOf), weights));
    const lostBetween = (a: number, b: number): number => {
      let total = 0;
      for (const parts of lost) total += parts[a] * parts[b];
      return total;
    };
    const rss = { base: factorisation.rss, change: lostBetween(channels.length, channels.length) };
    const df = factorisation.df + lost.length;
    const change = new Float64Array(channels.length);
    for (let i = 0; i < change.length; i++) change[i] = -lostBetween(i, i);
    const coefficient = (i: number): Estimate | undefined => {
      if (Number.isNaN(base[i])) return undefined;
      const se = units[channels[i]] * Math.sqrt(((rss.base + rss.change) / df) * Math.max(base[i] + change[i], 0));
      return { estimate: units[channels[i]] * (estimates[i] - lostBetween(i, channels.length)), se, df };
    };
    return { df, rss, variances: { base, change }, coefficient };
  };
}

/**
 * The partial R² values, for one channel, of the columns that `long` has and `short` lacks.
 * Undefined when the other columns span them, since that says nothing about their strength.
 */
export function strengthOfDifference(long: Fit, short: Fit, channel: number): Strength | undefined {
  const [own, other] = [long.variances, short.variances];
  // A coefficient's variance is inversely proportional to what the other columns leave of its spend.
  const r2Spend = shareLost(own.base[channel], own.change[channel], other.base[channel], other.change[channel]);
  if (Number.isNaN(r2Spend) || long.df === short.df) return undefined;
  const r2Outcome = shareLost(short.rss.base, short.rss.change, long.rss.base, long.rss.change);
  return { r2Spend: Math.min(r2Spend, 1 - Number.EPSILON), r2Outcome };
}

/** An orthonormal basis of what these regressors span and no others do, each direction as weights on their duals. */
function ownDirections({ duals, coordinates, outcome }: Factorisation, regressors: number[]): Float64Array[] {
  const own = regressors.map((j) => duals[j] ?? new Float64Array(outcome.length));
  const lengths = own.map((dual) => norm(dual) || 1);
  const factors = qr(own.map((dual, j) => divide(dual.slice(), lengths[j])));
  const { basis, kept } = factors;
  const inverse = inverseRows(factors);
  const directions = basis.map((_, i) => {
    const weights = new Float64Array(regressors.length);
    kept.forEach((j, row) => (weights[j] = inverse[row][i] / lengths[j]));
    return weights;
  });
  // A column that was dropped as redundant stands in for the columns that it depends on.
  const standIns = coordinates
    .filter((_, j) => !duals[j] && !regressors.includes(j))
    .map((column) => Float64Array.from(basis, (direction) => dot(direction, column)));
  if (standIns.length === 0) return directions;
  const axes = basis.map((_, i) => Float64Array.from(basis, (_, j) => (i === j ? 1 : 0)));
  const split = qr([...standIns, ...axes]);
  return split.basis.filter((_, i) => split.kept[i] >= standIns.length).map((mix) => weightedSum(directions, mix));
}

/** The share of a quantity that goes when it falls to a smaller one. */
function shareLost(base: number, change: number, smallerBase: number, smallerChange: number): number {
  return Math.max(0, (base - smallerBase + (change - smallerChange)) / (base + change));
}
