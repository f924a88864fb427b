import type { DrawsPosterior } from "../bias/posterior";
import { refuse } from "../refusal";
import { type Cell, type Table, columnOf, isBlankOrZero, isMissing, textOf } from "./cells";
import { readDrawsColumn } from "./draws-column";
import { looksNumeric } from "./numbers";

/** Reads one column or one row of draws, with or without titles and a header. */
export function readSingleChannel(table: Table): DrawsPosterior {
  const { cells, along } = onlyLine(table);
  const start = firstDraw(cells, table);
  const locate = (index: number): string => `${along} ${start + index + 1} of the range`;
  return readDrawsColumn(cells.slice(start), { name: "the draws", blanksMayBeZero: table.blanksMayBeZero, locate })
    .posterior;
}

function onlyLine(table: Table): { cells: Cell[]; along: string } {
  const { rows } = table;
  if (rows.length === 1) return { cells: rows[0], along: "column" };
  const filled = (rows[0] ?? []).flatMap((_, column) =>
    rows.some((row) => !isBlankOrZero(row[column], table)) ? [column] : [],
  );
  if (filled.length > 1)
    refuse("The draws span several columns. Give one channel's column or row, or give the whole table to VERDICTS.");
  return { cells: columnOf(rows, filled[0] ?? 0), along: "row" };
}

/** The draws start after the last text that stands above every non-zero number. */
function firstDraw(cells: Cell[], table: Table): number {
  let start = 0;
  for (let i = 0; i < cells.length; i++) {
    if (isBlankOrZero(cells[i], table) || cells[i] === 0) continue;
    if (typeof cells[i] !== "string" || looksNumeric(cells[i])) break;
    if (!isMissing(cells[i]) && textOf(cells[i]) !== "") start = i + 1;
  }
  return start;
}
