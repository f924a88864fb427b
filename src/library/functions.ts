import { Analysis } from "./analysis";
import type { Options, Rows } from "./options";
import type { ActionRecord, ComparisonRecord, PlanRecord, TestRecord, VerdictRecord } from "./records";
import { actionsResult, comparisonResult, planResult, recordsOf, testsResult, verdictsResult } from "./results";

/**
 * A verdict, both tipping points and a sentence for each channel, and then for the portfolio where spend is known.
 * @example verdicts([["Channel", "ROI", "SD"], ["TV", 2.4, 0.3]], { margin: 0.6 })[0].verdict // "fragile"
 */
export function verdicts(model: Rows, options?: Options): VerdictRecord[] {
  return recordsOf(Analysis.run(model, options, verdictsResult));
}

/** Whether to raise, keep, test or reduce each channel, and what a test of it is worth. */
export function actions(model: Rows, options?: Options): ActionRecord[] {
  return recordsOf(Analysis.run(model, options, actionsResult));
}

/** What each change of budget gains, and then whether the plan as a whole survives hidden bias. */
export function plan(model: Rows, changes: Rows, options?: Options): PlanRecord[] {
  return recordsOf(Analysis.run(model, options, (analysis) => planResult(analysis, changes)));
}

/** Which verdicts hold in every model. Leave `other` out when the first table holds several. */
export function compare(model: Rows, other?: Rows, options?: Options): ComparisonRecord[] {
  return recordsOf(Analysis.run(model, options, (analysis) => comparisonResult(analysis, other)));
}

/** What each channel's lift tests found, set against its break-even and against the model. */
export function tests(model: Rows, liftTests: Rows, options?: Omit<Options, "tests">): TestRecord[] {
  return recordsOf(Analysis.run(model, { ...options, tests: liftTests }, testsResult));
}
