import { formatLevel } from "../../format";
import { type Cell, keyOf, textOf } from "../cells";
import { isCaption, isUnitsRow } from "./labels";
import { type Line, hasFigure, isFigure, isLoneText, isWords } from "./lines";
import { STATISTIC_TAGS, UNIT_TAGS, isOnly, parseHeader, wordsBut } from "../vocabulary/header";

/** What the reader of one kind of table knows of its headers. */
export interface Vocabulary {
  isKnown(header: Cell): boolean;
  /** A header that every such table has. By default, any known one. */
  isKey?(header: Cell): boolean;
  /** The header over the rows' names. A line that has it is no title. */
  namesRows?(header: Cell): boolean;
}

/** How far down a header may stand. */
const LINES_SEARCHED = 200;
/** With this many figures in a row, and few rows, the rows are series. */
const LONG_ROW = 20;

/** How many different known headers the cells hold, or 0 unless they include a key one and no figures. */
export function headerScore(cells: Cell[], { isKnown, isKey = isKnown }: Vocabulary): number {
  if (cells.some((cell) => typeof cell === "number" && (cell < 0 || cell >= 1) && !isKey(cell))) return 0;
  const known = [...new Set(cells)].filter((cell) => cell !== null && cell !== 0 && isKnown(cell));
  return known.some((cell) => typeof cell === "string" && isKey(cell)) ? known.length : 0;
}

/** The index of the line with the most known headers, at least two, that has data under it. -1 when there is none. */
export function findKnownHeader(lines: Line[], vocabulary: Vocabulary): number {
  let best = -1;
  let bestScore = 1;
  for (const [i, line] of lines.slice(0, LINES_SEARCHED).entries()) {
    // A later header, however good, starts a further table.
    if (best >= 0 && hasFigure(line) && line.cells.filter(isFigure).length > 1 && i === best + 1) break;
    const score = headerScore(line.cells, vocabulary);
    if (score <= bestScore || continuesFigures(line.cells, lines[i - 1])) continue;
    // Two known words may be only a title, such as "Metric | ROI", with the real header under it.
    const next = lines.slice(i + 1, i + LINES_SEARCHED).find((below) => !isLoneText(below));
    const isSure = score > 2 || line.cells.some((cell) => vocabulary.namesRows?.(cell));
    if (isSure || !next || hasFigure(next) || next.cells.filter(isWords).length < 2 || isUnitsRow(next.cells))
      [best, bestScore] = [i, score];
  }
  return best;
}

/** `Mean | 0.8 | 0.6` under figures is one more row of them, although Excel also stores a header of 80% as 0.8. */
function continuesFigures(cells: Cell[], above: Line | undefined): boolean {
  const columns = [...cells.keys()].filter((column) => typeof cells[column] === "number" && cells[column] !== 0);
  return columns.length > 0 && columns.every((column) => isFigure(above?.cells[column] ?? null));
}

/** The columns that hold figures on a good share of the first lines. */
function figureColumns(lines: Line[]): number[] {
  const sample = lines.slice(0, LINES_SEARCHED / 2);
  // With `at`, the rows' numbers stay unboxed: see `columnsIn`.
  const counts = (lines[0]?.cells ?? []).map(
    (_, column) => sample.filter(({ cells }) => isFigure(cells.at(column) ?? null)).length,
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
    const named = columns.filter((column) => isWords(cells[column])).length;
    const figures = columns.filter((column) => isFigure(cells[column])).length;
    if (figures > named && figures > columns.length / 2) break;
    if (named >= bestScore && named > figures && !(named > 1 && named === bestScore && isUnitsRow(cells)))
      [best, bestScore] = [i, named];
  }
  const isTitle =
    best >= 0 && columns.length > 2 && isLoneText(lines[best]) && lines[best].cells.findIndex(isWords) <= columns[0];
  return isTitle ? -1 : best;
}

/** Whether the headers run down the side: known ones do, or names stand before long rows of figures. */
export function runsAcross(rows: Line[], vocabulary: Vocabulary): boolean {
  const data = rows.slice(0, 1000).filter((row) => !isLoneText(row));
  // A long table runs across only if each of its rows is named.
  if (data.length >= LONG_ROW && !data[1].cells.some(isWords)) return false;
  const figures = figureColumns(data);
  const side = data.map(({ cells }) => cells.slice(0, figures[0]).findLast(isWords) ?? null);
  if (data.length < LONG_ROW && headerScore(side, vocabulary) >= 2) return true;
  if (figures.length < LONG_ROW) return false;
  if (data.length < LONG_ROW) return data.length === 1 || side.some(isWords);
  const headerAt = findHeaderAboveFigures(data);
  const isNumbered = (cell: Cell): boolean => /^(draw|sample|iter|iteration|sim|s|v|x)?\d+$/.test(keyOf(cell));
  return (
    side.slice(1).every(isWords) &&
    (headerAt < 0 || figures.every((column) => isNumbered(data[headerAt].cells[column])))
  );
}

/** The rows to turn. A short row of words names the items of a small table, but beside long rows it is a title. */
export function withoutCaptions(rows: Line[]): Line[] {
  const areLong = rows.some(({ cells }) => cells.filter(isFigure).length >= LONG_ROW);
  return rows.filter((row) => !isLoneText(row) && !(areLong && isCaption(row.cells)));
}

/**
 * Joins a header of two rows, in which `Sales` or `Cost` stands over `mean` and `sd`, as in pandas and pivot tables.
 * Without the upper row, the first mean would be taken whatever it measures.
 */
export function withGroups(header: Line, above: Line | undefined, { isKnown, isKey = isKnown }: Vocabulary): Line {
  if (above?.position !== header.position - 1) return header;
  const statistics = header.cells.map((cell) => {
    const parsed = parseHeader(cell);
    if (wordsBut(parsed, ...STATISTIC_TAGS, ...UNIT_TAGS, "filler").length === 0) return parsed.statistic;
    return isOnly(parsed, ["estimate", "coefficient"]) ? "mean" : undefined;
  });
  if (!above.cells.some((cell, i) => isWords(cell) && isKey(cell) && statistics[i])) return header;

  // A merged cell holds its text only in its first column.
  let group = "";
  const groups = above.cells.map((cell) => (group = isWords(cell) ? textOf(cell) : group));
  const hasCentre = new Set(groups.filter((_, i) => statistics[i] === "mean" || statistics[i] === "median"));
  const cells = header.cells.map((cell, i) => {
    if (groups[i] === "" || !statistics[i]) return cell;
    const joined = `${groups[i]} ${typeof cell === "number" ? formatLevel(cell) : textOf(cell)}`;
    return hasCentre.has(groups[i]) || isKnown(joined) ? joined : cell;
  });
  return { ...header, cells };
}
