import { dot } from "./vectors";

/**
 * Overwrites the lower triangle of a positive semidefinite matrix, given by row, with its Cholesky factor.
 * A row whose pivot is at most `tolerance` depends on the earlier ones, and becomes 0.
 */
export function cholesky(rows: Float64Array[], tolerance: number): void {
  const starts = rows.map((row) => Math.max(0, row.findIndex(Boolean)));
  rows.forEach((row, i) => {
    for (let j = starts[i]; j < i; j++) {
      const pivot = rows[j][j];
      row[j] = pivot === 0 ? 0 : (row[j] - dot(row, rows[j], Math.max(starts[i], starts[j]), j)) / pivot;
    }
    const left = row[i] - dot(row, row, starts[i], i);
    if (left > tolerance) row[i] = Math.sqrt(left);
    else row.fill(0);
  });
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
