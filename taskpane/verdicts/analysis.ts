import type { Benchmark } from "../../src/bias/benchmark";
import type { Action } from "../../src/decisions/actions";
import type { Assessed, StandardOfProof } from "../../src/decisions/judge";
import type { CheckedAgainst, Verdict } from "../../src/decisions/verdict";
import { ownValue } from "../../src/own-value";
import type { ReadingAccount } from "../../src/reading/roi/account";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import type { Message } from "../../src/refusal";
import type { ChannelCharts, ChannelDetail } from "../../src/reporting/channel-detail";
import type { Evidence } from "../../src/reporting/decisions/evidence";
import type { ActionTotal } from "../../src/reporting/decisions/summary";
import type { AnswerBasis } from "../../src/study/answer-basis";
import type { Question } from "../../src/study/questions";
import type { Provenance } from "../../src/study/study";

export interface ChannelFigures extends Omit<Assessed, "channel" | "verdict" | "checkedAgainst" | "afterTests"> {
  estimate: number;
  /** Absent unless a test has moved the ROI. */
  roiAfterTests?: number;
  /** A line for each figure that a test measured: the model's, the test's and the one after tests. */
  testedLines: string[];
  marginal?: number;
  breakEven: number;
  /** A cost per acquisition's target. A portfolio's channels may have several. */
  target?: number | "several";
  benchmark?: Benchmark;
  evidence: Evidence;
}

/** All that a verdict's badge shows. */
export interface Standing {
  verdict: Verdict;
  /** Resilient is green only with a check. */
  checkedAgainst: CheckedAgainst;
  /** It is shown to lose money, which is more than not being shown to pay. */
  loses: boolean;
}

/** One verdict, without the draws behind it, which stay in the worker. */
export interface ChannelRow extends Standing {
  /** Its place in the table; the portfolio comes last. */
  index: number;
  /** Stays the same when the table is sorted. */
  key: string;
  name: string;
  isPortfolio: boolean;
  /** What to do with its budget, and why. The portfolio has neither. */
  action?: Action;
  reason?: string;
  /** For a reader with no statistics. */
  sentence: string;
  spend?: number;
  figures?: ChannelFigures;
}

/** What only a channel's own page shows. */
export interface OpenChannel {
  key: string;
  /** The verdict in an analyst's words. */
  reading: string;
  notes: string[];
  detail?: ChannelDetail & ChannelCharts;
}

/** A written sheet's roles that are not the review's: what they are, or why they cannot be read. */
export interface OtherRoles {
  sourceId: string;
  roles?: ColumnRole[];
  unreadable?: Message;
}

export interface PaneAnalysis {
  standard: StandardOfProof;
  /** How each source was read, by its role, and among them the model. */
  accounts: Partial<Record<string, ReadingAccount>>;
  account?: ReadingAccount;
  /** What an answer keeps of the tables that it was given for. */
  answerBasis: AnswerBasis;
  /** Why there are no verdicts. */
  refused?: Message;
  questions: Question[];
  rows: ChannelRow[];
  totals: ActionTotal[];
  notes: string[];
  areCosts: boolean;
  /** The channels whose own margin or break-even takes the place of the typed one. */
  withOwnHurdle: string[];
  /** The channel that each name in the review stands for, where that is now spelt otherwise. */
  respelt: Record<string, string>;
  /** The sender's words, or else the tables' own. */
  provenance: Provenance;
  /** The fewest and the most draws that a channel has. */
  draws?: [number, number];
  otherRoles: OtherRoles[];
  open?: OpenChannel;
}

export const PORTFOLIO_KEY = "portfolio";

/** The rows, without the portfolio's. */
export function channelsOf(analysis: PaneAnalysis | undefined): ChannelRow[] {
  return analysis?.rows.filter(({ isPortfolio }) => !isPortfolio) ?? [];
}

/** Today's name for the channel that something was typed for. */
export function nameToday(analysis: PaneAnalysis | undefined, typed: string): string {
  return ownValue(analysis?.respelt, typed) ?? typed;
}

export function channelRowKey(name: string): string {
  return `channel ${name}`;
}

/** The draft that holds the key of a row that was opened in the pane, so that the focus can follow there and back. */
export const CLICKED_ROW = "clicked row";
