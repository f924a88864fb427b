import { cholesky, solveCholesky } from "../numerics/cholesky";
import { sum } from "../numerics/moments";
import { dot, norm, pick } from "../numerics/vectors";
import { type Periods, periodsOf, productsByDate } from "./autocorrelation";
import { type Design, categoryOf } from "./design";
import { type Factored, coefficientOf, factorise } from "./factorisation";
import type { FixedEffects } from "./fixed-effects";

/** How far a coefficient falls without the few rows that raise it most. */
export interface RowShift {
  /** The fall, as a share of the coefficient. */
  share: number;
  /** Among the rows used. In a shift by date, one row of each date. */
  rows: number[];
  /** The rows stand for their dates, in every market. */
  byDate: boolean;
}

const FEW = 3;
/** A fall counts when it is over this many of the refit's standard errors. */
const ERRORS = 2;
/** Dates are refitted only when their effects, each taken alone, add up to this many standard errors. */
const WORTH_REFITTING = 1.6;
/** With less than this of its own left, a row has a baseline or a column to itself. */
const LEAST_FREE = 1e-8;

/**
 * For any regressor with a positive coefficient: refit without the three rows that raise it most, and give the fall if
 * it is over two of the refit's standard errors. In a panel, where a holiday is a row in every market, also try dates.
 */
export function rowShifts(
  design: Design,
  factored: Factored,
  effects: FixedEffects,
  panel?: Periods,
): (regressor: number) => RowShift | undefined {
  const { factorisation, vectors } = factored;
  const free = effects.leverages().map((leverage) => 1 - leverage);
  for (const direction of vectors.basis) for (let i = 0; i < free.length; i++) free[i] -= direction[i] ** 2;
  const leftOut = vectors.residuals.map((residual, i) => (free[i] > LEAST_FREE ? residual / free[i] : 0));
  return (regressor) => {
    const dual = factorisation.duals[regressor];
    const coefficient = dual ? dot(dual, factorisation.outcome) : 0;
    if (!(coefficient > 0)) return undefined;
    const influence = vectors.influence(regressor);
    const rows = largest(influence, leftOut);
    const ofRows = fallWithoutRows(rows, influence, factored, effects) / coefficient;
    if (panel) {
      const raises = productsByDate(influence, leftOut, panel);
      const dates = largest(raises);
      const others = raises.filter((_, t) => !dates.includes(t));
      const ofDates =
        sum(pick(raises, dates)) > WORTH_REFITTING * norm(others)
          ? 1 - shareLeftWithoutDates(design, panel, dates, regressor, coefficient * factorisation.units[regressor])
          : 0;
      if (ofDates > ofRows) return { share: ofDates, rows: dates.map((t) => panel.ofRow.indexOf(t)), byDate: true };
    }
    return ofRows > 0 ? { share: ofRows, rows, byDate: false } : undefined;
  };
}

/** Exact, from the rows' corner of the hat matrix and with no refit. It is 0 when the fall does not count. */
function fallWithoutRows(
  rows: number[],
  influence: Float64Array,
  { factorisation: { rss, df }, vectors: { residuals, basis } }: Factored,
  effects: FixedEffects,
): number {
  const corner = rows.map((row, a) => {
    const alone = new Float64Array(residuals.length);
    alone[row] = 1;
    effects.absorb(alone);
    return Float64Array.from(
      rows.slice(0, a + 1),
      (other) => alone[other] - sum(basis.map((direction) => direction[row] * direction[other])),
    );
  });
  cholesky(corner, LEAST_FREE);
  const [errors, weights] = [pick(residuals, rows), pick(influence, rows)];
  const [solvedErrors, solvedWeights] = [errors.slice(), weights.slice()];
  for (const values of [solvedErrors, solvedWeights]) solveCholesky(corner, values);
  const fall = dot(weights, solvedErrors);
  const noise = Math.max(0, rss - dot(errors, solvedErrors)) / (df - rows.length);
  const error = Math.sqrt(noise * (dot(influence, influence) + dot(weights, solvedWeights)));
  return df > rows.length && fall > ERRORS * error ? fall : 0;
}

/** The share of `coefficient` that is left without some dates, or 1 when the fall is within the errors by date. */
function shareLeftWithoutDates(
  design: Design,
  periods: Periods,
  dates: number[],
  regressor: number,
  coefficient: number,
): number {
  const kept = periods.ofRow.map((_, row) => row).filter((row) => !dates.includes(periods.ofRow[row]));
  const [outcome, ...regressors] = [design.outcome, ...design.regressors].map(({ name, values }) => ({
    name,
    values: pick(values, kept),
  }));
  const categories = design.categories.map(({ name, codes }) => categoryOf(name, pick(codes, kept)));
  const { factorisation, vectors } = factorise({ ...design, outcome, regressors, categories });
  const { duals, units, rss, df } = factorisation;
  const dual = duals[regressor];
  if (!dual || df < 1) return 1;
  const scores = productsByDate(vectors.influence(regressor), vectors.residuals, periodsOf(pick(periods.ofRow, kept)));
  const error = units[regressor] * Math.max(norm(scores), norm(dual) * Math.sqrt(rss / df));
  const refitted = coefficientOf(factorisation, regressor);
  return coefficient - refitted > ERRORS * error ? refitted / coefficient : 1;
}

/** The indexes of the few largest positive products, in ascending order of index. */
function largest(values: Float64Array, weights?: Float64Array): number[] {
  let top: { index: number; product: number }[] = [];
  let least = 0;
  for (let index = 0; index < values.length; index++) {
    const product = values[index] * (weights ? weights[index] : 1);
    if (!(product > least)) continue;
    top = [...top, { index, product }].sort((a, b) => b.product - a.product).slice(0, FEW);
    least = top[FEW - 1]?.product ?? 0;
  }
  return top.map(({ index }) => index).sort((a, b) => a - b);
}
