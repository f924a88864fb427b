import { formatNumber, listOf } from "../../../format";
import { notesFor } from "../../verdict-table";
import type { Review, Subject } from "../review";

/** What a reader should know about one subject's input. */
export function notesOn({ judgement, channel }: Subject): string[] {
  const notes = notesFor(judgement);
  if (channel?.target === undefined) return notes;
  const meaning = `The ROI shown is the target cost per acquisition, ${formatNumber(channel.target)}, divided by the modelled cost. A break-even of 1 is that target, and one of 2 is half of it.`;
  return [meaning, ...notes];
}

/** The notes on the whole input, then each distinct note once, after the names that it applies to. */
export function groupedNotes({ study, subjects, channels }: Review): string[] {
  const names = new Map<string, string[]>();
  for (const subject of subjects)
    for (const note of notesOn(subject)) names.set(note, [...(names.get(note) ?? []), subject.name]);
  const appliesToAll = (list: string[]): boolean =>
    list.length > 1 && channels.every(({ name }) => list.includes(name));
  return [
    ...study.notes,
    ...[...names].map(([note, list]) => `${appliesToAll(list) ? "Every channel" : listOf(list)}: ${note}`),
  ];
}
