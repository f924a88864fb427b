import { tQuantile } from "../numerics/t-and-beta";
import { refuse } from "../refusal";
import { checkAlpha, checkDf } from "./robustness-value";

/** A coefficient with its classical OLS error. Any other kind of error breaks the identities here. */
export interface Estimate {
  estimate: number;
  se: number;
  df: number;
}

/** A column's partial R² with spend, given the other regressors, and with the outcome, given those and spend. */
export interface Strength {
  r2Spend: number;
  r2Outcome: number;
}

export interface Adjusted {
  /** A size, in the estimate's units. */
  bias: number;
  estimate: number;
  se: number;
  /** Undefined when the confounder leaves no error. */
  t?: number;
  low: number;
  high: number;
}

/** The size of the bias from leaving out a confounder of this strength (Cinelli and Hazlett), in the estimate's units. */
export function biasOf({ se, df }: Estimate, { r2Spend, r2Outcome }: Strength): number {
  return se * Math.sqrt((df * r2Outcome * r2Spend) / (1 - r2Spend));
}

/** The value of r2Outcome × r2Spend / (1 − r2Spend) at which the bias brings the estimate down to break-even. */
export function strengthToBreakEven({ estimate, se, df }: Estimate, breakEven: number): number {
  return (Math.max(0, estimate - breakEven) / se) ** 2 / df;
}

/** The estimate moved toward 0 by the bias, and past 0 when the bias is the larger. */
export function adjustedEstimate(fit: Estimate, confounder: Strength): number {
  return fit.estimate - (fit.estimate < 0 ? -1 : 1) * biasOf(fit, confounder);
}

/** What the regression would report if it included the confounder. */
export function adjust(fit: Estimate, confounder: Strength, alpha: number = 0.05): Adjusted {
  checkEstimate(fit, 2);
  checkStrength(confounder);
  checkAlpha(alpha);
  const estimate = adjustedEstimate(fit, confounder);
  const se = fit.se * Math.sqrt(((1 - confounder.r2Outcome) / (1 - confounder.r2Spend)) * (fit.df / (fit.df - 1)));
  const margin = -tQuantile(alpha / 2, fit.df - 1) * se;
  const t = se > 0 ? estimate / se : undefined;
  return { bias: biasOf(fit, confounder), estimate, se, t, low: estimate - margin, high: estimate + margin };
}

/** The share of the outcome's remaining variance that the column itself explains. */
export function partialR2({ estimate, se, df }: Estimate): number {
  return 1 / (1 + df / (estimate / se) ** 2);
}

export function checkEstimate({ se, df }: Estimate, fewestDf: number): void {
  if (!(se > 0)) refuse({ code: "olsErrorNotPositive", se });
  checkDf(df, fewestDf);
}

export function checkStrength({ r2Spend, r2Outcome }: Strength): void {
  if (!(r2Spend >= 0 && r2Spend < 1)) refuse({ code: "r2SpendOutOfRange", r2Spend });
  if (!(r2Outcome >= 0 && r2Outcome <= 1)) refuse({ code: "r2OutcomeOutOfRange", r2Outcome });
}
