import { type Cell, type Table, isBlankOrZero, isComment, isError, isMissing } from "../cells";
import { filledRowIndexes } from "../empty-rows";
import { looksNumeric } from "../numbers";

/** A row of the user's range that holds something, or a column of it once the table is turned. */
export interface Line {
  cells: Cell[];
  /** Counted from 1 within the range. */
  position: number;
}

/** Drops empty rows and `#` comments. */
export function linesOf(table: Table): { lines: Line[]; empty: number; comments: number } {
  const filled = filledRowIndexes(table);
  const lines: Line[] = [];
  for (const i of filled) if (!isCommentRow(table.rows[i])) lines.push({ cells: table.rows[i], position: i + 1 });
  const visibleBetween = table.rows.slice(filled[0] ?? 0, (filled.at(-1) ?? -1) + 1).filter((row) => row.length > 0);
  return { lines, empty: visibleBetween.length - filled.length, comments: filled.length - lines.length };
}

/** Words, as opposed to a number, an error or a mark for a missing value. */
export function isWords(cell: Cell): boolean {
  return typeof cell === "string" && !isMissing(cell) && !looksNumeric(cell);
}

/** A figure, or something that stands where a figure failed. A 0 does not count, because it may be a blank. */
export function isFigure(cell: Cell): boolean {
  if (typeof cell === "number") return cell !== 0;
  return (
    isError(cell) ||
    (typeof cell === "string" && (looksNumeric(cell) || /^\W{0,2}\d[\d.,]*x?\s*[([]\W{0,2}\d/.test(cell)))
  );
}

export function filledCells({ cells }: Line, table: Table): Cell[] {
  return cells.filter((cell) => !isBlankOrZero(cell, table));
}

/** Text in one cell and nothing in the others. */
export function isLoneText(line: Line): boolean {
  if (line.cells.some(isFigure)) return false;
  const filled = line.cells.filter((cell) => cell !== 0 && cell !== null && cell !== "");
  return filled.length === 1 && isWords(filled[0]);
}

export function turned(lines: Line[], table: Table): Line[] {
  return (lines[0]?.cells ?? [])
    .map((_, column) => ({ cells: lines.map(({ cells }) => cells[column]), position: column + 1 }))
    .filter(({ cells }) => cells.some((cell) => !isBlankOrZero(cell, table)));
}

/** A lone `#` beside other words heads a column of row numbers. */
function isCommentRow(cells: Cell[]): boolean {
  const first = cells.find((cell) => cell !== null && cell !== 0 && cell !== "") ?? null;
  if (typeof first !== "string" || !first.includes("#")) return false;
  if (first.trim() === "#") return cells.filter(isWords).length === 1;
  return isComment(first) && (/^\s*#\s/.test(first) || !cells.some(isFigure));
}
