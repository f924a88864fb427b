import { type Benchmark, isSound } from "../bias/benchmark";
import { sum } from "../numerics/moments";

export const POOLED_BENCHMARK = "its channels' benchmarks";

/** A channel's part in a sum over channels. */
export interface BenchmarkShare {
  benchmark?: Benchmark;
  /** Of the sum that a bias would overstate. */
  share: number;
}

/**
 * The bias of a sum whose channels are each overstated by their own benchmark. One demand shock hits every channel,
 * so the biases add up and are never diversified away. With a benchmark missing it can overturn, but is no pass.
 */
export function pooledBenchmark(parts: BenchmarkShare[], isComplete: boolean = true): Benchmark | undefined {
  const benchmarks = parts.flatMap(({ benchmark }) => benchmark ?? []);
  if (benchmarks.length === 0) return undefined;
  const bias = sum(
    parts.map(({ benchmark, share }) => (typeof benchmark?.bias === "number" ? share * benchmark.bias : 0)),
  );
  const unsound = benchmarks.filter((benchmark) => !isSound(benchmark));
  return {
    name: POOLED_BENCHMARK,
    k: 1,
    bias: benchmarks.some((benchmark) => benchmark.bias === "unbounded") || !Number.isFinite(bias) ? "unbounded" : bias,
    mayNotCarry: unsound.some((benchmark) => benchmark.mayNotCarry),
    weak: unsound.some((benchmark) => benchmark.weak),
    partial: !isComplete || benchmarks.length < parts.length,
    gapIn: unsound.some((benchmark) => benchmark.gapIn) ? "other tests" : undefined,
  };
}

/** A benchmark is a shift, so it meets the tipping point on direction, not the more forgiving one on spread. */
export function reaches(benchmark: Benchmark | undefined, tippingPoint: number): boolean {
  return benchmark !== undefined && (benchmark.bias === "unbounded" || benchmark.bias >= tippingPoint);
}
