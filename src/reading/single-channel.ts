import { drawsPosterior } from "../bias/draws";
import type { DrawsPosterior } from "../bias/posterior";
import { refuse } from "../refusal";
import { isInfinity } from "./annotations";
import { type Grid, type Table, columnOf, isMissing, isNonZero, textOf } from "./cells";
import { readDrawsColumn } from "./draws-column";
import { looksNumeric } from "./numbers";
import { onlyLine } from "./one-line";
import { speaksOfCosts } from "./roi/cost-words";
import { readHeader } from "./roi/headers";

/** Reads one column or one row of draws, with or without titles and a header. */
export function readSingleChannel(table: Table): DrawsPosterior {
  const { rows, along } =
    onlyLine(table) ??
    refuse("The draws span several columns. Give one channel's column or row, or give the whole table to VERDICTS.");
  const start = firstDraw(rows);
  const headings = columnOf(rows.slice(0, start), 0);
  if (speaksOfCosts(headings.map(textOf).join(" ")) || headings.some((cell) => readHeader(cell).measure === "cost")) {
    refuse(
      "These draws are headed as costs, which are better when lower. Give them to VERDICTS, with the target cost as its break-even. If they are ROIs, head them ROI.",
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

/** The draws start after the last text that stands above every non-zero number. */
function firstDraw(rows: Grid): number {
  let start = 0;
  for (const [i, [cell]] of rows.entries()) {
    if (!isNonZero(cell)) continue;
    if (typeof cell !== "string" || looksNumeric(cell) || isInfinity(cell)) break;
    if (!isMissing(cell)) start = i + 1;
  }
  return start;
}
