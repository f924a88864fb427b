// The whole of the library. docs/command.md documents every name here.
export { type Verdict, isAtLeast } from "./decisions/verdict";
export { actions, allocate, beats, compare, geoplan, geotest, plan, tests, verdicts } from "./library/functions";
export { LeewayRefusal } from "./library/leeway-refusal";
export type { AllocationOptions, GeoPlanOptions, Options, Rows, Suggestion } from "./library/options";
export type {
  ActionRecord,
  AllocationRecord,
  ComparisonRecord,
  ContestRecord,
  GeoPlanRecord,
  GeoTestRecord,
  PlanRecord,
  TestRecord,
  VerdictRecord,
} from "./library/records";
