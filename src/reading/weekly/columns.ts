import { countOf, listOf, quote } from "../../format";
import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import { type Category, categoryOf } from "../../regression/design";
import { type Cell, describeCell, isBlank, isError, isMissing, textOf } from "../cells";
import { readDates } from "../dates";
import { looksNumeric, readNumbers } from "../numbers";

/** One column's cells in the data rows. */
export interface Column {
  name: string;
  cells: Cell[];
  blanksMayBeZero: boolean;
  /** Where a cell is, for a message: "row 12 of data". */
  locate(index: number): string;
}

const FEW_EMPTY = 0.1;
const DASH = /^\s*\p{Sc}?\s*[-–—]\s*\p{Sc}?\s*$/u;

/** NaN where a cell is missing. TRUE and FALSE are 1 and 0. */
export function numbersIn(column: Column, kind: "money" | "any"): Float64Array {
  const { values, unreadable } = readNumbers(column.cells, quote(column.name), kind);
  for (const i of unreadable) {
    const flag = ["false", "true"].indexOf(textOf(column.cells[i]).toLowerCase());
    values[i] = flag >= 0 ? flag : refuseCell(column, i, "a number");
  }
  return values;
}

/** An empty cell, or an accountant's dash, is no spend. */
export function spendIn(column: Column): Float64Array {
  const cells = column.cells.map((cell) => (isBlank(cell) || (typeof cell === "string" && DASH.test(cell)) ? 0 : cell));
  return numbersIn({ ...column, cells }, "money");
}

export function datesIn(column: Column): Float64Array {
  const { values, unreadable } = readDates(column.cells, quote(column.name));
  if (unreadable.length > 0) refuseCell(column, unreadable[0], "a date such as 2024-01-31");
  return values;
}

/** Whether a column names things, rather than holding numbers with some stray text among them. */
export function isTextColumn(cells: Cell[]): boolean {
  if (!cells.some((cell) => typeof cell === "string")) return false;
  const counts = new Map<Cell, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const [words, numbers] = [0, 1].map(() => ({ cells: 0, distinct: 0 }));
  for (const [cell, count] of counts) {
    if (cell === 0 || isMissing(cell) || isError(cell)) continue;
    const tally = typeof cell === "string" && !(/\d/.test(cell) && looksNumeric(cell)) ? words : numbers;
    tally.cells += count;
    tally.distinct++;
  }
  // Robyn's events are all `na` in a period that has none.
  if (words.cells + numbers.cells === 0) return cells.every((cell) => isMissing(cell) && !isBlank(cell));
  return words.distinct >= numbers.distinct && (words.cells > numbers.cells || words.distinct > 2 * numbers.distinct);
}

/** Levels are compared as typed, after trimming. An empty cell is a level too. */
export function levelsIn(column: Column): { category: Category; notes: string[] } {
  const { name, cells, blanksMayBeZero } = column;
  const error = cells.findIndex(isError);
  if (error >= 0) refuseCell(column, error, "its text");
  // Each spelling is tidied once, however many rows have it.
  const spellings = categoryOf(name, cells);
  const labels = [...new Set(cells)].map((cell) => (cell === 0 && blanksMayBeZero ? "" : textOf(cell).normalize()));
  const merged = categoryOf(name, labels);
  const category = { ...merged, codes: spellings.codes.map((code) => merged.codes[code]) };
  const empty = labels.includes("") ? spellings.codes.filter((code) => labels[code] === "").length : 0;
  const allDiffer = category.levels - Math.sign(empty) === cells.length - empty;
  if (allDiffer && cells.length > 2 && empty <= FEW_EMPTY * cells.length) {
    refuse(
      `${quote(name)} holds text that differs in every row, so it would explain everything. Leave it out; if it holds dates, give it the role date in BENCHMARKS.`,
    );
  }
  checkLimit("levels", category.levels);
  return { category, notes: caseNotes(name, labels) };
}

/** A flag is often typed only where it applies. Its blanks are the other value, as they are when Excel passes 0. */
export function fillFlag({ name, cells }: Column, values: Float64Array): string[] {
  const mark = values.find((value) => !Number.isNaN(value));
  if (mark === 0 || values.some((value) => value !== mark && !Number.isNaN(value))) return [];
  const blanks = cells.flatMap((cell, i) => (isBlank(cell) ? [i] : []));
  for (const i of blanks) values[i] = 0;
  return blanks.length > 0 ? [`Read ${countOf(blanks.length, "empty cell")} in ${quote(name)} as 0.`] : [];
}

function caseNotes(name: string, levels: string[]): string[] {
  const spellings = new Map<string, string>();
  const twins = new Set<string>();
  for (const level of levels) {
    const key = level.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const earlier = spellings.get(key);
    if (earlier === undefined) spellings.set(key, level);
    else if (earlier !== level) twins.add(earlier).add(level);
  }
  if (twins.size === 0) return [];
  return [
    `In ${quote(name)}, ${listOf([...twins].map(quote), 6)} differ only in case or form, and count as separate levels.`,
  ];
}

function refuseCell({ name, cells, locate }: Column, index: number, expected: string): never {
  refuse(
    `${quote(name)} holds ${describeCell(cells[index])} in ${locate(index)}. Replace it with ${expected}, or clear the cell.`,
  );
}
