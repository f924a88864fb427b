import { pick } from "../numerics/vectors";
import type { Message } from "../refusal";
import type { Category, Regressor } from "./design";

/** How a channel's activity becomes its regressor. */
export interface Response {
  /** The share of last period's stock that remains: 0 for none. Left out, it is fitted where there is a date. */
  carryover?: number;
  /** The stock at which the response is half its maximum. */
  halfSaturation?: number;
  slope?: number;
}

export interface ChannelColumn extends Regressor, Response {
  /** What the channel cost. Often the same as its values. */
  spend: Float64Array;
  /** An open question about this channel's columns. */
  doubt?: Message;
}

/** The name of the benchmark that a column belongs to. A plain control has none. */
interface InBenchmark {
  benchmark?: string;
}

/** A weekly table as numbers, in date order within each market. Every column has one entry per row. */
export interface WeeklyData {
  outcome: Regressor;
  channels: ChannelColumn[];
  controls: ((Regressor | Category) & InBenchmark)[];
  /** Serial numbers, and the usual number of days from one row to the next. Its benchmark is the yearly cycle's. */
  date?: Regressor & InBenchmark & { step: number };
  /** With each level's name. */
  market?: Category & InBenchmark & { labels: string[] };
  /** The rows with no missing cell. The others count only for carryover. */
  complete: Int32Array;
  /** Each row's index in the table that was read. */
  tableRows: Int32Array;
  /** How many rows of the table were empty, had a missing cell, or were left out by choice. */
  dropped: number;
  /** The benchmarks' names, in the order given. */
  benchmarks: string[];
  /** What was skipped or assumed in reading. None of it can make a verdict look better than it is. */
  notes: Message[];
  /** The outcome is a count, such as orders, and nothing says what one is worth. */
  countsConversions?: boolean;
  /** An open question about the table, which could change any channel's result. */
  doubt?: Message;
}

/** Orders for each unit of spend cannot be set against 1, which is the break-even when none is given. */
export function hasBreakEven({ countsConversions }: WeeklyData, breakEven: number): boolean {
  return !countsConversions || breakEven !== 1;
}

/** Where each market's rows begin, and then where the last one's end. A national table is one market. */
export function marketBounds(markets: Int32Array | undefined, rows: number): number[] {
  const bounds = [0];
  for (let i = 1; markets && i < rows; i++) if (markets[i] !== markets[i - 1]) bounds.push(i);
  return [...bounds, rows];
}

/** A column's entries in the rows that the regression uses. */
export function inCompleteRows({ complete }: WeeklyData, values: Float64Array): Float64Array {
  return complete.length === values.length ? values : pick(values, complete);
}

/** How many rows come nearest to spanning some days, and at least `fewest`. */
export function rowsIn(days: number, step: number, fewest: number = 1): number {
  return Math.max(fewest, Math.round(days / step));
}
