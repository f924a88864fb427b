import { type Judgement, type Standard, isAssessed } from "../../decisions/judge";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { type Clause, clausesFor, notAssessableSentence, subjectOf } from "./clauses";

const untested = { confirmed: false, testFailed: false };
const supported = { ...untested, unsupported: false };
const standing = { ...supported, overturned: false };

/** At most two clauses hold at once: what the model says, and what that was checked against. */
export const PLAIN_CLAUSES: Clause[] = [
  {
    when: { confirmed: true },
    say: (w) =>
      `A test confirmed that ${w.subject} pays: it found a return of ${w.testRoi}, where ${w.breakEven} is needed.`,
  },
  { when: { confirmed: false, loses: true }, say: (w) => `${w.subject} loses money, even by the model's own figures.` },
  {
    when: { confirmed: false, unsupported: true, loses: false },
    say: (w) =>
      `${w.subject} may or may not pay: the chance is ${w.probability}, and more than ${w.confidence} is needed.`,
  },
  {
    when: { confirmed: false, testFailed: true, unsupported: false },
    say: (w) => `${w.subject} pays, according to the model.`,
  },
  {
    when: { confirmed: false, testFailed: true },
    say: (w) => `A test found a return of only ${w.testRoi}, where ${w.breakEven} is needed.`,
  },
  {
    when: { ...supported, noRoom: false },
    say: (w) => `${w.subject} pays unless over ${w.tippingPoint} of the sales credited to it would have come anyway.`,
  },
  {
    when: { ...supported, noRoom: true },
    say: (w) => `${w.subject} only just pays, with no room for error in the model.`,
  },
  {
    when: { ...supported, overturned: true },
    say: (w) => `${w.influence} could account for ${w.benchmarkShare}, so do not count on it.`,
  },
  {
    when: { ...standing, priorDriven: true },
    say: () => "But that rests mostly on the modeller's starting assumption, not on the data.",
  },
  {
    when: { ...standing, priorDriven: false, checked: true },
    say: (w) => `${w.influence} would account for only ${w.benchmarkShare}.`,
  },
  {
    when: { ...standing, priorDriven: false, checked: false },
    say: () => "There is no sound check yet on how large that share is.",
  },
];

/** A verdict for a reader with no statistics. What to do about it is `actionReason`. */
export function plainSentenceFor(judgement: Judgement, standard: Standard, face: Face = "pane"): string {
  return isAssessed(judgement)
    ? clausesFor(PLAIN_CLAUSES, judgement, standard)
    : notAssessableSentence(subjectOf(judgement), say(judgement.channel.refused, { face }));
}
