import { type Cell, describeCell, isError } from "../../src/reading/cells";

export interface CheckOutcome {
  /** A note is a difference between spreadsheets that gives no wrong answer by itself, but that users should know. */
  status: "passed" | "note" | "failed";
  detail: string;
}

export interface Finding extends CheckOutcome {
  title: string;
}

const TOLERANCE = 1e-6;
const STILL_CALCULATING = ["#BUSY!", "#GETTING_DATA"];

export const passed = (detail: string): CheckOutcome => ({ status: "passed", detail });
export const note = (detail: string): CheckOutcome => ({ status: "note", detail });
export const failed = (detail: string): CheckOutcome => ({ status: "failed", detail });

export function isNear(cell: Cell, expected: number, tolerance: number = TOLERANCE): boolean {
  return typeof cell === "number" && Math.abs(cell - expected) <= tolerance;
}

export function shows(cell: Cell, error: string): boolean {
  return isError(cell) && cell.error === error;
}

export function isPending(cell: Cell): boolean {
  return cell === null || STILL_CALCULATING.some((error) => shows(cell, error));
}

/** The failure for a cell that holds anything but what was expected. */
export function mismatch(cell: Cell, expected: string | number): CheckOutcome {
  if (isPending(cell)) return failed("No result arrived. Set calculation to automatic, and run the check again.");
  if (shows(cell, "#NAME?")) return failed("The function is not registered (#NAME?). Restart Excel and open the pane.");
  return failed(`Expected ${expected}, but got ${typeof cell === "number" ? cell : describeCell(cell)}.`);
}
