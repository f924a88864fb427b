import { textOf } from "../cells";
import type { Column, Sheet } from "./columns";
import { mentionsSlice, readHeader } from "./headers";
import { isWords } from "./lines";

const SAMPLED = 200;
const DRAW_LABEL = /^(\W*\d|(draw|sample|iter|sim|s|v|x)\D{0,6}\d)/i;
/** Robyn's solID, such as 1_92_12. */
const MODEL_ID = /^\d+_\d+_\d+$/;

/** The words among a column's first cells, and whether they fill most of it. */
export function labelsIn({ cells }: Column): { labels: string[]; areMost: boolean } {
  const labels = cells.slice(0, SAMPLED).filter(isWords).map(textOf);
  return { labels, areMost: labels.length > Math.min(cells.length, SAMPLED) / 2 };
}

/** Whether a column's labels only number the draws, as `draw_7` and `(0, 7)` do, and name no channel, model or date. */
export function numbersDraws(column: Column, { isTurned }: Sheet): boolean {
  // Over a row per channel stand headers, which people number under any word, and which may include Mean or Spend.
  const isDrawHeader = (label: string): boolean =>
    !mentionsSlice(label) && !/^w\d/i.test(label) && (/\d/.test(label) || readHeader(label).meaning !== undefined);
  return labelsIn(column).labels.every(
    (label) => !MODEL_ID.test(label) && (isTurned ? isDrawHeader(label) : DRAW_LABEL.test(label)),
  );
}
