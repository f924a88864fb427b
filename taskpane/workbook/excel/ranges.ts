import type { Area } from "../../../src/sheet-content";

/** What to load before calling `areaOf`. */
export const BOUNDS = ["rowIndex", "columnIndex", "rowCount", "columnCount"];

export function areaOf({ rowIndex, columnIndex, rowCount, columnCount }: Excel.Range): Area {
  return { row: rowIndex, column: columnIndex, rowCount, columnCount };
}

export function rangeAt(sheet: Excel.Worksheet, { row, column, rowCount, columnCount }: Area): Excel.Range {
  return sheet.getRangeByIndexes(row, column, rowCount, columnCount);
}
