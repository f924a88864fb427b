import { listOf } from "../../format";
import { namesByNote } from "../../reporting/names-by-note";
import type { Review, Subject } from "../review";
import { say } from "../../reporting/messages/message";

const COST_BREAK_EVEN = "A break-even of 1 is the target cost per acquisition, and one of 2 is half of it.";

/** What a reader should know about one subject's input. */
export function notesOn({ channel }: Subject): string[] {
  if (!channel) return [];
  const notes = channel.notes.map((note) => say(note));
  return channel.target === undefined ? notes : [...notes, COST_BREAK_EVEN];
}

/** The notes on the whole input, then each distinct note once, after the names that it applies to. */
export function groupedNotes({ study, subjects, channels }: Review): string[] {
  const names = namesByNote(subjects.map((subject) => ({ name: subject.name, notes: notesOn(subject) })));
  const appliesToAll = (list: string[]): boolean =>
    list.length > 1 && channels.every(({ name }) => list.includes(name));
  return [
    ...study.notes.map((note) => say(note)),
    ...names.map(([note, list]) => `${appliesToAll(list) ? "Every channel" : listOf(list)}: ${note}`),
  ];
}
