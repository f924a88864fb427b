import { biasAlong, probabilityCurve } from "../bias/curves";
import type { Assessed, Standard } from "../bias/judge";
import { type Bias, probability } from "../bias/probability";
import { type TippingKind, highestBreakEven } from "../bias/tipping-point";
import { NAMED_GUESSES } from "../bias/verdict";

/** What a channel's own view shows beyond its verdict. */
export interface ChannelDetail {
  /** Evenly spaced sizes of bias, from 0 to past both tipping points and the benchmark. */
  sizes: number[];
  curves: Record<TippingKind, number[]>;
  /** The prior's own curve on direction. */
  priorCurve?: number[];
  /** The probability when the benchmark is taken as a shift, and as a spread. */
  atBenchmark?: Record<TippingKind, number>;
  atGuesses: { name: string; spread: number; probability: number }[];
  atMeasured?: number;
  highestBreakEven: number;
}

/** Round ends for the axis, so that it holds still while a slider moves. */
const AXIS_ENDS = [0.3, 0.5, 0.8, 1, 1.5, 2, 3, 5, 10];

export function channelDetail({ channel, tipping }: Assessed, standard: Standard, measured?: Bias): ChannelDetail {
  const { posterior, breakEven, benchmark, prior } = channel;
  const decision = { ...standard, breakEven };
  const bias = typeof benchmark?.bias === "number" ? benchmark.bias : undefined;
  const sizes = sizesUpTo(1.1 * Math.max(tipping.direction, tipping.spread, Math.min(bias ?? 0, 2)));
  const priorBelief = prior === "none" ? undefined : prior?.distribution;
  const at = (kind: TippingKind, size: number): number =>
    probability(posterior, breakEven, biasAlong(kind, size, standard.heldSpread));
  return {
    sizes,
    curves: {
      direction: probabilityCurve(posterior, decision, "direction", sizes),
      spread: probabilityCurve(posterior, decision, "spread", sizes),
    },
    priorCurve: priorBelief && probabilityCurve(priorBelief, decision, "direction", sizes),
    atBenchmark: bias === undefined ? undefined : { direction: at("direction", bias), spread: at("spread", bias) },
    atGuesses: Object.entries(NAMED_GUESSES).map(([name, spread]) => ({
      name,
      spread,
      probability: at("spread", spread),
    })),
    atMeasured: measured && probability(posterior, breakEven, measured),
    highestBreakEven: highestBreakEven(posterior, standard.confidence),
  };
}

function sizesUpTo(least: number): number[] {
  const end = AXIS_ENDS.find((round) => round >= least) ?? 10 ** Math.ceil(Math.log10(least));
  const steps = end <= 0.5 ? Math.round(end * 200) : end <= 1.5 ? Math.round(end * 100) : 100;
  return Array.from({ length: steps + 1 }, (_, i) => (end * i) / steps);
}
