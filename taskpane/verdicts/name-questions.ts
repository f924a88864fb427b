import { type Message, hasCode, isRefused } from "../../src/refusal";
import type { Examination } from "../../src/study/examine-study";
import { areSimilar } from "../../src/study/matching";
import type { Answer, Question } from "../../src/study/questions";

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
      answers: [...aliasAnswers(name, near), dismissal(name)],
    }));
}

/** A test's channel must be one of the model's. Only a natural experiment, which no table lists, can be set aside here. */
export function unknownChannelQuestion(
  doubt: Message,
  canDismiss: (name: string) => boolean = () => false,
): Question[] {
  if (!hasCode(doubt, "channelNotInModel")) return [];
  const { channel, channels } = doubt;
  const near = channels.filter((name) => areSimilar(name, channel));
  const nearFirst = [...new Set([...near, ...channels])];
  return [
    {
      doubt,
      channels: [],
      answers: [...aliasAnswers(channel, nearFirst), ...(canDismiss(channel) ? [dismissal(channel)] : [])],
    },
  ];
}

function aliasAnswers(name: string, channels: string[]): Answer[] {
  return channels.map((channel) => ({
    label: { code: "answer", kind: "isChannel", name: channel },
    change: { aliases: { [name]: channel } },
  }));
}

function dismissal(name: string): Answer {
  return { label: { code: "answer", kind: "noChannel" }, change: { dismissed: [name] } };
}
