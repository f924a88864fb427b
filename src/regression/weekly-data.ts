import type { Category, Regressor } from "./design";

/** How a channel's activity becomes its regressor. */
export interface Response {
  /** The share of last period's stock that remains. */
  carryover?: number;
  /** The stock at which the response is half its maximum. */
  halfSaturation?: number;
  slope?: number;
}

export interface ChannelColumn extends Regressor, Response {
  /** What the channel cost. Often the same as its values. */
  spend: Float64Array;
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
  /** Serial numbers. Its benchmark is the yearly cycle's. */
  date?: Regressor & InBenchmark;
  market?: Category & InBenchmark;
  /** The rows with no missing cell. The others count only for carryover. */
  complete: Int32Array;
  /** The benchmarks' names, in the order given. */
  benchmarks: string[];
  /** What was skipped or assumed in reading. */
  notes: string[];
}
