import { sum } from "../../numerics/moments";
import type { Address, Area, Formula } from "../../sheet-content";
import type { FormulaError } from "../formulas/values";
import type { SheetChart } from "./chart";
import { HEADING, type Style, TEXT, type Tint } from "./styles";
import { textHeight } from "./text-size";

export const ROW_HEIGHT = 19;
/** What A4 holds inside the margins at full size. Columns print 6% wider than their pixels. */
export const PAGE = { width: 674, height: 1026 } as const;
const TALLEST_ROW = 545;

export interface Derived extends Formula {
  /** The longest texts that it may give, so that its row is tall enough for any of them. */
  roomFor?: string[];
  /** For values only: the cell holds what this makes of the formula's result. */
  through?: (result: number) => number;
}

/** A plain string is always text. */
export type Content = number | string | boolean | Derived | undefined;

export interface SheetCell {
  /** A constant, or a formula's result once the book is calculated. */
  value?: number | string | boolean | FormulaError;
  formula?: string;
  through?: Derived["through"];
  style?: Style;
  scope?: number;
}

export interface Placement {
  style?: Style;
  /** What formulas call this cell. */
  label?: string;
  /** The index of the subject that the label, and the labels in the formula, belong to. */
  scope?: number;
  columnCount?: number;
  rowCount?: number;
}

/** Colours for cells that hold a certain text, for as long as they do. */
export interface Highlight {
  area: Area;
  tints: Record<string, Tint>;
  /** Where the same row says what its verdict was checked against. Without that, only "confirmed" is green. */
  checkColumn?: number;
}

/** What Excel lets the recipient type. Pasting gets past it, so the formulas check as well. */
export interface Validation {
  area: Area;
  /** True of a usable value, where `@` is the cell. */
  rule: string;
  message: string;
}

export interface PageSetup {
  /** The only way to keep a sheet out of a print of the whole file. */
  hidden?: boolean;
  onePage?: boolean;
  /** Rows and columns that stay in view. */
  frozen?: { rows: number; columns: number };
  /** Print no more than these. */
  printedRows?: number;
}

/** One sheet of the review workbook. All sizes are in pixels. */
export class ReviewSheet {
  readonly rows: SheetCell[][] = [];
  readonly heights: number[] = [];
  readonly labels = new Map<string, Address>();
  readonly merges: Area[] = [];
  readonly charts: SheetChart[] = [];
  readonly highlights: Highlight[] = [];
  readonly validations: Validation[] = [];
  /** The rows that start a page, after the first. */
  readonly pageBreaks: number[] = [];
  /** The headings that wait for something to stand over. */
  private opening: (() => void)[] = [];

  constructor(
    readonly name: string,
    readonly widths: number[],
    readonly page: PageSetup = {},
  ) {}

  get nextRow(): number {
    return Math.max(this.rows.length, this.heights.length);
  }

  area(row: number, column: number, rowCount: number = 1, columnCount: number = 1): Address {
    return { sheet: this.name, row, column, rowCount, columnCount };
  }

  widthOf(column: number, columnCount: number): number {
    return sum(this.widths.slice(column, column + columnCount));
  }

  heightOf(row: number, rowCount: number): number {
    return sum(Array.from({ length: rowCount }, (_, i) => this.heights[row + i] ?? ROW_HEIGHT));
  }

  label(label: string, scope: number | undefined, address: Address): void {
    this.labels.set(scope === undefined ? label : `${label}@${scope}`, address);
  }

  put(row: number, column: number, content: Content, placement: Placement = {}): Address {
    const { style, label, scope, rowCount = 1, columnCount = 1 } = placement;
    (this.rows[row] ??= [])[column] =
      typeof content === "object"
        ? { through: content.through, formula: content.formula.slice(1), style, scope }
        : { value: content, style };
    const address = this.area(row, column);
    if (label) this.label(label, scope, address);
    if (rowCount * columnCount > 1) this.merges.push(this.area(row, column, rowCount, columnCount));
    if (style?.wrap) {
      const last = row + rowCount - 1;
      const above = this.heightOf(row, rowCount - 1);
      const texts =
        typeof content === "object" ? (content.roomFor ?? []) : typeof content === "string" ? [content] : [];
      for (const text of texts) this.growRow(last, textHeight(text, this.widthOf(column, columnCount), style) - above);
    }
    return address;
  }

  growRow(row: number, height: number): void {
    this.heights[row] = Math.min(TALLEST_ROW, Math.max(this.heights[row] ?? 0, height));
  }

  /** Puts a cell that runs on to the sheet's right edge. */
  putAcross(row: number, column: number, content: Content, style: Style, placement: Placement = {}): Address {
    return this.put(row, column, content, { style, columnCount: this.widths.length - column, ...placement });
  }

  /** Adds a row that runs across the sheet. */
  paragraph(content: Content, style: Style, placement?: Placement): Address {
    return this.putAcross(this.nextRow, 0, content, style, placement);
  }

  heading(text: string): void {
    this.growRow(this.paragraph(text, HEADING).row, 32);
  }

  /** A heading and what introduces it. They are added with the next `together`, so that no page ends with them. */
  section(heading: string, ...introduction: Content[]): void {
    this.opening.push(() => {
      this.heading(heading);
      for (const content of introduction) this.paragraph(content, TEXT);
      this.gap(4);
    });
  }

  /** The height of what stands on the last page so far. */
  get pageHeight(): number {
    const top = this.pageBreaks.at(-1) ?? 0;
    return this.heightOf(top, this.nextRow - top);
  }

  breakPage(): void {
    this.pageBreaks.push(this.nextRow);
  }

  /** Adds rows that must share a page. If they overflow this one, they are added again on the next. */
  together(add: (isNewPage: boolean) => void): void {
    const [top, opening] = [this.nextRow, this.opening.splice(0)];
    const lists = [this.merges, this.highlights, this.validations, this.charts].map((list) => ({
      list,
      length: list.length,
    }));
    const addAll = (isNewPage: boolean): void => {
      for (const open of opening) open();
      add(isNewPage);
    };
    addAll(false);
    if (this.page.onePage || this.pageHeight <= PAGE.height || top === (this.pageBreaks.at(-1) ?? 0)) return;
    for (const { list, length } of lists) list.splice(length);
    for (const list of [this.rows, this.heights]) list.splice(top);
    this.pageBreaks.push(top);
    addAll(true);
  }

  gap(height: number): void {
    for (let rest = height; rest > 0; rest -= TALLEST_ROW) this.growRow(this.nextRow, rest);
  }
}
