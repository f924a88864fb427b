import type { Area, AreaFormat, SheetContent, WrittenCell } from "../../sheet-content";
import { CANNOT_DETECT } from "../caveats";
import { FORMATS } from "../number-formats";

const MEASURED_ROWS = 500;
/** In characters. Longer text wraps. */
const WIDEST = 90;
/** What a header needs beyond its length, for being bold. */
const BOLD = 4;

/** By the headers of Leeway's results. The first that fits counts. */
const NUMBER_FORMATS: [RegExp, string][] = [
  [/^(Start|End)$/, "yyyy-mm-dd"],
  [/^(Prior probability|Probability|Next pays)$/, FORMATS.probability],
  [/^(Tips .*|Benchmark bias)$/, FORMATS.bias],
  [/^(RV.*|Contraction|Partial R2|R2 .*|Bias|Gap|Row shift|Carryover)$/, FORMATS.percent],
  [/^(Spend|Usual spend|Change|Gain|Worth of a test|df)$/, FORMATS.money],
  [/\b(ROI|SE)\b|^(Low|High|Return|Break-even|k to break-even|Autocorrelation)$/, FORMATS.roi],
];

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

  /** Styles a table whether it spills or is written, in columns wide enough for its headers. */
  formatTable(row: number, column: number, [headers, ...body]: WrittenCell[][], rowCount: number = body.length): void {
    this.format({ row, column, rowCount: 1, columnCount: headers.length }, { style: "header" });
    headers.forEach((header, i) => {
      const texts = body
        .slice(0, MEASURED_ROWS)
        .flatMap(({ [i]: cell }) => (typeof cell === "string" ? cell.length : []));
      const longest = Math.max(0, ...texts);
      const numberFormat = NUMBER_FORMATS.find(([pattern]) => pattern.test(String(header)))?.[1];
      const needed = Math.max(
        String(header ?? "").length + BOLD,
        Math.min(longest + 1, WIDEST),
        numberFormat === FORMATS.money ? 13 : 10,
      );
      this.widen(column + i, needed);
      const style = longest > WIDEST ? { wrap: true } : numberFormat && { numberFormat };
      if (style && rowCount > 0) this.format({ row: row + 1, column: column + i, rowCount, columnCount: 1 }, style);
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

/** `=LEEWAY.NAME(a,,c)`, without trailing omitted arguments. */
export function leewayFormula(name: string, ...args: (string | undefined)[]): { formula: string } {
  return { formula: `=LEEWAY.${name}(${args.slice(0, args.findLastIndex(Boolean) + 1).join(",")})` };
}
