import { sum } from "../../numerics/moments";
import type { Address, Area, Formula } from "../../sheet-content";
import type { FormulaError } from "../formulas/values";
import type { Chart } from "./chart";
import { HEADING, type Style, type Tint } from "./styles";
import { textHeight } from "./text-height";

export const ROW_HEIGHT = 20;
const TALLEST_ROW = 545;

/** For values only: the cell holds what `through` makes of the formula's result. */
interface Derived extends Formula {
  through?: (result: number) => number;
}

/** A plain string is always text. */
export type Content = number | string | boolean | Derived | undefined;

export interface Cell {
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
  /** The longest texts that a formula may give, so that its row is tall enough for any of them. */
  roomFor?: string[];
}

/** Colours for cells that hold a certain text, for as long as they do. */
export interface Highlight {
  area: Area;
  tints: Record<string, Tint>;
}

/** What Excel lets the recipient type. Pasting gets past it, so the formulas check as well. */
export interface Validation {
  area: Area;
  least: number;
  most?: number;
  message: string;
}

export interface PageSetup {
  landscape?: boolean;
  onePage?: boolean;
  /** Rows and columns that stay in view and repeat on every page. A sheet with such columns runs over pages sideways. */
  frozen?: { rows: number; columns: number };
  /** Print no more than these. */
  printedRows?: number;
  printedColumns?: number;
}

/** One sheet of the review workbook. All sizes are in pixels. */
export class Sheet {
  readonly rows: Cell[][] = [];
  readonly heights: number[] = [];
  readonly labels = new Map<string, Address>();
  readonly merges: Area[] = [];
  readonly charts: Chart[] = [];
  readonly highlights: Highlight[] = [];
  readonly validations: Validation[] = [];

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
        ? { ...content, formula: content.formula.slice(1), style, scope }
        : { value: content, style };
    const address = this.area(row, column);
    if (label) this.label(label, scope, address);
    if (rowCount * columnCount > 1) this.merges.push(this.area(row, column, rowCount, columnCount));
    if (style?.wrap) {
      const last = row + rowCount - 1;
      const above = this.heightOf(row, rowCount - 1);
      for (const text of placement.roomFor ?? (typeof content === "string" ? [content] : []))
        this.growRow(last, Math.max(ROW_HEIGHT, textHeight(text, this.widthOf(column, columnCount), style) - above));
    }
    return address;
  }

  growRow(row: number, height: number): void {
    this.heights[row] = Math.min(TALLEST_ROW, Math.max(this.heights[row] ?? 0, height));
  }

  /** Adds a row that runs across the sheet. */
  paragraph(content: Content, style: Style, placement: Placement = {}): Address {
    return this.put(this.nextRow, 0, content, { style, columnCount: this.widths.length, ...placement });
  }

  heading(text: string): void {
    this.growRow(this.paragraph(text, HEADING).row, 32);
  }

  gap(height: number): void {
    for (let rest = height; rest > 0; rest -= TALLEST_ROW) this.growRow(this.nextRow, rest);
  }
}
