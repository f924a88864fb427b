import { quote } from "../format";
import { refuse } from "../refusal";

const ACCEPTED = ["riskratio", "rateratio", "prevalenceratio"];
const CHOICES = `"risk ratio", "rate ratio" or "prevalence ratio"`;

const REASONS: [RegExp, string][] = [
  [
    /^([mi]?(roi|roas)|returnon.*|cpa|cpik)$/,
    "An ROI or ROAS is a ratio of continuous quantities, not of risks, so it has no E-value. Use LEEWAY.TIPPINGPOINT to find how much bias it can absorb.",
  ],
  [
    /^(or|odds(ratio)?)$/,
    `An odds ratio needs a conversion that depends on how rare the outcome is. Convert it first, and give the measure as "risk ratio".`,
  ],
  [
    /^(hr|hazard(ratio)?)$/,
    `A hazard ratio needs a conversion that depends on how rare the outcome is by the end of follow-up. Convert it first, and give the measure as "risk ratio".`,
  ],
];

/** Refuses any measure that the E-value does not apply to. `key` is `typed` in lower case, without separators. */
export function checkMeasure(typed: string, key: string): void {
  if (ACCEPTED.includes(key)) return;
  if (key === "")
    refuse(`No measure was given. Say what the estimate is: ${CHOICES}. For an ROI, use LEEWAY.TIPPINGPOINT.`);
  refuse(
    REASONS.find(([pattern]) => pattern.test(key))?.[1] ??
      `${quote(typed)} is not a measure that has an E-value. Give ${CHOICES}. For a continuous effect, use LEEWAY.TIPPINGPOINT.`,
  );
}
