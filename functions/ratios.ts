import { cornfield } from "../src/ratios/cornfield";
import { eValue, eValueOfInterval } from "../src/ratios/e-value";
import { checkMeasure } from "../src/ratios/measures";
import { keyOf } from "../src/reading/cells";
import { refuse } from "../src/refusal";
import { cornfieldTable } from "../src/reporting/regression/label-tables";
import { number, optionalNumber, optionalText } from "./boundary/arguments";
import { tableOrRefusalText, tableResult } from "./boundary/results";

/**
 * What kind of ratio the estimate is.
 * @customenum {string}
 */
export enum Measure {
  /** A ratio of two probabilities, such as conversion among the exposed and the unexposed. */
  riskRatio = "risk_ratio",
  /** A ratio of two rates of events per unit of time. */
  rateRatio = "rate_ratio",
  /** A ratio of two shares at one moment. */
  prevalenceRatio = "prevalence_ratio",
}

/**
 * The E-value: the risk ratio that a confounder needs with both exposure and outcome to explain a ratio away. Not for an ROI.
 * @customfunction EVALUE EVALUE
 * @param estimate The observed ratio.
 * @param [measure] "risk_ratio", "rate_ratio" or "prevalence_ratio". Anything else, or none, is refused with the reason.
 * @param [low] The interval's lower limit. With both limits, a second cell gives the interval's E-value.
 * @param [high] The interval's upper limit.
 */
export function eValueOfRatio(estimate: number, measure?: Measure, low?: number, high?: number): unknown[][] {
  return tableOrRefusalText(() => {
    const typed = optionalText(measure, "measure") ?? "";
    checkMeasure(typed, keyOf(typed));
    const ratio = number(estimate, "estimate");
    const [lower, upper] = [optionalNumber(low, "low"), optionalNumber(high, "high")];
    if (lower === undefined && upper === undefined) return [[eValue(ratio)]];
    if (lower === undefined || upper === undefined) refuse({ code: "oneLimitOnly" });
    return [[eValue(ratio), eValueOfInterval(ratio, lower, upper)]];
  });
}

/**
 * Whether a confounder with two given risk ratios could explain an observed risk ratio away.
 * @customfunction CORNFIELD CORNFIELD
 * @param riskRatio The observed risk ratio.
 * @param rrExposure The risk ratio between the exposure and the confounder, at least 1.
 * @param rrOutcome The risk ratio between the confounder and the outcome, at least 1.
 */
export function cornfieldConditions(riskRatio: number, rrExposure: number, rrOutcome: number): unknown[][] {
  return tableResult(() =>
    cornfieldTable(
      cornfield(number(riskRatio, "riskRatio"), number(rrExposure, "rrExposure"), number(rrOutcome, "rrOutcome")),
    ),
  );
}
