import { lognormalCurve, valueAt } from "../bias/skewed-curve";
import { normalQuantile } from "../numerics/distributions";
import { seededRandom } from "../numerics/random";

export interface Belief {
  mean: number;
  sd: number;
}

export interface SampleChannel {
  name: string;
  spend: number;
  roi: Belief;
  prior: Belief;
  benchmark?: { name: string; bias: number };
}

const WIDE_PRIOR: Belief = { mean: 1.8, sd: 1.5 };

/** An invented model whose channels earn every verdict. Each sample sheet shows it as one tool would export it. */
export const SAMPLE_CHANNELS: SampleChannel[] = [
  {
    name: "TV",
    spend: 1_800_000,
    roi: { mean: 2.4, sd: 0.32 },
    prior: WIDE_PRIOR,
    benchmark: { name: "Price", bias: 0.12 },
  },
  {
    name: "Search",
    spend: 1_250_000,
    roi: { mean: 1.45, sd: 0.18 },
    prior: WIDE_PRIOR,
    benchmark: { name: "Price", bias: 0.22 },
  },
  {
    name: "Social",
    spend: 700_000,
    roi: { mean: 1.1, sd: 0.3 },
    prior: WIDE_PRIOR,
    benchmark: { name: "Seasonality", bias: 0.15 },
  },
  {
    name: "Online video",
    spend: 620_000,
    roi: { mean: 1.7, sd: 0.26 },
    prior: WIDE_PRIOR,
    benchmark: { name: "Promotions", bias: 0.08 },
  },
  { name: "Radio", spend: 280_000, roi: { mean: 2.1, sd: 0.47 }, prior: { mean: 2, sd: 0.5 } },
  { name: "Email", spend: 90_000, roi: { mean: 3.6, sd: 0.7 }, prior: WIDE_PRIOR },
];

export function rounded(value: number): number {
  return Number(value.toFixed(3));
}

export function beliefQuantile({ mean, sd }: Belief, share: number): number {
  return rounded(valueAt(lognormalCurve(mean, sd), normalQuantile(share)));
}

/** A row per draw, with a value for each sample channel. */
export function sampleDraws(count: number): number[][] {
  const random = seededRandom(7);
  const curves = SAMPLE_CHANNELS.map(({ roi }) => lognormalCurve(roi.mean, roi.sd));
  return Array.from({ length: count }, () => curves.map((curve) => rounded(valueAt(curve, random.normal()))));
}
