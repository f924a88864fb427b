import type { FWorksheet } from "@univerjs/preset-sheets-core";
import type { IRange } from "@univerjs/presets";
import type { Area } from "../../src/sheet-content";

/** The part of the range that is on the sheet. Univer gives NaN for the rows of `A:D` and the columns of `1:4`. */
export function areaOf({ startRow, startColumn, endRow, endColumn }: IRange, sheet: FWorksheet): Area {
  const span = (start: number, end: number, size: number): [number, number] => {
    const ends = [start || 0, Number.isNaN(end) ? Infinity : end].map((at) => Math.max(Math.min(at, size - 1), 0));
    return [Math.min(...ends), Math.abs(ends[1] - ends[0]) + 1];
  };
  const [row, rowCount] = span(startRow, endRow, sheet.getMaxRows());
  const [column, columnCount] = span(startColumn, endColumn, sheet.getMaxColumns());
  return { row, column, rowCount, columnCount };
}

export function rangeOf({ row, column, rowCount, columnCount }: Area): IRange {
  return { startRow: row, startColumn: column, endRow: row + rowCount - 1, endColumn: column + columnCount - 1 };
}

export function wholeSheet(sheet: FWorksheet): Area {
  return { row: 0, column: 0, rowCount: sheet.getMaxRows(), columnCount: sheet.getMaxColumns() };
}

export function contains(area: Area, row: number, column: number): boolean {
  const [down, across] = [row - area.row, column - area.column];
  return down >= 0 && down < area.rowCount && across >= 0 && across < area.columnCount;
}
