import type { Standard } from "../../src/decisions/judge";
import type { ReadingChoices } from "../../src/reading/roi/account";

/** The tables that may go with a table of ROIs. */
export type SideTable = "details" | "benchmarks" | "prior";

/** How to read and judge the grid `roi` and its side tables. */
export interface StudyRequest {
  choices: ReadingChoices;
  aliases: Record<string, string>;
  typedBenchmarks: Record<string, number>;
  breakEven?: number;
  targetCost?: number;
  standard: Standard;
}
