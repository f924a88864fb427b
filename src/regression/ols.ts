import { orthogonalise, qr } from "../numerics/qr";
import { combine, dot, unit } from "../numerics/vectors";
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
  const factorisations = new Map([["", whole]]);
  const identified = design.channels.map((channel) => ownDirections(whole, [channel]).length > 0);
  return ({ regressors, categories }) => {
    const key = [...categories].sort().join();
    const factorisation =
      factorisations.get(key) ??
      factorise({ ...design, categories: design.categories.filter((_, i) => !categories.includes(i)) }).factorisation;
    factorisations.set(key, factorisation);

    const lost = ownDirections(factorisation, regressors);
    const outcome = factorisation.outcome.slice();
    const unexplained = orthogonalise(outcome, lost);
    const rss = { base: factorisation.rss, change: dot(unexplained, unexplained) };
    const df = factorisation.df + lost.length;
    const channels = design.channels.map((channel, i) => {
      const dual = identified[i] ? factorisation.duals[channel]?.slice() : undefined;
      if (!dual) return undefined;
      const base = dot(dual, dual);
      const shared = orthogonalise(dual, lost);
      const units = factorisation.units[channel];
      const se = units * Math.sqrt((totalOf(rss) / df) * dot(dual, dual));
      return { estimate: units * dot(dual, outcome), se, df, variance: { base, change: -dot(shared, shared) } };
    });
    return { df, rss, channels };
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

/** An orthonormal basis of what these regressors span and no others do. */
function ownDirections({ duals, coordinates }: Factorisation, regressors: number[]): Float64Array[] {
  const { basis } = qr(regressors.flatMap((j) => (duals[j] ? [unit(duals[j])] : [])));
  // A column that was dropped as redundant stands in for the columns that it depends on.
  const standIns = coordinates
    .filter((_, j) => !duals[j] && !regressors.includes(j))
    .map((column) => Float64Array.from(basis, (direction) => dot(direction, column)));
  if (standIns.length === 0) return basis;
  const axes = basis.map((_, i) => Float64Array.from(basis, (_, j) => (i === j ? 1 : 0)));
  const split = qr([...standIns, ...axes]);
  return split.basis.filter((_, i) => split.kept[i] >= standIns.length).map((weights) => combine(basis, weights));
}

function shareLost(larger: Change, smaller: Change): number {
  return Math.max(0, (larger.base - smaller.base + (larger.change - smaller.change)) / totalOf(larger));
}

function totalOf({ base, change }: Change): number {
  return base + change;
}
