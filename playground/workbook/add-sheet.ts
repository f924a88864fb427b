import { type FWorksheet, InsertSheetCommand, MarkDirtyRowAutoHeightOperation } from "@univerjs/preset-sheets-core";
import { type IWorksheetData, WrapStrategy } from "@univerjs/presets";
import { freeSheetName } from "../../src/references";
import type { Spreadsheet } from "../spreadsheet";
import { rangeOf } from "./areas";
import { onCellsChanged } from "./changes";
import { selectArea } from "./selection";
import { type NewSheet, sheetData, sheetNamed } from "./sheet-data";

/** Adds a sheet after the others, shows it unless it is hidden, and returns its name. */
export function addSheet(
  spreadsheet: Spreadsheet,
  content: NewSheet,
  data: Partial<IWorksheetData> = sheetData(content),
): string {
  const { api, book } = spreadsheet;
  const name = freeSheetName(content.name, sheetNames(spreadsheet));
  // The facade's `insertSheet` makes an extra copy of every cell.
  api.syncExecuteCommand(InsertSheetCommand.id, { unitId: book.getId(), sheet: { ...data, name } });
  const sheet = sheetNamed(spreadsheet, name);
  if (!content.hidden) book.setActiveSheet(sheet);
  if (!content.hidden && content.select) selectArea(sheet, content.select);
  keepRowsFitted(spreadsheet, sheet);
  return name;
}

export function sheetNames({ book }: Spreadsheet): string[] {
  return book.getSheets().map((sheet) => sheet.getSheetName());
}

/** Univer fits a row to wrapped text that is typed, but not to text that is loaded or calculated. */
export function keepRowsFitted(spreadsheet: Spreadsheet, sheet: FWorksheet): void {
  const { api, book } = spreadsheet;
  const styles = book.getWorkbook().getStyles();
  const fit = (): boolean => {
    const rows = new Set<number>();
    sheet
      .getSheet()
      .getCellMatrix()
      .forValue((row, _column, cell) => {
        if (cell?.s && styles.getStyleByCell(cell)?.tb === WrapStrategy.WRAP) rows.add(row);
      });
    if (rows.size === 0) return false;
    const ranges = [...rows].map((row) => rangeOf({ row, column: 0, rowCount: 1, columnCount: sheet.getMaxColumns() }));
    const id = sheet.getSheetId();
    api.syncExecuteCommand(MarkDirtyRowAutoHeightOperation.id, { unitId: book.getId(), subUnitId: id, id, ranges });
    return true;
  };
  if (fit()) onCellsChanged(spreadsheet, (name) => name === sheet.getSheetName() && fit());
}
