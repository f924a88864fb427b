import { REPORTED_LEVEL } from "../../decisions/judge";
import { refuse } from "../../refusal";
import type { ChannelEstimate } from "../../regression/weekly-model";
import { type StrengthPriors, effectCdf, effectDistribution, effectQuantile } from "../../regression/strength-priors";
import { normalDensity } from "../../numerics/distributions";

/** The distribution of the true ROI under priors on a confounder's strength, ready to draw. */
export interface EffectCurve {
  rois: number[];
  density: number[];
  /** With no confounder. */
  unadjusted: number[];
  probability: number;
  low: number;
  high: number;
}

const STEPS = 80;
const TAIL = 0.01;

export function effectCurve({ roi, se }: ChannelEstimate, priors: StrengthPriors, breakEven: number): EffectCurve {
  // The sampling error is the wider SE. The bias scales with OLS SE * sqrt(df), so df is set to keep that product.
  const fit = { estimate: roi.estimate, se, df: roi.df * (roi.se / se) ** 2 };
  const distribution = effectDistribution(fit, priors);
  const [first, low, high, last] = [TAIL, (1 - REPORTED_LEVEL) / 2, (1 + REPORTED_LEVEL) / 2, 1 - TAIL].map(
    (share) => effectQuantile(distribution, share) ?? refuse({ code: "priorsTooWideToDraw" }),
  );
  const start = Math.min(first, breakEven) - fit.se;
  const step = (Math.max(last, breakEven, fit.estimate + 2 * fit.se) + fit.se - start) / STEPS;
  const cumulative = Array.from({ length: STEPS + 1 }, (_, i) => effectCdf(distribution, start + i * step));
  const rois = cumulative.slice(1).map((_, i) => start + (i + 0.5) * step);
  return {
    rois,
    density: rois.map((_, i) => (cumulative[i + 1] - cumulative[i]) / step),
    unadjusted: rois.map((value) => normalDensity((value - fit.estimate) / se) / se),
    probability: 1 - effectCdf(distribution, breakEven),
    low,
    high,
  };
}
