import { checkLimit } from "../../src/limits";
import type { Cell } from "../../src/reading/cells";
import type { Address } from "../../src/sheet-content";
import type { RangeContent, ReadOptions, Workbook } from "../../taskpane/workbook/workbook";
import { XLSX_TYPE, saveFile } from "../page/save-file";
import type { Spreadsheet } from "../spreadsheet";
import { addSheet } from "./add-sheet";
import { cellValues } from "./cell-values";
import { onCellsChanged, onSelectionChanged } from "./changes";
import { currentSelection } from "./selection";
import type { PaneSettings } from "./settings";
import { sheetNamed } from "./sheet-data";
import { univerTies } from "./ties";

export function univerWorkbook(spreadsheet: Spreadsheet, settings: PaneSettings): Workbook {
  return {
    ...univerTies(spreadsheet),
    selection: async () => currentSelection(spreadsheet),
    read: async (address, options) => read(spreadsheet, address, options),
    onSelectionChanged: (listener) => onSelectionChanged(spreadsheet, listener),
    onCellsChanged: (listener) => onCellsChanged(spreadsheet, listener),
    addSheet: async (content) => addSheet(spreadsheet, content),
    // Univer's core has no drawings. The empty name tells the pane that the picture was downloaded.
    async addPicture({ sheetName, pngBase64 }) {
      const png = Uint8Array.from(atob(pngBase64), (character) => character.charCodeAt(0));
      saveFile(png, `${sheetName}.png`, "image/png");
      return "";
    },
    openFile: async (xlsx, fileName) => saveFile(xlsx, fileName, XLSX_TYPE),
    loadSettings: () => settings.load(),
    saveSettings: async (latest) => settings.save(latest),
    onSettingsArrived: (listener) => settings.onArrived(listener),
    isDark: () => undefined,
  };
}

/** In one step, so that no edit can fall between two parts of a read. */
function read(spreadsheet: Spreadsheet, address: Address, { signal, onProgress }: ReadOptions = {}): RangeContent {
  signal?.throwIfAborted();
  checkLimit("cells", address.rowCount * address.columnCount);
  const sheet = sheetNamed(spreadsheet, address.sheet);
  const cellAt = cellValues(spreadsheet, sheet);
  const content: RangeContent = { rows: [], hiddenRows: [] };
  for (let i = 0; i < address.rowCount; i++) {
    const cells: Cell[] = [];
    for (let j = 0; j < address.columnCount; j++) cells.push(cellAt(address.row + i, address.column + j));
    content.rows.push(cells);
    if (!sheet.getSheet().getRowRawVisible(address.row + i)) content.hiddenRows.push(i);
  }
  onProgress?.(1);
  return content;
}
