import { checkLimit } from "../../limits";
import { type Message, refuse } from "../../refusal";
import { type Category, categoryOf } from "../../regression/design";
import { type Cell, isBlank, isError, isMissing, isNonZero, textOf } from "../cells";
import { readDates } from "../table/dates";
import { numbersIn } from "../table/figures";
import { type LabelledColumn, type LabelledTable, placeOf } from "../table/labelled-table";
import { isWords } from "../table/lines";
import { type MoneyColumn, asMoney } from "../table/money";
import { looksNumeric } from "../table/numbers";

/** A text column's levels, with the name of each. */
export interface NamedLevels extends Category {
  labels: string[];
}

const BEYOND_ASCII = /[^ -~]/;
const FEW_EMPTY = 0.1;
const DASH = /^\s*\p{Sc}?\s*[-–—]\s*\p{Sc}?\s*$/u;

/** NaN where a cell is missing. TRUE and FALSE are 1 and 0. */
export function measuresIn(table: LabelledTable, column: LabelledColumn, kind: "money" | "any"): Float64Array {
  const { values, unreadable } = numbersIn(table, column, kind);
  for (const i of unreadable) {
    const flag = ["false", "true"].indexOf(textOf(column.cells[i]).toLowerCase());
    values[i] = flag >= 0 ? flag : refuseEntry(table, column, i, "number");
  }
  return values;
}

/** An empty cell, or an accountant's dash, is no spend. */
export function spendIn(table: LabelledTable, column: LabelledColumn): Float64Array {
  const isNone = (cell: Cell): boolean => isBlank(cell) || (typeof cell === "string" && DASH.test(cell));
  const cells = column.cells.some(isNone) ? column.cells.map((cell) => (isNone(cell) ? 0 : cell)) : column.cells;
  return measuresIn(table, { ...column, cells }, "money");
}

/** The column that says what one unit is worth. A title's scale is for totals, so only its own counts. */
export function asWorth<Column extends LabelledColumn>(table: LabelledTable, column: Column): MoneyColumn<Column> {
  return asMoney({ ...table, titles: [], notes: [] }, column, { holds: "revenue" });
}

/** Nothing is worth 0, so a 0 is an empty cell. */
export function worthIn(table: LabelledTable, column: LabelledColumn): Float64Array {
  const values = measuresIn(table, column, "any");
  const negative = values.findIndex((worth) => worth < 0);
  if (negative >= 0) refuse({ code: "negativeWorth", column: column.label, place: placeOf(table, negative, column) });
  return values.map((worth) => worth * (column.scale ?? 1) || NaN);
}

export function datesIn(table: LabelledTable, column: LabelledColumn): Float64Array {
  const { values, unreadable } = readDates(column.cells, column.label);
  if (unreadable.length > 0) refuseEntry(table, column, unreadable[0], "date");
  return values;
}

/** Whether a column names things, rather than holding numbers with some stray text among them. */
export function isTextColumn(cells: Cell[]): boolean {
  if (!cells.some((cell) => typeof cell === "string")) return false;
  // Names alone, as nearly every text column holds, need no counting.
  if (cells.every(isWords)) return true;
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
export function levelsIn(table: LabelledTable, column: LabelledColumn): NamedLevels {
  const { label: name, cells } = column;
  const distinct = [...new Set(cells)];
  if (distinct.some(isError)) refuseEntry(table, column, cells.findIndex(isError), "text");
  // Each spelling is tidied once, however many rows have it.
  const spellings = categoryOf(name, cells);
  const hasText = distinct.some((cell) => typeof cell === "string");
  const labels = distinct.map((cell) => (cell === 0 && table.blanksMayBeZero && hasText ? "" : levelOf(textOf(cell))));
  const merged = categoryOf(name, labels);
  const empty = labels.includes("") ? spellings.codes.filter((code) => labels[code] === "").length : 0;
  const allDiffer = merged.levels - Math.sign(empty) === cells.length - empty;
  if (allDiffer && cells.length > 2 && empty <= FEW_EMPTY * cells.length)
    refuse({ code: "textDiffersInEveryRow", column: name });
  checkLimit("levels", merged.levels);
  return { ...merged, codes: spellings.codes.map((code) => merged.codes[code]), labels: [...new Set(labels)] };
}

function levelOf(text: string): string {
  return BEYOND_ASCII.test(text)
    ? text
        .normalize()
        .replace(/\p{Zs}/gu, " ")
        .replace(/\p{Cf}/gu, "")
    : text;
}

/** The same for levels that differ only in case or form. */
export function levelKey(level: string): string {
  return level.normalize("NFKC").toLowerCase().replace(/\.$/, "");
}

/** Whether the cells never vary within a group of rows. */
export function isFixedWithin(groups: Category, cells: Cell[]): boolean {
  const first = new Array<Cell | undefined>(groups.levels);
  return cells.every((cell, row) => (first[groups.codes[row]] ??= cell ?? "") === (cell ?? ""));
}

/** Neither empty nor 0, nor a word for no value. */
export function isGiven(cell: Cell): boolean {
  return isNonZero(cell) && !isMissing(cell);
}

/** Names the levels that differ only in case or form. */
export function twinLevelNotes({ name, labels }: NamedLevels): Message[] {
  const spellings = new Map<string, string>();
  const twins = new Set<string>();
  for (const level of labels) {
    const key = levelKey(level);
    const earlier = spellings.get(key);
    if (earlier === undefined) spellings.set(key, level);
    else twins.add(earlier).add(level);
  }
  return twins.size > 0 ? [{ code: "twinLevels", column: name, levels: [...twins] }] : [];
}

/** Whether a column has one value besides its missing cells, as a flag does that is typed only where it applies. */
export function isFlag(values: Float64Array): boolean {
  const mark = values.find((value) => !Number.isNaN(value));
  return mark !== 0 && values.every((value) => value === mark || Number.isNaN(value));
}

/** A flag's blanks are its other value, as they are when Excel passes 0. */
export function fillFlag({ label, cells }: LabelledColumn, values: Float64Array): Message[] {
  if (!values.includes(NaN) || !isFlag(values)) return [];
  const blanks = cells.flatMap((cell, i) => (isBlank(cell) ? [i] : []));
  for (const i of blanks) values[i] = 0;
  return blanks.length > 0 ? [{ code: "flagFilled", column: label, count: blanks.length }] : [];
}

export function refuseEntry(
  table: LabelledTable,
  column: LabelledColumn,
  row: number,
  wanted: "number" | "date" | "text",
): never {
  const place = placeOf(table, row, column);
  refuse({ code: "unreadableWeeklyCell", column: column.label, text: textOf(column.cells[row]), place, wanted });
}
