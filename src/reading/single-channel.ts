import type { DrawsPosterior } from "../bias/posterior";
import { refuse } from "../refusal";
import { type Cell, type Table, columnOf, isBlankOrZero, isMissing } from "./cells";
import { readDrawsColumn } from "./draws-column";
import { looksNumeric } from "./numbers";
import { readHeader } from "./roi/headers";

/** Reads one column or one row of draws, with or without titles and a header. */
export function readSingleChannel(table: Table): DrawsPosterior {
  const { cells, along } = onlyLine(table);
  const start = firstDraw(cells, table);
  if (cells.slice(0, start).some((cell) => readHeader(cell).measure === "cost")) {
    refuse(
      "These draws are costs, which are better when lower. Give them to VERDICTS, with the target cost as its break-even.",
    );
  }
  const locate = (index: number): string => `${along} ${start + index + 1} of the range`;
  return readDrawsColumn(cells.slice(start), { name: "the draws", blanksMayBeZero: table.blanksMayBeZero, locate })
    .posterior;
}

function onlyLine(table: Table): { cells: Cell[]; along: string } {
  const { rows } = table;
  if (rows.length === 1) return { cells: rows[0], along: "column" };
  const isFilled = (cell: Cell): boolean => !isBlankOrZero(cell, table);
  const filledColumns = (rows[0] ?? []).flatMap((_, column) =>
    rows.some((row) => isFilled(row[column])) ? [column] : [],
  );
  if (filledColumns.length <= 1) return { cells: columnOf(rows, filledColumns[0] ?? 0), along: "row" };
  const filledRows = rows.filter(
    (row) => row.filter(isFilled).length > 1 || row.some((cell) => isFilled(cell) && looksNumeric(cell)),
  );
  if (filledRows.length === 1) return { cells: filledRows[0], along: "column" };
  return refuse(
    "The draws span several columns. Give one channel's column or row, or give the whole table to VERDICTS.",
  );
}

/** The draws start after the last text that stands above every non-zero number. */
function firstDraw(cells: Cell[], table: Table): number {
  let start = 0;
  for (let i = 0; i < cells.length; i++) {
    if (isBlankOrZero(cells[i], table) || cells[i] === 0) continue;
    if (typeof cells[i] !== "string" || looksNumeric(cells[i])) break;
    if (!isMissing(cells[i])) start = i + 1;
  }
  return start;
}
