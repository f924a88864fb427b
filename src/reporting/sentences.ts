import type { Judgement, StandardOfProof } from "../decisions/judge";
import { ON_REVENUE } from "./caveats";
import { type Clause, STANDING, SUPPORTED, clausesFor } from "./decisions/clauses";
import type { Face } from "./messages/voice";

/** A verdict for an analyst is every clause whose findings hold, in this order. */
const CLAUSES: Clause[] = [
  {
    when: { confirmed: true },
    say: (w) => `${w.subject} is confirmed: its lift test found a return of ${w.testRoi}, which clears break-even.`,
  },
  {
    when: { confirmed: true, unsupported: true },
    say: (w) => `The model alone did not show that: its probability is ${w.probability}.`,
  },
  {
    when: { confirmed: false, loses: true },
    say: (w) =>
      `${w.subject} loses money, even with no bias: its probability of clearing break-even is ${w.probability}.`,
  },
  {
    when: { confirmed: false, unsupported: true, loses: false },
    say: (w) =>
      `${w.subject} is not shown to clear break-even, even with no bias: its probability is ${w.probability}, and it needs more than ${w.confidence}.`,
  },
  {
    when: { confirmed: false, testFailed: true, unsupported: false },
    say: (w) =>
      `${w.subject} clears break-even in the model, but its test found a return of only ${w.testRoi}, which overturns it.`,
  },
  {
    when: { confirmed: false, testFailed: true, unsupported: true },
    say: (w) => `Its test found a return of only ${w.testRoi}.`,
  },
  {
    when: { ...SUPPORTED, noRoom: false },
    say: (w) => `${w.subject} still clears break-even if its ROI is overstated by up to ${w.tippingPoint}.`,
  },
  {
    when: { ...SUPPORTED, noRoom: true },
    say: (w) =>
      `${w.subject} clears break-even with no room for bias: an error of ${w.heldSpread} either way already undoes it.`,
  },
  {
    when: { ...SUPPORTED, overturned: true, unbounded: false },
    say: (w) => `${w.confounder} would overstate it by ${w.benchmarkBias}, which is enough to overturn it.`,
  },
  {
    when: { ...SUPPORTED, unbounded: true },
    say: (w) => `${w.confounder} is too strong to bound, so it could overturn it.`,
  },
  {
    when: { ...STANDING, benchmarked: true, mayNotCarry: false, priorDriven: false },
    say: (w) => `${w.confounder} would overstate it by ${w.benchmarkBias}, which it survives.`,
  },
  {
    when: { ...STANDING, benchmarked: true, mayNotCarry: true },
    say: (w) => `${w.confounder} would overstate it by ${w.benchmarkBias}, but that is no pass.`,
  },
  {
    when: { ...STANDING, gapOnly: true, mayNotCarry: false },
    say: (w) => `${w.confounder} would overstate it by ${w.benchmarkBias}. It survives that, which is no pass.`,
  },
  {
    when: { ...SUPPORTED, mayNotCarry: true },
    say: () =>
      "The regression's ROI and the model's differ in sign or by more than twofold, so the benchmark may not carry over.",
  },
  {
    when: { ...STANDING, benchmarked: true, weakBenchmark: true },
    say: () => "That benchmark is barely related to spend, so it is an easy test.",
  },
  {
    when: { ...STANDING, priorDriven: true },
    say: () => "But that tipping point reflects the prior's tightness and is no evidence about confounding.",
  },
  {
    when: { ...STANDING, priorDriven: false, fragile: true, noRoom: false },
    say: () => "That is a thin margin.",
  },
  {
    when: { confirmed: false, priorAloneClears: true },
    say: (w) => `The prior alone already cleared the confidence, with a probability of ${w.priorProbability}.`,
  },
  {
    when: { nextLoses: true, loses: false },
    say: () => "Its next unit of spend loses money: the marginal ROI is below break-even.",
  },
  { when: { ...STANDING, benchmarked: false, priorChecked: true }, say: () => "Caution: not benchmarked." },
  { when: { ...STANDING, benchmarked: true, priorChecked: false }, say: () => "Caution: prior not checked." },
  {
    when: { ...STANDING, benchmarked: false, priorChecked: false },
    say: () => "Caution: not benchmarked, prior not checked.",
  },
  { when: { onRevenue: true }, say: () => ON_REVENUE },
];

/** A verdict with everything that bears on it, in an analyst's terms. */
export function sentenceFor(judgement: Judgement, standard: StandardOfProof, face: Face): string {
  return clausesFor(CLAUSES, judgement, standard, face);
}
