import { isCaption } from "./table/labels";
import { type Cell, type Grid, type Table, columnOf, isBlankOrZero } from "./cells";

/** A range's only filled column or row, as the first column of `rows`. Undefined when it has several of both. */
export function onlyLine(table: Table): { rows: Grid; along: "row" | "column" } | undefined {
  const { rows } = table;
  const upright = (cells: Cell[]): Grid => cells.map((cell) => [cell]);
  if (rows.length === 1) return { rows: upright(rows[0]), along: "column" };
  const filledColumns = (rows[0] ?? []).flatMap((_, column) =>
    rows.some((row) => !isBlankOrZero(row[column], table)) ? [column] : [],
  );
  if (filledColumns.length <= 1)
    return { rows: filledColumns[0] ? upright(columnOf(rows, filledColumns[0])) : rows, along: "row" };
  const filledRows = rows.filter((row) => !isCaption(row));
  return filledRows.length === 1 ? { rows: upright(filledRows[0]), along: "column" } : undefined;
}
