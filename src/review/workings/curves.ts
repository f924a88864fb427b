import { FITTED_QUANTILES, type Posterior } from "../../bias/posterior";
import type { SkewedCurve } from "../../bias/skewed-curve";

/** Below this, EXP(skew*score)-1 loses more digits than ignoring the skew does. */
const LEAST_SKEW = 1e-8;

/** P(ROI > break-even) under a bias. `direction` and `spread` are expressions, left out for none. */
export function probabilityAt(posterior: Posterior, bias: { direction?: string; spread?: string } = {}): string {
  const threshold = bias.direction ? `({breakEven}+${bias.direction}*{size})` : "{breakEven}";
  const sigma = bias.spread && `(${bias.spread}*{size})`;
  if (posterior.kind === "normal")
    return `NORMSDIST(({estimate}-${threshold})/${sigma ? `SQRT({sd}^2+${sigma}^2)` : "{sd}"})`;
  const above = `SUMPRODUCT(--({values}>${threshold}))`;
  return `${sigma ? `IF(${sigma}=0,${above},SUMPRODUCT(NORMSDIST(({values}-${threshold})/${sigma})))` : above}/{count}`;
}

/** A fitted curve's ROI at a standard normal score. */
export function curveAt({ skew }: SkewedCurve, score: string): string {
  return `{median}+{scale}*${Math.abs(skew) < LEAST_SKEW ? score : `(EXP({skew}*${score})-1)/{skew}`}`;
}

/** The prior's own probability of clearing break-even. */
export function priorProbability(prior: Posterior): string {
  if (prior.kind === "normal") return "NORMSDIST(({priorMean}-{breakEven})/{priorSd})";
  if (prior.kind === "draws") return "SUMPRODUCT(--({priorValues}>{breakEven}))/COUNT({priorValues})";
  const offset = "({breakEven}-{priorMedian})/{priorScale}";
  // Rounded to a whole number of quantiles, as counting them would give.
  const above = (score: string): string => `1-ROUND(NORMSDIST(${score})*${FITTED_QUANTILES},0)/${FITTED_QUANTILES}`;
  if (Math.abs(prior.curve.skew) < LEAST_SKEW) return above(offset);
  const growth = `1+{priorSkew}*${offset}`;
  return `IF(${growth}>0,${above(`LN(${growth})/{priorSkew}`)},IF({priorSkew}>0,1,0))`;
}
