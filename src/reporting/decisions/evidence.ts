import type { Benchmark } from "../../bias/benchmark";
import { type TestFinding, clearingTest, confirmingTest, failedTest } from "../../decisions/experiments";
import type { Assessed } from "../../decisions/judge";
import { POOLED_BENCHMARK } from "../../decisions/pooled-benchmark";
import { shorten } from "../../format";
import type { LiftTest } from "../../study/study";
import { benchmarkLabel } from "../verdict-table";

/** What a channel's room for error is set against. */
export interface Evidence {
  /** In a word or three, such as "its own test" or "Price". */
  against: string;
  /** The share of the credited sales that this puts in doubt, from 0 to 1. */
  error?: number;
}

export const EVIDENCE_NAMES = {
  nothing: "nothing",
  ownTest: "its own test",
  extraSpend: "extra-spend test",
  otherTests: "other tests",
  pooled: "channels' checks",
  unnamed: "a known factor",
} as const;

/** A benchmark that is no sound check is shown only when it overturns, so that it never looks like one passed. */
export function evidenceOf({ findings, tests, channel: { benchmark } }: Assessed): Evidence {
  const test = confirmingTest(tests) ?? failedTest(tests, "whole");
  if (test) return { against: EVIDENCE_NAMES.ownTest, error: test.gap && shareOf(test.gap.value) };
  const counts = findings.checked || (findings.overturned && !findings.unsupported);
  if (!benchmark || !counts) return { against: EVIDENCE_NAMES.nothing };
  return { against: evidenceName(benchmark), error: benchmark.bias === "unbounded" ? 1 : shareOf(benchmark.bias) };
}

/** What page one prints: that evidence, and a designed test of extra spend that found something, which explains an action. */
export function checkedAgainstWords(judgement: Assessed, longest: number = Infinity): string {
  const { tests, findings } = judgement;
  const { against } = evidenceOf(judgement);
  const name = shorten(against, longest);
  if (!tests.some(({ kind, isNatural, finding }) => kind === "marginal" && !isNatural && finding !== "inconclusive"))
    return name;
  const wholeSettles = findings.testFailed || clearingTest(tests, "whole") !== undefined;
  const isAlone = against === EVIDENCE_NAMES.nothing || (against === EVIDENCE_NAMES.ownTest && !wholeSettles);
  return isAlone ? EVIDENCE_NAMES.extraSpend : `${name}, ${EVIDENCE_NAMES.extraSpend}`;
}

function shareOf(bias: number): number {
  return Math.min(1, Math.max(0, bias));
}

export function evidenceName(benchmark: Benchmark): string {
  if (benchmark.name === POOLED_BENCHMARK) return EVIDENCE_NAMES.pooled;
  if (benchmark.gapIn) return benchmark.gapIn === "own test" ? EVIDENCE_NAMES.ownTest : EVIDENCE_NAMES.otherTests;
  return benchmark.name ? benchmarkLabel(benchmark) : EVIDENCE_NAMES.unnamed;
}

/** What a test's finding means, for a reader with no statistics. */
export function findingMeaning(
  finding: TestFinding,
  { kind, isNatural, isImmediate }: Pick<LiftTest, "kind" | "isNatural" | "isImmediate">,
): string {
  const subject = kind === "whole" ? "The channel" : "Extra spend";
  return {
    clears: isNatural ? `${subject} seems to pay. Only a planned test can confirm it.` : `${subject} pays.`,
    loses: `${subject} loses money.`,
    "below the model": `${subject} returns clearly less than the model says, and may not pay.`,
    inconclusive: isImmediate ? "It leaves out carryover, so it settles nothing." : "Too uncertain to settle anything.",
  }[finding];
}
