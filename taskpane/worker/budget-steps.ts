import { buildModels } from "../../src/study/build-models";
import type { StudyChoices } from "../../src/study/choices";
import { type Plan, buildPlan } from "../../src/study/plan";
import type { Model } from "../../src/study/study";
import { planOfTransfers } from "../../src/study/transfers";
import { memoBy, stabiliser } from "./memo";
import type { Workings } from "./workings";

// No verdict needs these, so they stand apart from `Workings`, and load with the views that do.

const sameChoices = stabiliser<StudyChoices>();
const models = memoBy<Model[]>();

/** The plan's table, or else the moves that were typed. */
export function reviewPlan(workings: Workings): Plan | undefined {
  const [table, { moves = [] }] = [workings.table("plan"), workings.review];
  if (table) return buildPlan(workings.study(), table, workings.choices().aliases);
  return moves.length > 0 ? planOfTransfers(workings.study(), moves, workings.choices().aliases) : undefined;
}

/** Every model in the model's table and the other one, whichever was picked. */
export function reviewModels(workings: Workings): Model[] {
  const { roi, details = [], prior, tests = [] } = workings.studyTables();
  const tables = { roi, details, prior, tests, other: workings.table("other") };
  const choices = sameChoices(workings.choices());
  return models(() => buildModels(tables, choices), choices, roi, prior, tables.other, ...details, ...tests);
}
