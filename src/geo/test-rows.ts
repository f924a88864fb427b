import { countAtMost } from "../numerics/sorted";
import { refuse } from "../refusal";
import { CARRYOVER_WEEKS, type Calendar, FEWEST_ROWS_BEFORE, dateName, historyFor, rowsInWeeks } from "./panel";

export interface TestDates {
  start: number;
  end: number;
  /** The last date that counts. By default, two weeks after the end. */
  until?: number;
}

/** Where a test stands among a panel's rows. Each but `from` and `start` is the row after the last. */
export interface TestRows {
  /** The first row of history. */
  from: number;
  start: number;
  end: number;
  until: number;
  /** Whether the table stops before the carryover does. */
  isCutShort: boolean;
}

/**
 * A start between two rows counts from the earlier, since a week may be dated by its first day or its last. A row too
 * many only adds noise, where a row too few would lose part of the effect.
 */
export function rowsOf(calendar: Calendar, { start, end, until }: TestDates): TestRows {
  const { dates, step } = calendar;
  const upTo = countAtMost(dates, start);
  const first = upTo > 0 && start - dates[upTo - 1] < step ? upTo - 1 : upTo;
  const last = countAtMost(dates, end);
  const wanted = until === undefined ? last + rowsInWeeks(calendar, CARRYOVER_WEEKS) : countAtMost(dates, until);
  const counted = Math.min(wanted, dates.length);
  return {
    from: Math.max(0, first - historyFor(counted - first)),
    start: first,
    end: last,
    until: counted,
    isCutShort: wanted > counted || (until ?? 0) >= dates[dates.length - 1] + step,
  };
}

/** Whether the table reaches a test's last date. */
export function hasEnded({ dates, step }: Calendar, { end }: TestDates): boolean {
  return end < dates[dates.length - 1] + step;
}

/** Refuses dates that the table cannot judge. */
export function checkedRows(calendar: Calendar, test: TestDates): TestRows {
  const { dates } = calendar;
  const named = (date: number): string => dateName(calendar, date);
  const span = { first: named(dates[0]), last: named(dates[dates.length - 1]) };
  const rows = rowsOf(calendar, test);
  if (rows.start >= rows.end) refuse({ code: "geoTestOutsideTable", start: named(test.start), ...span });
  if (!hasEnded(calendar, test)) refuse({ code: "geoTestNotOver", end: named(test.end), last: span.last });
  const needed = Math.max(FEWEST_ROWS_BEFORE, rows.until - rows.start);
  if (rows.start < needed) refuse({ code: "geoHistoryTooShort", rows: rows.start, needed });
  const skipped = skippedDate(calendar, rows);
  if (skipped !== undefined) refuse({ code: "geoDateSkipped", date: named(skipped) });
  return rows;
}

/** A counted date that no market has, whose effect would go missing. A weekday that the table never has is not one. */
function skippedDate({ dates, step, isNumbered }: Calendar, { start, until }: TestRows): number | undefined {
  const weekdays = new Set(dates.map((date) => date % 7));
  for (let row = start; row < until; row++)
    for (let date = dates[row - 1] + step; date < dates[row] - step / 2; date += step)
      if (step > 1 || isNumbered || weekdays.has(date % 7)) return date;
  return undefined;
}
