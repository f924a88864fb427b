import { ERROR_TYPE_SET, type ErrorType, type FWorksheet } from "@univerjs/preset-sheets-core";
import { CellValueType, type ICellData, type Nullable } from "@univerjs/presets";
import type { Cell } from "../../src/reading/cells";
import type { Area } from "../../src/sheet-content";
import type { Spreadsheet } from "../spreadsheet";

export type CellAt = (row: number, column: number) => Cell;

/** Reads stored and spilled values directly. Univer's own getters round and format them, and are slow. */
export function cellValues({ book, formulas }: Spreadsheet, sheet: FWorksheet): CellAt {
  const stored = sheet.getSheet().getCellMatrix().getMatrix();
  const spilled = formulas.getArrayFormulaCellData()[book.getId()]?.[sheet.getSheetId()];
  return (row, column) => valueOf(spilled?.[row]?.[column]) ?? valueOf(stored[row]?.[column]);
}

/** The smallest rectangle that holds all of the area's values, or undefined when it has none. */
export function usedArea(cellAt: CellAt, area: Area): Area | undefined {
  let [top, left] = [area.row, area.column];
  let [bottom, right] = [top + area.rowCount - 1, left + area.columnCount - 1];
  const isEmpty = (firstRow: number, lastRow: number, firstColumn: number, lastColumn: number): boolean => {
    for (let row = firstRow; row <= lastRow; row++)
      for (let column = firstColumn; column <= lastColumn; column++) if (cellAt(row, column) !== null) return false;
    return true;
  };
  while (top <= bottom && isEmpty(top, top, left, right)) top++;
  if (top > bottom) return undefined;
  while (isEmpty(bottom, bottom, left, right)) bottom--;
  while (isEmpty(top, bottom, left, left)) left++;
  while (isEmpty(top, bottom, right, right)) right--;
  return { row: top, column: left, rowCount: bottom - top + 1, columnCount: right - left + 1 };
}

function valueOf(cell: Nullable<ICellData>): Cell {
  if (!cell) return null;
  const { v: value, t: type, p: richText } = cell;
  if (richText?.body) return richText.body.dataStream.replace(/\r\n$/, "").replaceAll("\r", "\n");
  // As in Excel, a formula that awaits its result is not a blank.
  if (value === null || value === undefined) return cell.f || cell.si ? { error: "#BUSY!" } : null;
  if (type === CellValueType.BOOLEAN) return Boolean(value);
  if (typeof value !== "string" || type === CellValueType.FORCE_STRING) return value;
  return ERROR_TYPE_SET.has(value as ErrorType) ? { error: value } : value;
}
