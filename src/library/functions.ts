import {
  type ResultOf,
  actionsResult,
  allocationResult,
  comparisonResult,
  contestResult,
  geoPlanResult,
  geoTestResult,
  planResult,
  testsResult,
  verdictsResult,
} from "../analysis/results";
import { DESIGN_OPTIONS, checkOptions } from "./option-choices";
import type { AllocationOptions, GeoPlanOptions, Options, Rows } from "./options";
import type {
  ActionRecord,
  AllocationRecord,
  ComparisonRecord,
  ContestRecord,
  GeoPlanRecord,
  GeoTestRecord,
  PlanRecord,
  TestRecord,
  VerdictRecord,
} from "./records";
import { type MainTables, recordsOf, run } from "./run";

/**
 * A verdict, both tipping points and a sentence for each channel, and then for the portfolio where spend is known.
 * @example verdicts([["Channel", "ROI", "SD"], ["TV", 2.4, 0.3]], { margin: 0.6 })[0].verdict // "fragile"
 */
export function verdicts(model: Rows, options?: Options): VerdictRecord[] {
  return records({ model }, options, verdictsResult);
}

/** Whether to raise, keep, test or reduce each channel, and what a test of it is worth. */
export function actions(model: Rows, options?: Options): ActionRecord[] {
  return records({ model }, options, actionsResult);
}

/** What each change of budget gains, and then whether the plan as a whole survives hidden bias. */
export function plan(model: Rows, changes: Rows, options?: Options): PlanRecord[] {
  return records({ model, plan: changes }, options, planResult);
}

/**
 * The best plan that survives hidden bias: a record for every channel, and then one for the whole.
 * @example allocate(model, { total: "90%" }).at(-1)?.verdict // "resilient"
 */
export function allocate(model: Rows, options: AllocationOptions = {}): AllocationRecord[] {
  const { total, limit, limits, lock, ...others } = options;
  return records({ model, budget: { total, limit, limits, lock } }, others, allocationResult);
}

/** The probability that the first channel pays better than the second, and how much hidden bias that can absorb. */
export function beats(model: Rows, first: string, second: string, options?: Options): ContestRecord {
  return records<ContestRecord>({ model }, options, (analysis) => contestResult(analysis, first, second))[0];
}

/** Which verdicts hold in every model. Leave `other` out when the first table holds several. */
export function compare(model: Rows, other?: Rows, options?: Options): ComparisonRecord[] {
  return records({ model, other }, options, comparisonResult);
}

/** What each channel's lift tests found, set against its break-even and against the model. */
export function tests(model: Rows, liftTests: Rows, options?: Omit<Options, "tests">): TestRecord[] {
  return records({ model }, { ...options, tests: liftTests }, testsResult);
}

/** What each regional test measured, from sales by date and market. */
export function geotest(sales: Rows, events: Rows, options?: Pick<Options, "geoRoles">): GeoTestRecord[] {
  return records({ isRegional: true }, { ...options, geo: sales, geoEvents: events }, geoTestResult);
}

/** Regional tests of several sizes and lengths, each with its markets and the error that its ROI would have. */
export function geoplan(sales: Rows, options: GeoPlanOptions = {}): GeoPlanRecord[] {
  const { model, channel, spend, needed, change, exclude = [], seed, ...others } = options;
  return records({ model, isRegional: true, mayDesign: true }, { ...others, geo: sales }, (analysis, face) => {
    checkOptions(options, DESIGN_OPTIONS);
    return geoPlanResult(analysis, face, { channel, spend, needed, change, exclude: [exclude].flat(), seed });
  });
}

function records<Row>(tables: MainTables, options: Options | undefined, resultOf: ResultOf): Row[] {
  return recordsOf(run(tables, options, "library", (analysis) => resultOf(analysis, "library")));
}
