import { planResult } from "../../src/analysis/results";
import { type Message, attempt, isRefused } from "../../src/refusal";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import type { Question } from "../../src/study/questions";
import { STUDY_ARGUMENTS, reviewSheet } from "../worker/review-sheet";
import type { Workings } from "../worker/workings";
import { type PlanPicture, pictureOfPlan } from "./plan-picture";

/** Empty while there is no plan. */
export interface PlanAnswer {
  picture?: PlanPicture;
  refused?: Message;
  questions?: Question[];
}

export const jobs = {
  judge({ analysis }: Workings): PlanAnswer {
    const plan = attempt(() => analysis.judgedPlan());
    if (isRefused(plan)) return { refused: plan.refused, questions: analysis.questionsAbout(plan.refused) };
    return { picture: plan && pictureOfPlan(plan, analysis.currency()) };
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
};
