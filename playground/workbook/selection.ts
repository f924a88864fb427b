import type { FWorksheet } from "@univerjs/preset-sheets-core";
import type { IRange } from "@univerjs/presets";
import type { Area } from "../../src/sheet-content";
import type { Selection } from "../../taskpane/workbook/workbook";
import type { Spreadsheet } from "../spreadsheet";
import { cellValues, usedArea } from "./cell-values";

export function currentSelection(spreadsheet: Spreadsheet): Selection {
  const sheet = spreadsheet.book.getActiveSheet();
  const cellAt = cellValues(spreadsheet, sheet);
  const areas = (sheet.getSelection()?.getActiveRangeList() ?? []).flatMap((range) => {
    const used = usedArea(cellAt, areaOf(range.getRange()));
    return used ? [{ sheet: sheet.getSheetName(), ...used }] : [];
  });
  return { kind: "cells", areas };
}

export function selectArea(sheet: FWorksheet, area: Area): void {
  sheet.getRange(rangeOf(area)).activate();
}

function areaOf({ startRow, startColumn, endRow, endColumn }: IRange): Area {
  return {
    row: startRow,
    column: startColumn,
    rowCount: endRow - startRow + 1,
    columnCount: endColumn - startColumn + 1,
  };
}

export function rangeOf({ row, column, rowCount, columnCount }: Area): IRange {
  return { startRow: row, startColumn: column, endRow: row + rowCount - 1, endColumn: column + columnCount - 1 };
}
