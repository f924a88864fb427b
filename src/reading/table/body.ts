import { type Cell, isNonZero, keyOf } from "../cells";
import { isDateText } from "./dates";
import { type Vocabulary, headerScore } from "./header-line";
import { isLabelledValues, isNoteLabel, isSummaryLabel, isUnitsRow, mayNameTotal } from "./labels";
import { type Line, hasFigure, isFigure, isLoneText, isWords } from "./lines";
import { MOST_CHECKED, type TotalKind, type TotalLabel, totalFinder, withoutTotals } from "./totals";

/** What the reader of one kind of table knows of its rows. */
export interface RowRules {
  /** Whether a row with no figure but 0 is data, which would otherwise be a note: a name beside true zeros. */
  isData?(cells: Cell[]): boolean;
  /** A column that adds up, such as spend. It settles whether "Total Sports" or "TV total" is a subtotal. */
  isAmount?(header: Cell): boolean;
  /** A label that reads like a total, but whose row is wanted. */
  isItem?(label: string): boolean;
}

type LineKind = "data" | "units" | "note" | "header" | TotalKind;

export interface Body {
  lines: Line[];
  notes: Line[];
  units?: Line;
  totals: Line[];
  repeatedHeaders: number;
  /** The lines from the header of a different table on. */
  rest: Line[];
}

export function allData(lines: Line[]): Body {
  return { lines, notes: [], totals: [], repeatedHeaders: 0, rest: [] };
}

/** Sorts the lines under a header into data and everything that people put among it. */
export function bodyOf(header: Line | undefined, below: Line[], rules: Vocabulary & RowRules): Body {
  const body = allData([]);
  const holdsData = (line: Line): boolean => hasFigure(line) || rules.isData?.(line.cells) === true;
  const lastData = below.findLastIndex(holdsData);
  const first = lastData < 0 ? undefined : below.find(holdsData);
  // In a lone column, text may be a damaged number, so it is left for the column's reader to judge.
  const isOneColumn = [header, first].every((line) => !line || line.cells.filter(isNonZero).length < 2);
  // `Exported: | 45500` is a note, unless the first row of data reads like that too.
  const namesLookLikeLabels = first !== undefined && isLabelledValues(first.cells);
  const holdsDates = (first?.cells ?? []).map(isDateText);
  const holdsFigures = (first?.cells ?? []).map((cell, i) => isFigure(cell) || holdsDates[i]);
  const totalKindOf = totalFinder(rules.isItem);
  const totals = new Map<Line, TotalLabel>();

  /** For the line at index `i`, whose first text stands in the column `at`. `isData` says that it has figures. */
  const kindOf = (line: Line, i: number, at: number, isData: boolean): LineKind => {
    const label = line.cells[at] as string;
    const total = holdsFigures[at] && isData && isSummaryLabel(label) ? "certain" : totalKindOf(label);
    // Words that stand only over figures, with no name beside them, are units however they are put.
    const isOverFigures = (): boolean =>
      line.cells.every((cell, column) => !isNonZero(cell) || (holdsFigures[column] && isWords(cell)));
    const areUnits =
      i === 0 &&
      (isLoneText(line) ? holdsFigures[at] && isUnitsRow(line.cells) : isUnitsRow(line.cells) || isOverFigures());
    if (areUnits) return "units";
    if (!namesLookLikeLabels && !total && isLabelledValues(line.cells)) return "note";
    if (isData || rules.isData?.(line.cells)) return total ?? "data";
    if (total === "certain") return total;
    const standsApart = line.position - (body.lines.at(-1)?.position ?? line.position) > 1;
    const isAllWords = line.cells.every((cell) => !isNonZero(cell) || isWords(cell));
    if (isLoneText(line) || isNoteLabel(label) || (isAllWords && standsApart && i > lastData)) return "note";
    const mayBeHeader = isAllWords && i < lastData && body.lines.length > 0;
    return mayBeHeader && startsAnotherTable(line, below[i + 1], body.lines[0], standsApart, rules) ? "header" : "data";
  };

  const amountColumn = header?.cells.findIndex((cell) => rules.isAmount?.(cell)) ?? -1;
  /** Under a column of groups, "Digital total" stands in a later column. Only its amounts can bear that out. */
  const laterTotal = ({ cells }: Line): TotalLabel | undefined => {
    if (amountColumn < 0 || below.length > MOST_CHECKED) return undefined;
    const at = cells.findIndex((cell) => isWords(cell) && totalKindOf(cell) === "likely");
    return at < 0 ? undefined : { kind: "likely", at };
  };

  // A repeated header may put the columns in another order, which holds for the lines under it.
  let order: number[] | undefined;
  for (let i = 0; i < below.length && body.rest.length === 0; i++) {
    if (i > 0 && !order && isPlainData(below[i].cells, header?.cells)) {
      body.lines.push(below[i]);
      continue;
    }
    const line = order ? { ...below[i], cells: order.map((column) => below[i].cells[column]) } : below[i];
    const at = firstLabel(line, holdsDates);
    const isData = at < 0 || (i <= lastData && hasFigure(line));
    const mayRepeat = header && at >= 0 && first && (!isData || line.cells[at] === header.cells[at]);
    const repeated = mayRepeat ? orderOf(below[i], header) : undefined;
    const kind = at < 0 || isOneColumn ? "data" : kindOf(line, i, at, isData);
    if (repeated) {
      body.repeatedHeaders++;
      order = repeated.every((column, place) => column === place) ? undefined : repeated;
    } else if (kind === "units") body.units = line;
    else if (kind === "note") body.notes.push(line);
    else if (kind === "header") body.rest = below.slice(i);
    else if (kind === "certain" && !isData) body.totals.push(line);
    else {
      // A total with figures stays among the data until `withoutTotals` has checked it against the other rows.
      body.lines.push(line);
      const total = kind === "data" ? laterTotal(line) : { kind, at };
      if (total) totals.set(line, total);
    }
  }
  if (totals.size === 0) return body;
  const lines = withoutTotals(body.lines, totals, amountColumn);
  const kept = new Set(lines);
  return { ...body, lines, totals: [...body.totals, ...[...totals.keys()].filter((line) => !kept.has(line))] };
}

/** Nearly every line: it has a figure before any text, so it is no note, and none of its text is a header's or a total's. */
function isPlainData(cells: Cell[], headers: Cell[] = []): boolean {
  let hasBegun = false;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells.at(i);
    if (typeof cell === "number") hasBegun ||= cell !== 0;
    else if (typeof cell === "string" && (!hasBegun || cell === headers[i] || mayNameTotal(cell))) return false;
  }
  return hasBegun;
}

/** The column of the line's first text that is no date. -1 when it has none. */
function firstLabel({ cells }: Line, holdsDates: boolean[]): number {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells.at(i);
    if (typeof cell === "string" && cell !== "" && !(holdsDates[i] && /^\W?\d/.test(cell) && !isSummaryLabel(cell)))
      return i;
  }
  return -1;
}

/** Where each of the header's columns stands in a line that repeats it. The first may be worded differently. */
function orderOf(line: Line, header: Line): number[] | undefined {
  const keysOf = ({ cells }: Line): string[] => cells.map((cell) => (isNonZero(cell) ? keyOf(cell) : ""));
  const [keys, wanted] = [keysOf(line), keysOf(header)];
  const first = wanted.findIndex(Boolean);
  const isReworded = (column: number): boolean =>
    column <= first && wanted.filter(Boolean).length > 2 && !wanted.includes(keys[column]);
  if (wanted.every((key, column) => key === keys[column] || isReworded(column))) return [...keys.keys()];
  const order = wanted.map((key) => keys.indexOf(key));
  const areSame = !order.includes(-1) && keys.every((key) => wanted.includes(key));
  return areSame && new Set(wanted.filter(Boolean)).size === wanted.filter(Boolean).length ? order : undefined;
}

/** Either it has known headers, or it follows a gap and has figures under it. */
function startsAnotherTable(
  line: Line,
  next: Line,
  first: Line,
  standsApart: boolean,
  { isKnown }: Vocabulary,
): boolean {
  if (headerScore(line.cells, { isKnown }) >= 2) return true;
  const names = first.cells.findIndex(isWords);
  if (!standsApart || !hasFigure(next)) return false;
  // A row of "tbd" is data that is missing, where a header's words all differ.
  const words = line.cells.filter(isWords);
  const looksLikeHeader =
    words.length > 1 && new Set(words).size === words.length && next.position === line.position + 1;
  return names < 0 || typeof next.cells[names] === "number" || looksLikeHeader;
}
