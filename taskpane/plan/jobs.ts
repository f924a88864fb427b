import { type PlanJudgement, judgePlan } from "../../src/decisions/plan";
import { type Message, attempt, isRefused, refuse } from "../../src/refusal";
import { planTable } from "../../src/reporting/decisions/plan";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import type { Question } from "../../src/study/questions";
import { unknownChannelQuestion } from "../verdicts/name-questions";
import { STUDY_ARGUMENTS, reviewSheet } from "../worker/review-sheet";
import { reviewPlan } from "../worker/budget-steps";
import type { Workings } from "../worker/workings";
import { type PlanPicture, pictureOfPlan } from "./plan-picture";

/** Empty while there is no plan. */
export interface PlanAnswer {
  picture?: PlanPicture;
  refused?: Message;
  questions?: Question[];
}

function judged(workings: Workings): PlanJudgement | undefined {
  const plan = reviewPlan(workings);
  return plan && judgePlan(workings.report(), plan);
}

export const jobs = {
  judge(workings: Workings): PlanAnswer {
    const plan = attempt(() => judged(workings));
    if (isRefused(plan)) return { refused: plan.refused, questions: unknownChannelQuestion(plan.refused) };
    return { picture: plan && pictureOfPlan(plan, workings.currency()) };
  },
  sheet: (workings: Workings): WrittenSheet =>
    reviewSheet(workings, "Leeway plan", [
      {
        title: "What the plan gains",
        name: "PLAN",
        args: ["roi", "plan", ...STUDY_ARGUMENTS],
        table: planTable(judged(workings) ?? refuse({ code: "planChangesNothing" }), workings.currency(), "formula"),
      },
    ]),
};
