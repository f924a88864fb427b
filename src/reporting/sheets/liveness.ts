import { formatCount } from "../../format";
import type { Grid, Table } from "../../reading/cells";
import type { Address } from "../../sheet-content";
import type { ResultCell } from "../result-table";

/** Past this, a range may not fit the 5 MB that Excel on the web passes to a function. */
export const MOST_LIVE_CELLS = 200_000;

export const TOO_LARGE = `the input has over ${formatCount(MOST_LIVE_CELLS)} cells, which is more than Excel reliably passes to a function`;
export const NOT_THE_SAME = "a formula would not read the input exactly as the pane does";

/** One argument of a formula: a range in the workbook, or, with no address, cells that no reference can reach. */
export interface Input {
  rows: Grid;
  address?: Address;
}

/** Leaves out the rows that the pane marked as hidden. */
export function inputOf(rows: Grid, address?: Address): Input {
  return { rows: rows.filter((row) => row.length > 0), address };
}

/** The grid as a function may receive it: with blanks as null, and as 0. */
export function asArguments(rows: Grid): Table[] {
  return [rows, rows.map((row) => row.map((cell) => cell ?? 0))].map((seen) => ({ rows: seen, blanksMayBeZero: true }));
}

export function sameCells(ours: ResultCell[], theirs: ResultCell[]): boolean {
  const same = (a: ResultCell, b: ResultCell): boolean =>
    typeof a === "number" && typeof b === "number" ? Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(b)) : a === b;
  return ours.length === theirs.length && ours.every((cell, i) => same(cell, theirs[i]));
}

export function valuesExplanation(source: string, reason: string): string {
  return `These are values from ${source}, and will not update: ${reason}.`;
}
