import { cholesky, solveCholesky } from "./cholesky";
import { addScaled, dot, dots } from "./vectors";

// The inverse of some columns' inner products, kept up to date as one column at a time is swapped for another.

/** From the lower triangle, by row. A column that depends on the earlier ones is left out: its row is 0. */
export function invert(products: Float64Array[], tolerance: number): Float64Array[] {
  const factor = products.map((row) => row.slice());
  cholesky(factor, tolerance);
  return products.map((_, i) => {
    const row = new Float64Array(products.length);
    row[i] = 1;
    solveCholesky(factor, row);
    return row;
  });
}

/** The coefficients of a regression on every column but one, given the target's inner product with each column. */
export function solveWithout(inverse: Float64Array[], column: number, products: Float64Array): Float64Array {
  const coefficients = dots(products.subarray(0, inverse.length), inverse);
  const own = inverse[column];
  if (own[column] > 0) addScaled(coefficients, -coefficients[column] / own[column], own);
  coefficients[column] = 0;
  return coefficients;
}

/** Swaps in a column that the others do not span, given its inner product with each of them and with itself. */
export function replaceColumn(inverse: Float64Array[], column: number, products: Float64Array): void {
  const removed = inverse[column].slice();
  const added = solveWithout(inverse, column, products);
  const left = products[column] - dot(added, products);
  added[column] = -1;
  inverse.forEach((row, i) => {
    if (removed[column] > 0) addScaled(row, -removed[i] / removed[column], removed);
    addScaled(row, added[i] / left, added);
  });
}
