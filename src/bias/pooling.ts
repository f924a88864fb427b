import { sum } from "../numerics/moments";

export interface Measurement {
  value: number;
  se: number;
}

export interface PooledMeasurement extends Measurement {
  /** The variance between the measurements that their own errors do not explain. */
  between: number;
}

/** A measurement with this many times the error of the best one says nothing, so it must not count as agreeing. */
const USELESS_ERROR = 100;

export function usefulAmong<Measured extends { se: number }>(measurements: Measured[]): Measured[] {
  const least = measurements.reduce((best, { se }) => Math.min(best, se), Infinity);
  return measurements.filter(({ se }) => se <= USELESS_ERROR * least);
}

/**
 * DerSimonian and Laird's pool: the mean weighted by precision, after every variance has been widened by as much as
 * the measurements disagree beyond their errors.
 *
 * @example pool([{ value: 1.1, se: 0.2 }, { value: 2.2, se: 0.3 }, { value: 1.6, se: 0.25 }]) // 1.60 ± 0.31
 */
export function pool(measurements: Measurement[]): PooledMeasurement {
  // Sorted, so that the order in which they were listed cannot change the last digit.
  const useful = usefulAmong(measurements).sort((a, b) => a.value - b.value || a.se - b.se);
  if (useful.length === 1) return { ...useful[0], between: 0 };
  const weigh = (between: number): { weights: number[]; total: number; value: number } => {
    const weights = useful.map(({ se }) => 1 / (se ** 2 + between));
    const total = sum(weights);
    return { weights, total, value: sum(useful.map(({ value }, i) => value * weights[i])) / total };
  };

  const { weights, total, value: centre } = weigh(0);
  const excess = sum(useful.map(({ value }, i) => weights[i] * (value - centre) ** 2)) - (useful.length - 1);
  const between = excess > 0 ? excess / (total - sum(weights.map((weight) => weight ** 2)) / total) : 0;
  const pooled = weigh(between);
  return { value: pooled.value, se: Math.sqrt(1 / pooled.total), between };
}
