import { refuse } from "../../refusal";
import { type Cell, isMissing, textOf } from "../cells";
import { type DateParts, type DateText, dateOf, parseDateText, serialOf } from "./date-text";
import type { NumberColumn } from "./numbers";

type Numbers = [number, number, number];
type Order = (numbers: Numbers) => DateParts;

/** From 1927 to 2173. A smaller number is a week number or a year, which would be misread as a day in 1900. */
const SERIALS = { first: 10_000, last: 99_999 };

const dayFirst: Order = ([day, month, year]) => [year, month, day];
const monthFirst: Order = ([month, day, year]) => [year, month, day];
const yearFirst: Order = (numbers) => numbers;

export function isDateText(cell: Cell): boolean {
  return typeof cell === "string" && parseDateText(cell) !== undefined;
}

/**
 * Reads a column of dates as whole serial numbers. The whole column decides whether 03/04/2024 is in March or
 * April, and the column is refused, under its header `name`, when it cannot. A 0 is an empty cell.
 */
export function readDates(cells: Cell[], name: string): NumberColumn {
  const parsed = new Map<Cell, DateText | undefined>();
  for (const cell of cells) if (!parsed.has(cell)) parsed.set(cell, parseDate(cell));
  const open = [...parsed].flatMap(([cell, date]) => (date && "numbers" in date ? [{ cell, ...date }] : []));
  const order = open.length > 0 ? orderOf(open, name) : dayFirst;
  const serials = new Map<Cell, number>();
  for (const [cell, date] of parsed)
    serials.set(cell, !date ? NaN : "serial" in date ? date.serial : serialOf(order(date.numbers)));
  if (open.length > 0) checkNotHalfConverted(serials, name);

  const values = new Float64Array(cells.length);
  const unreadable: number[] = [];
  cells.forEach((cell, i) => {
    values[i] = serials.get(cell) ?? NaN;
    if (Number.isNaN(values[i]) && cell !== 0 && !isMissing(cell)) unreadable.push(i);
  });
  return { values, unreadable };
}

/** Whether a number, with nothing else to say so, could be a date: from 1982 to 2091. */
export function isLikelySerial(value: number): boolean {
  return value > 30_000 && value < 70_000;
}

/**
 * Whether a column holds dates: mostly date text, or at least `fewest` different serial numbers that are a day, whole
 * weeks or a month apart.
 */
export function looksLikeDates(cells: Cell[], fewest: number = 4): boolean {
  const distinct = new Set<Cell>();
  let others = 0;
  for (const cell of cells) {
    if (cell === 0 || distinct.has(cell) || isMissing(cell)) continue;
    if (parseDate(cell)) distinct.add(cell);
    else if (++others > distinct.size + 5) return false;
  }
  const dates = [...distinct];
  if (dates.length <= others) return false;
  if (dates.filter(isDateText).length * 2 > dates.length) return true;
  const isWhole = dates.every((cell) => Number(cell) % 1 === Number(dates[0]) % 1);
  if (dates.length < fewest || !isWhole) return false;
  const serialsOf = (some: Cell[]): Float64Array => Float64Array.from(some, (cell) => serialOfNumber(Number(cell)));
  const sorted = serialsOf(dates).sort();
  if (!isLikelySerial(sorted[sorted.length >> 1])) return false;
  // Many amounts, once sorted, are also 1 apart, so days must follow one another in the column itself.
  return (
    stepsMostly(sorted, (gap) => gap % 7 === 0) ||
    stepsMostly(sorted, isMonth) ||
    (stepsMostly(serialsOf(cells), (gap) => Math.abs(gap) <= 1 || Math.abs(gap) === 3) &&
      stepsMostly(sorted, (gap) => gap <= 3))
  );
}

function stepsMostly(serials: Float64Array, isStep: (gap: number) => boolean): boolean {
  return serials.filter((serial, i) => i > 0 && isStep(serial - serials[i - 1])).length >= 0.8 * (serials.length - 1);
}

function isMonth(gap: number): boolean {
  return (gap >= 28 && gap <= 31) || gap === 35;
}

function parseDate(cell: Cell): DateText | undefined {
  if (typeof cell !== "number" && typeof cell !== "string") return undefined;
  if (typeof cell === "string" && !/^\s*\d+(\.\d+)?\s*$/.test(cell)) return parseDateText(cell);
  const serial = serialOfNumber(Number(cell));
  return Number.isNaN(serial) ? undefined : { serial };
}

/** A serial number, or yyyymmdd. */
function serialOfNumber(value: number): number {
  if (value >= SERIALS.first && value <= SERIALS.last) return Math.floor(value);
  if (!Number.isInteger(value) || value < 1e7 || value >= 1e8) return NaN;
  return serialOf([Math.floor(value / 1e4), Math.floor(value / 100) % 100, value % 100]);
}

function orderOf(dates: { cell: Cell; numbers: Numbers; dotted: boolean }[], name: string): Order {
  const under = (order: Order): Float64Array => Float64Array.from(dates, ({ numbers }) => serialOf(order(numbers)));
  const [byDay, byMonth, byYear] = [dayFirst, monthFirst, yearFirst].map(under);
  // 24-01-08 reads either way, but taking days for years scatters a series over decades.
  if (spanOf(byYear) < Math.min(spanOf(byDay), spanOf(byMonth))) return yearFirst;
  const onlyDay = dates.find((_, i) => byDay[i] > 0 && Number.isNaN(byMonth[i]));
  const onlyMonth = dates.find((_, i) => byMonth[i] > 0 && Number.isNaN(byDay[i]));
  if (onlyDay && onlyMonth)
    refuse({ code: "mixedDateOrders", name, dayFirst: textOf(onlyDay.cell), monthFirst: textOf(onlyMonth.cell) });
  if (onlyMonth) return monthFirst;
  const doubtful = dates.find(({ dotted }, i) => !dotted && byDay[i] > 0 && byDay[i] !== byMonth[i]);
  if (onlyDay || !doubtful) return dayFirst;
  return refuse({ code: "ambiguousDate", name, text: textOf(doubtful.cell) });
}

function spanOf(serials: Float64Array): number {
  if (serials.some(Number.isNaN)) return Infinity;
  return serials.reduce((a, b) => Math.max(a, b)) - serials.reduce((a, b) => Math.min(a, b));
}

/** An Excel set to the other order swaps day and month where it can, and leaves the other dates as text. */
function checkNotHalfConverted(serials: Map<Cell, number>, name: string): void {
  const dates = [...serials].filter(([, serial]) => serial > 0);
  const isSplit = dates.every(([cell, serial]) => (typeof cell === "number") === dateOf(serial).getUTCDate() <= 12);
  const weekdays = new Set(dates.map(([, serial]) => serial % 7));
  if (isSplit && weekdays.size > 1 && dates.some(([cell]) => typeof cell === "number")) {
    refuse({ code: "halfConvertedDates", name });
  }
}
