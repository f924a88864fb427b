import { allocationResult, planResult } from "../../src/analysis/results";
import type { Analysis } from "../../src/analysis/analysis";
import { survives } from "../../src/decisions/allocation";
import { attempt, isRefused } from "../../src/refusal";
import { FORMATS } from "../../src/reporting/number-formats";
import type { SheetArgument, WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import { LARGEST_SHARE } from "../../src/study/budget";
import type { Budget } from "../review/review";
import { STUDY_ARGUMENTS, reviewSheet } from "../worker/review-sheet";
import type { Asked, Workings } from "../worker/workings";
import { type PlanPicture, pictureOfPlan } from "./plan-picture";
import { type SuggestionPicture, pictureOfSuggestion } from "./suggestion-picture";

export interface Suggestion extends Asked<SuggestionPicture> {
  /** Each lock as it is kept, with the channel that it is on. */
  locks: [typed: string, channel: string | undefined][];
  isWithinPlan: boolean;
}

export const jobs = {
  /** It has no value while there is no plan. */
  judge(workings: Workings): Asked<PlanPicture | undefined> {
    const { analysis } = workings;
    return workings.orAsked(() => {
      const plan = analysis.judgedPlan();
      return plan && pictureOfPlan(plan, analysis.currency());
    });
  },
  sheet: (workings: Workings): WrittenSheet =>
    reviewSheet(workings, "Leeway plan", [
      {
        title: "What the plan gains",
        name: "PLAN",
        args: ["roi", "plan", ...STUDY_ARGUMENTS],
        table: planResult(workings.analysis, "formula").table,
      },
    ]),

  suggest(workings: Workings): Suggestion {
    const { analysis, review } = workings;
    const index = attempt(() => analysis.index());
    return {
      ...workings.orAsked(() => pictureOfSuggestion(analysis.allocation(), analysis.currency())),
      locks: isRefused(index) ? [] : (review.choices.locked ?? []).map((name) => [name, index.typed(name)]),
      isWithinPlan: Boolean(review.budget?.isWithinPlan && attempt(() => analysis.plan())),
    };
  },
  suggestionSheet: (workings: Workings): WrittenSheet =>
    reviewSheet(workings, "Leeway allocation", [
      {
        title: "The best plan that survives",
        name: "ALLOCATE",
        args: ["roi", totalArgument(workings.analysis), "limits", ...STUDY_ARGUMENTS],
        table: allocationResult(workings.analysis, "formula").table,
      },
    ]),
  /** The total at which to trim the plan: its own if some part of it survives there, else a free one, else today's. */
  trimmedTotal({ analysis }: Workings): Budget["total"] {
    const within = (total?: Budget["total"]): Analysis => analysis.varied({ budget: { total, isWithinPlan: true } });
    const free = attempt(() => within().allocation());
    if (isRefused(free) || !free.spend) return undefined;
    const own = 1 + (analysis.judgedPlan()?.change ?? 0) / free.spend;
    const totals = [own, undefined, 1].map((size) => (size === undefined ? size : { size, unit: "share" as const }));
    return totals.find((total) => {
      const trimmed = total ? attempt(() => within(total).allocation()) : free;
      return !isRefused(trimmed) && trimmed.plan && survives(trimmed.plan);
    });
  },
};

/** Beside spends in millions a small figure could be a share or an amount, so there it is text, which says which. */
function totalArgument(analysis: Analysis): SheetArgument {
  const { size, unit } = analysis.inputs.budget?.total ?? {};
  if (size === undefined) return undefined;
  const [label, isShare] = ["Total", unit === "share"];
  if (isShare && size === 1) return { label, value: "same" };
  if (size <= LARGEST_SHARE && !((analysis.allocation().spend ?? 0) >= 10 * LARGEST_SHARE))
    return { label, value: isShare ? `${(100 * size).toFixed(8)}%` : `$${size.toFixed(8)}` };
  return { label, value: size, numberFormat: isShare ? FORMATS.level : FORMATS.money };
}
