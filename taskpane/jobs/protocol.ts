import type { Grid } from "../../src/reading/cells";
import type { Message } from "../../src/refusal";
import type { Address } from "../../src/sheet-content";
import type { Review } from "../review/review";

/** Each source's cells, by its id. The worker keeps them, so only changed ones are sent again. */
export type Grids = Map<string, Grid>;

/** What a job works on, beside the cells. */
export interface JobContext {
  review: Review;
  /** Where each source that could be read is, by its id. */
  areas: Record<string, Address[]>;
  formulasSeeTies: boolean;
}

export type JobRequest =
  | { kind: "grid"; id: string; isDropped?: boolean }
  | { kind: "rows"; id: string; rows: Grid }
  | { kind: "run"; job: string; input: unknown; context: JobContext };

export type JobReply =
  { kind: "progress"; share: number } | { kind: "done"; value: unknown } | { kind: "failed"; reason: Message };
