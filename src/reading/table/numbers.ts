import { refuse } from "../../refusal";
import { type Cell, isKnownNumbers, isMissing, textOf } from "../cells";
import { type DecimalMark, type NumberText, parseNumberText } from "./number-text";

export interface NumberColumn {
  /** One entry per cell, NaN where the cell holds no number. */
  values: Float64Array;
  /** Indexes of error cells and stray text. Any other NaN is a missing value. */
  unreadable: number[];
}

/** In money, three digits after a comma are thousands. In percentage points, a bare 132 is 1.32, as `132%` is. */
export type NumberKind = "any" | "money" | "points";

/** What some numbers prove of their decimal mark. Undefined when they prove nothing. */
export type DecimalPolicy = DecimalMark | "mixed" | undefined;

/** A column whose other values are all below this is unlikely to hold thousands. */
const NEAR_THOUSANDS = 100;
/** A mark with this many times the other's proofs wins, so that one "version 1.2" cannot unsettle a table. */
const DECISIVE = 10;

export function looksNumeric(cell: Cell): boolean {
  return typeof cell === "number" || (typeof cell === "string" && parseNumberText(cell) !== undefined);
}

/**
 * The decimal mark of a whole table, from the numbers in it that can be read only one way.
 *
 * @example decimalPolicyOf([["1.050.000"], ["100.000"]]) // ",", so 100.000 is a hundred thousand
 */
export function decimalPolicyOf(lines: Cell[][]): DecimalPolicy {
  const proofs = { ".": 0, ",": 0 };
  for (const cells of lines) {
    for (let i = 0; i < cells.length; i++) {
      const cell = cells.at(i);
      const text = typeof cell === "string" && /[.,]/.test(cell) ? parseNumberText(cell) : undefined;
      const mark = text && provenMark(text);
      if (mark) proofs[mark]++;
    }
  }
  const { ".": points, ",": commas } = proofs;
  if (points + commas === 0) return undefined;
  return points >= DECISIVE * commas ? "." : commas >= DECISIVE * points ? "," : "mixed";
}

/**
 * Reads a column of numbers, some of which may be stored as text. The column decides whether `1,320` has a decimal
 * comma, and then its table does. When neither can, the column is refused under its header, `name`. Only money may
 * have a scale.
 */
export function readNumbers(
  cells: Cell[],
  name: string,
  kind: NumberKind = "any",
  tablePolicy: () => DecimalPolicy = () => undefined,
  scale: number = 1,
): NumberColumn {
  const values = new Float64Array(cells.length);
  const unreadable: number[] = [];
  if (isKnownNumbers(cells) && scale === 1 && kind !== "points") {
    values.set(cells);
    return { values, unreadable };
  }
  const doubtful = new Map<number, NumberText>();
  const marks = new Set<DecimalMark>();
  const withUnit = new Set<number>();
  const ownScales = new Map<number, number>();
  let grouped = false;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells.at(i) as Cell;
    if (typeof cell === "number") {
      values[i] = cell;
      continue;
    }
    values[i] = NaN;
    if (isMissing(cell)) continue;
    const text = typeof cell === "string" ? parseNumberText(cell) : undefined;
    if (kind === "points" && text?.unit) withUnit.add(i);
    if (kind === "money" && (text?.scale || text?.unit)) ownScales.set(i, text.scale ?? 1);
    if (!text || (text.scale && kind !== "money")) unreadable.push(i);
    else if (isDoubtful(text)) doubtful.set(i, text);
    else {
      values[i] = text.values["."] ?? text.values[","] ?? NaN;
      grouped ||= text.grouped;
      const mark = provenMark(text);
      if (mark) marks.add(mark);
    }
  }

  if (doubtful.size > 0) {
    const isSmall = (value: number): boolean => Math.abs(value) < NEAR_THOUSANDS;
    const othersAreSmall = !grouped && values.some(isSmall) && values.every((value) => isSmall(value || 0));
    const policy = marks.size === 0 ? tablePolicy() : undefined;
    const pointsMayGroup = kind === "money" && (policy === "mixed" || mayGroupWithPoints(values));
    for (const [i, text] of doubtful) {
      const typed = textOf(cells[i]);
      const ofTable = policy === "mixed" || text.unit === "multiple" ? undefined : policy;
      const unproven = ofTable ?? text.likelyMark ?? fallbackMark(typed, kind, pointsMayGroup);
      const mark = marks.size === 0 ? unproven : marks.size === 1 ? [...marks][0] : undefined;
      const value = mark && text.values[mark];
      const readAsThousands = mark !== undefined && !typed.includes(mark);
      if (value === undefined || (readAsThousands && othersAreSmall && kind !== "money" && !text.likelyMark))
        refuse({ code: "ambiguousNumber", name, text: typed });
      values[i] = value;
    }
  }
  if (marks.has(",")) checkNotHalfConverted(cells, values, name, grouped && doubtful.size === 0);
  if (scale !== 1 || ownScales.size > 0) applyScales(values, scale, ownScales, { cells, name });
  return { values: kind === "points" ? values.map((v, i) => (withUnit.has(i) ? v : v / 100)) : values, unreadable };
}

/** A cell's own scale, as in `400k`, takes the place of its column's. A bare 400 beside it may have lost its k. */
function applyScales(
  values: Float64Array,
  scale: number,
  own: Map<number, number>,
  { cells, name }: { cells: Cell[]; name: string },
): void {
  // Rounded, so that 1.1 million is exactly 1,100,000.
  for (let i = 0; i < values.length; i++) values[i] = Number((values[i] * (own.get(i) ?? scale)).toPrecision(15));
  const least = [...own].reduce(
    (sofar, [i, size]) => (size > 1 && values[i] ? Math.min(sofar, Math.abs(values[i])) : sofar),
    Infinity,
  );
  const bare = values.findIndex(
    (value, i) => !own.has(i) && value !== 0 && Math.abs(value) < Math.min(least / 50, 1000),
  );
  if (least < Infinity && bare >= 0) refuse({ code: "scaleLost", name, text: textOf(cells[bare]) });
}

/** The decimal mark that the text can only be read with. */
function provenMark({ values }: NumberText): DecimalMark | undefined {
  if (values["."] === undefined) return ",";
  return values[","] === undefined ? "." : undefined;
}

function isDoubtful(text: NumberText): boolean {
  return provenMark(text) === undefined && text.values["."] !== text.values[","];
}

function fallbackMark(typed: string, kind: NumberKind, pointsMayGroup: boolean): DecimalMark | undefined {
  return (typed.includes(",") ? kind === "money" : !pointsMayGroup) ? "." : undefined;
}

/** Amounts such as `100.000` may be whole thousands, unless another amount shows that the column has decimals. */
function mayGroupWithPoints(values: Float64Array): boolean {
  return !values.some((value) => value % 1 !== 0 && !Number.isNaN(value));
}

/**
 * An English Excel leaves a pasted `1,32` or `1.050.000` as text. But it turns `1,438` into 1438, a thousand times
 * too large, and `950.000` into 950, a thousand times too small.
 */
function checkNotHalfConverted(cells: Cell[], values: Float64Array, name: string, isGrouped: boolean): void {
  const texts = values.filter((value, i) => typeof cells[i] === "string" && !Number.isNaN(value)).map(Math.abs);
  const numbers = cells.filter((cell): cell is number => typeof cell === "number" && cell !== 0);
  const large = numbers.find((number) => Number.isInteger(number) && Math.abs(number) >= 1000);
  if (large !== undefined && texts.every((size) => size < NEAR_THOUSANDS))
    refuse({ code: "separatorLost", name, text: String(large), separator: "comma" });
  const small = numbers.find((number) => Math.abs(number) < 1000);
  if (small !== undefined && isGrouped && texts.every((size) => size >= 1e6))
    refuse({ code: "separatorLost", name, text: String(small), separator: "point" });
}
