import { cholesky, solveCholesky } from "../numerics/cholesky";
import { sum } from "../numerics/moments";
import { addScaled, divide, dot, dots, norm } from "../numerics/vectors";
import { type ByMarket, totalOf } from "./panel";

/** What some control markets say that a group of markets should sell. */
export interface GroupFit {
  /** For every row, including those after the history. */
  actual: Float64Array;
  expected: Float64Array;
  /** A group's error grows in proportion to this, other things being equal. */
  size: number;
  /** The summed error over the `length` rows of history before row `end`, had they been left out of the fit. */
  heldOutError(end: number, length: number): number;
}

/** A longer history is summed into this many steps at most, since the work grows as the cube of their number. */
const MOST_STEPS = 208;
/** The weight of the controls' total in the kernel. It is large, so that the group's share is all but unpenalised. */
const SHARE_WEIGHT = 1e4;
/** A control whose remainder is under this share of its sales only repeats the total. */
const ROUNDING = 1e-9;

/**
 * Fits the group on the first `history` rows. Each market's usual share of the controls' total is taken out, which
 * removes the seasons that all have in common. The group's remainder is then a ridge regression on the controls'.
 */
export function fitGroup(outcome: ByMarket, group: number[], controls: number[], history: number): GroupFit {
  const width = Math.ceil(history / MOST_STEPS);
  const steps = Math.floor(history / width);
  const first = history - steps * width;
  const inSteps = (series: Float64Array): Float64Array => {
    if (width === 1) return series.subarray(0, history);
    const sums = new Float64Array(steps);
    for (let row = first; row < history; row++) sums[Math.floor((row - first) / width)] += series[row];
    return sums;
  };
  const [actual, total] = [totalOf(outcome, group), totalOf(outcome, controls)];
  const [own, others] = [sum(inSteps(actual)), sum(inSteps(total))];
  const remainderOf = (series: Float64Array): Float64Array => {
    const remainder = series.slice();
    addScaled(remainder, -sum(inSteps(series)) / others, total);
    return remainder;
  };

  // Each has a length of 1 over the history, which makes the kernel ZZ′ / n + I for a Z with a root mean square of 1.
  const predictors = [divide(total.slice(), norm(inSteps(total)) / Math.sqrt(SHARE_WEIGHT))];
  for (const control of controls) {
    const remainder = remainderOf(outcome[control]);
    const length = norm(inSteps(remainder));
    if (length > ROUNDING * norm(inSteps(outcome[control]))) predictors.push(divide(remainder, length));
  }
  const fitted = predictors.map(inSteps);
  const inverse = inverseKernel(fitted, steps);
  const remainder = remainderOf(actual);
  const residuals = dots(inSteps(remainder), inverse);

  const expected = actual.map((value, row) => value - remainder[row]);
  dots(residuals, fitted).forEach((weight, i) => addScaled(expected, weight, predictors[i]));
  return {
    actual,
    expected,
    size: Math.sqrt((own * (own + others)) / others),
    heldOutError: (end, length) => {
      const count = Math.max(1, Math.round(length / width));
      const from = Math.max(0, Math.round((end - first) / width) - count);
      return (heldOut(inverse, residuals, from, count) * length) / (count * width);
    },
  };
}

/** The inverse of I plus the sum of each predictor's outer product. */
function inverseKernel(predictors: Float64Array[], steps: number): Float64Array[] {
  const byStep = Array.from({ length: steps }, () => new Float64Array(predictors.length));
  predictors.forEach((predictor, j) => {
    for (let i = 0; i < steps; i++) byStep[i][j] = predictor[i];
  });
  const factor = byStep.map((row, i) => {
    const products = dots(row, byStep.slice(0, i + 1));
    products[i] += 1;
    return products;
  });
  cholesky(factor, 0);
  // The inverse is the product of the factor's inverse with itself. Both steps skip the half that is 0.
  const columns = factor.map((_, j) => {
    const column = new Float64Array(steps);
    for (let i = j; i < steps; i++) column[i] = (Number(i === j) - dot(factor[i], column, j, i)) / factor[i][i];
    return column;
  });
  const inverse = columns.map(() => new Float64Array(steps));
  for (let i = 0; i < steps; i++)
    for (let j = 0; j <= i; j++) inverse[i][j] = inverse[j][i] = dot(columns[i], columns[j], i);
  return inverse;
}

/** With G the kernel's inverse, a block's errors when it is left out are G[block, block]⁻¹ times its residuals. */
function heldOut(inverse: Float64Array[], residuals: Float64Array, from: number, count: number): number {
  const block = inverse.slice(from, from + count).map((row, i) => row.slice(from, from + i + 1));
  const errors = residuals.slice(from, from + count);
  cholesky(block, 0);
  solveCholesky(block, errors);
  return sum(errors);
}
