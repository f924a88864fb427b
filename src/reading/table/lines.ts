import {
  type Cell,
  type Table,
  hiddenRowsIn,
  isBlank,
  isBlankOrZero,
  isComment,
  isError,
  isMissing,
  isNonZero,
} from "../cells";
import { isInfinity } from "./labels";
import { looksNumeric } from "./numbers";

/** A row of the user's range that holds something, or a column of it once the table is turned. */
export interface Line {
  cells: Cell[];
  /** Counted from 1 within the range. */
  position: number;
}

/** `2.4 (1.8, 3.0)`, `2.4 ± 0.3` or `[1.8, 3.0]`. */
const SEVERAL_FIGURES = /^\W{0,2}\d[\d.,]*[x%*€ ]*([([]|±|\+\/?-)\s*\W{0,2}\d|^[([]\W{0,2}\d*[.,]\d.*\d.?[)\]]$/;
/** Text that starts with a word holds no figure. Most text does, so this is asked first. */
const WORD_FIRST = /^(?!inf|null|none|nan)[a-z]{4}/i;

/** Drops empty rows and `#` comments, which it returns apart. */
export function linesOf(table: Table): { lines: Line[]; comments: Line[]; empty: number } {
  const filled = filledRowIndexes(table);
  const lines: Line[] = [];
  const comments: Line[] = [];
  for (const i of filled)
    (isCommentRow(table.rows[i]) ? comments : lines).push({ cells: table.rows[i], position: i + 1 });
  const between = table.rows.slice(filled[0] ?? 0, (filled.at(-1) ?? -1) + 1);
  const gaps = between.length - filled.length;
  return { lines, comments, empty: gaps > 0 ? gaps - hiddenRowsIn(between) : 0 };
}

/**
 * The indexes of the rows that hold something. Where blanks may arrive as 0, a row of nothing but 0 is empty
 * too, provided that the table has two or more columns and some column is never 0 in the other rows.
 */
export function filledRowIndexes({ rows, blanksMayBeZero }: Table): number[] {
  const indexesWhere = (isFilled: (cell: Cell) => boolean): number[] => {
    const indexes: number[] = [];
    for (let i = 0; i < rows.length; i++) if (rows[i].some(isFilled)) indexes.push(i);
    return indexes;
  };
  if (blanksMayBeZero && rows[0]?.length > 1) {
    const nonZero = indexesWhere(isNonZero);
    if (nonZero.length === rows.length) return nonZero;
    // Titles and notes leave most columns empty, so they say nothing about which columns can be 0.
    const body = nonZero.filter((i) => rows[i].some((cell) => typeof cell === "number" && cell !== 0));
    const columnsInUse = rows[0].filter((_, column) => body.some((i) => isNonZero(rows[i][column]))).length;
    const someNeverZero = rows[0].some((_, column) => body.every((i) => isNonZero(rows[i][column])));
    if (someNeverZero && (columnsInUse > 1 || body.length === 0)) return nonZero;
  }
  return indexesWhere((cell) => !isBlank(cell));
}

/** Words, as opposed to a figure or a mark for a missing value. A date written as text is words. */
export function isWords(cell: Cell): cell is string {
  return typeof cell === "string" && (WORD_FIRST.test(cell) || (!isMissing(cell) && !isFigure(cell)));
}

/** A figure, or something that stands where a figure failed. A 0 does not count, because it may be a blank. */
export function isFigure(cell: Cell): boolean {
  if (typeof cell === "number") return cell !== 0;
  if (typeof cell !== "string") return isError(cell);
  return !WORD_FIRST.test(cell) && (looksNumeric(cell) || SEVERAL_FIGURES.test(cell) || isInfinity(cell));
}

export function hasFigure({ cells }: Line): boolean {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells.at(i);
    if (typeof cell === "number" && cell !== 0) return true;
  }
  return cells.some(isFigure);
}

/** Words in one cell and nothing in the others. */
export function isLoneText({ cells }: Line): boolean {
  const isFilled = (cell: Cell): boolean => cell !== 0 && cell !== null && cell !== "";
  const first = cells.findIndex(isFilled);
  return first >= 0 && first === cells.findLastIndex(isFilled) && isWords(cells[first]);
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
