import { dot } from "./vectors";

/** Rows are worked on this many at a time, so that they stay in the cache while the earlier ones stream past. */
const BLOCK = 16;

/**
 * Overwrites the lower triangle of a positive semidefinite matrix, given by row, with its Cholesky factor.
 * A row whose pivot is at most `tolerance` depends on the earlier ones, and becomes 0.
 */
export function cholesky(rows: Float64Array[], tolerance: number): void {
  const starts = rows.map((row) => Math.max(0, row.findIndex(Boolean)));
  for (let first = 0; first < rows.length; first += BLOCK) {
    const end = Math.min(first + BLOCK, rows.length);
    for (let j = 0; j < end; j++) {
      const above = rows[j];
      if (j >= first) {
        const left = above[j] - dot(above, above, starts[j], j);
        if (left > tolerance) above[j] = Math.sqrt(left);
        else above.fill(0);
      }
      for (let i = Math.max(first, j + 1); i < end; i++) {
        const row = rows[i];
        row[j] = above[j] === 0 ? 0 : (row[j] - dot(row, above, Math.max(starts[i], starts[j]), j)) / above[j];
      }
    }
  }
}

/** Overwrites `values` with a solution of the factored system. Dependent rows get 0. */
export function solveCholesky(rows: Float64Array[], values: Float64Array): void {
  rows.forEach((row, i) => (values[i] = row[i] === 0 ? 0 : (values[i] - dot(row, values, 0, i)) / row[i]));
  for (let i = rows.length - 1; i >= 0; i--) {
    const row = rows[i];
    if (row[i] === 0) continue;
    const solved = (values[i] /= row[i]);
    for (let j = 0; j < i; j++) values[j] -= solved * row[j];
  }
}
