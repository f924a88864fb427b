import { type FWorksheet, InsertSheetCommand, MarkDirtyRowAutoHeightOperation } from "@univerjs/preset-sheets-core";
import { freeSheetName } from "../../src/references";
import type { Area, SheetContent } from "../../src/sheet-content";
import type { Spreadsheet } from "../spreadsheet";
import { onCellsChanged } from "./changes";
import { rangeOf, selectArea } from "./selection";
import { sheetData } from "./sheet-data";

/** Adds a sheet after the others, shows it and returns its name. */
export function addSheet(spreadsheet: Spreadsheet, content: SheetContent): string {
  const { api, book } = spreadsheet;
  const taken = book.getSheets().map((sheet) => sheet.getSheetName());
  const name = freeSheetName(content.name, taken);
  // The facade's `insertSheet` makes an extra copy of every cell.
  api.syncExecuteCommand(InsertSheetCommand.id, { unitId: book.getId(), sheet: sheetData({ ...content, name }) });
  showNewSheet(spreadsheet, { ...content, name });
  return name;
}

/** Does the part of `content` that needs its sheet to be on screen. */
export function showNewSheet(spreadsheet: Spreadsheet, { name, select, formats = [] }: SheetContent): void {
  const sheet = spreadsheet.book.getSheetByName(name);
  if (!sheet) throw new Error(`The sheet ${name} was not added.`);
  spreadsheet.book.setActiveSheet(sheet);
  if (select) selectArea(sheet, select);
  const wrapped = formats.filter((format) => format.wrap);
  if (wrapped.length > 0) keepRowsFitted(spreadsheet, sheet, wrapped);
}

/** Univer fits a row to wrapped text that is typed, but not to text that is loaded or calculated. */
function keepRowsFitted(spreadsheet: Spreadsheet, sheet: FWorksheet, wrapped: Area[]): void {
  const target = { unitId: spreadsheet.book.getId(), subUnitId: sheet.getSheetId() };
  const fit = (): unknown =>
    spreadsheet.api.syncExecuteCommand(MarkDirtyRowAutoHeightOperation.id, {
      ...target,
      id: target.subUnitId,
      ranges: wrapped.map(rangeOf),
    });
  fit();
  onCellsChanged(spreadsheet, (name) => name === sheet.getSheetName() && fit());
}
