import { strongest } from "../bias/benchmark";
import { type Combination, type CombinationMethod, combine } from "../bias/combination";
import { sum } from "../numerics/moments";
import { type Message, attempt, isRefused, refuse } from "../refusal";
import type { Channel, Study, UnusableChannel } from "../study/study";
import { pooledBenchmark } from "./pooled-benchmark";

const PORTFOLIO = "Portfolio";

/** How the portfolio's ROI was found: it is the model's own, or a sum of its channels'. */
export type PortfolioMethod = "model" | CombinationMethod;

export interface Portfolio extends Channel {
  method: PortfolioMethod;
}

/** Kept per study, so that a new confidence reuses the portfolio's draws and their bins. */
const combinations = new WeakMap<Study, Combination>();

/**
 * All channels as one. It pays when the sum of spend × ROI / break-even exceeds the sum of spend. Its ROI is the
 * spend-weighted one, and its break-even is what makes that the same test. Undefined unless the model gave its own
 * total, or several channels all have an ROI and a spend. `channels` are the study's, with any evidence added.
 *
 * @example // ROI 6 against 8 and ROI 2 against 1.25, at equal spend: ROI 4 against 4 / ((0.75 + 1.6) / 2) = 3.40
 */
export function portfolioOf(
  study: Study,
  channels: Study["channels"] = study.channels,
): Portfolio | UnusableChannel | undefined {
  const { total } = study;
  if (total && isRefused(total)) return { ...total, name: PORTFOLIO };
  if (!total && (channels.length < 2 || whyNoPortfolio(study))) return undefined;
  return { ...attempt(() => sumOf(study, channels, total)), name: PORTFOLIO };
}

/** Undefined when there is a portfolio, or when there is only one channel and so no call for one. */
export function whyNoPortfolio({ channels, total }: Study): Message | undefined {
  if (total || channels.length < 2) return undefined;
  if (!channels.some(({ spend }) => spend)) return { code: "portfolioWithoutSpend" };
  const unusable = namesOf(channels.filter(isRefused));
  if (unusable.length > 0) return { code: "portfolioIncomplete", channels: unusable, lacking: "verdict" };
  const unweighed = namesOf(channels.filter(({ spend }) => spend === undefined));
  return unweighed.length > 0 ? { code: "portfolioIncomplete", channels: unweighed, lacking: "spend" } : undefined;
}

function namesOf(channels: { name: string }[]): string[] {
  return channels.map(({ name }) => name);
}

function sumOf(study: Study, channels: Study["channels"], total?: Channel): Omit<Portfolio, "name"> {
  const usable = channels.filter((channel): channel is Channel => !isRefused(channel));
  const isComplete = usable.length === channels.length;
  const spend = sum(usable.map((channel) => channel.spend ?? 0));
  const canWeigh = isComplete && spend > 0 && usable.every((channel) => channel.spend !== undefined);
  const highest = usable.reduce((most, { breakEven }) => Math.max(most, breakEven), 0);
  const areAlike = usable.every(({ breakEven }) => breakEven === highest);
  // The break-even of a channel that was not read could be the highest of all.
  if (!isComplete && (!areAlike || usable.length === 0 || usable.some(({ margin }) => margin !== undefined)))
    refuse({ code: "portfolioBreakEvenUnknown", channels: namesOf(channels.filter(isRefused)) });
  const atAny = areAlike ? [] : usable.filter(({ breakEven }) => breakEven === 0);
  if (atAny.length > 0) refuse({ code: "portfolioOfAnyEffect", channels: namesOf(atAny) });

  // Each channel's spend, counted in what it must return. Taken against the highest, equal ones stay exact.
  const weights = usable.map(({ spend: own = 0, breakEven }) => (own / spend) * (areAlike ? 1 : highest / breakEven));
  const worth = sum(usable.map(({ posterior }, i) => weights[i] * posterior.estimate));
  const roi = sum(usable.map(({ spend: own = 0, posterior }) => (own / spend) * posterior.estimate));
  // Where the two differ in sign no break-even links them, and the harmonic mean of the break-evens stands in.
  const scale = areAlike || !canWeigh ? 1 : roi / worth > 0 && worth !== 0 ? roi / worth : 1 / sum(weights);

  const terms = usable.map(({ posterior }, i) => ({ posterior, weight: weights[i] * scale }));
  if (!total && !combinations.has(study)) combinations.set(study, combine(terms));
  const whole = total
    ? { ...total, method: "model" as const }
    : { ...(combinations.get(study) as Combination), notes: [] };
  // Without weights, the strongest benchmark stands in for all, as the highest break-even does.
  const worst = strongest(usable.map(({ benchmark }) => benchmark));
  const parts = usable.map(({ benchmark, posterior }, i) => ({
    benchmark,
    share: canWeigh ? Math.abs((weights[i] * posterior.estimate) / worth) : Number(benchmark?.bias === worst?.bias),
  }));
  const allShares = canWeigh ? 1 : sum(parts.map(({ share }) => share));
  const pooled = pooledBenchmark(
    parts.map((part) => ({ ...part, share: part.share / allShares })),
    isComplete,
  );
  return {
    ...whole,
    spend: total?.spend ?? (canWeigh ? spend : undefined),
    breakEven: Math.max(highest * scale, total?.margin === undefined ? 0 : total.breakEven),
    isOnRevenue: usable.every(({ isOnRevenue }) => isOnRevenue),
    benchmark: strongest([total?.benchmark, pooled]),
  };
}
