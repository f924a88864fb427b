import { refuse } from "../refusal";

/**
 * The E-value of VanderWeele and Ding: the risk ratio that a confounder needs with both the exposure and the outcome
 * to explain an observed ratio away.
 *
 * @example eValue(3.9) // 7.26
 */
export function eValue(ratio: number): number {
  const harmful = awayFromOne(ratio, "estimate");
  return harmful + Math.sqrt(harmful) * Math.sqrt(harmful - 1);
}

/** The E-value of the interval's limit nearer 1. It is 1 when the interval includes 1. */
export function eValueOfInterval(ratio: number, low: number, high: number): number {
  checkRatio(low, "low");
  if (!(low <= high)) refuse({ code: "limitsReversed", low, high });
  if (!(low <= ratio && ratio <= high)) refuse({ code: "ratioOutsideInterval", ratio, low, high });
  return low <= 1 && high >= 1 ? 1 : eValue(low > 1 ? low : high);
}

/** The ratio, inverted when it is below 1. */
export function awayFromOne(ratio: number, name: string): number {
  checkRatio(ratio, name);
  return Math.max(ratio, 1 / ratio);
}

function checkRatio(ratio: number, name: string): void {
  if (!(ratio > 0)) refuse({ code: "ratioNotPositive", name, ratio });
}
