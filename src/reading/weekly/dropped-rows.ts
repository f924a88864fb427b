export const DROPPED_ROWS = "dropped for a missing cell";

/** What a row of REGRESSION says of the weeks that it left out, as a note for the verdict that rests on it. */
export function droppedRowsNote(notes: string): string[] {
  const count = new RegExp(`[\\d,]+ rows? ${DROPPED_ROWS}`).exec(notes)?.[0];
  return count ? [`Its regression had ${count}.`] : [];
}
