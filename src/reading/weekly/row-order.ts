import { countOf, quote } from "../../format";
import { sum } from "../../numerics/moments";
import { refuse } from "../../refusal";
import { textOf } from "../cells";
import { formatDate } from "../dates";
import type { Column } from "./columns";
import type { Calendar } from "./empty-zeros";

const FEWEST_FOR_TOTAL = 8;
const TOTAL_ROUNDING = 1e-4;

/** The rows that have a date, by market and then by date. A date may occur once in each market. */
export function rowOrder(count: number, { dates, markets }: Calendar, date?: Column, market?: Column): number[] {
  const order: number[] = [];
  for (let i = 0; i < count; i++) if (!Number.isNaN(dates?.[i])) order.push(i);
  if (!dates && !markets) return order;
  const compare = (a: number, b: number): number =>
    (markets ? markets[a] - markets[b] : 0) || (dates ? dates[a] - dates[b] : 0);
  order.sort(compare);
  const repeat = order.findIndex((row, i) => i > 0 && compare(order[i - 1], row) === 0);
  if (dates && date && repeat > 0) {
    const row = order[repeat];
    const start = `The date ${formatDate(dates[row])} is repeated in ${date.locate(row)}`;
    refuse(
      market
        ? `${start}, within the market ${quote(textOf(market.cells[row]))}. Remove the duplicate, or add the rows up to one for each date and market.`
        : `${start}. If the rows are regions, give their column the role market; otherwise remove the duplicate, or add the rows up to one for each date.`,
    );
  }
  return order;
}

/** The first or last row, when in all these columns it is the sum of the rest: a total whose label was not selected. */
export function unlabelledTotal(columns: Float64Array[], rows: number[]): number | undefined {
  if (rows.length < FEWEST_FOR_TOTAL) return undefined;
  const totals = columns.map((values) => sum(rows.map((i) => values[i] || 0)));
  return [rows[rows.length - 1], rows[0]].find((row) =>
    columns.every((values, c) => Math.abs(2 * values[row] - totals[c]) < TOTAL_ROUNDING * Math.abs(values[row])),
  );
}

/** Carryover steps from row to row, so the user should know when rows are not evenly spaced in time. */
export function carryoverNotes(order: number[], { dates, markets }: Calendar): string[] {
  if (!dates) return ["With no date, carryover follows the order of the rows."];
  const steps = order.flatMap((row, i) =>
    i > 0 && markets?.[row] === markets?.[order[i - 1]] ? [dates[row] - dates[order[i - 1]]] : [],
  );
  const usual = Float64Array.from(steps).sort()[steps.length >> 1];
  const gaps = steps.filter((step) => step > 1.5 * usual).length;
  return gaps > 0 ? [`The dates have ${countOf(gaps, "gap")}; carryover treats a gap as one step.`] : [];
}
