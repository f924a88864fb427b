import { quote } from "../../format";
import { refuse } from "../../refusal";
import { describeCell, isMissing, keyOf } from "../cells";
import { readNumbers } from "../numbers";
import type { Column, Sheet } from "./columns";
import { locate } from "./frame";

/** The figure in a row, undefined when it is missing. It refuses an error cell or stray text. */
export type FigureAt = (row: number) => number | undefined;

/** Reads a column once, since the whole column decides what a comma means. */
export function figuresOf(column: Column | undefined, sheet: Sheet): FigureAt {
  if (!column) return () => undefined;
  checkNoTwin(column, sheet);
  const { values } = readNumbers(column.cells, quote(column.label), column.meaning === "spend" ? "money" : "any");
  return (row) => {
    if (!Number.isNaN(values[row])) return values[row];
    if (isMissing(column.cells[row])) return undefined;
    return refuse(
      `${quote(column.label)} holds ${describeCell(column.cells[row])} at ${locate(sheet, row)}. Put a number there.`,
    );
  };
}

/** Two columns under one header, as when tables stand side by side: taking the first would be a guess. */
function checkNoTwin(column: Column, { columns }: Sheet): void {
  // ToolPak repeats its limits, and an interval's level says which pair is meant.
  if (column.isChosen || column.share !== undefined) return;
  const isTwin = (other: Column): boolean =>
    other.meaning === column.meaning &&
    other.measure === column.measure &&
    keyOf(other.header) === keyOf(column.header) &&
    other.cells.some((cell, row) => describeCell(cell) !== describeCell(column.cells[row]));
  if (columns.some((other) => other !== column && isTwin(other)))
    refuse(`Two columns are headed ${quote(column.label)}, and they differ. Keep one, or name them differently.`);
}
