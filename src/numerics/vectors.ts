/** With fewer vectors, taking four at a time saves less than compiling its loop costs. */
const MANY = 12;

/** The inner product over the indexes from `from` up to `to`. Four running sums let the processor overlap them. */
export function dot(a: Float64Array, b: Float64Array, from: number = 0, to: number = a.length): number {
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let i = from;
  for (; i + 3 < to; i += 4) {
    s0 += a[i] * b[i];
    s1 += a[i + 1] * b[i + 1];
    s2 += a[i + 2] * b[i + 2];
    s3 += a[i + 3] * b[i + 3];
  }
  for (; i < to; i++) s0 += a[i] * b[i];
  return s0 + s1 + s2 + s3;
}

/** The inner product of `vector` with each of `others`. Four at a time, so that `vector` is read a quarter as often. */
export function dots(vector: Float64Array, others: Float64Array[]): Float64Array {
  const products = new Float64Array(others.length);
  let j = 0;
  for (; others.length >= MANY && j + 3 < others.length; j += 4) {
    const [a, b, c, d] = others.slice(j, j + 4);
    let s0 = 0;
    let s1 = 0;
    let s2 = 0;
    let s3 = 0;
    for (let i = 0; i < vector.length; i++) {
      const value = vector[i];
      s0 += value * a[i];
      s1 += value * b[i];
      s2 += value * c[i];
      s3 += value * d[i];
    }
    products.set([s0, s1, s2, s3], j);
  }
  for (; j < others.length; j++) products[j] = dot(vector, others[j]);
  return products;
}

export function norm(vector: Float64Array): number {
  return Math.sqrt(dot(vector, vector));
}

/** Adds `factor` times `source` to the start of `target`, in place. */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < source.length; i++) target[i] += factor * source[i];
}

/** Divides in place, and returns the same vector. */
export function divide(vector: Float64Array, divisor: number): Float64Array {
  for (let i = 0; i < vector.length; i++) vector[i] /= divisor;
  return vector;
}

/** A copy of length 1. */
export function unit(vector: Float64Array): Float64Array {
  return divide(vector.slice(), norm(vector));
}

/** The sum of `vectors`, each times its weight. */
export function weightedSum(vectors: Float64Array[], weights: ArrayLike<number>): Float64Array {
  const total = new Float64Array(vectors[0]?.length ?? 0);
  addCombination(total, vectors, weights, 1);
  return total;
}

/** Adds `factor` times that sum to `target`, in place. Four at a time, so that `target` is written a quarter as often. */
export function addCombination(
  target: Float64Array,
  vectors: Float64Array[],
  weights: ArrayLike<number>,
  factor: number,
): void {
  let j = 0;
  for (; vectors.length >= MANY && j + 3 < vectors.length; j += 4) {
    const [a, b, c, d] = vectors.slice(j, j + 4);
    const [wa, wb, wc, wd] = [0, 1, 2, 3].map((k) => factor * weights[j + k]);
    if (wa === 0 && wb === 0 && wc === 0 && wd === 0) continue;
    for (let i = 0; i < a.length; i++) target[i] += wa * a[i] + wb * b[i] + wc * c[i] + wd * d[i];
  }
  for (; j < vectors.length; j++) addScaled(target, factor * weights[j], vectors[j]);
}

/** The entries at `indexes`, in that order. */
export function pick(values: ArrayLike<number>, indexes: ArrayLike<number>): Float64Array {
  const picked = new Float64Array(indexes.length);
  for (let i = 0; i < picked.length; i++) picked[i] = values[indexes[i]];
  return picked;
}
