import { ownValue } from "../../own-value";
import type { Area, AreaFormat, SheetContent, WrittenCell } from "../../sheet-content";
import { CANNOT_DETECT } from "../caveats";
import type { Columns } from "../columns/column";
import { FORMATS } from "../number-formats";

const MEASURED_ROWS = 500;
/** In characters. Text longer than a name is a sentence, and a header needs more than its length for being bold. */
const WIDTHS = { least: 10, money: 13, name: 40, sentences: 100, bold: 4 };

type Style = Omit<AreaFormat, keyof Area>;

/** Lays blocks of cells out on a new sheet. */
export class SheetBuilder {
  private readonly rows: WrittenCell[][] = [];
  private readonly formats: AreaFormat[] = [];
  private readonly widths: number[] = [];

  constructor(private readonly name: string) {}

  put(row: number, column: number, block: WrittenCell[][], style?: Style): Area {
    block.forEach((cells, i) => cells.forEach((cell, j) => ((this.rows[row + i] ??= [])[column + j] = cell)));
    const area = { row, column, rowCount: block.length, columnCount: block[0].length };
    if (style) this.format(area, style);
    return area;
  }

  /** Styles a table whether it spills or is written, in columns wide enough for its headers and its names. */
  formatTable(row: number, column: number, table: WrittenCell[][], rowCount: number, columns: Columns = {}): void {
    this.format({ row, column, rowCount: 1, columnCount: table[0].length }, { style: "header" });
    table[0].forEach((cell, i) => {
      const header = typeof cell === "string" ? cell : "";
      const holds = Object.values(columns).find((each) => each.header === header)?.holds;
      const numberFormat = ownValue<string>(FORMATS, String(holds));
      const longest = longestIn(table, i);
      const content = holds === "money" ? WIDTHS.money : longest > WIDTHS.name ? 0 : longest + 2;
      this.widen(column + i, Math.max(header.length + WIDTHS.bold, content, WIDTHS.least));
      if (numberFormat && rowCount > 0)
        this.format({ row: row + 1, column: column + i, rowCount, columnCount: 1 }, { numberFormat });
    });
  }

  /**
   * Wraps a result's columns of sentences. Where a wider result shares the sheet, the last is left to run on into the
   * empty cells beside it, so as not to stretch a column of the other's figures.
   */
  wrapSentences(row: number, table: WrittenCell[][], rowCount: number, widestTable: number): void {
    table[0].forEach((_, column) => {
      const isLast = column === table[0].length - 1;
      if (longestIn(table, column) <= WIDTHS.name || (isLast && column < widestTable - 1)) return;
      this.widen(column, isLast ? WIDTHS.sentences : WIDTHS.sentences / 2);
      this.format({ row: row + 1, column, rowCount, columnCount: 1 }, { wrap: true });
    });
  }

  widen(column: number, width: number): void {
    this.widths[column] = Math.max(width, this.widths[column] ?? 0);
  }

  format(area: Area, style: Style): void {
    this.formats.push({ ...area, ...style });
  }

  /** A title, with what the sheet is and is not under it. */
  putHeading(title: string, explanation: string): void {
    this.put(0, 0, [[title]], { style: "title" });
    this.put(1, 0, [[explanation], [CANNOT_DETECT]], { style: "note" });
  }

  content(): SheetContent {
    return {
      name: this.name,
      rows: Array.from(this.rows, (row = []) => Array.from(row, (cell) => cell ?? null)),
      formats: this.formats,
      columnWidths: Array.from(this.widths, (width) => width ?? 12),
      select: { row: 0, column: 0, rowCount: 1, columnCount: 1 },
    };
  }
}

function longestIn(table: WrittenCell[][], column: number): number {
  return Math.max(
    0,
    ...table.slice(1, MEASURED_ROWS).map(({ [column]: cell }) => (typeof cell === "string" ? cell.length : 0)),
  );
}

/** `=LEEWAY.NAME(a,,c)`, without trailing omitted arguments. */
export function leewayFormula(name: string, ...args: (string | undefined)[]): { formula: string } {
  return { formula: `=LEEWAY.${name}(${args.slice(0, args.findLastIndex(Boolean) + 1).join(",")})` };
}
