import { sum } from "../../numerics/moments";
import { type Cell, isNonZero, keyOf } from "../cells";
import { isDateText } from "./dates";
import { type Vocabulary, headerScore } from "./header-line";
import { isLabelledValues, isNoteLabel, isSummaryLabel, isTotalLabel, isUnitsRow, subtotalLikelihood } from "./labels";
import { type Line, hasFigure, isFigure, isLoneText, isWords } from "./lines";
import { parseNumberText } from "./number-text";

/** What the reader of one kind of table knows of its rows. */
export interface RowRules {
  /** Whether a row with no figure but 0 is data, which would otherwise be a note: a name beside true zeros. */
  isData?(cells: Cell[]): boolean;
  /** A column that adds up, such as spend. It settles whether "Total Sports" or "TV total" is a subtotal. */
  isAmount?(header: Cell): boolean;
  /** A label that reads like a total, but whose row is wanted. */
  isItem?(label: string): boolean;
}

export interface Body {
  lines: Line[];
  notes: Line[];
  units?: Line;
  totals: number;
  repeatedHeaders: number;
  /** The lines from the header of a different table on. */
  rest: Line[];
}

/** Any subset of this many rows can be tried as the parts of a subtotal. */
const FEW_ROWS = 14;
/** Subtotals are checked against their parts in tables of up to this many rows. */
const MOST_CHECKED = 2000;
const ROUNDING = 0.002;

/** Sorts the lines under a header into data and everything that people put among it. */
export function bodyOf(header: Line | undefined, below: Line[], rules: Vocabulary & RowRules): Body {
  const body: Body = { lines: [], notes: [], totals: 0, repeatedHeaders: 0, rest: [] };
  const lastData = below.findLastIndex(hasFigure);
  const first = lastData < 0 ? undefined : below.find(hasFigure);
  // In a lone column, text may be a damaged number, so it is left for the column's reader to judge.
  const isOneColumn = [header, first].every((line) => !line || line.cells.filter(isNonZero).length < 2);
  const namesLookLikeLabels = first !== undefined && isLabelledValues(first.cells);
  const holdsDates = (first?.cells ?? []).map(isDateText);
  const holdsFigures = (first?.cells ?? []).map((cell, i) => isFigure(cell) || holdsDates[i]);
  const kindOf = remembered((label) => (rules.isItem?.(label) ? undefined : totalKindOf(label)));
  const totals = new Map<Line, TotalKind>();
  let order: number[] | undefined;

  for (let i = 0; i < below.length; i++) {
    const line = order ? { ...below[i], cells: order.map((column) => below[i].cells[column]) } : below[i];
    const at = firstLabel(line, holdsDates);
    if (at < 0) {
      body.lines.push(line);
      continue;
    }
    const label = line.cells[at] as string;
    const isData = i <= lastData && hasFigure(line);
    const repeated =
      header && (!isData || label === header.cells[at]) && i < lastData ? orderOf(below[i], header) : undefined;
    if (repeated) {
      body.repeatedHeaders++;
      order = repeated.every((column, place) => column === place) ? undefined : repeated;
    } else if (isOneColumn) body.lines.push(line);
    else if (i === 0 && isUnitsRow(line.cells) && !(isLoneText(line) && !holdsFigures[at])) body.units = line;
    else if (!namesLookLikeLabels && label.length > 3 && !kindOf(label) && isLabelledValues(line.cells))
      body.notes.push(line);
    else if (isData || rules.isData?.(line.cells)) {
      const kind = holdsFigures[at] && isSummaryLabel(label) ? "certain" : kindOf(label);
      if (kind) totals.set(line, kind);
      body.lines.push(line);
    } else if (kindOf(label) === "certain") body.totals++;
    else {
      const standsApart = line.position - (body.lines.at(-1)?.position ?? line.position) > 1;
      const isAllWords = line.cells.every((cell) => !isNonZero(cell) || isWords(cell));
      if (isLoneText(line) || isNoteLabel(label) || (isAllWords && standsApart && i > lastData)) body.notes.push(line);
      else if (
        isAllWords &&
        i < lastData &&
        body.lines.length > 0 &&
        startsAnotherTable(line, below[i + 1], body.lines[0], standsApart, rules)
      ) {
        body.rest = below.slice(i);
        break;
      } else body.lines.push(line);
    }
  }
  if (totals.size === 0) return body;
  const amounts = header?.cells.findIndex((cell) => rules.isAmount?.(cell)) ?? -1;
  const lines = withoutTotals(body.lines, totals, amounts);
  return { ...body, lines, totals: body.totals + body.lines.length - lines.length };
}

type TotalKind = "certain" | "likely" | "possible";

function totalKindOf(label: string): TotalKind | undefined {
  return isTotalLabel(label) ? "certain" : subtotalLikelihood(label);
}

/** Most labels mention no total, and the others repeat. */
function remembered(kindOf: typeof totalKindOf): typeof totalKindOf {
  const known = new Map<string, TotalKind | undefined>();
  return (label) => {
    if (!/tota|s[uo]m|gesamt|all|ergebnis/i.test(label)) return undefined;
    if (!known.has(label)) known.set(label, kindOf(label));
    return known.get(label);
  };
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

/** Either it has known headers, or after a gap figures follow in the column that held this table's names. */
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
  return (
    names < 0 ||
    typeof next.cells[names] === "number" ||
    (line.cells.filter(isWords).length > 1 &&
      next.position === line.position + 1 &&
      new Set(line.cells.filter(isWords)).size === line.cells.filter(isWords).length)
  );
}

function withoutTotals(lines: Line[], totals: Map<Line, TotalKind>, amounts: number): Line[] {
  const plain = lines.filter((line) => !totals.has(line));
  // Where every row is labelled a total, as under a Region of "Total", they are the data.
  const parts = plain.length > 0 ? plain : lines.filter((line) => totals.get(line) !== "certain");
  if (parts.length === 0) return lines.length > 1 ? lines : [];
  const amountOf = ({ cells }: Line): number => {
    const cell = cells[amounts];
    const text = typeof cell === "string" ? parseNumberText(cell.replace(/[.,](?=\d{3}(\D|$))/g, "")) : undefined;
    return typeof cell === "number" ? cell : (text?.values["."] ?? text?.values[","] ?? 0);
  };
  const canCheck = amounts >= 0 && lines.length <= MOST_CHECKED;
  return lines.filter((line) => {
    const kind = totals.get(line);
    if (!kind || kind === "certain") return !kind;
    if (!canCheck || amountOf(line) === 0) return kind === "possible" || plain.length === 0;
    // In a long table, each name takes several rows.
    const labelOf = (other?: Line): Cell | undefined => other?.cells.find(isWords);
    const isOwn = (other: Line): boolean =>
      labelOf(other) === labelOf(line) && other.cells[amounts] === line.cells[amounts];
    const others = parts.filter(
      (other, i) =>
        !isOwn(other) &&
        !(labelOf(other) === labelOf(parts[i - 1]) && other.cells[amounts] === parts[i - 1].cells[amounts]),
    );
    // One row alone is a subtotal's only part when all their figures agree.
    const isCopy = others.some(({ cells }) => cells.every((cell, i) => isWords(cell) || cell === line.cells[i]));
    const place = others.filter(({ position }) => position < line.position).length;
    const sizes = others.map(amountOf);
    if (
      isRunningSum(amountOf(line), sizes.slice(0, place).reverse()) ||
      isRunningSum(amountOf(line), sizes.slice(place))
    )
      return false;
    return kind === "possible" || !(isCopy || sizes.length > FEW_ROWS || isSumOfSome(amountOf(line), sizes));
  });
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING * Math.abs(a);
}

/** Whether the first two or more of `parts` add up to `total`. */
function isRunningSum(total: number, parts: number[]): boolean {
  let sofar = 0;
  return parts.some((part, i) => isNear(total, (sofar += part)) && i > 0);
}

function isSumOfSome(total: number, parts: number[]): boolean {
  if (total > sum(parts) * (1 + ROUNDING)) return false;
  return parts
    .reduce((sums, part) => [...sums, ...sums.map((sofar) => sofar + part)], [0])
    .some((found) => isNear(total, found));
}
