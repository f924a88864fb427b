import { formatDate } from "../format";
import { sum } from "../numerics/moments";
import { addScaled } from "../numerics/vectors";

/** One series for each market, with an entry for each date. NaN where the table has no figure. */
export type ByMarket = Float64Array[];

export interface Calendar {
  /** Ascending serial numbers, or period numbers. */
  dates: Float64Array;
  /** The usual distance from one date to the next. */
  step: number;
  isNumbered: boolean;
  rowsPerWeek: number;
}

export interface RegionalSpend {
  /** Its column's header. */
  name: string;
  byMarket: ByMarket;
}

/** Sales by market and date, as numbers. */
export interface Panel extends Calendar {
  markets: string[];
  outcome: ByMarket;
  spends: RegionalSpend[];
}

/** Consecutive rows, from `from` up to but not including `to`. */
export interface Rows {
  from: number;
  to: number;
}

export const FEWEST_CONTROLS = 4;
export const FEWEST_ROWS_BEFORE = 12;
/** Advertising carries over, so a test is counted for this long after it ends. */
export const CARRYOVER_WEEKS = 2;
/** Exports leave out a day with no sales, which only a market below this share of the outcome is likely to have. */
export const SMALL_MARKET = 0.005;

/** How many rows of history a test that counts `counted` rows is fitted on, where the table has them. */
export function historyFor(counted: number): number {
  return Math.max(104, 4 * counted);
}

export function rowsInWeeks({ rowsPerWeek }: Calendar, weeks: number): number {
  return Math.ceil(weeks * rowsPerWeek - 1e-9);
}

/** "2024-01-31", or "period 12". */
export function dateName({ isNumbered }: Pick<Calendar, "isNumbered">, date: number): string {
  return isNumbered ? `period ${date}` : formatDate(date);
}

/** Copies of the series in those rows, with 0 for a missing figure. */
export function filledIn(byMarket: ByMarket, { from, to }: Rows): ByMarket {
  return byMarket.map((series) => series.slice(from, to).map((value) => value || 0));
}

/** The markets' sum on each date. */
export function totalOf(byMarket: ByMarket, markets: number[]): Float64Array {
  const total = new Float64Array(byMarket[0].length);
  for (const market of markets) addScaled(total, 1, byMarket[market]);
  return total;
}

export function sumIn(series: Float64Array, { from, to }: Rows): number {
  return sum(series.subarray(from, to));
}

/** Largest first. Draws are made from this order, so that the order of a table's rows changes no result. */
export function bySize(markets: number[], sizes: number[], names: string[]): number[] {
  return [...markets].sort((a, b) => sizes[b] - sizes[a] || (names[a] < names[b] ? -1 : 1));
}

/** Daily rows may leave out the days on which the business is shut. */
export function rowsPerWeekOf(dates: Float64Array, step: number): number {
  return step === 1 ? new Set(dates.map((date) => date % 7)).size : 7 / step;
}
