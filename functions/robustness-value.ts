import { robustnessValue } from "../src/regression/robustness-value";
import { number, optionalNumber } from "./boundary/arguments";
import { numberResult } from "./boundary/results";

/**
 * The robustness value: the partial R² that a confounder needs with both spend and the outcome to explain an estimate away.
 * @customfunction RV.SHORT RV
 * @param t The coefficient's t statistic, from the classical OLS standard error.
 * @param df The residual degrees of freedom.
 * @param [q] The share of the estimate to explain away. Default 1.
 * @param [alpha] A significance level, such as 0.05, to lose significance rather than the estimate.
 */
export function rv(t: number, df: number, q?: number, alpha?: number): number {
  return numberResult(() =>
    robustnessValue(number(t, "t"), number(df, "df"), {
      q: optionalNumber(q, "q"),
      alpha: optionalNumber(alpha, "alpha"),
    }),
  );
}

/**
 * RV under its full name: the partial R² that a confounder needs with both spend and the outcome to explain an estimate away.
 * @customfunction ROBUSTNESSVALUE ROBUSTNESSVALUE
 * @param t The coefficient's t statistic, from the classical OLS standard error.
 * @param df The residual degrees of freedom.
 * @param [q] The share of the estimate to explain away. Default 1.
 * @param [alpha] A significance level, such as 0.05, to lose significance rather than the estimate.
 */
export function rvInFull(t: number, df: number, q?: number, alpha?: number): number {
  return rv(t, df, q, alpha);
}
