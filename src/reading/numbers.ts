import { quote } from "../format";
import { refuse } from "../refusal";
import { type Cell, isMissing, textOf } from "./cells";
import { type DecimalMark, type NumberText, parseNumberText } from "./number-text";

export interface NumberColumn {
  /** One entry per cell, NaN where the cell holds no number. */
  values: Float64Array;
  /** Indexes of error cells and stray text. Any other NaN is a missing value. */
  unreadable: number[];
}

/** A column whose other values are all below this is unlikely to hold thousands. */
const NEAR_THOUSANDS = 100;

export function looksNumeric(cell: Cell): boolean {
  return typeof cell === "number" || (typeof cell === "string" && parseNumberText(cell) !== undefined);
}

/**
 * Reads a column of numbers, some of which may be stored as text. The whole column decides whether `1,320`
 * has a decimal comma, and the column is refused, under `name`, when it cannot. In `money`, three
 * digits after a comma are thousands unless another cell says otherwise.
 */
export function readNumbers(cells: Cell[], name: string, kind: "money" | "any" = "any"): NumberColumn {
  const values = new Float64Array(cells.length);
  const unreadable: number[] = [];
  const doubtful = new Map<number, NumberText>();
  const marks = new Set<DecimalMark>();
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
    if (!text) unreadable.push(i);
    else if (isDoubtful(text)) doubtful.set(i, text);
    else {
      values[i] = text.values["."] ?? text.values[","] ?? NaN;
      grouped ||= text.grouped;
      const mark = provenMark(text);
      if (mark) marks.add(mark);
    }
  }

  const isSmall = (value: number): boolean => Math.abs(value) < NEAR_THOUSANDS;
  const othersAreSmall =
    doubtful.size > 0 && !grouped && values.some(isSmall) && !values.some((value) => Math.abs(value) >= NEAR_THOUSANDS);
  const pointsMayGroup = kind === "money" && doubtful.size > 0 && mayGroupWithPoints(cells, values);
  for (const [i, text] of doubtful) {
    const unproven = text.likelyMark ?? fallbackMark(textOf(cells[i]), kind, pointsMayGroup);
    const mark = marks.size === 0 ? unproven : marks.size === 1 ? [...marks][0] : undefined;
    const value = mark && text.values[mark];
    const readAsThousands = mark !== undefined && !textOf(cells[i]).includes(mark);
    if (value === undefined || (readAsThousands && othersAreSmall && kind !== "money" && !text.likelyMark)) {
      refuse(
        `${quote(textOf(cells[i]))} in ${name} is ambiguous: it could be ${text.values["."]} or ${text.values[","]}, and the column does not show whether a ${textOf(cells[i]).includes(",") ? "comma" : "point"} is a decimal mark. Store the column as numbers.`,
      );
    }
    values[i] = value;
  }
  if (marks.has(",")) checkNotHalfConverted(cells, values, name);
  return { values, unreadable };
}

/** The decimal mark that the text can only be read with. */
export function provenMark({ values }: NumberText): DecimalMark | undefined {
  if (values["."] === undefined) return ",";
  return values[","] === undefined ? "." : undefined;
}

function isDoubtful(text: NumberText): boolean {
  return provenMark(text) === undefined && text.values["."] !== text.values[","];
}

function fallbackMark(typed: string, kind: "money" | "any", pointsMayGroup: boolean): DecimalMark | undefined {
  return (typed.includes(",") ? kind === "money" : !pointsMayGroup) ? "." : undefined;
}

/** Amounts with three decimals do not stand beside a bare `800` or a `1,200`, but amounts in thousands do. */
function mayGroupWithPoints(cells: Cell[], values: Float64Array): boolean {
  if (values.some((value) => value % 1 !== 0 && !Number.isNaN(value))) return false;
  return cells.some(
    (cell, i) => (typeof cell === "string" && cell.includes(",")) || (cell !== 0 && Math.abs(values[i]) < 1000),
  );
}

/** An English Excel leaves a pasted `1,32` as text but turns `1,438` into 1438, a thousand times too large. */
function checkNotHalfConverted(cells: Cell[], values: Float64Array, name: string): void {
  const textIsSmall = cells.every((cell, i) => typeof cell !== "string" || !(Math.abs(values[i]) >= NEAR_THOUSANDS));
  const large = cells.find((cell) => typeof cell === "number" && Number.isInteger(cell) && Math.abs(cell) >= 1000);
  if (textIsSmall && large !== undefined) {
    refuse(
      `In ${name}, ${textOf(large)} stands among small numbers with decimal commas, so its own comma was probably lost in pasting. Import the file again with a comma as the decimal mark.`,
    );
  }
}
