import { FEWEST_DRAWS } from "../../bias/draws";
import { countOf, formatCount, listOf, quote } from "../../format";
import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import { isCaption } from "../annotations";
import {
  type Cell,
  type Table,
  cellsIn,
  columnsIn,
  describeCell,
  isBlankOrZero,
  isError,
  isNonZero,
  keyOf,
  textOf,
} from "../cells";
import { filledRowIndexes } from "../empty-rows";
import { type Body, bodyOf } from "./body";
import { withGroups } from "./group-headers";
import { figureColumns, findHeaderAboveFigures, findKnownHeader, headerScore } from "./header-line";
import { type Line, isFigure, isLoneText, isWords, linesOf, turned } from "./lines";
import { type Header, isCentre } from "./meanings";

export interface FrameColumn {
  /** Names the column in saved choices, and stays the same when the table moves. */
  id: string;
  /** Null when the header is empty. */
  header: Cell;
  /** The header as typed, or the column's place when it has none. */
  label: string;
  cells: Cell[];
}

/** A table with its header found and its titles, notes and totals set aside. */
export interface Frame {
  columns: FrameColumn[];
  /** Where each row of the columns stands in the range, from 1. */
  positions: number[];
  /** True when the range runs the other way, so that a row here is one of its columns. */
  isTurned: boolean;
  blanksMayBeZero: boolean;
  /** The words above the header, run together. */
  title: string;
  /** The text of rows under the header that were taken for notes. */
  notes: string[];
  skipped: string[];
}

/** `isKey` says which kind of header marks this kind of table. */
export function frameOf(table: Table, isKey: (header: Header) => boolean = isCentre): Frame {
  checkLimit("cells", cellsIn(table.rows));
  const { lines: rows, empty, comments } = linesOf(table);
  if (rows.length === 0) refuse("The range is empty. Select the table, with its headers.");
  checkNotFailedFormula(rows);
  const isTurned = findKnownHeader(rows, isKey) < 0 && runsAcross(rows, isKey);
  const across = isTurned ? withoutCaptions(rows) : rows;
  const lines = isTurned ? turned(across, table) : rows;
  const known = findKnownHeader(lines, isKey);
  const headerAt = known >= 0 ? known : findHeaderAboveFigures(lines);
  const header: Line | undefined = lines[headerAt];
  const body = bodyOf(header, lines.slice(headerAt + 1), table);
  const kept = new Set(isTurned ? across : []);
  const titles = [...lines.slice(0, Math.max(0, headerAt)), ...(isTurned ? rows.filter((row) => !kept.has(row)) : [])];
  // A date in a title or a total can hide that some column is never 0, so the rule is put to the data alone too.
  const data = isTurned
    ? body.lines
    : filledRowIndexes({ ...table, rows: body.lines.map((line) => line.cells) }).map((i) => body.lines[i]);
  return {
    columns: columnsOf(known >= 0 ? withGroups(lines[known], lines[known - 1]) : header, data, table, isTurned),
    positions: data.map((line) => line.position),
    isTurned,
    blanksMayBeZero: table.blanksMayBeZero,
    title: titles.flatMap(({ cells }) => cells.filter(isWords)).join(" "),
    notes: body.notes,
    skipped: describeSkipped(body, {
      "title row": titles.length,
      "empty row": empty + body.lines.length - data.length,
      "comment line": comments,
    }),
  };
}

/** A formula that should have spilled a table leaves one error cell. */
function checkNotFailedFormula([line, another]: Line[]): void {
  const [cell, beside] = line.cells.filter(isNonZero);
  if (!another && beside === undefined && isError(cell ?? null))
    refuse(
      `The range holds only ${describeCell(cell)}, at its row ${line.position}, so its formula has given no table. Select that cell for the reason, and correct it. For weekly data, the pane's Benchmarks tab gives the reason too.`,
    );
}

/** Where a row of the frame stands, in the user's terms. */
export function locate(frame: Pick<Frame, "positions" | "isTurned">, row: number): string {
  return `${frame.isTurned ? "column" : "row"} ${frame.positions[row]} of the range`;
}

/** Whether channels run down the side with their draws across, or statistics do with channels across. */
function runsAcross(rows: Line[], isKey: (header: Header) => boolean): boolean {
  const data = rows.filter((row) => !isLoneText(row));
  const figures = figureColumns(data);
  const side = data.slice(0, 1000).map(({ cells }) => cells.slice(0, figures[0]).findLast(isWords) ?? null);
  if (data.length < FEWEST_DRAWS && headerScore(side, isKey) >= 2) return true;
  if (figures.length < FEWEST_DRAWS) return false;
  if (data.length < FEWEST_DRAWS) return data.length === 1 || side.some(isWords);
  const headerAt = findHeaderAboveFigures(data);
  const isNumbered = (cell: Cell): boolean => /^(draw|sample|iter|iteration|sim|s|v|x)?\d+$/.test(keyOf(cell));
  return (
    side.slice(1).every(isWords) &&
    (headerAt < 0 || figures.every((column) => isNumbered(data[headerAt].cells[column])))
  );
}

/** The rows to turn. A short row of words names the channels in a summary, but beside draws it is a title. */
function withoutCaptions(rows: Line[]): Line[] {
  const holdsDraws = rows.some(({ cells }) => cells.filter(isFigure).length >= FEWEST_DRAWS);
  return rows.filter((row) => !isLoneText(row) && !(holdsDraws && isCaption(row.cells)));
}

function columnsOf(header: Line | undefined, lines: Line[], table: Table, isTurned: boolean): FrameColumn[] {
  const uses = new Map<string, number>();
  const headerCells = (header ?? lines[0])?.cells ?? [];
  const columns = columnsIn(
    lines.map((line) => line.cells),
    headerCells.length,
  );
  return headerCells.flatMap((headerCell, index) => {
    const named = header && !isBlankOrZero(headerCell, table) ? headerCell : null;
    const cells = columns[index];
    if (named === null && cells.every((cell) => isBlankOrZero(cell, table))) return [];
    const key = keyOf(named);
    uses.set(key, (uses.get(key) ?? 0) + 1);
    return [
      {
        id: `${key}#${uses.get(key)}`,
        header: named,
        label: textOf(named) || `${isTurned ? "row" : "column"} ${index + 1}`,
        cells,
      },
    ];
  });
}

function describeSkipped(
  { notes, totals, repeatedHeaders, unitRows, nextTable }: Body,
  others: Record<string, number>,
): string[] {
  const counts = { ...others, "total row": totals, "repeated header": repeatedHeaders, "unit row": unitRows };
  return [
    ...Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [countOf(count, noun)] : [])),
    ...(notes.length > 0 ? [`${countOf(notes.length, "note")}: ${listOf(notes.map(quote))}`] : []),
    ...(nextTable ? [`another table, from row ${formatCount(nextTable)} of the range`] : []),
  ];
}
