import { checkLimit } from "../../limits";
import { type Message, refuse } from "../../refusal";
import {
  type Cell,
  type Grid,
  type Table,
  cellsIn,
  columnsIn,
  hiddenRowsIn,
  isBlankOrZero,
  isError,
  isNonZero,
  keyOf,
  numberColumnsIn,
  textOf,
} from "../cells";
import { type Body, type RowRules, allData, bodyOf } from "./body";
import {
  type Vocabulary,
  findHeaderAboveFigures,
  findKnownHeader,
  runsAcross,
  withGroups,
  withoutCaptions,
} from "./header-line";
import { type LabelledColumn, type LabelledTable, placeOf } from "./labelled-table";
import { type Line, filledRowIndexes, isWords, linesOf, turned } from "./lines";
import { type DecimalPolicy, decimalPolicyOf } from "./numbers";

export interface TableRules extends Vocabulary, RowRules {
  /** The table may have its headers down the side. */
  mayRunAcross?: boolean;
}

const MOST_BLOCKS = 200;
const MOST_COMMENTS = 100;

/**
 * Finds the table in a range. A block that repeats its headers, in any order, continues it. Blocks under other
 * headers, below it or beside it, are `further`: read or refuse each one that could matter.
 */
export function readTable(table: Table, rules: TableRules): LabelledTable & { further: LabelledTable[] } {
  checkLimit("cells", cellsIn(table.rows));
  const { lines: rows, empty, comments } = linesOf(table);
  if (rows.length === 0) refuse({ code: "emptyRange" });
  checkNotFailedFormula(rows, table);
  const knownAsItStands = findKnownHeader(rows, rules);
  const isTurned = rules.mayRunAcross === true && knownAsItStands < 0 && runsAcross(rows, rules);
  const across = isTurned ? withoutCaptions(rows) : rows;
  const lines = isTurned ? turned(across, table) : rows;
  const known = isTurned ? findKnownHeader(lines, rules) : knownAsItStands;
  const headerAt = known >= 0 ? known : findHeaderAboveFigures(lines);
  const kept = new Set(isTurned ? across : []);
  const titles = [...lines.slice(0, Math.max(0, headerAt)), ...(isTurned ? rows.filter((row) => !kept.has(row)) : [])];
  const header: Line | undefined = known >= 0 ? withGroups(lines[known], lines[known - 1], rules) : lines[headerAt];
  const range: Range = {
    table,
    rules,
    isTurned,
    firstColumn: 0,
    positions: isTurned ? across.map((row) => row.position) : undefined,
  };

  const [typed, below] = [lines[headerAt], lines.slice(headerAt + 1)];
  const sides = sideBySide(typed, below, known >= 0 && !isTurned);
  const [first, ...further] = blocksOf({ header, typed, below }, sides, range);
  const counts = { title: titles.length, empty, comment: comments.length, hidden: hiddenRowsIn(table.rows) };
  return {
    ...first,
    titles: [...comments.slice(0, MOST_COMMENTS), ...titles].map(filledCells),
    skipped: [...skippedRows(counts), ...first.skipped],
    further,
  };
}

interface Range {
  table: Table;
  rules: TableRules;
  isTurned: boolean;
  firstColumn: number;
  /** Of each column, once the table is turned. */
  positions?: number[];
}

/** A header and every line under it. */
interface HeadedLines {
  /** With the names of any groups of columns above it worked in. */
  header: Line | undefined;
  /** The header as it stands, by which a repeat of it is known. */
  typed: Line | undefined;
  below: Line[];
}

/** The columns of one of several tables that stand side by side. The last has no end. */
interface Side {
  start: number;
  end?: number;
}

/** The tables of each side in turn, from the top down. */
function blocksOf(whole: HeadedLines, sides: Side[], range: Range): LabelledTable[] {
  const blocks: LabelledTable[] = [];
  for (const side of sides) {
    let lines = sides.length === 1 ? whole : cutTo(side, whole);
    for (;;) {
      if (blocks.length === MOST_BLOCKS) refuse({ code: "tooManyTables", most: MOST_BLOCKS });
      const { block, rest } = blockOf(lines, { ...range, firstColumn: side.start });
      blocks.push(block);
      if (rest.length === 0) break;
      lines = { header: rest[0], typed: rest[0], below: rest.slice(1) };
    }
  }
  return blocks;
}

function cutTo({ start, end }: Side, { header, typed, below }: HeadedLines): HeadedLines {
  const cut = ({ cells, position }: Line): Line => ({ cells: cells.slice(start, end), position });
  return { header: header && cut(header), typed: typed && cut(typed), below: below.map(cut) };
}

/** The first table among the lines. `rest` starts at the header of the next, if there is one. */
function blockOf({ header, typed, below }: HeadedLines, range: Range): { block: LabelledTable; rest: Line[] } {
  const { table, rules, isTurned } = range;
  const width = (header ?? below[0])?.cells.length ?? 0;
  const rowsOf = (lines: Line[]): Grid => lines.map((line) => line.cells);
  // The largest tables are nothing but numbers, among which there is no note, total or second header to seek.
  const endsInNumbers = below.at(-1)?.cells.every((cell) => typeof cell === "number");
  const whole = endsInNumbers ? numberColumnsIn(rowsOf(below), width) : undefined;
  const body = whole ? allData(below) : bodyOf(typed, below, rules);
  // A row of zeros counts as empty only if some column is never 0. Titles and totals can hide such a column, so the
  // empty rows are sought again without them.
  const data =
    isTurned || body.lines.every(({ cells }) => cells.some(isNonZero))
      ? body.lines
      : filledRowIndexes({ ...table, rows: rowsOf(body.lines) }).map((i) => body.lines[i]);
  const columns = columnsOf(header, body, whole && data === below ? whole : columnsIn(rowsOf(data), width), range);
  const notes = body.notes.map(filledCells);
  const counts = { total: body.totals.length, header: body.repeatedHeaders, unit: body.units ? 1 : 0 };
  // Boxed, because a policy that has been worked out may itself be undefined.
  let policy: [DecimalPolicy] | undefined;
  const block: LabelledTable = {
    columns,
    positions: data.map((line) => line.position),
    isTurned,
    blanksMayBeZero: table.blanksMayBeZero,
    origin: table.origin,
    titles: [],
    notes,
    skipped: skippedRows(counts),
    decimalPolicy: () => (policy ??= [decimalPolicyOf(columns.map(({ cells }) => cells))])[0],
  };
  if (notes.length > 0)
    block.skipped.push({
      code: "skippedNotes",
      count: notes.length,
      texts: notes.slice(0, 5).map(([cell]) => textOf(cell)),
    });
  return { block, rest: body.rest };
}

/** A second column of names under the same header starts another table, unless it only repeats the first. */
function sideBySide(header: Line | undefined, below: Line[], isKnown: boolean): Side[] {
  const keys = header && isKnown ? header.cells.map((cell) => (isWords(cell) ? keyOf(cell) : "")) : [];
  const first = keys.findIndex(Boolean);
  const differs = (column: number): boolean =>
    below.some(({ cells }) => isWords(cells[column]) && cells[column] !== cells[first]);
  const starts = [
    0,
    ...[...keys.keys()].filter(
      (column) => first >= 0 && column > first && keys[column] === keys[first] && differs(column),
    ),
  ];
  return starts.map((start, i) => ({ start, end: starts[i + 1] }));
}

/** A formula that should have spilled a table leaves one error cell. */
function checkNotFailedFormula([line, another]: Line[], { origin }: Table): void {
  const [cell = null, beside] = line.cells.filter(isNonZero);
  if (another || beside !== undefined || !isError(cell)) return;
  const place = placeOf({ positions: [line.position], isTurned: false, origin }, 0, {
    position: line.cells.indexOf(cell) + 1,
  });
  refuse({ code: "failedFormula", error: cell.error, place });
}

function columnsOf(
  header: Line | undefined,
  { units, totals }: Body,
  columns: Cell[][],
  range: Range,
): LabelledColumn[] {
  const { table, isTurned, firstColumn, positions } = range;
  const uses = new Map<string, number>();
  return columns.flatMap((cells, index) => {
    const named = header && !isBlankOrZero(header.cells[index], table) ? header.cells[index] : null;
    if (named === null && cells.every((cell) => isBlankOrZero(cell, table))) return [];
    const key = keyOf(named);
    uses.set(key, (uses.get(key) ?? 0) + 1);
    const position = positions?.[index] ?? firstColumn + index + 1;
    const label = textOf(named) || `${isTurned ? "row" : "column"} ${position}`;
    const unit = textOf(units?.cells[index] || null);
    return [
      {
        id: `${key}#${uses.get(key)}`,
        header: named,
        label,
        unit,
        total: totals.at(-1)?.cells[index],
        position,
        cells,
      },
    ];
  });
}

function filledCells({ cells }: Line): Cell[] {
  return cells.filter(isNonZero);
}

type RowKind = Extract<Message, { code: "skippedRows" }>["kind"];

function skippedRows(counts: Partial<Record<RowKind, number>>): Message[] {
  return Object.entries(counts).flatMap(([kind, count]) =>
    count > 0 ? [{ code: "skippedRows" as const, kind: kind as RowKind, count }] : [],
  );
}
