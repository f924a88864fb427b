import { drawsPosterior } from "../bias/draws";
import type { DrawsPosterior } from "../bias/posterior";
import { refuse } from "../refusal";
import { type Cell, describeCell } from "./cells";
import { readNumbers } from "./numbers";

export interface DrawsColumn {
  posterior: DrawsPosterior;
  /** In the order of the cells. */
  draws: Float64Array;
  /** Empty and `NA` cells between the draws. */
  gaps: number;
}

export interface DrawsPlace {
  name: string;
  blanksMayBeZero: boolean;
  /** Where the cell at an index stands in the user's range, such as "row 7". */
  locate: (index: number) => string;
}

/** Reads the cells under a header as one channel's draws. */
export function readDrawsColumn(cells: Cell[], { name, blanksMayBeZero, locate }: DrawsPlace): DrawsColumn {
  const { values, unreadable } = readNumbers(cells, name);
  if (unreadable.length > 0) {
    refuse(
      `The draws hold ${describeCell(cells[unreadable[0]])} at ${locate(unreadable[0])}. Correct or clear that cell.`,
    );
  }
  let end = values.length;
  while (end > 0 && (Number.isNaN(values[end - 1]) || (blanksMayBeZero && cells[end - 1] === 0))) end--;

  const draws = withoutGaps(values.subarray(0, end));
  if (
    values.includes(0, end) &&
    draws.length > 1 &&
    draws[0] > draws[draws.length - 1] &&
    draws.every((draw, i) => draw > 0 && (i === 0 || draw <= draws[i - 1]))
  ) {
    refuse(
      "The draws are sorted downward and end in zeros, which could be draws or empty cells. Sort them upward, or select only the cells that hold draws.",
    );
  }
  const cellOfDraw = (index: number): number => {
    let seen = 0;
    return values.findIndex((value) => !Number.isNaN(value) && seen++ === index);
  };
  return { posterior: drawsPosterior(draws, (index) => locate(cellOfDraw(index))), draws, gaps: end - draws.length };
}

function withoutGaps(values: Float64Array): Float64Array {
  return values.includes(NaN) ? values.filter((value) => !Number.isNaN(value)) : values;
}
