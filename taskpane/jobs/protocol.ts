import type { Grid } from "../../src/reading/cells";

/** The ranges that a job works on, by role. The worker keeps them, so only a changed one is sent again. */
export type Grids = Record<string, Grid | undefined>;

export type Progress = (share: number) => void;

/** What a worker offers, by name. */
export type Jobs = Record<string, (input: never, grids: Grids, progress: Progress) => unknown>;

export type Request =
  | { kind: "grid"; role: string; isEmpty: boolean }
  | { kind: "rows"; role: string; rows: Grid }
  | { kind: "run"; job: string; input: unknown };

export type Reply =
  { kind: "progress"; share: number } | { kind: "done"; value: unknown } | { kind: "failed"; reason: string };
