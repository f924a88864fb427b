import { quote } from "../../src/format";
import { checkLimit } from "../../src/limits";
import type { Cell } from "../../src/reading/cells";
import { refuse } from "../../src/refusal";
import type { Address } from "../../src/sheet-content";
import type { RangeContent, ReadOptions, Workbook } from "../../taskpane/workbook/workbook";
import type { Spreadsheet } from "../spreadsheet";
import { addSheet } from "./add-sheet";
import { cellValues } from "./cell-values";
import { onCellsChanged, onSelectionChanged } from "./changes";
import { currentSelection } from "./selection";

const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const DOWNLOAD_MILLISECONDS = 60_000;

export function univerWorkbook(spreadsheet: Spreadsheet): Workbook {
  let settings: string | undefined;
  return {
    selection: async () => currentSelection(spreadsheet),
    read: async (address, options) => read(spreadsheet, address, options),
    onSelectionChanged: (listener) => onSelectionChanged(spreadsheet, listener),
    onCellsChanged: (listener) => onCellsChanged(spreadsheet, listener),
    addSheet: async (content) => addSheet(spreadsheet, content),
    // Univer's core has no drawings. The empty name tells the pane that the picture was downloaded.
    async addPicture({ sheetName, pngBase64 }) {
      const png = Uint8Array.from(atob(pngBase64), (character) => character.charCodeAt(0));
      download(png, `${sheetName}.png`, "image/png");
      return "";
    },
    openFile: async (xlsx, fileName) => download(xlsx, fileName, XLSX_TYPE),
    loadSettings: () => settings && JSON.parse(settings),
    async saveSettings(latest) {
      settings = JSON.stringify(latest);
    },
    isDark: () => undefined,
  };
}

/** In one step, so that no edit can fall between two parts of a read. */
function read(spreadsheet: Spreadsheet, address: Address, { signal, onProgress }: ReadOptions = {}): RangeContent {
  signal?.throwIfAborted();
  checkLimit("cells", address.rowCount * address.columnCount);
  const sheet =
    spreadsheet.book.getSheetByName(address.sheet) ??
    refuse(`There is no sheet named ${quote(address.sheet)} any more. Select the range again.`);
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

function download(bytes: Uint8Array, fileName: string, type: string): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
