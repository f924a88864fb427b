import { type Judgement, type StandardOfProof, isAssessed } from "../../decisions/judge";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { type Clause, clausesFor, notAssessableSentence, subjectOf } from "./clauses";

const untested = { confirmed: false, testFailed: false };
const supported = { ...untested, unsupported: false };
const standing = { ...supported, overturned: false };

const CREDITED = "of the sales credited to it would have come anyway";

/** What the model says, then what that was checked against. A warning on extra spend is the only third clause. */
export const PLAIN_CLAUSES: Clause[] = [
  { when: { confirmed: true }, say: (w) => `${w.subject} pays, and a test confirms it. It found ${w.testResult}.` },
  { when: { confirmed: false, loses: true }, say: (w) => `${w.subject} loses money, even by the model's own figures.` },
  {
    when: { ...untested, unsupported: true, loses: false },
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
    when: { ...standing, priorDriven: false, fragile: false },
    say: (w) => `${w.subject} pays unless over ${w.tippingPoint} ${CREDITED}.`,
  },
  {
    when: { ...standing, priorDriven: false, fragile: true, noRoom: false },
    say: (w) => `${w.subject} pays narrowly: not if over ${w.tippingPoint} ${CREDITED}.`,
  },
  {
    when: { ...supported, overturned: true, noRoom: false },
    say: (w) => `${w.subject} seems to pay, unless over ${w.tippingPoint} ${CREDITED}.`,
  },
  { when: { ...standing, priorDriven: true, noRoom: false }, say: (w) => `${w.subject} pays in the model.` },
  {
    when: { ...supported, noRoom: true },
    say: (w) => `${w.subject} only just pays in the model, with no room for error.`,
  },
  {
    when: { ...supported, overturned: true },
    say: (w) => `${w.influence} could explain ${w.benchmarkShare} of its sales, so do not count on it.`,
  },
  {
    when: { ...standing, priorDriven: true },
    say: (w) =>
      `But ${w.isPortfolio ? "at least one channel's return" : "that"} is mostly what the modeller assumed at the start, not what the data showed.`,
  },
  {
    when: { ...standing, priorDriven: false, checked: true },
    say: (w) => `${w.influence} would explain only ${w.benchmarkShare}.`,
  },
  {
    when: { ...standing, priorDriven: false, checked: false },
    say: () => "There is no reliable check yet on how wrong the model may be.",
  },
  { when: { nextLoses: true, loses: false }, say: () => "Extra spend on it loses money." },
];

/** A verdict for a reader with no statistics. What to do about it is `actionReason`. */
export function plainSentenceFor(judgement: Judgement, standard: StandardOfProof, face: Face): string {
  return isAssessed(judgement)
    ? clausesFor(PLAIN_CLAUSES, judgement, standard)
    : notAssessableSentence(subjectOf(judgement), say(judgement.channel.refused, { face }));
}
