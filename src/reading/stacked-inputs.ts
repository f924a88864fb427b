import { refuse } from "../refusal";
import { type Cell, type Grid, type Table, isError, isNonZero, textOf } from "./cells";

// A function takes one range of details and one of tests, and a review may have several of each, and choices besides.
// So a sheet that the pane writes stacks them in one range, each under a title with this prefix.

const PREFIX = "Leeway input: ";
export const CHOICES_TITLE = "Choices";

export function stackTitle(title: string): string {
  return PREFIX + title;
}

/** The tables and the rows of choices in a stack. Any other range is one table, under the title `lone`. */
export function unstack(
  range: Table | undefined,
  lone: string,
): { tables: { title: string; table: Table }[]; choices: Grid } {
  const isTitle = (row: Cell[] | undefined): boolean => typeof row?.[0] === "string" && row[0].startsWith(PREFIX);
  if (!range || !isTitle(range.rows[0])) return { tables: range ? [{ title: lone, table: range }] : [], choices: [] };
  const starts = range.rows.flatMap((row, i) => (isTitle(row) ? i : []));
  const blocks = starts.map((start, i) => {
    const title = textOf(range.rows[start][0]).slice(PREFIX.length);
    const rows = range.rows.slice(start + 1, starts[i + 1]);
    const filled = rows.slice(0, rows.findLastIndex((row) => row.some(isNonZero)) + 1);
    const width = Math.max(0, ...filled.map((row) => row.findLastIndex(isNonZero) + 1));
    // A table that reaches the range's edge may go on past it.
    const reachesEdge = width === range.rows[0].length || (i === starts.length - 1 && filled.length === rows.length);
    if (filled.length === 0 || isError(filled[0][0]) || reachesEdge) refuse({ code: "stackOutgrown", title });
    return { title, table: { blanksMayBeZero: range.blanksMayBeZero, rows: filled.map((row) => row.slice(0, width)) } };
  });
  return {
    tables: blocks.filter(({ title }) => title !== CHOICES_TITLE),
    choices: blocks.find(({ title }) => title === CHOICES_TITLE)?.table.rows ?? [],
  };
}
