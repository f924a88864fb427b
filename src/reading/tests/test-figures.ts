/** What one row of a table of tests measured, before it is put on its channel's scale. */
export interface TestFigures {
  /** An outcome for each unit of spend, or a cost for each conversion. */
  measure: "return" | "conversions" | "cost";
  value: number;
  se: number;
  /** Where the layout itself shows that spend was changed, and not turned off or on. */
  isMarginal?: boolean;
  /** For an interval of unknown level, the smallest error that it could stand for. */
  tightestSe?: number;
}

export type TestAt = (row: number) => TestFigures;
