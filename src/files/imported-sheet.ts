import { LIMITS } from "../limits";
import type { Cell } from "../reading/cells";
import { dateOf } from "../reading/table/date-text";
import { refuse } from "../refusal";
import type { Area, AreaFormat, SheetContent } from "../sheet-content";

export type ImportedCell = Cell | Date;

/** A table from a file or from the clipboard, with all of it selected. */
export interface ImportedSheet extends Required<SheetContent> {
  /** From A1. Rows may differ in length. A date is its serial number, and a formula its saved result. */
  rows: Cell[][];
  /** Its name in the workbook, where it goes by the file's instead. */
  tab?: string;
  hidden?: boolean;
  hiddenRows?: number[];
  /** Whether its numbers were written with decimal commas. */
  decimalCommas?: boolean;
  /** Only in a workbook that the playground wrote. Each has the area that its result filled. */
  formulas?: (Area & { formula: string })[];
}

const DAY_MILLISECONDS = 86_400_000;
const WIDTHS = { least: 10, most: 32, number: 12, rowsMeasured: 200 };

/** Refuses as soon as the cells seen so far pass the limit, so the rest is never read. */
export function checkCellsSoFar(count: number): void {
  if (count > LIMITS.cells.most) refuse({ code: "fileTooManyCells", most: LIMITS.cells.most });
}

/** A sheet that holds the rows from A1, with dates as formatted serial numbers. */
export function importedSheet(name: string, rows: ImportedCell[][]): ImportedSheet {
  const columnCount = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return {
    name,
    rows: rows.map((row) => row.map((cell) => (cell instanceof Date ? serialOf(cell) : cell))),
    formats: numberFormats(rows, (cell) => (cell instanceof Date ? dateFormatOf(cell) : undefined)),
    columnWidths: Array.from({ length: columnCount }, (_, column) => widthOf(rows, column)),
    select: { row: 0, column: 0, rowCount: rows.length, columnCount },
  };
}

/** One format for each unbroken run of it down a column. The rows may be sparse. */
export function numberFormats<Source>(rows: Source[][], formatOf: (cell: Source) => string | undefined): AreaFormat[] {
  const runs: AreaFormat[] = [];
  const latest: AreaFormat[] = [];
  rows.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      const numberFormat = formatOf(cell);
      if (numberFormat === undefined) return;
      const run = latest.at(column);
      if (run?.numberFormat === numberFormat && run.row + run.rowCount === row) run.rowCount++;
      else runs.push((latest[column] = { row, column, rowCount: 1, columnCount: 1, numberFormat }));
    }),
  );
  return runs;
}

/** The size of the rectangle from A1 to the sheet's last value. */
export function sizeOf({ select }: ImportedSheet): number {
  return select.rowCount * select.columnCount;
}

function serialOf(date: Date): number {
  return (date.getTime() - dateOf(0).getTime()) / DAY_MILLISECONDS;
}

function dateFormatOf(date: Date): string {
  return date.getTime() % DAY_MILLISECONDS === 0 ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss";
}

function widthOf(rows: ImportedCell[][], column: number): number {
  const lengths = rows.slice(0, WIDTHS.rowsMeasured).map((row) => {
    const cell = row[column];
    if (cell instanceof Date) return dateFormatOf(cell).length + 1;
    if (typeof cell === "number") return Math.min(String(cell).length + 1, WIDTHS.number);
    // A title or a note can run on over the empty cells beside it.
    return typeof cell === "string" && row.length > 1 ? cell.length + 1 : 0;
  });
  return Math.min(Math.max(WIDTHS.least, ...lengths), WIDTHS.most);
}
