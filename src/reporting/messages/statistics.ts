import { countOf, formatLevel, formatNumber, formatPercent, quote } from "../../format";
import type { Catalogue, Voice } from "./voice";

const RATIOS = `"risk ratio", "rate ratio" or "prevalence ratio"`;

/** About the figures that a formula of bias is given. */
export const STATISTICS = {
  breakEvenNotPositive: ({ breakEven }: { breakEven: number }, { face, option }: Voice) =>
    breakEven === 0
      ? `The break-even is 0${face === "formula" ? " or an empty cell" : ""}, and any effect at all clears 0. Give the ROI at which a channel pays for itself, such as 1, or ${face === "command" ? `${option("breakEven", "any")}` : 'the text "any"'} if any effect will do.`
      : `The break-even is ${breakEven}. Give the ROI at which a channel pays for itself, above 0.`,
  confidenceOutOfRange: ({ confidence }: { confidence: number }, { face }: Voice) =>
    face === "pane"
      ? `The confidence is ${formatLevel(confidence)}. Give one above 50% and below 100%.`
      : `The confidence is ${confidence}. Give a fraction above 0.5 and below 1, such as 0.9 for 90%.`,
  spreadNegative: ({ spread }: { spread: number }, { face }: Voice) =>
    face === "pane"
      ? `The spread is ${formatPercent(spread)}. Give 0% or more, such as 5%.`
      : `The spread is ${spread}. Give a fraction of the estimate, 0 or more, such as 0.05 for 5%.`,
  meanNotPositive: ({ mean }: { mean: number }) =>
    `Most draws clear break-even, yet their mean is ${formatNumber(mean)}, so a bias cannot be a share of it. Check for diverged, very negative draws.`,
  crossingNotFound: () =>
    "The probability stays too close to the confidence to find where it crosses. Change the confidence slightly.",

  tooFewPlacebos: ({ count }: { count: number }) =>
    `The placebos hold ${countOf(count, "number")}. Give at least 2 placebo estimates.`,
  placeboErrorNegative: ({ se }: { se: number }) =>
    `The standard error is ${se}. Give the standard error of one placebo estimate: 0 or more.`,
  noGaps: () => "There is no lift test. Give at least one model ROI and test ROI, with their errors.",
  gapOfZero: ({ test }: { test: number }) =>
    `modelRoi is 0 or empty for test ${test}, so a gap cannot be a fraction of it. Leave that test out.`,
  gapWithoutError: ({ of, error, test }: { of: "model" | "test"; error: number; test: number }) =>
    `${of === "model" ? "modelSd" : "testSe"} is ${error} for test ${test}. Give a standard error above 0.`,

  ratioBelowOne: ({ name, ratio }: { name: string; ratio: number }) =>
    `${name} is ${ratio}. Give a risk ratio of at least 1; invert one that is below 1.`,
  ratioNotPositive: ({ name, ratio }: { name: string; ratio: number }) =>
    `${name} is ${ratio}. Give a ratio above 0, not its logarithm or a difference.`,
  limitsReversed: ({ low, high }: { low: number; high: number }) =>
    `low (${low}) is above high (${high}). Give the interval's lower limit first.`,
  ratioOutsideInterval: ({ ratio, low, high }: { ratio: number; low: number; high: number }) =>
    `The estimate ${ratio} is outside its interval, ${low} to ${high}. Check the order of the arguments.`,
  oneLimitOnly: () => "The interval has only one limit. Give both low and high.",
  noRatioMeasure: () =>
    `No measure was given. Say what the estimate is: ${RATIOS}. For an ROI, use LEEWAY.TIPPINGPOINT.`,
  roiHasNoEValue: () =>
    "An ROI or ROAS is a ratio of continuous quantities, not of risks, so it has no E-value. Use LEEWAY.TIPPINGPOINT to find how much bias it can absorb.",
  ratioNeedsConversion: ({ ratio }: { ratio: "odds" | "hazard" }) =>
    `${ratio === "odds" ? "An odds" : "A hazard"} ratio needs a conversion that depends on how rare the outcome is${ratio === "odds" ? "" : " by the end of follow-up"}. Convert it first, and give the measure as "risk ratio".`,
  unknownRatioMeasure: ({ typed }: { typed: string }) =>
    `${quote(typed)} is not a measure that has an E-value. Give ${RATIOS}. For a continuous effect, use LEEWAY.TIPPINGPOINT.`,
} satisfies Catalogue;
