import { sum } from "../numerics/moments";
import { type Refused, attempt, isRefused } from "../refusal";
import { type Benchmark, strongest } from "../bias/benchmark";
import { equallyLikely } from "../bias/draws";
import {
  FITTED_QUANTILES,
  type Posterior,
  jointDrawsOf,
  midpointQuantiles,
  normalPosterior,
  quantileOf,
} from "../bias/posterior";
import type { Channel, Study, UnusableChannel } from "../study/study";

const PORTFOLIO = "Portfolio";
export const POOLED_BENCHMARK = "its channels' benchmarks";

/** How the portfolio's ROI was found. "quantiles" is the worst case, in which all channels err together. */
export type PortfolioMethod = "model" | "rows" | "normal" | "quantiles";

export interface Portfolio extends Channel {
  method: PortfolioMethod;
}

/**
 * All channels as one, weighted by spend. One demand shock hits every channel, so their bias is shared and never
 * diversified away. Undefined unless the model gave its own total, or several channels all have an ROI and a spend.
 */
export function portfolioOf({ channels, total }: Study): Portfolio | UnusableChannel | undefined {
  const usable = channels.filter((channel): channel is Channel => !isRefused(channel));
  const isComplete = usable.length === channels.length && usable.every((channel) => channel.spend !== undefined);
  const spend = sum(channels.map((channel) => channel.spend ?? 0));
  if (total && isRefused(total)) return { ...total, name: PORTFOLIO };
  if (!total && !(isComplete && usable.length > 1 && spend > 0)) return undefined;

  const weights = usable.map((channel) => (channel.spend ?? 0) / (Math.max(spend, total?.spend ?? 0) || 1));
  const portfolio: Portfolio | Refused = attempt(() => {
    const combined = total ? { ...total, method: "model" as const } : { ...combine(usable, weights), notes: [] };
    return {
      ...combined,
      name: PORTFOLIO,
      spend: total?.spend ?? (isComplete ? spend : undefined),
      breakEven: pooledBreakEven(usable, isComplete && spend > 0) ?? total?.breakEven ?? 1,
      benchmark: strongest([total?.benchmark, pooledBenchmark(usable, weights, combined.posterior, isComplete)]),
    };
  });
  return { name: PORTFOLIO, ...portfolio };
}

function combine(channels: Channel[], weights: number[]): Pick<Portfolio, "posterior" | "method"> {
  const weighted = (values: number[]): number => sum(values.map((value, i) => weights[i] * value));
  const posteriors = channels.map((channel) => channel.posterior);
  const estimate = weighted(posteriors.map((posterior) => posterior.estimate));
  if (posteriors.every((posterior) => posterior.kind === "normal")) {
    return {
      posterior: normalPosterior(estimate, weighted(posteriors.map((posterior) => posterior.sd))),
      method: "normal",
    };
  }
  const joint = posteriors.flatMap((posterior) => jointDrawsOf(posterior) ?? []).map(({ values }) => values);
  const linesUp = joint.length === channels.length && joint.every((draws) => draws.length === joint[0].length);
  const total = new Float64Array(linesUp ? joint[0].length : FITTED_QUANTILES);
  posteriors.forEach((posterior, channel) => {
    const values = linesUp ? joint[channel] : quantilesOf(posterior);
    for (let i = 0; i < total.length; i++) total[i] += weights[channel] * values[i];
  });
  return { posterior: { ...equallyLikely(total), estimate }, method: linesUp ? "rows" : "quantiles" };
}

function quantilesOf(posterior: Posterior): Float64Array {
  if (posterior.kind === "fitted") return posterior.sorted;
  if (posterior.kind === "normal")
    return midpointQuantiles({ median: posterior.estimate, scale: posterior.sd, skew: 0 }, FITTED_QUANTILES);
  return Float64Array.from({ length: FITTED_QUANTILES }, (_, i) => quantileOf(posterior, (i + 0.5) / FITTED_QUANTILES));
}

/** Without every spend there are no weights, so the highest break-even stands in. */
function pooledBreakEven(channels: Channel[], canWeigh: boolean): number | undefined {
  if (channels.length === 0) return undefined;
  const highest = Math.max(...channels.map((channel) => channel.breakEven));
  if (!canWeigh) return highest;
  // Summed as shortfalls from the highest, so that equal break-evens come out exactly.
  const shortfall = sum(channels.map(({ spend = 0, breakEven }) => spend * (highest - breakEven)));
  return highest - shortfall / sum(channels.map(({ spend = 0 }) => spend));
}

function pooledBenchmark(
  channels: Channel[],
  weights: number[],
  portfolio: Posterior,
  isComplete: boolean,
): Benchmark | undefined {
  const benchmarks = channels.flatMap((channel) => channel.benchmark ?? []);
  if (benchmarks.length === 0) return undefined;
  const inRoi = channels.map(({ benchmark, posterior }, i) =>
    typeof benchmark?.bias === "number" ? weights[i] * benchmark.bias * Math.abs(posterior.estimate) : 0,
  );
  const bias = sum(inRoi) / Math.abs(portfolio.estimate);
  return {
    name: POOLED_BENCHMARK,
    k: 1,
    bias: benchmarks.some((benchmark) => benchmark.bias === "unbounded") || !Number.isFinite(bias) ? "unbounded" : bias,
    mayNotCarry: benchmarks.some((benchmark) => benchmark.mayNotCarry),
    weak: benchmarks.every((benchmark) => benchmark.weak),
    partial: !isComplete || benchmarks.length < channels.length,
  };
}
