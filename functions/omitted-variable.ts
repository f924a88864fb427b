import { DEFAULT_DECISION } from "../src/bias/decision";
import { readRanges } from "../src/reading/weekly/ranges";
import { boundConfounder } from "../src/regression/bounds";
import { type Estimate, type Strength, adjust } from "../src/regression/omitted-variable";
import { plantConfounder, relativeBiasBound } from "../src/regression/single-spend";
import { effectDistribution } from "../src/regression/strength-priors";
import { adjustedTable, effectTable, plantedColumn } from "../src/reporting/regression/label-tables";
import { number, optionalBreakEven, optionalNumber, optionalRange, range } from "./boundary/arguments";
import { numberResult, tableResult } from "./boundary/results";

/**
 * The most bias that a confounder as strong as a measured column could cause, as a fraction of spend's OLS coefficient.
 * @customfunction BENCHBIAS BENCHBIAS
 * @param outcome One column of sales, with or without a header.
 * @param spend One column of the channel's spend, of the same height.
 * @param benchmark The measured confounder: one or more columns of numbers or text.
 * @param [controls] The other regressors. It may include the outcome, spend and benchmark columns.
 * @param [kd] How many times as strongly as the benchmark the confounder drives spend. Default 1.
 * @param [ky] How many times as strongly it drives the outcome. Default kd.
 */
export function benchBias(
  outcome: unknown[][],
  spend: unknown[][],
  benchmark: unknown[][],
  controls?: unknown[][],
  kd?: number,
  ky?: number,
): number {
  return numberResult(() => {
    const { data } = readRanges({
      outcome: range(outcome),
      spend: range(spend),
      benchmark: range(benchmark),
      controls: optionalRange(controls),
    });
    return relativeBiasBound(data, optionalNumber(kd, "kd"), optionalNumber(ky, "ky"));
  });
}

/**
 * From a benchmark's two partial R² values, those of a confounder some times as strong: with spend, then with the outcome.
 * @customfunction BENCHR2 BENCHR2
 * @param r2Spend The benchmark's partial R² with spend, given the other regressors.
 * @param r2Outcome Its partial R² with the outcome, given spend and the other regressors.
 * @param [kd] How many times as strongly the confounder drives spend. Default 1.
 * @param [ky] How many times as strongly it drives the outcome. Default kd.
 */
export function benchR2(r2Spend: number, r2Outcome: number, kd?: number, ky?: number): unknown[][] {
  return tableResult(() => {
    const bound = boundConfounder(strength(r2Spend, r2Outcome), optionalNumber(kd, "kd"), optionalNumber(ky, "ky"));
    return [[bound.r2Spend, bound.r2Outcome]];
  });
}

/**
 * A coefficient after adjusting for a confounder of a given strength. Its Bias row is in the estimate's units.
 * @customfunction ADJUSTED ADJUSTED
 * @param estimate The OLS coefficient or ROI.
 * @param se Its classical OLS standard error.
 * @param df The residual degrees of freedom.
 * @param r2Spend The confounder's partial R² with spend.
 * @param r2Outcome The confounder's partial R² with the outcome.
 * @param [alpha] The interval's significance level. Default 0.05.
 */
export function adjusted(
  estimate: number,
  se: number,
  df: number,
  r2Spend: number,
  r2Outcome: number,
  alpha?: number,
): unknown[][] {
  return tableResult(() =>
    adjustedTable(adjust(fit(estimate, se, df), strength(r2Spend, r2Outcome), optionalNumber(alpha, "alpha"))),
  );
}

/**
 * A made-up confounder column of a given strength. Add it to your own regression to check the predicted bias.
 * @customfunction PLANT PLANT
 * @param outcome One column of sales, with or without a header.
 * @param spend One column of the channel's spend, of the same height.
 * @param controls The other regressors, or an empty cell for none.
 * @param r2Spend The partial R² that the column will have with spend.
 * @param r2Outcome The partial R² that it will have with the outcome.
 * @param [sign] 1 if adding the column should lower the coefficient (the default), or -1 to raise it.
 */
export function plant(
  outcome: unknown[][],
  spend: unknown[][],
  controls: unknown[][],
  r2Spend: number,
  r2Outcome: number,
  sign?: number,
): unknown[][] {
  return tableResult(() => {
    const read = readRanges({ outcome: range(outcome), spend: range(spend), controls: optionalRange(controls) });
    return plantedColumn(read, plantConfounder(read.data, strength(r2Spend, r2Outcome), optionalNumber(sign, "sign")));
  });
}

/**
 * The true effect under Beta priors on a confounder's strength: its chance of clearing break-even, mean, sd and 90% interval.
 * @customfunction BAYESBIAS BAYESBIAS
 * @param estimate The OLS coefficient or ROI.
 * @param se Its classical OLS standard error.
 * @param df The residual degrees of freedom.
 * @param spendA The first shape of the prior on the partial R² with spend.
 * @param spendB Its second shape. The mean needs it above 0.5, and the sd above 1.
 * @param outcomeA The first shape of the prior on the partial R² with the outcome.
 * @param outcomeB Its second shape.
 * @param [overstated] The probability that the confounder overstates the effect. Default 1.
 * @param [breakEven] The ROI at which the channel pays for itself, or "any" for any effect. Default 1.
 */
export function bayesBias(
  estimate: number,
  se: number,
  df: number,
  spendA: number,
  spendB: number,
  outcomeA: number,
  outcomeB: number,
  overstated?: number,
  breakEven?: unknown,
): unknown[][] {
  return tableResult(() => {
    const effect = effectDistribution(fit(estimate, se, df), {
      spend: { a: number(spendA, "spendA"), b: number(spendB, "spendB") },
      outcome: { a: number(outcomeA, "outcomeA"), b: number(outcomeB, "outcomeB") },
      overstated: optionalNumber(overstated, "overstated") ?? 1,
    });
    return effectTable(effect, optionalBreakEven(breakEven) ?? DEFAULT_DECISION.breakEven);
  });
}

function fit(estimate: unknown, se: unknown, df: unknown): Estimate {
  return { estimate: number(estimate, "estimate"), se: number(se, "se"), df: number(df, "df") };
}

function strength(r2Spend: unknown, r2Outcome: unknown): Strength {
  return { r2Spend: number(r2Spend, "r2Spend"), r2Outcome: number(r2Outcome, "r2Outcome") };
}
