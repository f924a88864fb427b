import type { Benchmark } from "../bias/benchmark";
import { gapOf } from "../bias/measured";
import { type Measurement, pool } from "../bias/pooling";
import { varianceOf } from "../bias/posterior";
import type { Bias } from "../bias/probability";
import { listOf } from "../format";
import { normalCdf, normalQuantile } from "../numerics/distributions";
import { isRefused } from "../refusal";
import type { Channel, LiftTest, Study, TestKind } from "../study/study";

export type TestFinding = "clears" | "loses" | "below the model" | "inconclusive";

/** A channel's tests of one kind, pooled and set against its break-even and the model. */
export interface TestResult extends Omit<LiftTest, "tightestSe"> {
  count: number;
  /** The test's own, of being above break-even. */
  probability: number;
  finding: TestFinding;
  /** The model's figure of the same kind, where it has one. */
  modelRoi?: number;
  /** How far the model is above the test, as a fraction of the model's figure. */
  gap?: Measurement;
  /** Whether the two differ by more than their errors allow. It can be below the model and still clear. */
  standing?: "below" | "above";
}

const KINDS: TestKind[] = ["whole", "marginal"];

/** Designed tests and natural ones are pooled apart, since only the designed may confirm. */
export function testResultsOf(channel: Channel, confidence: number): TestResult[] {
  const { tests } = channel;
  if (!tests) return [];
  return KINDS.flatMap((kind) =>
    [false, true].flatMap((isNatural) => {
      const alike = tests.filter((test) => test.kind === kind && test.isNatural === isNatural);
      return alike.length > 0 ? resultOf(alike, channel, normalQuantile(confidence)) : [];
    }),
  );
}

function resultOf(tests: LiftTest[], { posterior, marginal, breakEven }: Channel, z: number): TestResult {
  const [{ kind, isNatural }] = tests;
  const { value: roi, se } = pool(tests.map((test) => ({ value: test.roi, se: test.se })));
  const model = kind === "whole" ? posterior : marginal;
  const beside = model && { modelRoi: model.estimate, modelSd: Math.sqrt(varianceOf(model)), testRoi: roi, testSe: se };
  const excess = beside ? (beside.modelRoi - roi) / Math.hypot(beside.modelSd, se) : 0;
  const standing = excess > z ? "below" : excess < -z ? "above" : undefined;
  const score = (roi - breakEven) / se;
  const finding =
    score > z ? "clears" : score < -z ? "loses" : standing === "below" ? "below the model" : "inconclusive";
  return {
    kind,
    isNatural,
    roi,
    se,
    count: tests.length,
    probability: normalCdf(score),
    finding,
    modelRoi: beside?.modelRoi,
    gap: beside && beside.modelRoi !== 0 ? gapOf(beside) : undefined,
    standing,
  };
}

export function fails({ finding }: TestResult): boolean {
  return finding === "loses" || finding === "below the model";
}

/** The test of this kind that fails, if one does. */
export function failedTest(results: TestResult[], kind: TestKind): TestResult | undefined {
  return results.find((result) => result.kind === kind && fails(result));
}

/** Whether a test that gave no level for its interval would fail at the highest that it could be. */
export function mayFailItsTest(channel: Channel, confidence: number): boolean {
  if (!channel.tests?.some(({ tightestSe }) => tightestSe)) return false;
  const tests = channel.tests.map((test) => ({ ...test, se: test.tightestSe ?? test.se }));
  return failedTest(testResultsOf({ ...channel, tests }, confidence), "whole") !== undefined;
}

/** The designed test of this kind that has this finding, if one does. */
export function designedTest(results: TestResult[], kind: TestKind, finding: TestFinding): TestResult | undefined {
  return results.find((result) => result.kind === kind && result.finding === finding && !result.isNatural);
}

export function clearingTest(results: TestResult[], kind: TestKind): TestResult | undefined {
  return designedTest(results, kind, "clears");
}

/** Returns diminish, so a channel whose next unit pays has paid on the whole, unless a whole test says otherwise. */
export function confirmingTest(results: TestResult[]): TestResult | undefined {
  return (
    clearingTest(results, "whole") ?? (failedTest(results, "whole") ? undefined : clearingTest(results, "marginal"))
  );
}

/** The benchmarks that a channel's own tests set for it. */
export function ownGaps(results: TestResult[]): Benchmark[] {
  return results.flatMap(({ gap, standing }) =>
    gap && standing === "below" ? { name: "", k: 1, bias: gap.value, gapIn: "own test" as const } : [],
  );
}

/** A channel's name, with what its tests found. */
export interface ChannelResults {
  name: string;
  results: TestResult[];
}

/** A bias that was measured somewhere, and so may hold for other channels too. */
export interface MeasuredGap extends Measurement {
  /** The channels whose tests measured it. None for a bias that was measured before. */
  channels: string[];
}

export function testResultsByChannel({ channels }: Study, confidence: number): ChannelResults[] {
  return channels.map((channel) => ({
    name: channel.name,
    results: isRefused(channel) ? [] : testResultsOf(channel, confidence),
  }));
}

/** The pooled gap of all tests, then the bias that was measured before, where there is one. */
export function measuredGaps(tested: ChannelResults[], measured: Bias | undefined): MeasuredGap[] {
  const withGaps = tested.filter(({ results }) => results.some(({ gap }) => gap));
  const gaps = withGaps.flatMap(({ results }) => results.flatMap(({ gap }) => gap ?? []));
  return [
    ...(gaps.length > 0 ? [{ ...pool(gaps), channels: withGaps.map(({ name }) => name) }] : []),
    ...(measured ? [{ value: measured.direction, se: measured.spread, channels: [] }] : []),
  ];
}

export function gapName({ channels }: MeasuredGap): string {
  return listOf(channels, 3);
}

/** The benchmarks for channels that no test has settled. A gap counts only when it is clearly above 0. */
export function borrowedGaps(gaps: MeasuredGap[], confidence: number): Benchmark[] {
  return gaps
    .filter(({ value, se }) => value > normalQuantile(confidence) * se)
    .map((gap) => ({ name: gapName(gap), k: 1, bias: gap.value, gapIn: "other tests" }));
}
