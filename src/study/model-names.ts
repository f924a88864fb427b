import { isRefused } from "../refusal";
import type { StudyChoices } from "./choices";
import { likeliestFirst } from "./matching";
import { type Question, nameAnswers } from "./questions";
import type { Model } from "./study";

/** Two vendors seldom name a channel alike. Each name that only the other table has may be one that only the main table has. */
export function questionsAboutNames(models: Model[], { dismissed = [] }: StudyChoices): Question[] {
  const [own, others] = [true, false].map(
    (isMain) =>
      new Set(
        models
          .filter(({ pick }) => (pick !== undefined) === isMain)
          .flatMap(({ study }) => (isRefused(study) ? [] : study.channels.map(({ name }) => name))),
      ),
  );
  const unmatched = [...own].filter((name) => !others.has(name));
  if (unmatched.length === 0) return [];
  return [...others]
    .filter((name) => !own.has(name) && !dismissed.includes(name))
    .map((channel) => ({
      doubt: { code: "onlyInOtherModel", channel },
      channels: [],
      answers: nameAnswers(channel, likeliestFirst(channel, unmatched)),
    }));
}
