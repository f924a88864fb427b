import type { Verdict } from "../decisions/verdict";
import { FRAGILE_UP_TO, LEAST_CONTRACTION } from "../decisions/verdict";
import { countOf, formatPercent } from "../format";

export const CANNOT_DETECT =
  "This analysis cannot detect confounding. It says how much hidden bias a decision can absorb, not how much there is.";

export const INDEPENDENCE_LIMIT =
  "The bias is taken to be independent of the true ROI. That is exact for a model with a flat prior, and approximate under an informative ROI prior.";

export const POSTERIOR_RV = "RV uses the model's own sd, and a tight prior inflates it.";

export function hiddenRowsNote(count: number, table: string): string {
  return `Left out of the ${table}: ${countOf(count, "hidden or filtered row")}.`;
}

export const VERDICT_MEANINGS: Record<Verdict, string> = {
  "not assessable": "The input cannot be used, so nothing is known either way.",
  "not supported": "Even with no bias, it does not clear break-even with the required confidence.",
  overturned: "A confounder as strong as a measured one would be enough to change the decision.",
  "prior-driven": `The data removed under ${formatPercent(LEAST_CONTRACTION)} of the prior's variance, so the ROI is mostly an assumption.`,
  fragile: `An overstatement of ${formatPercent(FRAGILE_UP_TO)} or less changes the decision.`,
  resilient: `It takes an overstatement of more than ${formatPercent(FRAGILE_UP_TO)} to change the decision.`,
};
