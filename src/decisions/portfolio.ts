import { strongest } from "../bias/benchmark";
import { type Combination, type CombinationMethod, type Term, combine } from "../bias/combination";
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
  const unusable = namesOf(channels.filter(isRefused));
  checkBreakEvenExists(usable, unusable);
  const isComplete = unusable.length === 0;
  const spend = sum(usable.map((channel) => channel.spend ?? 0));
  const canWeigh = isComplete && spend > 0 && usable.every((channel) => channel.spend !== undefined);

  const weights = weightsOf(usable, spend);
  const scale = canWeigh ? scaleToRoi(usable, weights, spend) : 1;
  const terms = usable.map(({ posterior }, i) => ({ posterior, weight: weights[i] * scale }));
  const whole = total ? { ...total, method: "model" as const } : { ...combinationFor(study, terms), notes: [] };
  const shares = canWeigh ? sharesOfWorth(usable, weights) : sharesOfStrongest(usable);
  const parts = usable.map(({ benchmark }, i) => ({ benchmark, share: shares[i] }));
  return {
    ...whole,
    spend: total?.spend ?? (canWeigh ? spend : undefined),
    breakEven: Math.max(highestBreakEven(usable) * scale, total?.margin === undefined ? 0 : total.breakEven),
    isOnRevenue: usable.every(({ isOnRevenue }) => isOnRevenue),
    benchmark: strongest([total?.benchmark, pooledBenchmark(parts, isComplete)]),
  };
}

function checkBreakEvenExists(usable: Channel[], unusable: string[]): void {
  const areAlike = shareOneBreakEven(usable);
  // The break-even of a channel that was not read could be the highest of all.
  const mayDiffer = !areAlike || usable.length === 0 || usable.some(({ margin }) => margin !== undefined);
  if (unusable.length > 0 && mayDiffer) refuse({ code: "portfolioBreakEvenUnknown", channels: unusable });
  const atAnyEffect = areAlike ? [] : usable.filter(({ breakEven }) => breakEven === 0);
  if (atAnyEffect.length > 0) refuse({ code: "portfolioOfAnyEffect", channels: namesOf(atAnyEffect) });
}

function highestBreakEven(channels: Channel[]): number {
  return Math.max(0, ...channels.map(({ breakEven }) => breakEven));
}

function shareOneBreakEven(channels: Channel[]): boolean {
  return channels.every(({ breakEven }) => breakEven === channels[0].breakEven);
}

/**
 * Each channel's share of the spend, times the highest break-even over its own. The ROIs, summed with these weights,
 * are the portfolio's worth, which exceeds the highest break-even just when the portfolio pays.
 */
function weightsOf(channels: Channel[], allSpend: number): number[] {
  const highest = highestBreakEven(channels);
  return channels.map(
    ({ spend = 0, breakEven }) => (spend / allSpend) * (breakEven === highest ? 1 : highest / breakEven),
  );
}

function weightedRoi(channels: Channel[], weights: number[]): number {
  return sum(channels.map(({ posterior }, i) => weights[i] * posterior.estimate));
}

/** What turns the worth into the spend-weighted ROI, and so the highest break-even into the portfolio's. */
function scaleToRoi(channels: Channel[], weights: number[], allSpend: number): number {
  if (shareOneBreakEven(channels)) return 1;
  const spendShares = channels.map(({ spend = 0 }) => spend / allSpend);
  const [roi, worth] = [weightedRoi(channels, spendShares), weightedRoi(channels, weights)];
  // Where the two differ in sign no break-even links them, and the harmonic mean of the break-evens stands in.
  return worth !== 0 && roi / worth > 0 ? roi / worth : 1 / sum(weights);
}

function combinationFor(study: Study, terms: Term[]): Combination {
  const combination = combinations.get(study) ?? combine(terms);
  combinations.set(study, combination);
  return combination;
}

/** How much each channel's benchmark counts in the portfolio's. */
function sharesOfWorth(channels: Channel[], weights: number[]): number[] {
  const worth = weightedRoi(channels, weights);
  return channels.map(({ posterior }, i) => Math.abs((weights[i] * posterior.estimate) / worth));
}

/** Without weights, the strongest benchmark stands in for all, as the highest break-even does. Ties share it. */
function sharesOfStrongest(channels: Channel[]): number[] {
  const worst = strongest(channels.map(({ benchmark }) => benchmark));
  const counts = channels.map(({ benchmark }) => Number(benchmark?.bias === worst?.bias));
  const ties = sum(counts);
  return counts.map((count) => count / ties);
}
