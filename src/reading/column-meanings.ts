import { ownValue } from "../own-value";
import { refuse } from "../refusal";
import { MEANINGS } from "./roi/meanings";

// What a column of a plan or of tests can mean, with the label under which the pane offers it. Keys are stored in workbooks.

export const PLAN_MEANINGS = {
  name: MEANINGS.name,
  current: "Current spend",
  planned: "Planned spend",
  change: "Change in money",
  share: "Change in percent",
  increase: "Increase",
  decrease: "Decrease",
  direction: "Direction",
  from: "From channel",
  to: "To channel",
  currentOutcome: "Current outcome",
  plannedOutcome: "Planned outcome",
  outcomeChange: "Change in outcome",
  ignore: MEANINGS.ignore,
} as const;

export const LIMIT_MEANINGS = {
  name: MEANINGS.name,
  least: "Min spend",
  most: "Max spend",
  current: PLAN_MEANINGS.current,
  ignore: MEANINGS.ignore,
} as const;

export const TEST_MEANINGS = {
  name: MEANINGS.name,
  mean: "Test ROI",
  cost: MEANINGS.cost,
  lift: "Incremental revenue",
  conversions: "Incremental conversions",
  spend: "Spend in the test",
  withheld: "Spend withheld",
  before: "Spend before",
  after: "Spend after",
  sd: MEANINGS.sd,
  halfWidth: "Margin of error",
  low: MEANINGS.low,
  high: MEANINGS.high,
  pValue: "P-value",
  kind: "Kind of test",
  ignore: MEANINGS.ignore,
} as const;

/** The meanings on offer for each kind of table. A model's serve its details and its prior too. */
export const MEANINGS_IN = { model: MEANINGS, plan: PLAN_MEANINGS, limits: LIMIT_MEANINGS, tests: TEST_MEANINGS };

export type PlanMeaning = keyof typeof PLAN_MEANINGS;
export type TestMeaning = keyof typeof TEST_MEANINGS;
export type ColumnMeaning = keyof typeof MEANINGS | PlanMeaning | keyof typeof LIMIT_MEANINGS | TestMeaning;

export const COLUMN_MEANINGS = Object.keys({
  ...MEANINGS,
  ...PLAN_MEANINGS,
  ...LIMIT_MEANINGS,
  ...TEST_MEANINGS,
}) as ColumnMeaning[];

/** The meaning that the user gave a column, which must be one of those `offered` for its table. */
export function meaningChosen<Meaning extends ColumnMeaning>(
  offered: Record<Meaning, string>,
  chosen: Record<string, ColumnMeaning> | undefined,
  { id, label }: { id: string; label: string },
): Meaning | undefined {
  const meaning = ownValue(chosen, id);
  if (meaning !== undefined && !Object.hasOwn(offered, meaning))
    refuse({ code: "meaningNotOffered", id, label, meaning });
  return meaning as Meaning | undefined;
}

/** The meanings on offer for the table that plays this part. */
export function meaningsFor(role: string): Partial<Record<ColumnMeaning, string>> {
  // A plan may serve as limits.
  if (role === "limits") return { ...PLAN_MEANINGS, ...LIMIT_MEANINGS };
  return MEANINGS_IN[role === "plan" || role === "tests" ? role : "model"];
}
