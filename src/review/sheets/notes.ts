import { listOf } from "../../format";
import { hasCode } from "../../refusal";
import { say } from "../../reporting/messages/message";
import { namesByNote } from "../../reporting/names-by-note";
import type { ReviewContent, ReviewSubject } from "../review";

/** What a reader should know about one subject's input. What lowers a portfolio can change, so it is with the reasons. */
export function notesOn({ channel }: ReviewSubject): string[] {
  const notes = channel?.notes.filter((note) => !hasCode(note, "portfolioLowered")) ?? [];
  return [...new Set(notes.map((note) => say(note, { face: "pane" })))];
}

/** The notes on the whole input, then each distinct note once, after the names that it applies to. */
export function groupedNotes({ study, subjects, channels }: ReviewContent): string[] {
  const names = namesByNote(subjects.map((subject) => ({ name: subject.name, notes: notesOn(subject) })));
  const appliesToAll = (list: string[]): boolean =>
    list.length > 1 && channels.every(({ name }) => list.includes(name));
  return [
    ...new Set(study.notes.map((note) => say(note, { face: "pane" }))),
    ...names.map(([note, list]) => `${appliesToAll(list) ? "Every channel" : listOf(list)}: ${note}`),
  ];
}
