import type { Area, AreaFormat, SheetContent, WrittenCell } from "../../sheet-content";
import { CANNOT_DETECT } from "../caveats";

export interface WrittenSheet {
  content: SheetContent;
  /** Says whether the sheet is live, and on what. */
  explanation: string;
}

/** A column's width in characters, and its number format. */
export type ColumnStyle = [width: number, numberFormat?: string];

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

  /** A block whose first row is its header. */
  putTable(row: number, column: number, table: WrittenCell[][]): Area {
    const area = this.put(row, column, table);
    this.format({ ...area, rowCount: 1 }, { style: "header" });
    return area;
  }

  format(area: Area, style: Style): void {
    this.formats.push({ ...area, ...style });
  }

  /** Styles the header and the figures of a result table, whether it spills or is written. */
  formatResult(row: number, column: number, rowCount: number, columns: ColumnStyle[]): void {
    this.format({ row, column, rowCount: 1, columnCount: columns.length }, { style: "header" });
    columns.forEach(([width, numberFormat], i) => {
      this.widths[column + i] = Math.max(width, this.widths[column + i] ?? 0);
      if (numberFormat)
        this.format({ row: row + 1, column: column + i, rowCount: rowCount - 1, columnCount: 1 }, { numberFormat });
    });
  }

  /** A title, with what the sheet is and is not under it. */
  putHeading(title: string, explanation: string): void {
    this.put(0, 0, [[title]], { style: "title" });
    this.put(1, 0, [[explanation], [CANNOT_DETECT]], { style: "note" });
  }

  setWidths(column: number, widths: number[]): void {
    widths.forEach((width, i) => (this.widths[column + i] = width));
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

/** `=LEEWAY.NAME(a,,c)`, without trailing omitted arguments. */
export function leewayFormula(name: string, ...args: (string | undefined)[]): { formula: string } {
  return { formula: `=LEEWAY.${name}(${args.slice(0, args.findLastIndex(Boolean) + 1).join(",")})` };
}
