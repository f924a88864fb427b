import { quote } from "../../format";
import { refuse } from "../../refusal";
import { describeCell, isMissing } from "../cells";
import { readNumbers } from "../numbers";
import type { Column, Sheet } from "./columns";
import { locate } from "./frame";

/** The figure in a row, undefined when it is missing. It refuses an error cell or stray text. */
export type FigureAt = (row: number) => number | undefined;

/** Reads a column once, since the whole column decides what a comma means. */
export function figuresOf(column: Column | undefined, sheet: Sheet): FigureAt {
  if (!column) return () => undefined;
  const { values } = readNumbers(column.cells, quote(column.label), column.meaning === "spend" ? "money" : "any");
  return (row) => {
    if (!Number.isNaN(values[row])) return values[row];
    if (isMissing(column.cells[row])) return undefined;
    return refuse(
      `${quote(column.label)} holds ${describeCell(column.cells[row])} at ${locate(sheet, row)}. Put a number there.`,
    );
  };
}
