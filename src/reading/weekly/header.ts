import { listOf, quote } from "../../format";
import { refuse } from "../../refusal";
import { type Cell, type Table, isBlankOrZero, keyOf, textOf } from "../cells";

/** Titles and notes above a header take far fewer rows than this. */
const MOST_TITLE_ROWS = 200;

export interface Header {
  row: number;
  /** Whether some column has this header. */
  has(name: string): boolean;
  /** The column with this header. It is refused when there is none, or more than one. */
  position(name: string): number;
}

/** The first rows that hold any text: those among which a header can be. */
export function headerCandidates({ rows }: Table): number[] {
  const candidates: number[] = [];
  for (let i = 0; i < rows.length && candidates.length < MOST_TITLE_ROWS; i++)
    if (rows[i].some((cell) => typeof cell === "string" && cell.trim() !== "")) candidates.push(i);
  return candidates;
}

/** The first row that holds the most of `names`. */
export function findHeader(table: Table, names: string[]): Header {
  const wanted = new Set(names.map(keyOf));
  const keysOf = (row: Cell[]): string[] => row.map((cell) => (isBlankOrZero(cell, table) ? "" : keyOf(cell)));
  let best = { row: -1, found: 0 };
  for (const row of headerCandidates(table)) {
    const found = new Set(keysOf(table.rows[row]).filter((key) => wanted.has(key))).size;
    if (found > best.found) best = { row, found };
    if (found === wanted.size) break;
  }
  if (best.row < 0) {
    refuse(
      `No row of data has the headers that roles lists, such as ${listOf(names.slice(0, 2).map(quote))}. Include the header row in data.`,
    );
  }

  const cells = table.rows[best.row];
  const byKey = new Map<string, number[]>();
  keysOf(cells).forEach((key, i) => key !== "" && (byKey.get(key)?.push(i) ?? byKey.set(key, [i])));
  return {
    row: best.row,
    has: (name) => byKey.has(keyOf(name)),
    position(name) {
      const matches = byKey.get(keyOf(name)) ?? refuse(missing(name, cells, table));
      const exact = matches.length > 1 ? matches.filter((i) => textOf(cells[i]) === name.trim()) : matches;
      if (exact.length !== 1)
        refuse(`data has ${matches.length} columns headed ${quote(name)}. Give each its own header.`);
      return exact[0];
    },
  };
}

function missing(name: string, cells: Cell[], table: Table): string {
  const start = keyOf(name).slice(0, 3);
  const near = cells.find((cell) => !isBlankOrZero(cell, table) && keyOf(cell).startsWith(start));
  const hint = near === undefined ? "" : ` Did you mean ${quote(textOf(near))}?`;
  return `roles lists ${quote(name)}, but data has no such column.${hint} Correct the name, or widen the data range.`;
}
