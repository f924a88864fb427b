import { addCombination, addScaled, divide, dot, dots, norm } from "./vectors";

/** A column of length 1 is spanned by others when less than this is left of it. */
export const RANK_TOLERANCE = 1e-7;

export interface Qr {
  /** Q: orthonormal vectors, one for each kept column. */
  basis: Float64Array[];
  /** The indexes of the columns that the earlier ones do not span. Their number is the rank. */
  kept: number[];
  /** R by column: each column, kept or not, as a combination of the basis. */
  coordinates: Float64Array[];
}

/**
 * A rank-revealing QR factorisation of columns scaled to a length of at most 1, which it overwrites. A column that
 * the earlier ones span adds nothing to the basis, so a collinear design never yields huge coefficients.
 */
export function qr(columns: Float64Array[]): Qr {
  const basis: Float64Array[] = [];
  const kept: number[] = [];
  const coordinates = columns.map((column, index) => {
    const along = new Float64Array(columns.length);
    along.set(orthogonalise(column, basis));
    const left = norm(column);
    if (left > RANK_TOLERANCE) {
      along[basis.length] = left;
      basis.push(divide(column, left));
      kept.push(index);
    }
    return along;
  });
  return { basis, kept, coordinates: coordinates.map((along) => along.slice(0, basis.length)) };
}

/**
 * Removes from `vector` its part in the span of an orthonormal basis, and returns that part's coordinates.
 * When most of the vector goes, a second pass removes what rounding left behind.
 */
export function orthogonalise(vector: Float64Array, basis: Float64Array[]): Float64Array {
  const coordinates = new Float64Array(basis.length);
  const before = norm(vector);
  for (let pass = 0; pass < 2; pass++) {
    const along = dots(vector, basis);
    addCombination(vector, basis, along, -1);
    addScaled(coordinates, 1, along);
    if (norm(vector) > before * Math.SQRT1_2) break;
  }
  return coordinates;
}

/** The rows of R's inverse, by kept column. Row j is orthogonal to every kept column but the jth. */
export function inverseRows({ kept, coordinates }: Qr): Float64Array[] {
  return kept.map((_, j) => {
    const row = new Float64Array(kept.length);
    for (let i = j; i < kept.length; i++) {
      const column = coordinates[kept[i]];
      row[i] = ((i === j ? 1 : 0) - dot(row, column, j, i)) / column[i];
    }
    return row;
  });
}
