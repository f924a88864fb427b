import { FITTED_QUANTILES, type Posterior } from "../../bias/posterior";
import type { SkewedCurve } from "../../bias/skewed-curve";
import { type Channel, knownPrior } from "../../study/study";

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

/** A distribution beside the ROI's own, of which only the probability of clearing break-even is needed. */
export type SideDistribution = "prior" | "next";

export function sideDistribution(channel: Channel, side: SideDistribution): Posterior | undefined {
  return side === "prior" ? knownPrior(channel)?.distribution : channel.marginal;
}

/** The probability that the prior, or the marginal ROI, gives of clearing break-even. */
export function sideProbability(distribution: Posterior, side: SideDistribution): string {
  if (distribution.kind === "normal") return `NORMSDIST(({${side}Mean}-{breakEven})/{${side}Sd})`;
  if (distribution.kind === "draws") return `SUMPRODUCT(--({${side}Values}>{breakEven}))/COUNT({${side}Values})`;
  const [offset, skew] = [`({breakEven}-{${side}Median})/{${side}Scale}`, `{${side}Skew}`];
  // Rounded to a whole number of quantiles, as counting them would give.
  const above = (score: string): string => `1-ROUND(NORMSDIST(${score})*${FITTED_QUANTILES},0)/${FITTED_QUANTILES}`;
  if (Math.abs(distribution.curve.skew) < LEAST_SKEW) return above(offset);
  const growth = `1+${skew}*${offset}`;
  return `IF(${growth}>0,${above(`LN(${growth})/${skew}`)},IF(${skew}>0,1,0))`;
}
