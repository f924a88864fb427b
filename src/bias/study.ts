import type { Refused } from "../refusal";
import type { Benchmark } from "./benchmark";
import type { Posterior } from "./posterior";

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

/** Everything known about one channel. All of it is plain data, so it can cross to a worker. */
export interface Channel {
  name: string;
  posterior: Posterior;
  breakEven: number;
  /** The draws in the model's order, when they line up row by row with the other channels'. */
  jointDraws?: Float64Array;
  spend?: number;
  benchmark?: Benchmark;
  /** "none" for a least-squares estimate, which has no prior to check. */
  prior?: Prior | "none";
  precision?: Precision;
  /** For a cost per acquisition: the posterior is of target / CPA, and the break-even is 1. */
  target?: number;
  /** The table did not state its interval's level, so the user or the tool's default supplied it. */
  levelAssumed?: boolean;
  /** Sentences about how this channel's input was read. */
  notes: string[];
}

/** Undefined when the prior was not given, or the model has none. */
export function knownPrior({ prior }: Channel): Prior | undefined {
  return prior === "none" ? undefined : prior;
}

export interface UnusableChannel extends Refused {
  name: string;
  spend?: number;
}

export interface Study {
  channels: (Channel | UnusableChannel)[];
  /** The model's own figures for all channels together. */
  total?: Channel | UnusableChannel;
  /** Sentences about the whole input. */
  notes: string[];
}
