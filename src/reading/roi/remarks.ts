import { type Cell, isNonZero, textOf } from "../cells";
import { keepRows } from "../table/labelled-table";
import { isFigure, isWords } from "../table/lines";
import { type MeantTable, nameColumn } from "./columns";
import { readHeader } from "./headers";
import { isHurdle } from "./meanings";

/** A margin or break-even that a title or a note gives for all channels. Without a figure, it needs asking about. */
export interface StatedHurdle {
  text: string;
  margin?: number;
  breakEven?: number;
  /** Whether the break-even is an ROI or a cost, where the words say. */
  measure?: "roi" | "cost";
}

const NUMBER = /(?:^|[^\p{L}\d.,])(\d+(?:[.,]\d+)?|[.,]\d+)\s?(%|per ?cent|x\b|×)?(?![\d.,]*[\p{L}\d])/giu;
const LEVEL =
  /\d+\s*%[\s-]*(credible|confidence|ci\b|hdi|interval)|confidence\W+\d*[.,]?\d+\s*%?|margin of error\W*[\d.,]*%?/gi;
const HURDLE_WORD =
  /marg(in|e|en|ine|em)s?\b|\bgm\b|deckungsbeitrag|break.?even|hurdle|\b(target|min(imum)?|required|max(imum)?|ziel)\W{1,2}(i?roas|roi|cp[aol]|cac|cost per)|\b(i?roas|roi|cp[aol]|cac)\W{1,2}(target|goal|threshold|floor)/i;
const ALREADY_APPLIED = /\b(net of|after|includ\w+|applied|adjusted|nach)\b/i;
/** "ROI before margin" gives none. */
const NOT_APPLIED = /\b(before|excluding|without|no)( gross| net| any)? $/i;
/** A longer table holds draws, whose rows are no notes. */
const MOST_ROWS = 5000;

/** A row such as `Gross margin | 30%` under the channels is a note, and no channel. */
export function withHurdleRowsAsNotes(table: MeantTable): MeantTable {
  const names = nameColumn(table);
  if (!names || names.cells.length > MOST_ROWS) return table;
  const filledAt = (row: number): Cell[] => table.columns.map(({ cells }) => cells[row]).filter(isNonZero);
  const isNote = (row: number): boolean =>
    HURDLE_WORD.test(textOf(names.cells[row])) &&
    filledAt(row).filter(isFigure).length === 1 &&
    filledAt(row).length === 2 &&
    names.cells.indexOf(names.cells[row]) === names.cells.lastIndexOf(names.cells[row]);
  const rows = [...table.positions.keys()];
  const notes = rows.filter(isNote);
  return notes.length === 0
    ? table
    : {
        ...keepRows(
          table,
          rows.filter((row) => !notes.includes(row)),
        ),
        notes: [...table.notes, ...notes.map(filledAt)],
      };
}

/** The margins and break-evens that a table gives for all channels: in its titles, notes or total row, or beside it. */
export function hurdlesAround(table: MeantTable): StatedHurdle[] {
  const { titles, notes, columns } = table;
  const inTotal = columns
    .filter((column) => isHurdle(column) && column.holds === "little" && column.total)
    .map(({ label, total = null }) => [label, total]);
  return [...[titles, notes, inTotal].flatMap(hurdlesIn), ...hurdlesBeside(table)];
}

/** A box of assumptions past an empty column holds for all. A comment on one channel's row may not, so it is asked about. */
function hurdlesBeside(table: MeantTable): StatedHurdle[] {
  const names = nameColumn(table);
  const columns = table.columns.filter((column) => column !== names);
  const gap = table.columns.find(({ position }, i) => i > 0 && position > table.columns[i - 1].position + 1);
  const isInBox = ({ position }: { position: number }): boolean => gap !== undefined && position >= gap.position;
  const rowsOf = (part: typeof columns): Cell[][] =>
    table.positions
      .slice(0, part.length > 0 ? MOST_ROWS : 0)
      .map((_, row) => part.map(({ cells }) => cells[row]).filter(isNonZero));
  const box = columns.filter(isInBox);
  const comments = columns.filter((column) => !isInBox(column) && column.holds === "words");
  return [
    ...[[box.map(({ header }) => header).filter(isNonZero)], rowsOf(box)].flatMap(hurdlesIn),
    ...hurdlesIn(rowsOf(comments)).map(({ text }) => ({ text })),
  ];
}

/** The margins and break-evens in some rows of words and figures. */
export function hurdlesIn(rows: Cell[][]): StatedHurdle[] {
  return rows.flatMap((row, i) => {
    const at = row.findIndex((cell) => isWords(cell) && HURDLE_WORD.test(cell.replace(LEVEL, "")));
    if (at < 0) return [];
    // A label's figures run up to the next label.
    const next = row.findIndex((cell, column) => column > at && isWords(cell));
    const cells = row.slice(at, next < 0 ? undefined : next);
    const text = cells.map(textOf).join(" ");
    const rest = next < 0 ? [] : hurdlesIn([row.slice(next)]);
    const stated = text.split(/\.\s+(?=\p{Lu})/u).flatMap((sentence) => hurdleIn(sentence, cells.length > 1) ?? []);
    // A header with no figure beside it may have its figures under it, in a small table above this one.
    const headsFigures = stated.length === 0 && isHurdle(readHeader(row[at])) && rows[i + 1]?.some(isFigure);
    return [...(headsFigures ? [{ text }] : stated), ...rest];
  });
}

function hurdleIn(whole: string, hasOwnCell: boolean): StatedHurdle | undefined {
  const text = whole.replace(LEVEL, "");
  const found = HURDLE_WORD.exec(text);
  if (!found || NOT_APPLIED.test(text.slice(0, found.index))) return undefined;
  const end = found.index + found[0].length;
  // A whole number is a year or a version, unless it follows the word at once.
  const numbers = [...text.matchAll(NUMBER)]
    .map(({ 1: digits, 2: unit = "", index }) => ({
      value: Number(digits.replace(",", ".")),
      unit,
      isClose:
        index >= end - 1 && /^\W*((i?roas|roi|cp[aol]|rate|of|is|at|von|de|%)\W*)*$/i.test(text.slice(end, index + 1)),
    }))
    .filter(
      ({ value, unit, isClose }) => unit || ((isClose || hasOwnCell) && value < 1900) || (value % 1 !== 0 && value < 1),
    );
  if (numbers.length === 0) return undefined;
  const [{ value, unit }] = numbers;
  const isPercent = /%|cent/i.test(unit);
  if (numbers.length > 1 || ALREADY_APPLIED.test(text)) return { text: whole };
  if (/marg|gm|deck/i.test(found[0])) {
    const margin = isPercent || value > 1 ? value / 100 : value;
    return margin > 0 && margin <= 1 ? { text: whole, margin } : { text: whole };
  }
  const measure = /\b(cp[aol]|cac|cost per)\b/i.test(text) ? "cost" : /roas|roi/i.test(text) ? "roi" : undefined;
  const breakEven = isPercent ? value / 100 : value;
  return breakEven >= 1 || (measure === "cost" && breakEven > 0)
    ? { text: whole, breakEven, measure }
    : { text: whole };
}
