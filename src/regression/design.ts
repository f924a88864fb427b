export interface Regressor {
  name: string;
  values: Float64Array;
}

/** A text column: one fixed effect for each of its levels. */
export interface Category {
  name: string;
  /** Each row's level, from 0. Every level occurs. */
  codes: Int32Array;
  levels: number;
}

/** A regression with an intercept, on complete rows. */
export interface Design {
  outcome: Regressor;
  regressors: Regressor[];
  categories: Category[];
  /** The indexes of the regressors whose coefficients are wanted. */
  channels: number[];
}

/** Some of a design's columns, by index. */
export interface Terms {
  regressors: number[];
  categories: number[];
}

export const NO_TERMS: Terms = { regressors: [], categories: [] };

export function joinTerms(a: Terms, b: Terms): Terms {
  return { regressors: [...a.regressors, ...b.regressors], categories: [...a.categories, ...b.categories] };
}

/** Numbers the distinct `labels` in order of appearance. */
export function categoryOf(name: string, labels: ArrayLike<unknown>): Category {
  const seen = new Map<unknown, number>();
  const codes = new Int32Array(labels.length);
  for (let i = 0; i < labels.length; i++) {
    const code = seen.get(labels[i]);
    codes[i] = code ?? seen.size;
    if (code === undefined) seen.set(labels[i], seen.size);
  }
  return { name, codes, levels: seen.size };
}
