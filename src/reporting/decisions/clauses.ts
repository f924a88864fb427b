import type { Benchmark } from "../../bias/benchmark";
import { confirmingTest, failedTest } from "../../decisions/experiments";
import { type Assessed, type Judgement, type StandardOfProof, isAssessed } from "../../decisions/judge";
import { POOLED_BENCHMARK } from "../../decisions/pooled-benchmark";
import type { Findings } from "../../decisions/verdict";
import { formatLevel, formatNumber, formatPercent, formatPercents, formatProbability } from "../../format";
import type { Channel } from "../../study/study";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";

/** The blanks in a verdict's sentence, already formatted. The review workbook fills them with formulas. */
export interface Words {
  subject: string;
  isPortfolio: boolean;
  probability: string;
  confidence: string;
  heldSpread: string;
  tippingPoint: string;
  /** The benchmark as an analyst knows it, and as anyone else does. */
  confounder: string;
  influence: string;
  benchmarkBias: string;
  /** The same as a share of the channel's sales, which stops at all of them. */
  benchmarkShare: string;
  priorProbability: string;
  /** What the test that confirmed it or failed it found. */
  testRoi: string;
  /** The same beside the break-even, in costs for a model of costs. */
  testResult: string;
}

export interface Clause {
  when: Partial<Findings>;
  say: (words: Words) => string;
}

export const ALL_OF_THEM = "all";

/** The findings that most clauses start from: no test settled it, the model supports it, and no benchmark overturns it. */
export const UNTESTED = { confirmed: false, testFailed: false };
export const SUPPORTED = { ...UNTESTED, unsupported: false };
export const STANDING = { ...SUPPORTED, overturned: false };

/** Every clause whose findings hold, in order, or why there is no verdict. */
export function clausesFor(clauses: Clause[], judgement: Judgement, standard: StandardOfProof, face: Face): string {
  if (!isAssessed(judgement))
    return notAssessableSentence(subjectOf(judgement), say(judgement.channel.refused, { face }));
  const words = wordsFor(judgement, standard);
  return clauses
    .filter(({ when }) =>
      (Object.keys(when) as (keyof Findings)[]).every((finding) => judgement.findings[finding] === when[finding]),
    )
    .map((clause) => clause.say(words))
    .join(" ");
}

export function notAssessableSentence(subject: string, reason: string): string {
  return `${subject} cannot be assessed. ${reason}`;
}

export function subjectOf({ channel }: Judgement): string {
  return "method" in channel ? "The portfolio" : channel.name;
}

type Named = Pick<Benchmark, "name" | "k" | "gapIn">;

/** What a benchmark is called in a table. */
export function benchmarkName({ name, gapIn }: Named): string {
  if (gapIn === "own test") return "the gap to its own test";
  if (!gapIn || name === POOLED_BENCHMARK) return name;
  return name ? `the gap to the tests of ${name}` : "the bias that tests measured";
}

function confounderPhrase(benchmark: Named): string {
  const name = benchmarkName(benchmark) || "the benchmark";
  return benchmark.gapIn ? `An error as large as ${name}` : `A confounder ${asStrongAs(benchmark.k, name)}`;
}

/** The same for a reader with no statistics. */
export function influencePhrase({ name, k, gapIn }: Named): string {
  if (name === POOLED_BENCHMARK) return "The errors found for its channels";
  if (gapIn === "own test") return "The error that its own test found";
  if (gapIn) return name ? `The error that tests found for ${name}` : "The error that other tests found";
  return `A hidden factor ${asStrongAs(k, name || "a measured one")}`;
}

function asStrongAs(k: number, name: string): string {
  return `${k === 1 ? "" : `${k} times `}as strong as ${name}`;
}

/** What a test found beside what it had to, from figures that are already formatted. */
export const TEST_RESULTS = {
  roi: (found: string, needed: string) => `a return of ${found}, where more than ${needed} is needed`,
  cost: (found: string, target: string) => `a cost of ${found} per conversion, against a target of ${target}`,
  noConversions: "no extra conversions",
  anyConversions: "extra conversions",
} as const;

function testResult(roi: number, { breakEven, target }: Channel): string {
  if (target === undefined) return TEST_RESULTS.roi(formatNumber(roi), formatNumber(breakEven));
  if (!(roi > 0)) return TEST_RESULTS.noConversions;
  if (breakEven === 0) return TEST_RESULTS.anyConversions;
  return TEST_RESULTS.cost(formatNumber(target / roi), formatNumber(target / breakEven));
}

export function benchmarkShare({ bias }: Benchmark, formatted: string): string {
  return bias === "unbounded" || bias >= 1 ? ALL_OF_THEM : formatted;
}

function wordsFor(judgement: Assessed, standard: StandardOfProof): Words {
  const { benchmark } = judgement.channel;
  const test = confirmingTest(judgement.tests) ?? failedTest(judgement.tests, "whole");
  const [tippingPoint, bias] = formatPercents(
    judgement.tipping.direction,
    typeof benchmark?.bias === "number" ? benchmark.bias : undefined,
  );
  return {
    subject: subjectOf(judgement),
    isPortfolio: "method" in judgement.channel,
    probability: formatProbability(judgement.probability),
    confidence: formatLevel(standard.confidence),
    heldSpread: formatPercent(standard.heldSpread),
    tippingPoint,
    confounder: benchmark ? confounderPhrase(benchmark) : "",
    influence: benchmark ? influencePhrase(benchmark) : "",
    benchmarkBias: bias,
    benchmarkShare: benchmark ? benchmarkShare(benchmark, bias) : "",
    priorProbability: judgement.priorProbability === undefined ? "" : formatProbability(judgement.priorProbability),
    testRoi: test ? formatNumber(test.roi) : "",
    testResult: test ? testResult(test.roi, judgement.channel) : "",
  };
}
