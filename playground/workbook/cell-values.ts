import { ERROR_TYPE_SET, type ErrorType, type FWorksheet } from "@univerjs/preset-sheets-core";
import { CellValueType, type ICellData, type IRange, type Nullable, ObjectMatrix } from "@univerjs/presets";
import type { Cell } from "../../src/reading/cells";
import type { Area } from "../../src/sheet-content";
import type { Spreadsheet } from "../spreadsheet";
import { areaOf, contains, wholeSheet } from "./areas";

export type CellAt = (row: number, column: number) => Cell;
type Cells = Record<number, Record<number, Nullable<ICellData>> | undefined>;

/** Reads stored and spilled values directly. Univer's own getters round and format them, and are slow. */
export function cellValues(spreadsheet: Spreadsheet, sheet: FWorksheet): CellAt {
  const [stored, spilled] = layersOf(spreadsheet, sheet);
  return (row, column) => valueOf(spilled[row]?.[column]) ?? valueOf(stored[row]?.[column]);
}

/** Visits the cells that exist, so that an empty stretch costs nothing. One that is stored and spilled comes twice. */
export function forEachCell(
  spreadsheet: Spreadsheet,
  sheet: FWorksheet,
  visit: (row: number, column: number) => void,
): void {
  for (const layer of layersOf(spreadsheet, sheet))
    for (const row in layer) for (const column in layer[row]) visit(Number(row), Number(column));
}

/** The smallest rectangle that holds all of the area's values, or undefined when it has none. */
export function usedArea(
  spreadsheet: Spreadsheet,
  sheet: FWorksheet,
  area: Area = wholeSheet(sheet),
): Area | undefined {
  let [top, bottom, left, right] = [Infinity, -1, Infinity, -1];
  for (const layer of layersOf(spreadsheet, sheet)) {
    for (let row = area.row; row < Math.min(area.row + area.rowCount, sheet.getMaxRows()); row++) {
      const cells = layer[row];
      for (const key in cells) {
        const column = Number(key);
        if (!contains(area, row, column) || valueOf(cells[column]) === null) continue;
        top = Math.min(top, row);
        bottom = Math.max(bottom, row);
        left = Math.min(left, column);
        right = Math.max(right, column);
      }
    }
  }
  return bottom < 0 ? undefined : { row: top, column: left, rowCount: bottom - top + 1, columnCount: right - left + 1 };
}

/** The cell's formula, also where it shares one that was filled down. */
export function formulaAt(
  { book, formulas }: Spreadsheet,
  sheet: FWorksheet,
  row: number,
  column: number,
): string | undefined {
  const cell = sheet.getSheet().getCellRaw(row, column);
  if (!cell?.f && !cell?.si) return undefined;
  return formulas.getFormulaStringByCell(row, column, sheet.getSheetId(), book.getId()) ?? undefined;
}

/** The area that each formula on the sheet spills over. The formula is in its first cell. */
export function spillsOn(spreadsheet: Spreadsheet, sheet: FWorksheet): Area[] {
  const ranges = spreadsheet.formulas.getArrayFormulaRange()[spreadsheet.book.getId()]?.[sheet.getSheetId()];
  const spills: Area[] = [];
  new ObjectMatrix<IRange>(ranges ?? {}).forValue((row, column, range) => {
    // The area of a blocked or deleted formula may hold the user's own cells.
    const isBlocked = sheet.getSheet().getCellRaw(row, column)?.v === "#SPILL!";
    if (range && !isBlocked && formulaAt(spreadsheet, sheet, row, column)) spills.push(areaOf(range, sheet));
  });
  return spills;
}

export function spillAround(
  spreadsheet: Spreadsheet,
  sheet: FWorksheet,
  row: number,
  column: number,
): Area | undefined {
  return spillsOn(spreadsheet, sheet).find((spill) => contains(spill, row, column));
}

/** The stored cells, and the spilled values, which Univer keeps apart from them. */
function layersOf({ book, formulas }: Spreadsheet, sheet: FWorksheet): [Cells, Cells] {
  const spilled = formulas.getArrayFormulaCellData()[book.getId()]?.[sheet.getSheetId()];
  return [sheet.getSheet().getCellMatrix().getMatrix(), spilled ?? {}];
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
