import { sum } from "../numerics/moments";
import { equallyLikely } from "./draws";
import {
  FITTED_QUANTILES,
  type Posterior,
  jointDrawsOf,
  midpointQuantiles,
  normalPosterior,
  quantileOf,
} from "./posterior";

export interface Term {
  posterior: Posterior;
  /** Negative for one that is taken away. */
  weight: number;
}

/** Only "rows" knows how the terms vary together. The other two take the worst case. */
export type CombinationMethod = "rows" | "normal" | "quantiles";

export interface Combination {
  posterior: Posterior;
  method: CombinationMethod;
}

const quantiles = new WeakMap<Posterior, Float64Array>();

/**
 * The distribution of `offset` plus a weighted sum. Draws of one set are added row by row. Anything else takes the
 * worst case, in which whatever is added is low just when whatever is taken away is high: for normals, the sds add.
 *
 * @example combine([{ posterior: normalPosterior(3, 0.3), weight: 1 }, { posterior: normalPosterior(1, 0.4), weight: -1 }]) // 2 ± 0.7
 */
export function combine(terms: Term[], offset: number = 0): Combination {
  const estimate = offset + sum(terms.map(({ posterior, weight }) => weight * posterior.estimate));
  const sds = terms.flatMap(({ posterior, weight }) =>
    posterior.kind === "normal" ? Math.abs(weight) * posterior.sd : [],
  );
  if (sds.length === terms.length) return { posterior: normalPosterior(estimate, sum(sds)), method: "normal" };

  const rows = rowsOf(terms);
  const total = new Float64Array(rows?.[0].length ?? FITTED_QUANTILES).fill(offset);
  const last = total.length - 1;
  terms.forEach(({ posterior, weight }, term) => {
    const values = rows?.[term] ?? quantilesOf(posterior);
    if (!rows && weight < 0) for (let i = 0; i <= last; i++) total[i] += weight * values[last - i];
    else for (let i = 0; i <= last; i++) total[i] += weight * values[i];
  });
  return { posterior: { ...equallyLikely(total), estimate }, method: rows ? "rows" : "quantiles" };
}

/** Each term's draws, if they line up. A lone term's line up with themselves in any order. */
function rowsOf(terms: Term[]): Float64Array[] | undefined {
  const [{ posterior: first }] = terms;
  if (terms.length === 1 && first.kind === "draws") return [first.sorted];
  const joint = terms.flatMap(({ posterior }) => jointDrawsOf(posterior) ?? []);
  const linesUp =
    joint.length === terms.length &&
    joint.every(({ set, values }) => set === joint[0].set && values.length === joint[0].values.length);
  return linesUp ? joint.map(({ values }) => values) : undefined;
}

function quantilesOf(posterior: Posterior): Float64Array {
  if (posterior.kind === "fitted") return posterior.sorted;
  const values =
    quantiles.get(posterior) ??
    (posterior.kind === "normal"
      ? midpointQuantiles({ median: posterior.estimate, scale: posterior.sd, skew: 0 }, FITTED_QUANTILES)
      : Float64Array.from({ length: FITTED_QUANTILES }, (_, i) => quantileOf(posterior, (i + 0.5) / FITTED_QUANTILES)));
  quantiles.set(posterior, values);
  return values;
}
