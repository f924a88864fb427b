import { cholesky, solveCholesky } from "../numerics/cholesky";
import { addScaled } from "../numerics/vectors";
import type { Category } from "./design";

export interface FixedEffects {
  /** How many independent columns the intercept and all the dummies amount to. */
  rank: number;
  /** The names of the categories that add nothing to the others. */
  redundant: string[];
  /** Replaces a column with its residual on the intercept and all the dummies. */
  absorb(column: Float64Array): void;
  /** Each row's weight in its own baseline. With crossed categories it is a lower bound, from the row's rarest level. */
  leverages(): Float64Array;
}

/** Pivots are in units of rows. A real one is at least about 1 / levels, and rounding leaves far less than this. */
const LEAST_PIVOT = 1e-7;

/**
 * Fixed effects with no dummy column ever built. The category with the most levels goes by subtracting its means.
 * The others go through their normal equations, which are counts, and whose size does not depend on the rows.
 */
export function fixedEffects(categories: Category[], rows: number): FixedEffects {
  const intercept: Category = { name: "", codes: new Int32Array(rows), levels: 1 };
  const [largest = intercept, ...others] = [...categories].sort((a, b) => b.levels - a.levels);
  const sizes = levelSizes(largest.codes, largest.levels);
  let count = 0;
  const offsets = others.map(({ levels }) => (count += levels) - levels);
  const factor = demeanedCounts(largest, sizes, others, offsets, count);
  cholesky(factor, LEAST_PIVOT);
  const added = others.map(
    ({ levels }, c) => factor.slice(offsets[c], offsets[c] + levels).filter((row) => row[row.length - 1] > 0).length,
  );

  const removeOthers = (column: Float64Array): void => {
    const effects = new Float64Array(count);
    others.forEach(({ codes }, c) => {
      for (let i = 0; i < rows; i++) effects[offsets[c] + codes[i]] += column[i];
    });
    solveCholesky(factor, effects);
    const fitted = new Float64Array(rows);
    others.forEach(({ codes }, c) => {
      for (let i = 0; i < rows; i++) fitted[i] += effects[offsets[c] + codes[i]];
    });
    subtractMeans(fitted, largest.codes, sizes);
    addScaled(column, -1, fitted);
  };
  return {
    rank: added.reduce((total, rank) => total + rank, largest.levels),
    redundant: categories
      .filter((category) => category.levels === 1 || added[others.indexOf(category)] === 0)
      .map(({ name }) => name),
    leverages() {
      const leverages = new Float64Array(rows);
      for (const { codes, levels } of [largest, ...others]) {
        const counts = levelSizes(codes, levels);
        for (let i = 0; i < rows; i++) leverages[i] = Math.max(leverages[i], 1 / counts[codes[i]]);
      }
      return leverages;
    },
    absorb(column) {
      subtractMeans(column, largest.codes, sizes);
      // Normal equations lose digits, and a second pass wins them back.
      for (let pass = 0; pass < 2 && count > 0; pass++) removeOthers(column);
    },
  };
}

function levelSizes(codes: Int32Array, levels: number): Int32Array {
  const sizes = new Int32Array(levels);
  for (let i = 0; i < codes.length; i++) sizes[codes[i]]++;
  return sizes;
}

function subtractMeans(column: Float64Array, codes: Int32Array, sizes: Int32Array): void {
  const means = new Float64Array(sizes.length);
  // Rows of one level mostly stand together, and adding up each run first is several times as fast.
  for (let i = 0; i < column.length;) {
    const code = codes[i];
    let total = 0;
    while (i < column.length && codes[i] === code) total += column[i++];
    means[code] += total;
  }
  for (let level = 0; level < means.length; level++) means[level] /= sizes[level];
  for (let i = 0; i < column.length; i++) column[i] -= means[codes[i]];
}

/** The lower triangle of the inner products of the other categories' dummies, once the largest's means are gone. */
function demeanedCounts(
  largest: Category,
  sizes: Int32Array,
  others: Category[],
  offsets: number[],
  count: number,
): Float64Array[] {
  const products = Array.from({ length: count }, (_, i) => new Float64Array(i + 1));
  if (count === 0) return products;
  const members = Array.from(sizes, (): number[] => []);
  largest.codes.forEach((code, row) => members[code].push(row));
  const tally = new Float64Array(count);
  const levelsOfRow = new Int32Array(others.length);
  for (const rows of members) {
    const present: number[] = [];
    for (const row of rows) {
      for (let c = 0; c < others.length; c++) {
        const level = (levelsOfRow[c] = offsets[c] + others[c].codes[row]);
        if (tally[level]++ === 0) present.push(level);
        for (let d = 0; d <= c; d++) products[level][levelsOfRow[d]]++;
      }
    }
    present.sort((a, b) => a - b);
    present.forEach((level, i) => {
      const line = products[level];
      for (let j = 0; j <= i; j++) line[present[j]] -= (tally[level] * tally[present[j]]) / rows.length;
    });
    for (const level of present) tally[level] = 0;
  }
  return products;
}
