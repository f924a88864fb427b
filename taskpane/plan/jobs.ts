import { type PlanJudgement, judgePlan } from "../../src/decisions/plan";
import { refuse } from "../../src/refusal";
import { planSentence, planTable } from "../../src/reporting/decisions/plan";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import { STUDY_ARGUMENTS, reviewSheet } from "../worker/review-sheet";
import type { Workings } from "../worker/workings";

function judged(workings: Workings): PlanJudgement {
  return judgePlan(workings.report(), workings.plan() ?? refuse({ code: "planWithoutChange" }));
}

export const jobs = {
  sentence: (workings: Workings): string => planSentence(judged(workings), workings.currency()),
  sheet: (workings: Workings): WrittenSheet =>
    reviewSheet(workings, "Leeway plan", [
      {
        title: "Plan",
        name: "PLAN",
        args: ["roi", "plan", ...STUDY_ARGUMENTS],
        table: planTable(judged(workings), workings.currency()),
      },
    ]),
};
