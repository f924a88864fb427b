import { refuse } from "../refusal";
import { type Cell, type Grid, type Table, isBlank, isError, isNonZero, textOf } from "./cells";

// A function takes one range of details and one of tests, and a review may have several of each, and choices besides.
// So a sheet that the pane writes stacks them in one range, each under a title with this prefix.

const PREFIX = "Leeway input: ";
export const CHOICES_TITLE = "Choices";
const CHOICES_HEADER = ["Choice", "For", "Value"];

type ChoiceValue = string | number;
/** Each is one value, a list of names, or a value for each of some keys. */
export type WrittenChoices = Record<string, ChoiceValue | string[] | Record<string, ChoiceValue> | null | undefined>;

export function stackTitle(title: string): string {
  return PREFIX + title;
}

/** A row for each value. With no choices there is only the header. */
export function choicesRows(choices: WrittenChoices): Grid {
  const rows = Object.entries(choices).flatMap(([name, value]): Grid => {
    if (value === null || value === undefined) return [];
    if (Array.isArray(value)) return value.map((item) => [name, item, true]);
    return typeof value === "object" ? Object.entries(value).map((entry) => [name, ...entry]) : [[name, null, value]];
  });
  return [CHOICES_HEADER, ...rows];
}

/** The tables and the unchecked choices in a stack. Any other range is one table. */
export function unstack(range: Table | undefined): { tables: Table[]; choices: Record<string, unknown> } {
  const isTitle = (row: Cell[] | undefined): boolean => typeof row?.[0] === "string" && row[0].startsWith(PREFIX);
  if (!range || !isTitle(range.rows[0])) return { tables: range ? [range] : [], choices: {} };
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
    tables: blocks.filter(({ title }) => title !== CHOICES_TITLE).map(({ table }) => table),
    choices: choicesIn(blocks.find(({ title }) => title === CHOICES_TITLE)?.table.rows.slice(1) ?? []),
  };
}

function choicesIn(rows: Grid): Record<string, unknown> {
  const choices = new Map<string, unknown>();
  for (const [cell, key, value] of rows.filter((row) => row.some(isNonZero))) {
    const name = textOf(cell);
    const before = choices.get(name);
    if (isBlank(key) || key === 0) choices.set(name, value);
    else if (value === true) choices.set(name, [...(Array.isArray(before) ? before : []), String(key)]);
    else choices.set(name, { ...(before as object), [String(key)]: value });
  }
  return Object.fromEntries(choices);
}
