import { normalDensity } from "../numerics/distributions";
import { findRoot } from "../numerics/find-root";
import { type BetaShapes, halfGammaRatio, logOfShare, logitBeta } from "../numerics/logit-beta";
import { type Piecewise, integrate, interpolate, piecewiseAt } from "../numerics/quadrature";
import { refuse } from "../refusal";
import { type Estimate, checkEstimate } from "./omitted-variable";

/** Beliefs about a confounder. The data cannot sharpen them. */
export interface StrengthPriors {
  /** Beta priors on its two partial R² values. */
  spend: BetaShapes;
  outcome: BetaShapes;
  /** The probability that it moved the estimate away from 0. */
  overstated: number;
}

/** The true effect: the estimate, plus its sampling error, plus or minus the bias. */
export interface EffectDistribution {
  estimate: number;
  se: number;
  /** The probability that the bias is subtracted. */
  downward: number;
  /** The cdf of ln(|bias| / se). */
  logBiasCdf: Piecewise;
  /** Undefined where the prior's tail is too heavy for them to exist. */
  mean?: number;
  sd?: number;
}

const SHAPES = { least: 0.001, most: 1e9 };
/** Below the first a bias is nothing beside the sampling error; above the second it overflows. */
const LOG_BIAS = { least: -25, most: 700 };
const NORMAL_REACH = 7;

/** Integrates over both priors once, so that each later probability is one short integral. */
export function effectDistribution(fit: Estimate, priors: StrengthPriors): EffectDistribution {
  checkEstimate(fit, 1);
  checkPriors(priors);
  const { estimate, se, df } = fit;
  const [spend, outcome] = [logitBeta(priors.spend), logitBeta(priors.outcome)];
  // (bias / se)² is df times the outcome's R² times the odds of the spend's R².
  const cdf = (logBias: number): number => {
    const logProduct = 2 * logBias - Math.log(df);
    return integrate((v) => outcome.density(v) * spend.cdf(logProduct - logOfShare(v)), outcome.breaks, 1e-11);
  };
  const logBiasCdf = interpolate(cdf, [LOG_BIAS.least, -5, 0, 5, 25, LOG_BIAS.most], 1e-9);
  const downward = estimate < 0 ? 1 - priors.overstated : priors.overstated;
  return { estimate, se, downward, logBiasCdf, ...moments(fit, priors, downward) };
}

/** P(effect <= value). */
export function effectCdf(distribution: EffectDistribution, value: number): number {
  return standardCdf(distribution, (value - distribution.estimate) / distribution.se);
}

/** Undefined when the quantile is too far out to represent. */
export function effectQuantile(distribution: EffectDistribution, share: number): number | undefined {
  const excess = (x: number): number => standardCdf(distribution, Math.sinh(x)) - share;
  const reach = [4, 16, LOG_BIAS.most].find((x) => excess(-x) < 0 && excess(x) > 0);
  if (reach === undefined) return undefined;
  const quantile = distribution.estimate + distribution.se * Math.sinh(findRoot(excess, -reach, reach));
  return Number.isFinite(quantile) ? quantile : undefined;
}

function standardCdf({ downward, logBiasCdf }: EffectDistribution, t: number): number {
  const errorPlusBiasCdf = (limit: number): number => {
    if (limit <= -NORMAL_REACH) return 0;
    const joint = (z: number): number => normalDensity(z) * piecewiseAt(logBiasCdf, Math.log(Math.max(limit - z, 0)));
    return integrate(joint, [-NORMAL_REACH, Math.min(limit, NORMAL_REACH)], 1e-9);
  };
  const lowered = downward > 0 ? downward * (1 - errorPlusBiasCdf(-t)) : 0;
  const raised = downward < 1 ? (1 - downward) * errorPlusBiasCdf(t) : 0;
  return Math.min(Math.max(lowered + raised, 0), 1);
}

function moments(
  { estimate, se, df }: Estimate,
  { spend, outcome }: StrengthPriors,
  downward: number,
): Pick<EffectDistribution, "mean" | "sd"> {
  if (spend.b <= 0.5) return {};
  const rootOdds = halfGammaRatio(spend.a) / halfGammaRatio(spend.b - 0.5);
  const rootOutcome = halfGammaRatio(outcome.a) / halfGammaRatio(outcome.a + outcome.b);
  const shift = (1 - 2 * downward) * Math.sqrt(df) * rootOdds * rootOutcome;
  const mean = estimate + se * shift;
  if (spend.b <= 1) return { mean };
  const meanSquare = df * (spend.a / (spend.b - 1)) * (outcome.a / (outcome.a + outcome.b));
  return { mean, sd: se * Math.sqrt(1 + Math.max(meanSquare - shift ** 2, 0)) };
}

function checkPriors(priors: StrengthPriors): void {
  for (const link of ["spend", "outcome"] as const) {
    for (const which of ["a", "b"] as const) {
      const shape = priors[link][which];
      if (!(shape >= SHAPES.least && shape <= SHAPES.most)) refuse({ code: "betaShapeOutOfRange", link, which, shape });
    }
  }
  const { overstated } = priors;
  if (!(overstated >= 0 && overstated <= 1)) refuse({ code: "overstatedOutOfRange", overstated });
}
