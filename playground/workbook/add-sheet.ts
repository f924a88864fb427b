import { InsertSheetCommand } from "@univerjs/preset-sheets-core";
import { freeSheetName } from "../../src/references";
import type { SheetContent } from "../../src/sheet-content";
import type { Spreadsheet } from "../spreadsheet";
import { selectArea } from "./selection";
import { sheetData } from "./sheet-data";

/** Adds a sheet after the others, shows it and returns its name. */
export function addSheet({ api, book }: Spreadsheet, content: SheetContent): string {
  const taken = book.getSheets().map((sheet) => sheet.getSheetName());
  const name = freeSheetName(content.name, taken);
  // The facade's `insertSheet` makes an extra copy of every cell.
  api.syncExecuteCommand(InsertSheetCommand.id, { unitId: book.getId(), sheet: sheetData({ ...content, name }) });
  const sheet = book.getSheetByName(name);
  if (!sheet) throw new Error(`The sheet ${name} was not added.`);
  book.setActiveSheet(sheet);
  if (content.select) selectArea(sheet, content.select);
  return name;
}
