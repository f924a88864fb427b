import type { CellError } from "./reading/cells";

/** A formula with its leading `=`, in English notation. Any plain string is text, whatever it starts with. */
export interface Formula {
  formula: string;
}

export type WrittenCell = number | string | boolean | null | CellError | Formula;

/** A rectangle of cells, counted from 0. */
export interface Area {
  row: number;
  column: number;
  rowCount: number;
  columnCount: number;
}

export interface Address extends Area {
  sheet: string;
  /** A defined name, and the cells that it stood for. Set by `namedAddress`. */
  definedName?: { name: string; cells: string };
}

export interface AreaFormat extends Area {
  style?: "title" | "header" | "input" | "note";
  numberFormat?: string;
  wrap?: boolean;
}

/** A sheet to add. It is always a new one, so nothing that the user typed can be overwritten. */
export interface SheetContent {
  /** A wish: the workbook makes it legal and unique. */
  name: string;
  /** From A1. Rows may differ in length, and null leaves a cell empty, for a formula to spill into. */
  rows: WrittenCell[][];
  formats?: AreaFormat[];
  /** In characters, from column A. */
  columnWidths?: number[];
  /** What to select once the sheet is shown. */
  select?: Area;
}

export function isFormula(cell: WrittenCell): cell is Formula {
  return typeof cell === "object" && cell !== null && "formula" in cell;
}
