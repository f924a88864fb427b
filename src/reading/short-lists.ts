import type { ModelBesideTest } from "../bias/measured";
import { refuse } from "../refusal";
import { isFootnote, isInfinity } from "./table/labels";
import { type Cell, type Table, columnOf, isBlankOrZero, isError, isMissing, isNonZero, textOf } from "./cells";
import { looksNumeric, readNumbers } from "./table/numbers";
import { onlyLine } from "./one-line";

/** The numbers in one column or row, under an optional header. Zeros after the last other value may be padding. */
export function readList(table: Table, name: string): number[] {
  const all = columnOf(onlyLine(table)?.rows ?? refuseBlock(name), 0);
  const last = all.findLastIndex((cell) => cell !== 0 && looksNumeric(cell));
  const cells = all.map((cell, i) => (i > last && last >= 0 && isFootnote(all, i) ? null : cell));
  const values = numbersFrom(cells, headerLength(cells, table), name).filter((value) => !Number.isNaN(value));
  return table.blanksMayBeZero ? values.slice(0, values.findLastIndex(Boolean) + 1) : values;
}

/** The multiples `k` of a benchmark. No confounder is 0 times as strong, so a 0 is an empty cell. */
export function readMultiples(table: Table | undefined): number[] {
  const cells = table?.rows.flat() ?? [];
  const start = table && cells.length > 1 ? headerLength(cells, table) : 0;
  const multiples = numbersFrom(cells, start, "k").filter(Boolean);
  if (multiples.length === 0 && start > 0) refuse({ code: "multiplesAreText" });
  return multiples.length > 0 ? multiples : [1];
}

/** One test for each position in four equal ranges, which may start with headers. */
export function readLiftTests(ranges: Record<keyof ModelBesideTest, Table>): ModelBesideTest[] {
  const lines = Object.entries(ranges).map(([name, table]) => ({ name, cells: lineOf(table, name) }));
  const [first] = lines;
  for (const { name, cells } of lines) {
    if (cells.length !== first.cells.length)
      refuse({ code: "unequalLists", names: [first.name, name], counts: [first.cells.length, cells.length] });
  }
  const rows = first.cells.map((_, i) => lines.map(({ cells }) => cells[i]));
  const start = rows.findIndex((row) => row.some((cell) => isError(cell) || (cell !== 0 && looksNumeric(cell))));
  // Text beside a number is a damaged test, which must not pass for a header or a note.
  const isSkipped = (i: number): boolean =>
    i < start || start < 0 || (rows[i].filter(isNonZero).length === 1 && rows[i].some(isText));
  const columns = lines.map(({ name, cells }) =>
    numbersFrom(
      cells.map((cell, i) => (isSkipped(i) ? null : cell)),
      0,
      name,
    ),
  );
  return columns[0].flatMap((_, i) => {
    const values = columns.map((column) => column[i]);
    if (!values.some(Boolean)) return [];
    const gap = values.findIndex(Number.isNaN);
    if (gap >= 0) refuse({ code: "gapInList", name: lines[gap].name, position: i + 1 });
    const [modelRoi, modelSd, testRoi, testSe] = values;
    return [{ modelRoi, modelSd, testRoi, testSe }];
  });
}

function lineOf({ rows }: Table, name: string): Cell[] {
  return rows.length > 1 && rows[0].length > 1 ? refuseBlock(name) : rows.flat();
}

function refuseBlock(name: string): never {
  refuse({ code: "notAList", name });
}

function isText(cell: Cell): boolean {
  return typeof cell === "string" && !looksNumeric(cell) && !isMissing(cell) && !isInfinity(cell);
}

/** How many cells there are up to the last text that precedes every number. */
function headerLength(cells: Cell[], table: Table): number {
  const first = cells.findIndex((cell) => !isText(cell) && !isMissing(cell) && !isBlankOrZero(cell, table));
  return cells.slice(0, first < 0 ? undefined : first).findLastIndex(isText) + 1;
}

function numbersFrom(cells: Cell[], start: number, name: string): number[] {
  const { values, unreadable } = readNumbers(cells.slice(start), name);
  for (const i of unreadable)
    refuse({ code: "strayInList", name, text: textOf(cells[start + i]), position: start + i + 1 });
  return Array.from(values);
}
