import { betaQuantile } from "../numerics/t-and-beta";
import { type Refused, attempt, refuse } from "../refusal";
import { type Bound, boundConfounder } from "./bounds";
import { NO_TERMS } from "./design";
import { refitter, strengthOfDifference } from "./ols";
import { type Estimate, type Strength, adjustedEstimate, biasOf } from "./omitted-variable";
import type { WeeklyRegression } from "./weekly-model";

/** A measured confounder, as one channel sees it. */
export interface MeasuredBenchmark {
  name: string;
  /** Undefined when the other columns span it, or the channel was refused. */
  strength?: Strength;
  /** Its link with the channel's spend is not significant, so its bound is small whatever is hidden. */
  weak: boolean;
}

/** What a confounder `k` times as strong as a benchmark would do. */
export interface BenchmarkBias {
  confounder: Bound;
  /** A size, in the estimate's units. */
  bias: number;
  /** The bias as a share of the estimate, unless that is 0. */
  fraction?: number;
  adjusted: number;
}

const LINK_CONFIDENCE = 0.95;

/** Every benchmark's strength, by channel and then in the order given. */
export function measureBenchmarks(model: WeeklyRegression): MeasuredBenchmark[][] {
  checkHasBenchmarks(model);
  const refit = refitter(model.design, model.factorisation);
  const whole = refit(NO_TERMS);
  const byBenchmark = model.design.benchmarks.map((benchmark) => {
    const without = refit(benchmark);
    // The F test in the regression of spend on the rest, which has one more degree of freedom than the outcome's.
    const byChance = betaQuantile(LINK_CONFIDENCE, (without.df - whole.df) / 2, (whole.df + 1) / 2);
    return model.channels.map((_, channel) => {
      const strength = strengthOfDifference(whole, without, channel);
      return { name: benchmark.name, strength, weak: strength !== undefined && !(strength.r2Spend > byChance) };
    });
  });
  return model.channels.map((_, channel) => byBenchmark.map((channels) => channels[channel]));
}

/** Refused when no confounder can be that strong. */
export function benchmarkBias(fit: Estimate, benchmark: Strength, k: number): BenchmarkBias | Refused {
  return attempt(() => {
    const confounder = boundConfounder(benchmark, k);
    const bias = biasOf(fit, confounder);
    const fraction = fit.estimate === 0 ? undefined : bias / Math.abs(fit.estimate);
    return { confounder, bias, fraction, adjusted: adjustedEstimate(fit, confounder) };
  });
}

export function checkHasBenchmarks({ design }: WeeklyRegression): void {
  if (design.benchmarks.length === 0) refuse({ code: "noConfounder" });
}
