import { formula, onlyIf } from "../formulas/compose";
import type { Content } from "../layout/sheet";
import { type ReviewSubject, type UsableSubject, ifUsable } from "../review";

/** An expression, a constant, or nothing for a subject that lacks the line. */
export type Step = (subject: UsableSubject) => string | number | boolean | undefined;

function stepsOf(guard: (expression: string) => string): (step: Step) => (subject: ReviewSubject) => Content {
  return (step) =>
    ifUsable((subject) => {
      const result = step(subject);
      return typeof result === "string" ? formula(guard(result)) : result;
    });
}

/** A step that is left empty while one of the subject's inputs is unusable, so that no figure can be stale. */
export const whenValid = stepsOf((expression) => onlyIf("{valid}", expression));

/** A step that is left empty unless the subject's probability and tipping point were found. */
export const whenFound = stepsOf((expression) => onlyIf("{found}", expression));

/** A step that is left empty unless the subject has a verdict, for which its draws must also be enough. */
export const whenAssessed = stepsOf((expression) => onlyIf("{assessed}", expression));

/** A step that depends on none of the recipient's inputs. */
export const always = stepsOf((expression) => expression);
