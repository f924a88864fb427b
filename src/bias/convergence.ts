import { mean, sampleVariance } from "../numerics/moments";
import { refuse } from "../refusal";

export const MOST_R_HAT = 1.05;
export const LEAST_EFFECTIVE_SIZE = 100;
/** The share of draws that may have diverged. */
export const MOST_DIVERGENT = 0.05;

/** A half-chain with fewer draws has no variance to speak of. */
const SHORTEST_HALF = 4;
/** Longer half-chains are averaged in blocks, which keeps the variance of their mean and bounds the work. */
const LONGEST_HALF = 500;

/** Refuses draws whose chains disagree, or move too slowly to have explored the posterior. */
export function checkConverged(chains: Float64Array[]): void {
  const halves = halvesOf(chains);
  if (halves.length === 0) return;
  const rHat = splitRHat(chains);
  if (!(rHat <= MOST_R_HAT)) refuse({ code: "chainsDisagree", rHat: rHat < 99 ? rHat : 99, most: MOST_R_HAT });
  const size = effectiveSize(chains);
  if (size < LEAST_EFFECTIVE_SIZE) refuse({ code: "fewEffectiveDraws", size, least: LEAST_EFFECTIVE_SIZE });
}

/**
 * How much wider all draws together are than those within one half of one chain, as a ratio of sds. It is near 1 when
 * the chains agree with each other and do not drift.
 *
 * @example splitRHat([Float64Array.of(1, 2, 1, 2, 3, 4, 3, 4)]) // 2.60, because the chain drifts
 */
export function splitRHat(chains: Float64Array[]): number {
  const { within, overall } = variancesOf(halvesOf(chains));
  return Math.sqrt(overall / within);
}

/**
 * How many independent draws would fix the mean as well as these do: their count over 1 + twice the sum of their
 * autocorrelations. The sum stops at the first pair of lags that is not positive, as Geyer (1992) advises.
 *
 * @example effectiveSize(chains) // about 4,000 / 19 for 4,000 draws that each keep 0.9 of the last one's deviation
 */
export function effectiveSize(chains: Float64Array[]): number {
  const whole = halvesOf(chains);
  const block = Math.ceil(whole[0].length / LONGEST_HALF);
  const halves = block === 1 ? whole : whole.map((half) => blockMeans(half, block));
  const { within, overall } = variancesOf(halves);
  const { length } = halves[0];
  const centred = halves.map((half) => {
    const centre = mean(half);
    return half.map((value) => value - centre);
  });
  const correlationAt = (lag: number): number => {
    let products = 0;
    for (const half of centred) for (let i = lag; i < length; i++) products += half[i] * half[i - lag];
    return lag === 0 ? 1 : 1 - (within - products / (length * halves.length)) / overall;
  };
  let time = -1;
  for (let lag = 0, last = Infinity; lag + 1 < length; lag += 2) {
    last = Math.min(last, correlationAt(lag) + correlationAt(lag + 1));
    if (!(last > 0)) break;
    time += 2 * last;
  }
  const count = length * halves.length;
  const gain = block === 1 ? 1 : variancesOf(whole).overall / overall;
  return (gain * count) / Math.max(time, 1 / Math.log10(count));
}

/** Each chain's first and last draws, in halves of equal length. Chains too short to split are left out. */
function halvesOf(chains: Float64Array[]): Float64Array[] {
  const usable = chains.filter(({ length }) => length >= 2 * SHORTEST_HALF);
  const half = usable.reduce((least, { length }) => Math.min(least, length >> 1), Infinity);
  return usable.flatMap((chain) => [chain.subarray(0, half), chain.subarray(chain.length - half)]);
}

function variancesOf(halves: Float64Array[]): { within: number; overall: number } {
  const { length } = halves[0];
  const within = mean(halves.map(sampleVariance));
  return { within, overall: (within * (length - 1)) / length + sampleVariance(halves.map(mean)) };
}

function blockMeans(values: Float64Array, size: number): Float64Array {
  return Float64Array.from({ length: Math.floor(values.length / size) }, (_, i) =>
    mean(values.subarray(i * size, (i + 1) * size)),
  );
}
