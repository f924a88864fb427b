import { drawsPosterior } from "../bias/draws";
import type { DrawsPosterior } from "../bias/posterior";
import { refuse } from "../refusal";
import { type Cell, type Grid, type Table, columnOf, isBlankOrZero, isMissing } from "./cells";
import { readDrawsColumn } from "./draws-column";
import { looksNumeric } from "./numbers";
import { readHeader } from "./roi/headers";

/** Reads one column or one row of draws, with or without titles and a header. */
export function readSingleChannel(table: Table): DrawsPosterior {
  const { rows, along } = onlyLine(table);
  const start = firstDraw(rows, table);
  if (columnOf(rows.slice(0, start), 0).some((cell) => readHeader(cell).measure === "cost")) {
    refuse(
      "These draws are costs, which are better when lower. Give them to VERDICTS, with the target cost as its break-even.",
    );
  }
  const locate = (index: number): string => `${along} ${start + index + 1} of the range`;
  const plain = plainDraws(rows, start);
  if (plain) return drawsPosterior(plain, locate);
  const cells = columnOf(rows.slice(start), 0);
  return readDrawsColumn(cells, { name: "the draws", blanksMayBeZero: table.blanksMayBeZero, locate }).posterior;
}

/** The usual case, which needs no interpreting: nothing but numbers, and no 0 at the end that could be padding. */
function plainDraws(rows: Grid, start: number): Float64Array | undefined {
  const draws = new Float64Array(rows.length - start);
  for (let i = 0; i < draws.length; i++) {
    const cell = rows[start + i][0];
    if (typeof cell !== "number") return undefined;
    draws[i] = cell;
  }
  return draws.at(-1) === 0 ? undefined : draws;
}

/** The cells as the first column of `rows`, whichever way they run. */
function onlyLine(table: Table): { rows: Grid; along: string } {
  const { rows } = table;
  const upright = (cells: Cell[]): Grid => cells.map((cell) => [cell]);
  if (rows.length === 1) return { rows: upright(rows[0]), along: "column" };
  const isFilled = (cell: Cell): boolean => !isBlankOrZero(cell, table);
  const filledColumns = (rows[0] ?? []).flatMap((_, column) =>
    rows.some((row) => isFilled(row[column])) ? [column] : [],
  );
  if (filledColumns.length <= 1)
    return { rows: filledColumns[0] ? upright(columnOf(rows, filledColumns[0])) : rows, along: "row" };
  const filledRows = rows.filter(
    (row) => row.filter(isFilled).length > 1 || row.some((cell) => isFilled(cell) && looksNumeric(cell)),
  );
  if (filledRows.length === 1) return { rows: upright(filledRows[0]), along: "column" };
  return refuse(
    "The draws span several columns. Give one channel's column or row, or give the whole table to VERDICTS.",
  );
}

/** The draws start after the last text that stands above every non-zero number. */
function firstDraw(rows: Grid, table: Table): number {
  let start = 0;
  for (const [i, [cell]] of rows.entries()) {
    if (isBlankOrZero(cell, table) || cell === 0) continue;
    if (typeof cell !== "string" || looksNumeric(cell)) break;
    if (!isMissing(cell)) start = i + 1;
  }
  return start;
}
