import { drawsPosterior } from "../bias/draws";
import type { DrawsPosterior } from "../bias/posterior";
import type { Place } from "../place";
import { refuse } from "../refusal";
import { type Grid, type Table, columnOf, isMissing, isNonZero, textOf } from "./cells";
import { isDamagedDraw, readDrawsColumn } from "./draws-column";
import { looksNumeric } from "./table/numbers";
import { isInfinity } from "./table/labels";
import { isOnly, parseHeader, saysPercent } from "./vocabulary/header";
import { placeOf } from "./table/labelled-table";
import { onlyLine } from "./one-line";
import { namesOtherMeasure } from "./roi/channels";
import { percentKindOf } from "./roi/quantities";
import { measureIn, readHeader } from "./roi/headers";

/** Reads one column or one row of draws, with or without titles and a header. */
export function readSingleChannel(table: Table): DrawsPosterior {
  const { rows, along } = onlyLine(table) ?? refuse({ code: "drawsInSeveralColumns" });
  const start = firstDraw(rows);
  const headings = columnOf(rows.slice(0, start), 0).map(textOf);
  if (measureIn(headings.join(" ")).measure === "cost") refuse({ code: "drawsAreCosts" });
  const heading = headings.at(-1) ?? "";
  const { meaning } = readHeader(heading);
  if (namesOtherMeasure(heading) || isOnly(parseHeader(heading), ["spend"]))
    refuse({ code: "otherMeasure", text: heading });
  if (meaning === "drawNumber" || meaning === "chain" || meaning === "index") {
    const areWhole = rows.slice(start).every(([cell]) => Number.isInteger(cell ?? 0));
    if (areWhole) refuse({ code: "drawsAreNumbering", label: heading });
  }
  // Only a range that is the one line itself shows which cell a draw came from.
  const origin = table.rows.length === 1 || table.rows[0].length === 1 ? table.origin : undefined;
  const locate = (index: number): Place =>
    placeOf({ positions: [start + index + 1], isTurned: along === "column", origin }, 0);
  const percent = headings.slice(-1).find(saysPercent);
  const plain = percent ? undefined : plainDraws(rows, start);
  if (plain) return drawsPosterior(plain, locate);
  const cells = columnOf(rows.slice(start), 0);
  const kind = percent ? percentKindOf(cells, percent) : "any";
  return readDrawsColumn(cells, {
    name: headings.at(-1) ?? "draws",
    blanksMayBeZero: table.blanksMayBeZero,
    kind,
    locate,
  }).posterior;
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

/** The draws start after the last text that stands above every non-zero number. `0.9l2` is a damaged draw. */
function firstDraw(rows: Grid): number {
  let start = 0;
  for (const [i, [cell]] of rows.entries()) {
    if (!isNonZero(cell)) continue;
    if (typeof cell !== "string" || looksNumeric(cell) || isInfinity(cell) || isDamagedDraw(cell)) break;
    if (!isMissing(cell)) start = i + 1;
  }
  return start;
}
