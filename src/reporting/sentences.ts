import type { Benchmark } from "../bias/benchmark";
import { type Assessed, type Judgement, type Standard, isAssessed } from "../decisions/judge";
import type { Findings } from "../decisions/verdict";
import { formatLevel, formatPercent, formatProbability } from "../format";
import { say } from "./messages/message";

/** The blanks in a verdict's sentence, already formatted. The review workbook fills them with formulas. */
export interface Words {
  subject: string;
  probability: string;
  confidence: string;
  heldSpread: string;
  tippingPoint: string;
  confounder: string;
  benchmarkBias: string;
  priorProbability: string;
}

export interface Clause {
  when: Partial<Findings>;
  say: (words: Words) => string;
}

const supported = { unsupported: false };
const standing = { unsupported: false, overturned: false };

/** A verdict's sentence is every clause whose findings hold, in this order. */
export const CLAUSES: Clause[] = [
  {
    when: { unsupported: true },
    say: (w) =>
      `${w.subject} is not shown to clear break-even, even with no bias: its probability is ${w.probability}, and it needs more than ${w.confidence}.`,
  },
  {
    when: { ...supported, noRoom: false },
    say: (w) => `${w.subject} still clears break-even if its ROI is overstated by up to ${w.tippingPoint}.`,
  },
  {
    when: { ...supported, noRoom: true },
    say: (w) =>
      `${w.subject} clears break-even with no room for bias: an error of ${w.heldSpread} either way already undoes it.`,
  },
  {
    when: { ...supported, overturned: true, unbounded: false },
    say: (w) => `${w.confounder} would overstate it by ${w.benchmarkBias}, which is enough to overturn it.`,
  },
  {
    when: { ...supported, unbounded: true },
    say: (w) => `${w.confounder} is too strong to bound, so it could overturn it.`,
  },
  {
    when: { ...standing, benchmarked: true, mayNotCarry: false, priorDriven: false },
    say: (w) => `${w.confounder} would overstate it by ${w.benchmarkBias}, which it survives.`,
  },
  {
    when: { ...standing, benchmarked: true, mayNotCarry: true },
    say: (w) => `${w.confounder} would overstate it by ${w.benchmarkBias}, but that is no pass.`,
  },
  {
    when: { ...supported, mayNotCarry: true },
    say: () =>
      "The regression's ROI and the model's differ in sign or by more than twofold, so the benchmark may not carry over.",
  },
  {
    when: { ...standing, benchmarked: true, weakBenchmark: true },
    say: () => "That benchmark is barely related to spend, so it is an easy test.",
  },
  {
    when: { ...standing, priorDriven: true },
    say: () => "But that tipping point reflects the prior's tightness and is no evidence about confounding.",
  },
  {
    when: { ...standing, priorDriven: false, fragile: true, noRoom: false },
    say: () => "That is a thin margin.",
  },
  {
    when: { priorAloneClears: true },
    say: (w) => `The prior alone already cleared the confidence, with a probability of ${w.priorProbability}.`,
  },
  { when: { ...standing, benchmarked: false, priorChecked: true }, say: () => "Caution: not benchmarked." },
  { when: { ...standing, benchmarked: true, priorChecked: false }, say: () => "Caution: prior not checked." },
  {
    when: { ...standing, benchmarked: false, priorChecked: false },
    say: () => "Caution: not benchmarked, prior not checked.",
  },
];

/** The verdict in plain words, for a finance reviewer. */
export function sentenceFor(judgement: Judgement, standard: Standard): string {
  if (!isAssessed(judgement)) return notAssessableSentence(subjectOf(judgement), say(judgement.channel.refused));
  const words = wordsFor(judgement, standard);
  return CLAUSES.filter(({ when }) =>
    Object.entries(when).every(([finding, holds]) => judgement.findings[finding as keyof Findings] === holds),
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

export function confounderPhrase({ name, k }: Pick<Benchmark, "name" | "k">): string {
  return `A confounder ${k === 1 ? "" : `${k} times `}as strong as ${name || "the benchmark"}`;
}

function wordsFor(judgement: Assessed, standard: Standard): Words {
  const { benchmark } = judgement.channel;
  return {
    subject: subjectOf(judgement),
    probability: formatProbability(judgement.probability),
    confidence: formatLevel(standard.confidence),
    heldSpread: formatPercent(standard.heldSpread),
    tippingPoint: formatPercent(judgement.tipping.direction),
    confounder: benchmark ? confounderPhrase(benchmark) : "",
    benchmarkBias: typeof benchmark?.bias === "number" ? formatPercent(benchmark.bias) : "",
    priorProbability: judgement.priorProbability === undefined ? "" : formatProbability(judgement.priorProbability),
  };
}
