import { isAtLeast } from "../../decisions/verdict";
import { formatLevel, formatNumber, formatPercent, listOf } from "../../format";
import type { FitOverTime } from "../../regression/fit-over-time";
import type { FittedChannel } from "../../regression/weekly-model";
import { sampleVariance } from "../../numerics/moments";
import { type CarryoverPoint, type VerdictRun, verdictRuns } from "./across-carryovers";

// The weekly regression, for a reader with no statistics.

export const WEEKLY_WORDS = {
  purpose:
    "Weekly sales and spend show how far a model could be wrong, by what price, promotions and the like do to each channel's return. With no model, they give the returns too.",
  layout: "Give one row for each week, or for each week and region. Days and months will do.",
  confounders:
    "Mark as a confounder any column that moves sales and that budgets follow, such as price or promotions. Each becomes a check on the returns. Only you can know, so Leeway never proposes it.",
  noConfounder:
    "No column is marked as a confounder, so this table checks nothing. Mark one that moves sales and that budgets follow, such as price.",
  onRevenue: "These are judged on revenue, before costs of goods. Type your margin under Verdicts.",
  value: "Conversions become revenue when you say what one is worth.",
  carryover:
    "Carryover is the share of an effect that is still there one row later. Leave it empty and Leeway fits it.",
  undatedCarryover:
    "Carryover is the share of an effect that is still there one row later. With no date it cannot be fitted.",
  saturation: "Optional. Half saturation is the built-up spend at which a channel gives half of the most that it can.",
  groups: "Confounders with the same name count together, as one stronger check.",
  zeros: "Exports often write 0 where they have no figure. A row with such a 0 is left out.",
  multiple: "1 takes a hidden influence to be as strong as the strongest confounder. Type 2 for a harder check.",
  acrossCarryovers: "Carryover is how much of an effect lasts into the next period. The data rarely pin it down.",
  notInModel: "The model has no channel of this name, so this changes no verdict.",
  modelStands: "The chart is the weekly data's own return. The verdict is the model's, as checked at that carryover.",
  leavingOut:
    "Leeway can refit every channel without the dates that this one hangs on. Their spend still carries over.",
  hideRows: "To go on without them, hide or filter out those rows in the sheet.",
  priors: "These Beta priors are your guesses. The data cannot check them, and more data never sharpens them.",
  extremes: "The ROI if the confounder explained all or most of what the regression leaves unexplained.",
  hideOne:
    "Had this column gone unmeasured, would the others have warned of its effect? Often not: a benchmark is an argument, and no guarantee.",
};

/** "carryover 40%, fitted" */
export function carryoverLabel({
  carryover,
  isCarryoverFitted,
}: Pick<FittedChannel, "carryover" | "isCarryoverFitted">): string {
  if (carryover === 0) return isCarryoverFitted ? "no carryover found" : "no carryover";
  return `carryover ${formatLevel(carryover)}, ${isCarryoverFitted ? "fitted" : "typed"}`;
}

/** How closely the fit follows the outcome, and what that does not show. */
export function fitSentence({ actual, fitted }: FitOverTime): string {
  const share = 1 - sampleVariance(actual.map((value, i) => value - fitted[i])) / sampleVariance(actual);
  const follows = share > 0 ? `${formatPercent(Math.min(share, 0.99))} of` : "none of";
  return `The fit follows ${follows} the ups and downs. A peak that it misses may need a column, such as a holiday. A close fit does not show that the returns are right.`;
}

function carryoverSpan(from: number, to: number): string {
  return from === to ? formatLevel(from) : `${formatLevel(from)} to ${formatLevel(to)}`;
}

/** "30% to 50% (40% is in use)" */
export function runLabel({ from, to }: Pick<VerdictRun, "from" | "to">, used: number): string {
  if (used < from || used > to) return carryoverSpan(from, to);
  return `${carryoverSpan(from, to)} (${from === to ? "" : `${formatLevel(used)} is `}in use)`;
}

/** What the carryovers that the data allow do to a channel's return and its verdict. */
export function acrossCarryoversSentence(points: CarryoverPoint[]): string {
  if (points.length === 1) return `The data allow only a carryover of about ${formatLevel(points[0].carryover)}.`;
  const rois = points.map(({ roi }) => roi);
  const allowed = carryoverSpan(points[0].carryover, points[points.length - 1].carryover);
  const returns = `From a carryover of ${allowed}, the return runs between ${formatNumber(Math.min(...rois))} and ${formatNumber(Math.max(...rois))}.`;
  const used = points.find(({ isUsed }) => isUsed)?.judged?.verdict;
  if (!used) return returns;
  const verdicts = [...new Set(verdictRuns(points).map(({ verdict }) => verdict))];
  if (verdicts.length === 1 && used !== "not assessable") return `${returns} The verdict is the same throughout.`;
  if (used === "not assessable") return `${returns} It has no verdict at the one in use.`;
  const worse = verdicts.filter((verdict) => !isAtLeast(verdict, used));
  return worse.length > 0
    ? `${returns} The verdict depends on it: at other carryovers that fit the data, it is ${listOf(worse).replace(" and ", " or ")}.`
    : `${returns} The verdict changes along the way, but none is worse than the one in use.`;
}
