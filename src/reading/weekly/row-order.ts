import { countOf, quote } from "../../format";
import { sum } from "../../numerics/moments";
import { refuse } from "../../refusal";
import { isBlankOrZero, textOf } from "../cells";
import { formatDate } from "../dates";
import type { Column } from "./columns";
import type { Calendar } from "./empty-zeros";

const FEWEST_FOR_TOTAL = 8;
const TOTAL_ROUNDING = 1e-4;
/** An ordinary row can lie near the mean, so only a computed one counts. */
const MEAN_ROUNDING = 1e-9;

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
    if (market && isBlankOrZero(market.cells[row], market) && market.cells.some((cell) => typeof cell === "string"))
      refuse(`${start}, where ${quote(market.name)} is empty. Name the market on every row, without merged cells.`);
    refuse(
      market
        ? `${start}, within the market ${quote(textOf(market.cells[row]))}. Remove the duplicate, or add the rows up to one for each date and market.`
        : `${start}. If the rows are regions, give their column the role market; otherwise remove the duplicate, or add the rows up to one for each date.`,
    );
  }
  return order;
}

/**
 * The last two rows, the last or the first, when in all these columns each is the sum or the mean of the rest:
 * summaries whose labels were not selected.
 */
export function unlabelledTotals(columns: Float64Array[], rows: number[]): number[] {
  if (rows.length < FEWEST_FOR_TOTAL) return [];
  const totals = columns.map((values) => sum(rows.map((i) => values[i] || 0)));
  const summarise = (ends: number[]): boolean =>
    ends.every((row) =>
      [
        { divisor: 1, rounding: TOTAL_ROUNDING },
        { divisor: rows.length - ends.length, rounding: MEAN_ROUNDING },
      ].some(({ divisor, rounding }) =>
        columns.every((values, c) => {
          const rest = totals[c] - sum(ends.map((i) => values[i]));
          return Math.abs(values[row] - rest / divisor) < rounding * Math.abs(values[row]);
        }),
      ),
    );
  return [rows.slice(-2), rows.slice(-1), rows.slice(0, 1)].find(summarise) ?? [];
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
