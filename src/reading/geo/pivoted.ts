import { type Cell, type Table, columnOf, isNonZero } from "../cells";
import { looksLikeDates } from "../table/dates";
import { isWords } from "../table/lines";
import { looksNumeric } from "../table/numbers";

/** How far down a header may stand. */
const ROWS_SEARCHED = 20;
const FEWEST_DATES = 12;

/**
 * Turns a pivot table so that its dates run down, and puts a word before markets that are headed by a number, since
 * the table reader would take such a header for a row of figures. Any other table is returned as it is.
 */
export function withDatesDown(table: Table): Table {
  const top = table.rows.slice(0, ROWS_SEARCHED);
  const across = top.findIndex((row) => row.length > FEWEST_DATES && looksLikeDates(row.slice(1), FEWEST_DATES));
  if (across >= 0) {
    const rows = table.rows.slice(across).filter((row) => row.slice(1).some(isNonZero));
    const names = rows[0].findIndex((_, column) => rows.slice(1).some((row) => isNonZero(row[column])));
    const turned = rows[0].map((_, column) => columnOf(rows, column)).slice(names);
    return {
      rows: [named(["Date", ...turned[0].slice(1)]), ...turned.slice(1)],
      blanksMayBeZero: table.blanksMayBeZero,
    };
  }
  const header = top.findIndex((row) => row.filter(isNonZero).length > 2);
  const [first, ...others] = top[header]?.filter(isNonZero) ?? [];
  const below = columnOf(table.rows.slice(header + 1, header + 1 + FEWEST_DATES), top[header]?.indexOf(first));
  const isCoded = isWords(first) && !looksLikeDates([first]) && others.every(looksNumeric) && looksLikeDates(below);
  return isCoded ? { ...table, rows: table.rows.map((row, i) => (i === header ? named(row) : row)) } : table;
}

function named(header: Cell[]): Cell[] {
  return header.map((cell) => (isNonZero(cell) && looksNumeric(cell) ? `Market ${String(cell)}` : cell));
}
