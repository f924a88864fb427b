import type { Message } from "../../refusal";

/** What one row of a table of tests measured, before it is put on its channel's scale. */
export interface TestFigures {
  /** An outcome for each unit of spend, or a cost for each conversion. */
  measure: "return" | "conversions" | "cost";
  /** What the header says of a return: that it is revenue, or that it is an ROI. A bare "Lift" says neither. */
  namedAs?: "revenue" | "roi";
  value: number;
  se: number;
  /** Where the layout itself shows that spend was changed, and not turned off or on. */
  isMarginal?: boolean;
  /** For an interval of unknown level, the smallest error that it could stand for. */
  tightestSe?: number;
  /** For a lopsided interval, the share of its width that lies below the value. */
  shareBelow?: number;
  /** It leaves out carryover, so it can clear but not fail. */
  isImmediate?: boolean;
  /** The lift and the spend that the value is the ratio of. */
  amounts?: { lift: number; spend: number };
  /** The columns that it was read from, by id. */
  ids?: { result: string; spend?: string; errors: string[] };
  /** The user, or a header such as `Test ROI (x)`, says that it is right however it compares with the model. */
  isConfirmed?: boolean;
  notes?: Message[];
}

export type TestAt = (row: number) => TestFigures;

/** The measure of a regional test's ROI, given what its outcome counts. */
export function measuredIn(outcome: "revenue" | "conversions" | undefined): Pick<TestFigures, "measure" | "namedAs"> {
  return outcome === "conversions"
    ? { measure: outcome, namedAs: undefined }
    : { measure: "return", namedAs: outcome ?? "roi" };
}
