import type { Judgement, StandardOfProof } from "../../decisions/judge";
import type { Face } from "../messages/voice";
import { type Clause, STANDING, SUPPORTED, UNTESTED, clausesFor } from "./clauses";

const CREDITED = "of the sales credited to it would have come anyway";

/** What the model says, then what that was checked against. A warning on extra spend is the only third clause. */
export const PLAIN_CLAUSES: Clause[] = [
  { when: { confirmed: true }, say: (w) => `${w.subject} pays, and a test confirms it. It found ${w.testResult}.` },
  { when: { confirmed: false, loses: true }, say: (w) => `${w.subject} loses money, even by the model's own figures.` },
  {
    when: { ...UNTESTED, unsupported: true, loses: false },
    say: (w) =>
      `${w.subject} may or may not pay. The model puts the chance at ${w.probability}, and more than ${w.confidence} is needed.`,
  },
  {
    when: { confirmed: false, testFailed: true, unsupported: true, loses: false },
    say: (w) => `${w.subject} is not shown to pay, even by the model's own figures.`,
  },
  {
    when: { confirmed: false, testFailed: true, unsupported: false },
    say: (w) => `${w.subject} pays in the model, but a test contradicts the model.`,
  },
  { when: { confirmed: false, testFailed: true }, say: (w) => `Its test found ${w.testResult}.` },
  {
    when: { ...STANDING, priorDriven: false, fragile: false },
    say: (w) => `${w.subject} pays unless over ${w.tippingPoint} ${CREDITED}.`,
  },
  {
    when: { ...STANDING, priorDriven: false, fragile: true, noRoom: false },
    say: (w) => `${w.subject} pays narrowly: not if over ${w.tippingPoint} ${CREDITED}.`,
  },
  {
    when: { ...SUPPORTED, overturned: true, noRoom: false },
    say: (w) => `${w.subject} seems to pay, unless over ${w.tippingPoint} ${CREDITED}.`,
  },
  { when: { ...STANDING, priorDriven: true, noRoom: false }, say: (w) => `${w.subject} pays in the model.` },
  {
    when: { ...SUPPORTED, noRoom: true },
    say: (w) => `${w.subject} only just pays in the model, with no room for error.`,
  },
  {
    when: { ...SUPPORTED, overturned: true },
    say: (w) => `${w.influence} could explain ${w.benchmarkShare} of its sales, so do not count on it.`,
  },
  {
    when: { ...STANDING, priorDriven: true },
    say: (w) =>
      `But ${w.isPortfolio ? "at least one channel's return" : "that"} is mostly what the modeller assumed at the start, not what the data showed.`,
  },
  {
    when: { ...STANDING, priorDriven: false, checked: true },
    say: (w) => `${w.influence} would explain only ${w.benchmarkShare}.`,
  },
  {
    when: { ...STANDING, priorDriven: false, checked: false },
    say: () => "There is no reliable check yet on how wrong the model may be.",
  },
  { when: { nextLoses: true, loses: false }, say: () => "Extra spend on it loses money." },
];

/** A verdict for a reader with no statistics. What to do about it is `actionReason`. */
export function plainSentenceFor(judgement: Judgement, standard: StandardOfProof, face: Face): string {
  return clausesFor(PLAIN_CLAUSES, judgement, standard, face);
}
