import { type CheckedAgainst, FRAGILE_UP_TO, type Verdict } from "../decisions/verdict";
import { countOf, formatPercent } from "../format";

export const CANNOT_DETECT =
  "This analysis cannot detect confounding. It says how much hidden bias a decision can absorb, not how much there is.";

export const INDEPENDENCE_LIMIT =
  "The bias is taken to be independent of the true ROI. That is exact for a model with a flat prior, and approximate under an informative ROI prior.";

export const ON_REVENUE = "It is judged on revenue, before costs of goods: no margin was given.";

export const POSTERIOR_RV = "RV uses the model's own sd, and a tight prior inflates it.";

export function hiddenRowsNote(count: number, table: string): string {
  return `Left out of the ${table}: ${countOf(count, "hidden or filtered row")}.`;
}

/** For a reader with no statistics. */
export const VERDICT_MEANINGS: Record<Verdict, string> = {
  "not assessable": "Its figures could not be used, so nothing is known either way.",
  "not supported": "Even if the model is right, it does not show that the channel pays.",
  overturned: "The model says that it pays, but a test or a realistic error in the model undoes that.",
  "prior-driven": "Its return is mostly the modeller's starting assumption, not something that the data showed.",
  fragile: `It pays, unless the model overstates its return by ${formatPercent(FRAGILE_UP_TO)} or even less.`,
  resilient: `It still pays if the model overstates its return by ${formatPercent(FRAGILE_UP_TO)}.`,
  confirmed: "An experiment showed that it pays.",
};

export const CHECK_MEANINGS: Record<CheckedAgainst, string> = {
  experiment: "A test measured what it really returns.",
  benchmark: "Its room for error was compared with the pull of something measured, such as price.",
  nothing: "Nothing has measured how far the model could be wrong about it.",
};
