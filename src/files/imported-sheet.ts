import { formatCount } from "../format";
import { LIMITS } from "../limits";
import type { Cell } from "../reading/cells";
import { dateOf } from "../reading/date-text";
import { refuse } from "../refusal";
import type { AreaFormat, SheetContent } from "../sheet-content";

export type ImportedCell = Cell | Date;
export type ImportedSheet = Required<SheetContent>;

const DAY_MILLISECONDS = 86_400_000;
const WIDTHS = { least: 10, most: 32, number: 12, rowsMeasured: 200 };

/** Refuses as soon as the cells seen so far pass the limit, so the rest is never read. */
export function checkCellsSoFar(count: number): void {
  if (count > LIMITS.cells.most)
    refuse(
      `It is over Leeway's limit of ${formatCount(LIMITS.cells.most)} cells. Keep only the table, or fewer rows of it.`,
    );
}

/** A sheet that holds the rows from A1, with all of them selected and dates as formatted serial numbers. */
export function importedSheet(name: string, rows: ImportedCell[][]): ImportedSheet {
  const columnCount = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (columnCount === 0) refuse("It holds no values. Check that it is the right table.");
  const columns = Array.from({ length: columnCount }, (_, column) => column);
  return {
    name,
    rows: rows.map((row) => row.map((cell) => (cell instanceof Date ? serialOf(cell) : cell))),
    formats: columns.flatMap((column) => dateFormats(rows, column)),
    columnWidths: columns.map((column) => widthOf(rows, column)),
    select: { row: 0, column: 0, rowCount: rows.length, columnCount },
  };
}

function serialOf(date: Date): number {
  return (date.getTime() - dateOf(0).getTime()) / DAY_MILLISECONDS;
}

function dateFormatOf(date: Date): string {
  return date.getTime() % DAY_MILLISECONDS === 0 ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss";
}

/** One format for each unbroken run of dates. */
function dateFormats(rows: ImportedCell[][], column: number): AreaFormat[] {
  const runs: AreaFormat[] = [];
  rows.forEach(({ [column]: cell }, row) => {
    if (!(cell instanceof Date)) return;
    const numberFormat = dateFormatOf(cell);
    const run = runs.at(-1);
    if (run?.numberFormat === numberFormat && run.row + run.rowCount === row) run.rowCount++;
    else runs.push({ row, column, rowCount: 1, columnCount: 1, numberFormat });
  });
  return runs;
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
