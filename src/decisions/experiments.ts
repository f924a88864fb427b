import type { Benchmark } from "../bias/benchmark";
import { type ModelBesideTest, gapOf } from "../bias/measured";
import { type Measurement, pool, usefulAmong } from "../bias/pooling";
import { type Posterior, varianceOf } from "../bias/posterior";
import type { Bias } from "../bias/probability";
import { listOf } from "../format";
import { normalCdf, normalQuantile } from "../numerics/distributions";
import { sum } from "../numerics/moments";
import { isRefused } from "../refusal";
import type { Channel, LiftTest, Study, TestKind } from "../study/study";

export type TestFinding = "clears" | "loses" | "below the model" | "inconclusive";

/** A channel's tests of one kind, pooled and set against its break-even and the model. */
export interface TestResult extends Omit<LiftTest, "tightestSe" | "date" | "amounts"> {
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
  /** The most by which the model is above the pool or any one test in it, in their joint errors. */
  mostExcess: number;
  /** One test fails alone, and the pool of `all` settles nothing. The result is then the latest test's, if one is. */
  conflict?: { all: LiftTest[]; latest?: LiftTest };
}

const KINDS: TestKind[] = ["whole", "marginal"];

/** A regression with no saturation. Its ROI is the slope of a straight line, and it has no marginal ROI. */
export function isStraightLine({ prior, marginal }: Channel): boolean {
  return prior === "none" && !marginal;
}

/** What a test of this kind is set against. A change in spend tests a straight line's slope, which is its ROI. */
export function modelFigure(channel: Channel, kind: TestKind): Posterior | undefined {
  return kind === "whole" || isStraightLine(channel) ? channel.posterior : channel.marginal;
}

/** Designed tests and natural ones are pooled apart, since only the designed may confirm. */
export function testResultsOf(channel: Channel, confidence: number): TestResult[] {
  if (!channel.tests) return [];
  const z = normalQuantile(confidence);
  return KINDS.flatMap((kind) => {
    const model = modelFigure(channel, kind);
    const ofKind = channel.tests?.filter((test) => test.kind === kind) ?? [];
    if (ofKind.length === 0) return [];
    const belief = model && { modelRoi: model.estimate, modelSd: Math.sqrt(varianceOf(model)) };
    const resultFor = (tests: LiftTest[]): TestResult => resultOf(tests, belief, channel.breakEven, z);
    return [false, true].flatMap((isNatural) => {
      const all = countedAmong(ofKind.filter((test) => test.isNatural === isNatural));
      if (all.length === 0) return [];
      if (all[0].isImmediate) {
        const result = resultOf(all, undefined, channel.breakEven, z);
        return { ...result, isImmediate: true, finding: result.finding === "clears" ? "clears" : "inconclusive" };
      }
      const pooled = resultFor(all);
      if (pooled.finding !== "inconclusive" || !all.some((test) => fails(resultFor([test])))) return pooled;
      const latest = latestOf(all);
      return { ...(latest ? resultFor([latest]) : pooled), conflict: { all, latest } };
    });
  });
}

/** A test without carryover understates the channel, so it counts only where there is no other. */
export function countedAmong(tests: LiftTest[]): LiftTest[] {
  const whole = tests.filter(({ isImmediate }) => !isImmediate);
  return whole.length > 0 ? whole : tests;
}

/** Undefined unless each has a date, and one is later than the others. */
export function latestOf(tests: LiftTest[]): LiftTest | undefined {
  const useful = usefulAmong(tests);
  const last = useful.reduce((latest, { date = NaN }) => Math.max(latest, date), 0);
  const [latest, ...tied] = useful.filter(({ date }) => date === last);
  return tied.length === 0 ? latest : undefined;
}

type Belief = Pick<ModelBesideTest, "modelRoi" | "modelSd">;

/** How far the model is above a test, in their joint errors. */
export function excessOf(model: Belief | undefined, test: Pick<LiftTest, "roi" | "se" | "shareBelow">): number {
  if (!model) return 0;
  const { lower, upper } = sidesOf(test);
  return (model.modelRoi - test.roi) / Math.hypot(model.modelSd, test.se * (model.modelRoi > test.roi ? upper : lower));
}

/** A test's error toward lower returns and toward higher ones, as multiples of its error. */
export function sidesOf({ shareBelow = 0.5 }: Pick<LiftTest, "shareBelow">): { lower: number; upper: number } {
  return { lower: 2 * shareBelow, upper: 2 * (1 - shareBelow) };
}

/** The pool's, with each test weighed by its precision. */
export function pooledShareBelow(tests: LiftTest[]): number | undefined {
  if (tests.every(({ shareBelow }) => shareBelow === undefined)) return undefined;
  return sum(tests.map(({ shareBelow = 0.5, se }) => shareBelow / se ** 2)) / sum(tests.map(({ se }) => se ** -2));
}

/** A lopsided interval is judged by the side that faces the question: its lower half to clear, and its upper half to fail. */
function resultOf(tests: LiftTest[], model: Belief | undefined, breakEven: number, z: number): TestResult {
  const [{ kind, isNatural }] = tests;
  const { value: roi, se } = pool(tests.map((test) => ({ value: test.roi, se: test.se })));
  const shareBelow = pooledShareBelow(tests);
  const { lower, upper } = sidesOf({ shareBelow });
  const excess = excessOf(model, { roi, se, shareBelow });
  const standing = excess > z ? "below" : excess < -z ? "above" : undefined;
  const score = (roi - breakEven) / (se * (roi > breakEven ? lower : upper));
  const finding =
    score > z ? "clears" : score < -z ? "loses" : standing === "below" ? "below the model" : "inconclusive";
  return {
    kind,
    isNatural,
    roi,
    se,
    ...(shareBelow !== undefined && { shareBelow }),
    count: tests.length,
    probability: normalCdf(score),
    finding,
    modelRoi: model?.modelRoi,
    gap: model && model.modelRoi !== 0 ? gapOf({ ...model, testRoi: roi, testSe: se }) : undefined,
    standing,
    mostExcess: tests.reduce((most, test) => Math.max(most, excessOf(model, test)), excess),
  };
}

export function fails({ finding }: TestResult): boolean {
  return finding === "loses" || finding === "below the model";
}

/** The test of this kind that fails, if one does. */
export function failedTest(results: TestResult[], kind: TestKind): TestResult | undefined {
  return results.find((result) => result.kind === kind && fails(result));
}

/** Whether a test that gave no level for its interval would find something else at the highest that it could be. */
export function needsItsLevel(channel: Channel, results: TestResult[], confidence: number): boolean {
  if (!channel.tests?.some(({ tightestSe }) => tightestSe)) return false;
  const tests = channel.tests.map((test) => ({ ...test, se: test.tightestSe ?? test.se }));
  return testResultsOf({ ...channel, tests }, confidence).some(({ finding }, i) => finding !== results[i].finding);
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

/** Whether a designed test has confirmed the channel or failed it, which spares it the gap of other channels' tests. */
export function isSettled(results: TestResult[]): boolean {
  return confirmingTest(results) !== undefined || failedTest(results, "whole")?.isNatural === false;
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
  /** The most by which the model is above any one of those tests, in their joint errors. */
  mostExcess: number;
}

export function testResultsByChannel({ channels }: Study, confidence: number): ChannelResults[] {
  return channels.map((channel) => ({
    name: channel.name,
    results: isRefused(channel) ? [] : testResultsOf(channel, confidence),
  }));
}

/** The pooled gap of designed tests, that of natural experiments, which must not dilute it, and any bias measured before. */
export function measuredGaps(tested: ChannelResults[], measured: Bias | undefined): MeasuredGap[] {
  const pooled = [false, true].flatMap((isNatural): MeasuredGap[] => {
    const gaps = tested.flatMap(({ name, results }) =>
      results.flatMap((result) =>
        result.gap && result.isNatural === isNatural ? { ...result.gap, name, excess: result.mostExcess } : [],
      ),
    );
    if (gaps.length === 0) return [];
    const { value, se } = pool(gaps);
    const channels = [...new Set(gaps.map(({ name }) => name))];
    return [{ value, se, channels, mostExcess: Math.max(...gaps.map(({ excess }) => excess)) }];
  });
  return measured
    ? [...pooled, { value: measured.direction, se: measured.spread, channels: [], mostExcess: 0 }]
    : pooled;
}

export function gapName({ channels }: MeasuredGap): string {
  return listOf(channels, 3);
}

/**
 * The benchmarks for channels that no test has settled. A gap counts when it is clearly above 0. Tests that differ
 * widen its error, so one above 0 also counts when any one of them is below the model.
 */
export function borrowedGaps(gaps: MeasuredGap[], confidence: number): Benchmark[] {
  const z = normalQuantile(confidence);
  return gaps
    .filter(({ value, se, mostExcess }) => value > z * se || (value > 0 && mostExcess > z))
    .map((gap) => ({ name: gapName(gap), k: 1, bias: gap.value, gapIn: "other tests" }));
}
