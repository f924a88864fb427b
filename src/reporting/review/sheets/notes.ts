import { listOf } from "../../../format";
import { namesByNote } from "../../names-by-note";
import type { Review, Subject } from "../review";

const COST_BREAK_EVEN = "A break-even of 1 is the target cost per acquisition, and one of 2 is half of it.";

/** What a reader should know about one subject's input. */
export function notesOn({ channel }: Subject): string[] {
  if (!channel) return [];
  return channel.target === undefined ? channel.notes : [...channel.notes, COST_BREAK_EVEN];
}

/** The notes on the whole input, then each distinct note once, after the names that it applies to. */
export function groupedNotes({ study, subjects, channels }: Review): string[] {
  const names = namesByNote(subjects.map((subject) => ({ name: subject.name, notes: notesOn(subject) })));
  const appliesToAll = (list: string[]): boolean =>
    list.length > 1 && channels.every(({ name }) => list.includes(name));
  return [
    ...study.notes,
    ...names.map(([note, list]) => `${appliesToAll(list) ? "Every channel" : listOf(list)}: ${note}`),
  ];
}
