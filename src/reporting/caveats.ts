import { type CheckedAgainst, FRAGILE_UP_TO, type Verdict } from "../decisions/verdict";
import { formatPercent } from "../format";

export const CANNOT_DETECT =
  "This analysis cannot detect hidden bias. It says how much of it a decision can absorb, not how much there is.";

export const INDEPENDENCE_LIMIT =
  "The bias is taken to be independent of the true ROI. That is exact for a model with a flat prior, and approximate under an informative ROI prior.";

export const ON_REVENUE = "It is judged on revenue, before costs of goods: no margin was given.";

export const POSTERIOR_RV = "RV uses the model's own sd, and a tight prior inflates it.";

/** For a reader with no statistics. */
export const VERDICT_MEANINGS: Record<Verdict, string> = {
  "not assessable": "Its figures could not be used, so nothing is known either way.",
  "not supported": "Even if the model is right, it is not shown to pay.",
  overturned: "It pays in the model, but a test or a realistic error in the model undoes that.",
  "prior-driven": "Its return is mostly the modeller's starting assumption, not what the data showed.",
  fragile: `It pays, but may not if ${formatPercent(FRAGILE_UP_TO)} of its credited sales would have come anyway.`,
  resilient: `It still pays if ${formatPercent(FRAGILE_UP_TO)} of its credited sales would have come anyway.`,
  confirmed: "An experiment showed that it pays.",
};

export const CHECK_MEANINGS: Record<CheckedAgainst, string> = {
  experiment: "A test measured what it really returns.",
  benchmark:
    "Its room for error was compared with the error that a hidden factor as strong as a measured one would cause.",
  nothing: "Nothing has measured how far the model could be wrong about it.",
};
