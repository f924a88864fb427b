import { mean } from "../numerics/moments";
import { RANK_TOLERANCE, inverseRows, orthogonalise, qr } from "../numerics/qr";
import { divide, dot, norm, weightedSum } from "../numerics/vectors";
import { refuse } from "../refusal";
import type { Design } from "./design";
import { type FixedEffects, fixedEffects } from "./fixed-effects";

/**
 * A design reduced to coordinates in an orthonormal basis of its regressors, each scaled to length 1. Its size does not
 * depend on the rows, and every regression on a subset of the regressors follows from it.
 */
export interface Factorisation {
  df: number;
  /** The residual sum of squares, on the outcome's scale. */
  rss: number;
  outcome: Float64Array;
  /** By regressor. */
  coordinates: Float64Array[];
  /** By regressor: its coefficient is this vector's inner product with the outcome. Undefined for a dropped one. */
  duals: (Float64Array | undefined)[];
  /** By regressor: what turns its scaled coefficient into the user's units. */
  units: number[];
  redundantCategories: string[];
}

/** The parts that are as long as the data. */
export interface RowVectors {
  /** In units of `outcomeScale`. */
  residuals: Float64Array;
  outcomeScale: number;
  /** Orthonormal, and spanning what the fixed effects leave of the regressors. */
  basis: Float64Array[];
  /** Each row's weight in a regressor's scaled coefficient. It is proportional to the residual on the other columns. */
  influence(regressor: number): Float64Array;
}

export interface Factored {
  factorisation: Factorisation;
  vectors: RowVectors;
}

/** Variation this small beside a column's level is rounding, as between 0.3 and 0.1 + 0.2. */
const ROUNDING = 1e-13;

export function factorise(
  design: Design,
  effects: FixedEffects = fixedEffects(design.categories, design.outcome.values.length),
): Factored {
  const rows = design.outcome.values.length;
  const [outcome, ...regressors] = [design.outcome, ...design.regressors].map(({ values }) => standardise(values));
  for (const { column } of [outcome, ...regressors]) effects.absorb(column);
  const factors = qr(regressors.map(({ column }) => column));
  const inverse = inverseRows(factors);
  const duals = regressors.map((_, j): Float64Array | undefined => inverse[factors.kept.indexOf(j)]);
  const residuals = outcome.column;
  const explained = orthogonalise(residuals, factors.basis);
  return {
    factorisation: {
      df: rows - effects.rank - factors.kept.length,
      rss: dot(residuals, residuals),
      outcome: explained,
      coordinates: factors.coordinates,
      duals,
      units: regressors.map(({ scale }) => outcome.scale / scale),
      redundantCategories: effects.redundant,
    },
    vectors: {
      residuals,
      outcomeScale: outcome.scale,
      basis: factors.basis,
      influence: (regressor) => weightedSum(factors.basis, duals[regressor] ?? new Float64Array(factors.basis.length)),
    },
  };
}

/** Refuses a regression that leaves no error to measure, since its standard errors and bounds would all be 0. */
export function checkHasError({ outcome }: Design, { df, rss }: Factorisation): void {
  const { name, values } = outcome;
  if (df < 1) refuse({ code: "noDegreesOfFreedom", rows: values.length });
  if (values.every((value) => value === values[0])) refuse({ code: "constantOutcome", column: name });
  if (!hasError(rss)) refuse({ code: "perfectFit", column: name });
}

/** In the user's units. It is 0 for a regressor that was dropped. */
export function coefficientOf({ duals, units, outcome }: Factorisation, regressor: number): number {
  const dual = duals[regressor];
  return dual ? units[regressor] * dot(dual, outcome) : 0;
}

export function hasError(rss: number): boolean {
  return Math.sqrt(rss) > RANK_TOLERANCE;
}

/** What the fixed effects leave of a column, scaled to length 1, or zeros when they leave nothing. */
export function withinEffects(values: Float64Array, effects: FixedEffects): Float64Array {
  const column = values.slice();
  const before = norm(column);
  effects.absorb(column);
  const left = norm(column);
  return left > RANK_TOLERANCE * before ? divide(column, left) : column.fill(0);
}

/** A centred copy of length 1, or zeros for a constant. Dividing by the largest value first prevents overflow. */
function standardise(values: Float64Array): { column: Float64Array; scale: number } {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  const column = divide(values.slice(), largest || 1);
  for (let pass = 0; pass < 2; pass++) {
    const centre = mean(column);
    for (let i = 0; i < column.length; i++) column[i] -= centre;
  }
  const length = norm(column);
  if (length <= ROUNDING * Math.sqrt(column.length)) return { column: column.fill(0), scale: 1 };
  return { column: divide(column, length), scale: largest * length };
}
