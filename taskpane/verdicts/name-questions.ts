import { type Message, hasCode, isRefused } from "../../src/refusal";
import type { Examination } from "../../src/study/examine-study";
import { likeliestFirst } from "../../src/study/matching";
import { type Question, nameAnswers } from "../../src/study/questions";

/** The questions about names that the study does not ask itself. */
export function nameQuestions(
  { study, questions, unmatched }: Examination,
  canDismiss: (name: string) => boolean,
): Question[] {
  if (isRefused(study)) return unknownChannelQuestion(study.refused, canDismiss);
  const isAsked = (name: string): boolean =>
    questions.some(({ doubt }) => hasCode(doubt, "nameUnmatched") && doubt.name === name);
  // These carry nothing that could lower a verdict, but a spend is worth having.
  return unmatched
    .filter(({ name, near }) => near.length > 0 && !isAsked(name))
    .map(({ name, table, near }) => ({
      doubt: { code: "nameMayBeChannel", name, table },
      channels: [],
      answers: nameAnswers(name, near),
    }));
}

/** A test's channel must be one of the model's. Only a natural experiment, which no table lists, can be set aside here. */
export function unknownChannelQuestion(
  doubt: Message,
  canDismiss: (name: string) => boolean = () => false,
): Question[] {
  if (!hasCode(doubt, "channelNotInModel")) return [];
  const { channel, channels } = doubt;
  const answers = nameAnswers(channel, likeliestFirst(channel, channels));
  return [{ doubt, channels: [], answers: canDismiss(channel) ? answers : answers.slice(0, -1) }];
}
