import type { RecordOf } from "../reporting/columns/column";
import type {
  ACTION_COLUMNS,
  ALLOCATION_COLUMNS,
  COMPARISON_COLUMNS,
  CONTEST_COLUMNS,
  PLAN_COLUMNS,
  TEST_COLUMNS,
  VERDICT_COLUMNS,
} from "../reporting/columns/decisions";
import type { GEO_CHOICE_COLUMNS, GEO_TEST_COLUMNS } from "../reporting/columns/geo";

// A record is a row of the worksheet function's result. `isTotal` marks the portfolio or the plan, which comes last.

export type VerdictRecord = RecordOf<typeof VERDICT_COLUMNS> & { isTotal: boolean };
export type ActionRecord = RecordOf<typeof ACTION_COLUMNS>;
export type PlanRecord = RecordOf<typeof PLAN_COLUMNS> & { isTotal: boolean };
export type AllocationRecord = RecordOf<typeof ALLOCATION_COLUMNS> & { isTotal: boolean };
export type ContestRecord = RecordOf<typeof CONTEST_COLUMNS>;
export type ComparisonRecord = RecordOf<typeof COMPARISON_COLUMNS>;
export type TestRecord = RecordOf<typeof TEST_COLUMNS>;
export type GeoTestRecord = RecordOf<typeof GEO_TEST_COLUMNS>;
export type GeoPlanRecord = RecordOf<typeof GEO_CHOICE_COLUMNS>;
