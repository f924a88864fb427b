import type { Grid } from "../../src/reading/cells";
import type { Address, SheetContent } from "../../src/sheet-content";

export type Selection =
  /** Each area is trimmed to the cells in use, and areas with none are left out. */
  | { kind: "cells"; areas: Address[] }
  /** A chart, a picture or a shape. */
  | { kind: "object" };

export interface RangeContent {
  /** Every row of the range, hidden or not. Blanks are null and errors are `CellError`s. */
  rows: Grid;
  /** Indexes into `rows` of those that a filter or the user has hidden. */
  hiddenRows: number[];
}

export interface ReadOptions {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

export interface Picture {
  sheetName: string;
  pngBase64: string;
  description: string;
  /** In CSS pixels. */
  width: number;
  height: number;
}

/** All that the pane needs of a spreadsheet. Failures that the user can fix reject with a `Refusal`. */
export interface Workbook {
  /** Where the selection is, without reading its cells. */
  selection(): Promise<Selection>;
  /** Refuses a range past the cell limit before reading any of it. */
  read(address: Address, options?: ReadOptions): Promise<RangeContent>;
  /** Each `on…` returns the function that stops listening. */
  onSelectionChanged(listener: () => void): () => void;
  /** Fires when cells on the named sheet are edited, recalculated, hidden or shown. */
  onCellsChanged(listener: (sheet: string) => void): () => void;
  /** Adds a sheet, shows it and returns the name that it got. */
  addSheet(content: SheetContent): Promise<string>;
  /** Puts the picture on a new sheet, and returns that sheet's name. */
  addPicture(picture: Picture): Promise<string>;
  /** Hands over an xlsx file without touching this workbook: Excel opens it, and a browser downloads it. */
  openFile(xlsx: Uint8Array, fileName: string): Promise<void>;
  /** What `saveSettings` last stored in this workbook, unchecked. Undefined when nothing was. */
  loadSettings(): unknown;
  saveSettings(settings: object): Promise<void>;
  /** Undefined when the host has no theme of its own, and the system's applies. */
  isDark(): boolean | undefined;
}
