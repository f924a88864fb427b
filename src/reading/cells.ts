import { quote } from "../format";

/** A cell that shows an error, such as `{ error: "#N/A" }`. */
export interface CellError {
  error: string;
}

/** A cell's value. Null is an empty cell, and a date is its serial number. */
export type Cell = number | string | boolean | null | CellError;

/** Rows of equal length, except that the pane leaves a hidden row with no cells at all. */
export type Grid = Cell[][];

export interface Table {
  rows: Grid;
  /** True for a function's argument, because Excel may pass an empty cell as 0. The pane sees true blanks. */
  blanksMayBeZero: boolean;
  /** Where the top left cell stands, counted from 0, when the host knows. Messages then name cells by address. */
  origin?: { sheet: string; row: number; column: number };
}

const MISSING = /^(na|n\/a|nan|<na>|null|none|[-–—])?$/i;
const columnsOfNumbers = new WeakSet<Cell[]>();

export function isError(cell: Cell): cell is CellError {
  return typeof cell === "object" && cell !== null;
}

export function isBlank(cell: Cell): boolean {
  return cell === null || (typeof cell === "string" && cell.trim() === "");
}

/** Blank, or one of the ways in which tools write "no value", such as `NA`. */
export function isMissing(cell: Cell): boolean {
  return cell === null || (typeof cell === "string" && MISSING.test(cell.trim()));
}

/** Blank, or a 0 that may stand for a blank. Use it where 0 is no sensible value: a header, a name, an sd. */
export function isBlankOrZero(cell: Cell, table: Pick<Table, "blanksMayBeZero">): boolean {
  return isBlank(cell) || (cell === 0 && table.blanksMayBeZero);
}

/** Neither blank nor 0, so it holds something however blanks arrive. */
export function isNonZero(cell: Cell): boolean {
  return cell !== 0 && !isBlank(cell);
}

/** The cell as it was typed, trimmed. */
export function textOf(cell: Cell): string {
  if (cell === null) return "";
  return isError(cell) ? cell.error : String(cell).trim();
}

/** The cell's content for a message: `the error #N/A` or `"tbd"`. */
export function describeCell(cell: Cell): string {
  return isError(cell) ? `the error ${cell.error}` : quote(textOf(cell));
}

/** What headers, names and choices match on: case, accents, spaces, dots, hyphens and underscores don't count. */
export function keyOf(cell: Cell): string {
  return textOf(cell)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s._\p{Pd}\p{Cf}]|[\u0300-\u036f]/gu, "");
}

export function columnOf(rows: Grid, index: number): Cell[] {
  return rows.map((row) => row[index]);
}

/**
 * Every column of `rows`, arranged so that large ranges stay cheap. V8 stores an array of nothing but numbers unboxed,
 * but boxes it all once a `row[i]` that has also seen text reads it. `at` does not, and so the hot loops use `at`.
 */
export function columnsIn(rows: Grid, width: number): Cell[][] {
  const numbers = Array.from({ length: width }, () => new Array<number>(rows.length));
  const isMixed = new Uint8Array(width);
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < width; column++) {
      const cell = rows[row].at(column);
      if (typeof cell === "number") numbers[column][row] = cell;
      else isMixed[column] = 1;
    }
  }
  return numbers.map((cells, column) => {
    if (isMixed[column]) return columnOf(rows, column);
    columnsOfNumbers.add(cells);
    return cells;
  });
}

/** As `columnsIn`, if every cell is a number. V8 compiles `every` for such rows without boxing a single one. */
export function numberColumnsIn(rows: Grid, width: number): Cell[][] | undefined {
  const columns = Array.from({ length: width }, () => new Array<number>(rows.length));
  for (let row = 0; row < rows.length; row++) {
    const isCopied = rows[row].every((cell, column) => {
      if (typeof cell !== "number") return false;
      columns[column][row] = cell;
      return true;
    });
    if (!isCopied || rows[row].length !== width) return undefined;
  }
  for (const cells of columns) columnsOfNumbers.add(cells);
  return columns;
}

/** Whether this very array was found to hold nothing but numbers, so that no reader need look for text in it. */
export function isKnownNumbers(cells: Cell[]): cells is number[] {
  return columnsOfNumbers.has(cells);
}

/** A `#` comment, as CmdStan writes them. An error's name stored as text is not one. */
export function isComment(cell: Cell): boolean {
  return typeof cell === "string" && /^\s*#(?!N\/A|[A-Z/0]+[!?])/.test(cell);
}

export function cellsIn(rows: unknown[][]): number {
  return rows.length * (rows[0]?.length ?? 0);
}

export function hiddenRowsIn(rows: Grid): number {
  return rows.filter((row) => row.length === 0).length;
}

/** Cells whose blanks are true blanks. */
export function tableOf(rows: Grid): Table {
  return { rows, blanksMayBeZero: false };
}
