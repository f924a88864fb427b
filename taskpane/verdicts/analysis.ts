import type { Benchmark } from "../../src/bias/benchmark";
import type { Assessed, Standard } from "../../src/decisions/judge";
import type { Verdict } from "../../src/decisions/verdict";
import type { ReadingAccount } from "../../src/reading/roi/account";
import type { ChannelCharts, ChannelDetail } from "../../src/reporting/channel-detail";

export interface Figures extends Omit<Assessed, "channel" | "verdict" | "findings"> {
  estimate: number;
  breakEven: number;
  /** A cost per acquisition's target. */
  target?: number;
  benchmark?: Benchmark;
}

/** One verdict, without the draws behind it, which stay in the worker. */
export interface ChannelRow {
  /** Its place in the table; the portfolio comes last. */
  index: number;
  /** Stays the same when the table is sorted. */
  key: string;
  name: string;
  isPortfolio: boolean;
  verdict: Verdict;
  sentence: string;
  notes: string[];
  spend?: number;
  figures?: Figures;
}

export interface OpenChannel extends ChannelDetail, ChannelCharts {
  index: number;
}

export interface Analysis {
  standard: Standard;
  account?: ReadingAccount;
  /** Why there are no verdicts. */
  refused?: string;
  rows: ChannelRow[];
  notes: string[];
  areCosts: boolean;
  /** The fewest and the most draws that a channel has. */
  draws?: [number, number];
  /** The names in each table that the other one lacks. */
  unmatched: { roi: string[]; details: string[] };
  open?: OpenChannel;
}
