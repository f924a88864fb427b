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

/** Settings that came inside a file whose sheets were added to this workbook. */
export interface ArrivedSettings {
  /** As `loadSettings` would give them in that file: unchecked. */
  settings: unknown;
  /** The new name of each of the file's ties that had to take one, by its old name. */
  renamedTies: Record<string, string>;
}

/**
 * A tie is a defined name that Leeway made for one rectangle of cells. The spreadsheet keeps it on those cells through
 * renamed sheets, moves, and inserted or deleted rows and columns, and saves it with the file.
 */
export interface Ties {
  /** Makes a tie and returns its name, which is built from `label` ("ROI") and is always a new one. */
  tie(address: Address, label: string): Promise<string>;
  /** Where each tie is now. Undefined for one whose name, cells or sheet were deleted, and for a user's own name. */
  locate(ties: string[]): Promise<(Address | undefined)[]>;
  /** Points a tie, and so every formula that uses it, at other cells. One whose name was deleted is made again. */
  retie(tie: string, address: Address): Promise<void>;
  /** Deletes a tie, if it is there. Formulas that use it turn to `#NAME?`, so keep one that a written sheet uses. */
  untie(tie: string): Promise<void>;
  /** Whether a formula may use a tie's name in place of its address. */
  readonly formulasSeeTies: boolean;
  /** Fires when a tie may no longer be where `locate` last found it: it was moved, resized, deleted or restored. */
  onTiesMoved(listener: () => void): () => void;
  /** Shows the cells' sheet and selects them. */
  select(address: Address): Promise<void>;
}

/** All that the pane needs of a spreadsheet. Failures that the user can fix reject with a `Refusal`. */
export interface Workbook extends Ties {
  /** Where the selection is, without reading its cells. */
  selection(): Promise<Selection>;
  /** Refuses a range past the cell limit before reading any of it. */
  read(address: Address, options?: ReadOptions): Promise<RangeContent>;
  /** Each `on…` returns the function that stops listening. */
  onSelectionChanged(listener: () => void): () => void;
  /** Fires when cells on the named sheet are edited, recalculated, hidden or shown, or the name stops being its. */
  onCellsChanged(listener: (sheet: string) => void): () => void;
  /** Adds a sheet, shows it and returns the name that it got. */
  addSheet(content: SheetContent): Promise<string>;
  /** Puts the picture on a new sheet, and returns that sheet's name. */
  addPicture(picture: Picture): Promise<string>;
  /** Hands over an xlsx file without touching this workbook: Excel opens it, and a browser downloads it. */
  openFile(xlsx: Uint8Array, fileName: string): Promise<void>;
  /** What `saveSettings` last stored in this workbook, unchecked. Undefined when nothing was. */
  loadSettings(): unknown;
  /** The same, with what co-authors have saved since. Absent where a workbook has one author. */
  latestSettings?(): Promise<unknown>;
  /** In Excel this empties the user's Undo, so it may only follow something that they did in the pane. */
  saveSettings(settings: object): Promise<void>;
  /** Has the pane run unseen whenever this file is open, so that ties grow. Absent where it always runs. */
  startWithFile?(): Promise<void>;
  /** Absent where, as in Excel, every file opens as a workbook of its own. */
  onSettingsArrived?(listener: (arrived: ArrivedSettings) => void): () => void;
  /** Undefined when the host has no theme of its own, and the system's applies. */
  isDark(): boolean | undefined;
}
