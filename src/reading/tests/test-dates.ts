import { attempt, isRefused } from "../../refusal";
import { keyOf } from "../cells";
import type { ChannelRows } from "../channel-rows";
import { serialOf } from "../table/date-text";
import { readDates } from "../table/dates";

/** The end of a test dates it best. */
const DATE_HEADERS = [
  /^(lift|test|experiment)?(end|ended|ende|finish|finished|until)(date|day|datum)?$/,
  /^(test|experiment)?(date|datum|fecha|week|month|when)$/,
  /^(lift|test|experiment)?(start|started|begin|beginn)(date|day|datum)?$/,
  /^(test)?(year|jahr)$/,
];
const YEARS = { first: 1990, last: 2100 };

/**
 * When each test ran, as a serial number. A date only decides between tests that conflict, and without one the user is
 * asked, so a date that cannot be read is left out rather than refused.
 */
export function testDates({ columns }: ChannelRows): (number | undefined)[] {
  const [column] = DATE_HEADERS.flatMap((pattern) => columns.filter(({ header }) => pattern.test(keyOf(header))));
  if (!column) return [];
  const isYear = (cell: unknown): boolean => Number(cell) >= YEARS.first && Number(cell) <= YEARS.last;
  if (column.cells.every(isYear)) return column.cells.map((year) => serialOf([Math.floor(Number(year)), 12, 31]));
  const dates = attempt(() => readDates(column.cells, column.label));
  return isRefused(dates) ? [] : Array.from(dates.values, (date) => date || undefined);
}
