import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import type { WeeklyData } from "../../regression/weekly-data";
import { type Cell, type Grid, type Table, isBlankOrZero, isNonZero } from "../cells";
import { isLikelySerial, looksLikeDates } from "../table/dates";
import { readTable } from "../table/read-table";
import { isLabelledValues } from "../table/labels";
import { isFigure, isWords } from "../table/lines";
import { type UsedColumn, readObservations } from "./observations";

/** The arguments of BENCHBIAS and PLANT: ranges of equal height, as in LINEST. */
export interface Ranges {
  outcome: Table;
  spend: Table;
  benchmark?: Table;
  controls?: Table;
}

export interface RangeObservations {
  data: WeeklyData;
  height: number;
  /** The index of the header row, if there is one. */
  header?: number;
}

type Given = [name: keyof Ranges, table: Table][];

const BENCHMARK = "benchmark";
const COMMON_LEVEL = 5;
/** Under one of these, serial numbers are dates however unevenly they are spaced. */
const DATE_HEADER = /^(date|week|day|month)([\s._]|$)/i;

export function readRanges(ranges: Ranges): RangeObservations {
  const given = (Object.entries(ranges) as Given).filter(([name, table]) => isGiven(name, table));
  const joined = sideBySide(given);
  const header = sharedHeaderRow(joined.rows, given);
  const headers = new Set(header === undefined ? [] : joined.rows[header].filter(isWords));
  const table = readTable(joined, {
    isKnown: (cell) => typeof cell === "string" && headers.has(cell),
    // A name beside an outcome and a spend of 0 is an observation.
    isData: ([outcome, spend]) => outcome === 0 && spend === 0,
  });
  if (table.further.length > 0) refuse({ code: "secondWeeklyBlock", row: table.further[0].positions[0] ?? 1 });

  const places = given.flatMap(([range, { rows }]) =>
    rows[0].map((_, i, row) => ({ range, label: row.length > 1 ? `${range} column ${i + 1}` : range })),
  );
  const all = table.columns.map((column): UsedColumn & { range: string } => {
    const { range, label } = places[column.position - 1];
    const benchmark = range === BENCHMARK ? BENCHMARK : undefined;
    return { ...column, label: column.header === null ? label : column.label, range, benchmark };
  });
  const [outcome, spend] = (["outcome", "spend"] as const).map(
    (name) => all.find(({ range }) => range === name) ?? refuse({ code: "emptyArgumentRange", range: name }),
  );
  const own = all.filter(({ range }) => range !== "controls");
  const repeatsOwn = ({ header, cells }: UsedColumn): boolean =>
    own.some((other) => other.header === header && other.cells.every((cell, i) => cell === cells[i]));
  const controls = all.filter(
    (column) => column.range === BENCHMARK || (column.range === "controls" && !repeatsOwn(column)),
  );
  const dates = controls.find(holdsDates);
  if (dates) refuse({ code: "datesAmongControls", column: dates.label });
  const used = { outcome, channels: [spend], controls, benchmarks: ranges.benchmark ? [BENCHMARK] : [] };
  return { data: readObservations(table, used), height: joined.rows.length, header };
}

function holdsDates({ label, cells }: UsedColumn): boolean {
  return (
    looksLikeDates(cells) ||
    (DATE_HEADER.test(label) && cells.filter((cell) => isLikelySerial(Number(cell))).length > 0.9 * cells.length)
  );
}

/** Controls that are one empty cell were left out, and Excel may pass that cell as 0. */
function isGiven(name: string, table: Table | undefined): boolean {
  if (!table) return false;
  return !(name === "controls" && table.rows.length === 1 && table.rows[0].every((cell) => isBlankOrZero(cell, table)));
}

function sideBySide(given: Given): Table {
  const [[, outcome]] = given;
  let width = 0;
  for (const [range, { rows }] of given) {
    const columns = rows[0]?.length ?? 0;
    if (columns === 0) refuse({ code: "emptyArgumentRange", range });
    if (columns > 1 && (range === "outcome" || range === "spend"))
      refuse({ code: "rangeNotOneColumn", range, columns });
    if (rows.length !== outcome.rows.length)
      refuse({ code: "rangesOfUnequalHeight", range, rows: rows.length, outcomeRows: outcome.rows.length });
    width += columns;
  }
  checkLimit("cells", width * outcome.rows.length);
  const parts = given.map(([, part]) => part.rows);
  const rows = outcome.rows.map((_, i) => {
    const row = new Array<Cell>(width);
    for (let p = 0, at = 0; p < parts.length; p++)
      for (let c = 0; c < parts[p][i].length; c++) row[at++] = parts[p][i][c];
    return row;
  });
  return { rows, blanksMayBeZero: outcome.blanksMayBeZero };
}

/**
 * The row in which every range has its header, if any has one. Ranges of equal height of which only some have one are
 * a row out of step, which pairs each outcome with another row's benchmark.
 */
function sharedHeaderRow(rows: Grid, given: Given): number | undefined {
  const start = rows.findIndex((row) => !isLabelledValues(row) && (isFigure(row[0]) || isFigure(row[1])));
  if (start < 0) return undefined;
  const filled = (row: number): number =>
    rows[row].slice(0, 2).some(isWords) ? rows[row].filter(isNonZero).length : 0;
  let header: number | undefined;
  for (let row = 0; row <= start; row++)
    if (filled(row) > (header === undefined ? 0 : filled(header)) && (row < start || header === undefined))
      header = row;

  const row = header ?? start;
  let column = 0;
  const ranges = given.map(([name, table]) => {
    const columns = table.rows[0].map(() => column++);
    const isHeaded = columns.some((each) => readsAsHeader(rows, row, each, header !== undefined));
    return { name, isHeaded, isBare: !isHeaded && table.rows.some((cells) => cells.some(isNonZero)) };
  });
  const [headed, bare] = [ranges.find(({ isHeaded }) => isHeaded), ranges.find(({ isBare }) => isBare)];
  if (headed && bare) refuse({ code: "partlyHeadedRanges", headed: headed.name, bare: bare.name });
  return header;
}

/**
 * Text over numbers is a header. Over a text column it is a level if rows below repeat it. If none does, it is a header
 * where the other ranges have one, or where every level below is common.
 */
function readsAsHeader(rows: Grid, row: number, column: number, isExpected: boolean): boolean {
  if (!isWords(rows[row][column])) return false;
  if (isFigure(rows[row + 1]?.[column] ?? null)) return true;
  const text = rows[row][column];
  if (rows.some((cells, i) => i > row && cells[column] === text && !isWords(cells[0]))) return false;
  if (isExpected) return true;
  const counts = new Map<Cell, number>();
  for (const cells of rows.slice(row + 1))
    if (!isWords(cells[0])) counts.set(cells[column], (counts.get(cells[column]) ?? 0) + 1);
  return [...counts.values()].every((count) => count >= COMMON_LEVEL);
}
