import type { Benchmark } from "../bias/benchmark";
import { biasAlong, probabilityCurve, probabilitySurface } from "../bias/curves";
import type { StandardOfProof } from "../decisions/judge";
import type { Posterior } from "../bias/posterior";
import { fewDrawsIn, provenBy } from "../bias/draws";
import { type Bias, probability } from "../bias/probability";
import { type Channel, knownPrior } from "../study/study";
import { type TippingKind, highestBreakEven } from "../bias/tipping-point";
import { NAMED_GUESSES } from "../decisions/verdict";

/** A channel's charts. They do not depend on the confidence, which only draws a line on them. */
export interface ChannelCharts {
  /** Evenly spaced sizes of bias, from 0 to the axis's end. */
  sizes: number[];
  curves: Record<TippingKind, number[]>;
  /** The prior's own curve on direction. */
  priorCurve?: number[];
  /** P(ROI > break-even) on a square grid over the same range: a run of directions for each spread. */
  surface: number[];
}

/** The figures that a channel's own view shows beyond its verdict. */
export interface ChannelDetail {
  /** The probability when the benchmark is taken as a shift, and as a spread. */
  atBenchmark?: Record<TippingKind, number>;
  atGuesses: { name: string; spread: number; probability: number }[];
  atMeasured?: number;
  /** What would support the channel. The confidence is in whole tenths of a percent, and above a half. */
  highestBreakEven: number;
  highestConfidence?: number;
}

/** Round ends for the axis, so that it holds still while a slider moves. */
const FURTHEST_SHOWN = 2;
const AXIS_ENDS = [0.3, 0.5, 0.8, 1, 1.5, 2, 3, 5, 10];
const SURFACE_STEPS = 40;

export function channelDetail(channel: Channel, standard: StandardOfProof, measured?: Bias): ChannelDetail {
  const { posterior, breakEven, benchmark } = channel;
  const bias = typeof benchmark?.bias === "number" ? benchmark.bias : undefined;
  const at = (kind: TippingKind, size: number): number =>
    probability(posterior, breakEven, biasAlong(kind, size, standard.heldSpread));
  return {
    atBenchmark: bias === undefined ? undefined : { direction: at("direction", bias), spread: at("spread", bias) },
    atGuesses: Object.entries(NAMED_GUESSES).map(([name, spread]) => ({
      name,
      spread,
      probability: at("spread", spread),
    })),
    atMeasured: measured && probability(posterior, breakEven, measured),
    ...whatWouldSupport(channel, standard.confidence),
  };
}

function whatWouldSupport(
  { posterior, breakEven }: Channel,
  confidence: number,
): Pick<ChannelDetail, "highestBreakEven" | "highestConfidence"> {
  const count = fewDrawsIn(posterior);
  const shareNeeded = (level: number): number => (count ? provenBy(count, level) : level);
  const share = probability(posterior, breakEven);
  const levels = Array.from({ length: 499 }, (_, i) => (999 - i) / 1000);
  return {
    highestBreakEven: shareNeeded(confidence) < 1 ? highestBreakEven(posterior, shareNeeded(confidence)) : 0,
    highestConfidence: levels.find((level) => share > shareNeeded(level)),
  };
}

/** Past both tipping points and the benchmark, unless they are so far out that the rest would be squeezed flat. */
export function axisEnd(tipping: Bias, benchmark?: Benchmark): number {
  const bias = typeof benchmark?.bias === "number" ? benchmark.bias : 0;
  const least = 1.1 * Math.max(tipping.direction, Math.min(Math.max(tipping.spread, bias), FURTHEST_SHOWN));
  return AXIS_ENDS.find((round) => round >= least) ?? 10 ** Math.ceil(Math.log10(least));
}

export function channelCharts(channel: Channel, heldSpread: number, end: number): ChannelCharts {
  const { posterior, breakEven } = channel;
  const stepsOf = (count: number): number[] => Array.from({ length: count + 1 }, (_, i) => (end * i) / count);
  const sizes = stepsOf(end <= 0.5 ? Math.round(end * 200) : end <= 1.5 ? Math.round(end * 100) : 100);
  const curve = (belief: Posterior, kind: TippingKind): number[] =>
    probabilityCurve(belief, { breakEven, heldSpread }, kind, sizes);
  const priorBelief = knownPrior(channel)?.distribution;
  return {
    sizes,
    curves: { direction: curve(posterior, "direction"), spread: curve(posterior, "spread") },
    priorCurve: priorBelief && curve(priorBelief, "direction"),
    surface: probabilitySurface(posterior, breakEven, stepsOf(SURFACE_STEPS), stepsOf(SURFACE_STEPS)),
  };
}
