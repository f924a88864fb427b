import { drawsPosterior } from "../bias/draws";
import type { DrawsPosterior } from "../bias/posterior";
import type { Place } from "../place";
import { refuse } from "../refusal";
import { type Cell, isComment, textOf } from "./cells";
import { isFootnote } from "./table/labels";
import { type DecimalPolicy, type NumberKind, looksNumeric, readNumbers } from "./table/numbers";

export interface DrawsColumn {
  posterior: DrawsPosterior;
  /** One entry per cell, NaN where there is no draw. */
  values: Float64Array;
  /** Empty, `NA` and comment cells before the last draw. */
  gaps: number;
}

export interface DrawsTerms {
  name: string;
  blanksMayBeZero: boolean;
  /** Costs per acquisition are inverted, so that higher is better. */
  areCosts?: boolean;
  kind?: NumberKind;
  decimalPolicy?: () => DecimalPolicy;
  /** Where the cell at an index stands in the user's range. */
  locate: (index: number) => Place;
}

/** `0.9l2` and `231o` are slips in a first draw. Taken for a header, they would drop it and name the channel. */
export function isDamagedDraw(text: string): boolean {
  return /^\s*-?(?:[\dOol]*[.,][^\s%]*\d[^\s%]*|\d[\dOol]*\d[Ool]+\d*)\s*$/.test(text) && !looksNumeric(text);
}

/** Reads the cells under a header as one channel's draws. */
export function readDrawsColumn(
  cells: Cell[],
  { name, blanksMayBeZero, areCosts, kind, decimalPolicy, locate }: DrawsTerms,
): DrawsColumn {
  const { values, unreadable } = readNumbers(cells, name, kind, decimalPolicy);
  let end = values.length;
  while (end > 0 && (Number.isNaN(values[end - 1]) || (blanksMayBeZero && cells[end - 1] === 0))) end--;
  const stray = unreadable.find((index) => !isComment(cells[index]) && !(index >= end && isFootnote(cells, index)));
  if (stray !== undefined) refuse({ code: "strayAmongDraws", text: textOf(cells[stray]), place: locate(stray) });

  const endsInZeros = values.includes(0, end);
  values.fill(NaN, end);
  if (endsInZeros && descendsTowardZero(withoutGaps(values))) refuse({ code: "drawsEndInZeros" });
  if (areCosts) invertCosts(values, locate);
  const draws = withoutGaps(values);
  const cellOfDraw = (index: number): number => {
    let seen = 0;
    return values.findIndex((value) => !Number.isNaN(value) && seen++ === index);
  };
  return { posterior: drawsPosterior(draws, (index) => locate(cellOfDraw(index))), values, gaps: end - draws.length };
}

function descendsTowardZero(draws: Float64Array): boolean {
  return draws[0] > draws[draws.length - 1] && draws.every((draw, i) => draw > 0 && (i === 0 || draw <= draws[i - 1]));
}

function invertCosts(values: Float64Array, locate: DrawsTerms["locate"]): void {
  const impossible = values.findIndex((cost) => cost <= 0);
  if (impossible >= 0) refuse({ code: "costNotPositive", place: locate(impossible) });
  values.set(values.map((cost) => 1 / cost));
}

export function withoutGaps(values: Float64Array): Float64Array {
  return values.includes(NaN) ? values.filter((value) => !Number.isNaN(value)) : values;
}
