import { formatDate } from "../../format";
import { median } from "../../numerics/moments";
import { type Message, refuse } from "../../refusal";
import type { Place } from "../../place";
import type { NamedLevels } from "./columns";

/** Each row's date and market, where the table has them. */
export interface Calendar {
  dates?: Float64Array;
  markets?: NamedLevels;
}

const WEEK = 7;

/** Those of `rows` that have a date, by market and then by date. */
export function inDateOrder(rows: number[], calendar: Calendar): number[] {
  const { dates, markets } = calendar;
  if (!dates && !markets) return rows;
  return rows.filter((row) => !Number.isNaN(dates?.[row])).sort((a, b) => compare(a, b, calendar));
}

/** A date may occur once in each market. */
export function checkDatesDiffer(order: number[], calendar: Calendar, placeAt: (row: number) => Place): void {
  const { dates, markets } = calendar;
  const row = dates && order.find((next, i) => i > 0 && compare(order[i - 1], next, calendar) === 0);
  if (!dates || row === undefined) return;
  const where = { date: formatDate(dates[row]), place: placeAt(row) };
  const market = markets?.labels[markets.codes[row]];
  refuse(
    markets && market === ""
      ? { code: "marketNotOnEveryRow", ...where, column: markets.name }
      : { code: "repeatedDate", ...where, market },
  );
}

/** The usual number of days from a row to the next in its market, and a note when some steps are far longer. */
export function stepOf(dates: Float64Array, bounds: number[]): { step: number; gaps: Message[] } {
  const steps: number[] = [];
  for (let market = 1; market < bounds.length; market++)
    for (let row = bounds[market - 1] + 1; row < bounds[market]; row++) steps.push(dates[row] - dates[row - 1]);
  const step = steps.length > 0 ? median(steps) : WEEK;
  const count = steps.filter((days) => days > 1.5 * step).length;
  return { step, gaps: count > 0 ? [{ code: "gapsInDates", count }] : [] };
}

function compare(a: number, b: number, { dates, markets }: Calendar): number {
  return (markets ? markets.codes[a] - markets.codes[b] : 0) || (dates ? dates[a] - dates[b] : 0);
}
