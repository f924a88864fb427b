import type { Benchmark } from "../bias/benchmark";
import type { Posterior } from "../bias/posterior";
import type { Bias } from "../bias/probability";
import type { TestFigures } from "../reading/tests/test-figures";
import type { Message, Refused } from "../refusal";

export interface Prior {
  variance: number;
  /** Absent when only the prior's sd is known. */
  distribution?: Posterior;
}

/** What a robustness value needs. */
export interface Precision {
  se: number;
  df: number;
  /** False for a posterior's sd, which a tight prior shrinks. */
  isOls: boolean;
}

/** A whole test turned the channel off or on. A marginal one changed its spend. */
export type TestKind = "whole" | "marginal";

/** One experiment, on the scale of its channel's ROI. */
export interface LiftTest extends Pick<TestFigures, "se" | "tightestSe" | "shareBelow" | "isImmediate"> {
  kind: TestKind;
  /** Spend moved by accident, and not by design. */
  isNatural: boolean;
  roi: number;
  /** What its table gave, where that was a lift and its spend. A spend that was withheld is negative. */
  amounts?: { lift: number; spend: number; isCount: boolean };
  /** When it ended, as a serial number. */
  date?: number;
}

/** Everything known about one channel. All of it is plain data, so it can cross to a worker. */
export interface Channel {
  name: string;
  /** Its ROI. */
  posterior: Posterior;
  /** The figure that the model itself gives. For Robyn, the posterior may be centred on its cluster's instead. */
  ownRoi?: number;
  /** The return on its next unit of spend, on the scale of its ROI. */
  marginal?: Posterior;
  /** Why a marginal ROI that the table has could not be read. It leaves the verdict alone, but no action can rest on it. */
  unreadMarginal?: Message;
  /** 0 when any effect at all will do. */
  breakEven: number;
  /** The margin that set the break-even. */
  margin?: number;
  /** Neither a margin nor a break-even was given, so revenue is set against spend. */
  isOnRevenue?: boolean;
  /** Its own margin, break-even or target stands in the place of the one that was chosen for all. */
  hasOwnHurdle?: boolean;
  spend?: number;
  /** Why it has none, where a table may hold it. */
  unreadSpend?: Message;
  /** The strongest of those that were given. */
  benchmark?: Benchmark;
  tests?: LiftTest[];
  /** How far a regression's ROI falls without the few rows that raise it most, as a share of it. */
  rowShift?: number;
  /** Those rows, as the regression names them. */
  shiftRows?: string;
  /** "none" for a least-squares estimate, which has no prior to check. */
  prior?: Prior | "none";
  precision?: Precision;
  /** For a cost per acquisition: the posterior is of target / CPA, and the break-even is 1. */
  target?: number;
  /** The model gave conversions for each unit of spend. */
  countsConversions?: boolean;
  /** The table did not state its interval's level, so the user or a cautious default supplied it. */
  levelAssumed?: boolean;
  /** How this channel's input was read. None of them could change its verdict. */
  notes: Message[];
}

/** Undefined when the prior was not given, or the model has none. */
export function knownPrior({ prior }: Channel): Prior | undefined {
  return prior === "none" ? undefined : prior;
}

export interface UnusableChannel extends Refused {
  name: string;
  spend?: number;
  /** The figure that the model gives all the same, if any. */
  ownRoi?: number;
}

/** What the tables say of themselves, as far as they do. */
export interface Provenance {
  /** The tool that wrote the table, such as Robyn. */
  tool?: string;
  model?: string;
  period?: string;
  currency?: string;
}

export interface Study {
  channels: (Channel | UnusableChannel)[];
  /** The model's own figures for all channels together. */
  total?: Channel | UnusableChannel;
  /** A bias of this model that was measured apart from its channels' tests. */
  measured?: Bias;
  /** Each test that was given, whether or not its channel could use it. */
  tested?: { channel: string; source: string; isNatural: boolean }[];
  provenance?: Provenance;
  /** How the whole input was read. None of them could change a verdict. */
  notes: Message[];
}

/** One of several models of the same channels. */
export interface Model {
  name: string;
  study: Study | Refused;
  /** The id of its table. */
  source?: string;
  /** What singles it out in the main table, as that table's choices. The other table's models have none. */
  pick?: ModelPick;
}

export interface ModelPick {
  picks: Record<string, string>;
  /** Its own column of estimates, where each model has one. */
  meanings: Record<string, "mean">;
}
