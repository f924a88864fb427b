import { drawsPosterior } from "../bias/draws";
import type { DrawsPosterior } from "../bias/posterior";
import { refuse } from "../refusal";
import { isFootnote } from "./annotations";
import { type Cell, describeCell, isComment } from "./cells";
import { readNumbers } from "./numbers";

export interface DrawsColumn {
  posterior: DrawsPosterior;
  /** One entry per cell, NaN where there is no draw. */
  values: Float64Array;
  /** Empty, `NA` and comment cells before the last draw. */
  gaps: number;
}

export interface DrawsPlace {
  name: string;
  blanksMayBeZero: boolean;
  /** Costs per acquisition are inverted, so that higher is better. */
  areCosts?: boolean;
  /** Where the cell at an index stands in the user's range, such as "row 7". */
  locate: (index: number) => string;
}

/** Reads the cells under a header as one channel's draws. */
export function readDrawsColumn(cells: Cell[], { name, blanksMayBeZero, areCosts, locate }: DrawsPlace): DrawsColumn {
  const { values, unreadable } = readNumbers(cells, name);
  let end = values.length;
  while (end > 0 && (Number.isNaN(values[end - 1]) || (blanksMayBeZero && cells[end - 1] === 0))) end--;
  const stray = unreadable.find((index) => !isComment(cells[index]) && !(index >= end && isFootnote(cells, index)));
  if (stray !== undefined)
    refuse(`The draws hold ${describeCell(cells[stray])} at ${locate(stray)}. Correct or clear that cell.`);

  const endsInZeros = values.includes(0, end);
  values.fill(NaN, end);
  if (endsInZeros && descendsTowardZero(withoutGaps(values))) {
    refuse(
      "The draws are sorted downward and end in zeros, which could be draws or empty cells. Sort them upward, or select only the cells that hold draws.",
    );
  }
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

function invertCosts(values: Float64Array, locate: DrawsPlace["locate"]): void {
  const impossible = values.findIndex((cost) => cost <= 0);
  if (impossible >= 0)
    refuse(
      `The cost at ${locate(impossible)} is not above 0, so it cannot be turned into an ROI. Correct it, or give ROI draws.`,
    );
  values.set(values.map((cost) => 1 / cost));
}

export function withoutGaps(values: Float64Array): Float64Array {
  for (let i = 0; i < values.length; i++)
    if (Number.isNaN(values[i])) return values.filter((value) => !Number.isNaN(value));
  return values;
}
