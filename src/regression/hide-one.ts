import { type Refused, isRefused, refuse } from "../refusal";
import { benchmarkBias, checkHasBenchmarks } from "./benchmarks";
import { boundSize } from "./bounds";
import { NO_TERMS, joinTerms } from "./design";
import { refitter, strengthOfDifference } from "./ols";
import { type Estimate, type Strength, biasOf } from "./omitted-variable";
import type { WeeklyRegression } from "./weekly-model";

/** What happens to one channel when one measured confounder is treated as unseen. Sizes are in ROI. */
export interface Hidden {
  name: string;
  /** Undefined when the other columns span it, or the channel was refused. */
  effect?: {
    /** The ROI without the confounder minus the ROI with it. */
    shift: number;
    /** The bias formula at its true strength: the shift's size, or an upper bound on it for a group. */
    predicted: number;
    isGroup: boolean;
    /** The largest 1x bound that the remaining confounders would have given, if any is informative. */
    best?: { name: string; bound: number; capped: boolean; covers: boolean } | ({ name: string } & Refused);
  };
}

type Best = NonNullable<Hidden["effect"]>["best"];

/** A pair of text confounders is a refit, which passes over every row of every text column. */
const MOST_TEXT_WORK = 10_000_000;

/** Hides each confounder in turn. The result is by channel, and then in the order given. */
export function hideOne(model: WeeklyRegression): Hidden[][] {
  checkHasBenchmarks(model);
  const { benchmarks } = model.design;
  checkTextWork(model);
  const refit = refitter(model.design, model.factorisation);
  const whole = refit(NO_TERMS);
  const byHidden = benchmarks.map((hidden) => {
    const short = refit(hidden);
    const others = benchmarks
      .filter((other) => other !== hidden)
      .map((other) => ({ name: other.name, without: refit(joinTerms(hidden, other)) }));

    return model.channels.map(({ fit }, channel): Hidden => {
      const strength = strengthOfDifference(whole, short, channel);
      const coefficient = short.coefficient(channel);
      if (isRefused(fit) || !strength || !coefficient) return { name: hidden.name };
      const roi = { estimate: coefficient.estimate * fit.scale, se: coefficient.se * fit.scale, df: short.df };
      const shift = roi.estimate - fit.roi.estimate;
      let strongest: { name: string; strength: Strength } | undefined;
      let largest = -1;
      for (const { name, without } of others) {
        const other = strengthOfDifference(short, without, channel);
        const size = other ? boundSize(other) : -1;
        if (other && size > largest) [strongest, largest] = [{ name, strength: other }, size];
      }
      const best = strongest && boundFrom(strongest.name, strongest.strength, roi, shift);
      const isGroup = short.df - whole.df > 1;
      return { name: hidden.name, effect: { shift, predicted: biasOf(roi, strength), isGroup, best } };
    });
  });
  return model.channels.map((_, channel) => byHidden.map((channels) => channels[channel]));
}

function checkTextWork({ design: { benchmarks, categories, outcome } }: WeeklyRegression): void {
  const count = benchmarks.filter((benchmark) => benchmark.categories.length > 0).length;
  const rows = outcome.values.length;
  if (((count * (count + 1)) / 2) * categories.length * rows > MOST_TEXT_WORK)
    refuse({ code: "tooManyTextConfounders", count, rows });
}

function boundFrom(name: string, benchmark: Strength, roi: Estimate, shift: number): Best {
  const result = benchmarkBias(roi, benchmark, 1);
  if (isRefused(result)) return { name, ...result };
  return { name, bound: result.bias, capped: result.confounder.capped, covers: result.bias >= Math.abs(shift) };
}
