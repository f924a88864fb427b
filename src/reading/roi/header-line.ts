import { isUnitsRow } from "../annotations";
import type { Cell } from "../cells";
import { readHeader } from "./headers";
import { type Line, isFigure, isLoneText, isWords } from "./lines";
import type { Header } from "./meanings";

/** How far down a header may stand. ToolPak's, the deepest known, is on its 13th filled row. */
const LINES_SEARCHED = 100;

/** How many different known headers the cells hold, or 0 unless they include one that `isKey` and no figures. */
export function headerScore(cells: Cell[], isKey: (header: Header) => boolean): number {
  if (cells.some((cell) => typeof cell === "number" && (cell < 0 || cell >= 1))) return 0;
  const known = [...new Set(cells)].map(readHeader).filter((header) => header.meaning !== undefined);
  return cells.some((cell) => typeof cell === "string" && isKey(readHeader(cell))) ? known.length : 0;
}

/** The index of the line with the most known headers, at least two, that has data under it. -1 when there is none. */
export function findKnownHeader(lines: Line[], isKey: (header: Header) => boolean): number {
  let best = -1;
  let bestScore = 1;
  lines.slice(0, LINES_SEARCHED).forEach(({ cells }, i) => {
    const score = headerScore(cells, isKey);
    if (score <= bestScore || continuesFigures(cells, lines[i - 1])) return;
    // Two known words may be only a title, such as "Metric | ROI", with the real header under it.
    const next = lines.slice(i + 1, i + LINES_SEARCHED).find((line) => !isLoneText(line));
    const namesChannels = cells.some((cell) => readHeader(cell).meaning === "name");
    if (score > 2 || namesChannels || !next || next.cells.some(isFigure) || next.cells.filter(isWords).length < 2)
      [best, bestScore] = [i, score];
  });
  return best;
}

/** `Mean | 0.8 | 0.6` under draws is a row of figures, although Excel also stores a header of 80% as 0.8. */
function continuesFigures(cells: Cell[], above: Line | undefined): boolean {
  const columns = [...cells.keys()].filter((column) => typeof cells[column] === "number" && cells[column] !== 0);
  return columns.length > 0 && columns.every((column) => isFigure(above?.cells[column] ?? null));
}

/** The columns that hold figures on a good share of the first lines. */
export function figureColumns(lines: Line[]): number[] {
  const sample = lines.slice(0, LINES_SEARCHED);
  const counts = (lines[0]?.cells ?? []).map(
    (_, column) => sample.filter(({ cells }) => isFigure(cells[column])).length,
  );
  const most = counts.reduce((a, b) => Math.max(a, b), 0);
  return counts.flatMap((count, column) => (count > 0 && count >= most / 5 ? [column] : []));
}

/** The index of the line that names the most columns of figures, before the figures begin. -1 when there is none. */
export function findHeaderAboveFigures(lines: Line[]): number {
  const columns = figureColumns(lines);
  let best = -1;
  let bestScore = 1;
  for (const [i, { cells }] of lines.slice(0, LINES_SEARCHED).entries()) {
    const named = columns.filter((column) => isWords(cells[column]) && !isFigure(cells[column])).length;
    const figures = columns.filter((column) => isFigure(cells[column])).length;
    if (figures > named && figures > columns.length / 2) break;
    if (named >= bestScore && named > figures && !(named > 1 && named === bestScore && isUnitsRow(cells)))
      [best, bestScore] = [i, named];
  }
  return best >= 0 &&
    columns.length > 2 &&
    isLoneText(lines[best]) &&
    lines[best].cells.findIndex(isWords) <= columns[0]
    ? -1
    : best;
}
