import type { Verdict } from "../decisions/verdict";

// A record is a row of the worksheet function's result, with each header in camel case.
// A figure is null where it was not supplied, or cannot be had. The row's sentence then says why.

/** A row of VERDICTS. */
export interface VerdictRecord {
  channel: string;
  verdict: Verdict;
  roi: number | null;
  /** The ends of the 90% interval. */
  low: number | null;
  high: number | null;
  breakEven: number | null;
  /** Of clearing break-even, with no bias. */
  probability: number | null;
  /** The overstatement, as a share of the ROI, at which the decision changes. */
  tipsOnDirection: number | null;
  tipsOnSpread: number | null;
  benchmark: string | null;
  /** Null beside a named benchmark means that its bias has no upper limit. */
  benchmarkBias: number | null;
  rvToBreakEven: number | null;
  contraction: number | null;
  priorProbability: number | null;
  spend: number | null;
  reading: string;
  /** True for the portfolio, which comes last. */
  isTotal: boolean;
}

/** A row of ACTIONS. */
export interface ActionRecord {
  channel: string;
  action: "check input" | "reduce" | "test" | "keep" | "raise";
  verdict: Verdict;
  checkedAgainst: "experiment" | "benchmark" | "nothing";
  roi: number | null;
  marginalRoi: number | null;
  breakEven: number | null;
  /** The probability that the next unit of spend pays. */
  nextPays: number | null;
  tipsNext: number | null;
  spend: number | null;
  worthOfATest: number | null;
  testSeNeeded: number | null;
  reason: string;
}

/** A row of PLAN. Only the last has a verdict, an interval and a probability. */
export interface PlanRecord {
  channel: string;
  change: number;
  return: number | null;
  gain: number | null;
  low: number | null;
  high: number | null;
  probability: number | null;
  tipsOnDirection: number | null;
  benchmarkBias: number | null;
  verdict: Verdict | null;
  reading: string;
  /** True for the plan as a whole. */
  isTotal: boolean;
}

/** A row of COMPARE. */
export interface ComparisonRecord {
  channel: string;
  /** The worst over the models that can assess it. */
  verdict: Verdict;
  models: number;
  favourableIn: number;
  lowestRoi: number | null;
  highestRoi: number | null;
  consistent: boolean | null;
  reading: string;
}

/** A row of TESTS. */
export interface TestRecord {
  channel: string;
  kind: "whole" | "marginal" | null;
  tests: number | null;
  testRoi: number | null;
  testSe: number | null;
  modelRoi: number | null;
  gap: number | null;
  probability: number | null;
  finding: "clears" | "loses" | "below the model" | "inconclusive" | "not assessable";
  reading: string;
}
