import {
  type FWorksheet,
  SetWorksheetColumnCountMutation,
  SetWorksheetRowCountMutation,
} from "@univerjs/preset-sheets-core";
import {
  BooleanNumber,
  CellValueType,
  type FUniver,
  type ICellData,
  type IStyleData,
  type IWorksheetData,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/presets";
import type { ImportedSheet } from "../../src/files/imported-sheet";
import { refuse } from "../../src/refusal";
import { type AreaFormat, type SheetContent, type WrittenCell, isFormula } from "../../src/sheet-content";
import type { Spreadsheet } from "../spreadsheet";
import { commaMark } from "./decimal-commas";
import type { DecimalHabit } from "./typed-number";

/** A sheet from the pane, a file or the clipboard. */
export type NewSheet = SheetContent & Pick<ImportedSheet, "hidden" | "hiddenRows"> & DecimalHabit;

type CellMatrix = Record<number, Record<number, ICellData>>;

const SPARE_ROWS = 5000;
const SPARE_COLUMNS = 26;
const CHARACTER_PIXELS = 7.5;
const PADDING_PIXELS = 8;

const STYLES: Record<NonNullable<AreaFormat["style"]>, IStyleData> = {
  title: { bl: BooleanNumber.TRUE, fs: 14 },
  header: { bl: BooleanNumber.TRUE, bg: { rgb: "#e8eef7" } },
  input: { cl: { rgb: "#0b3fa8" }, bg: { rgb: "#fff8dc" } },
  note: { it: BooleanNumber.TRUE, cl: { rgb: "#5a5f66" } },
};

/** A whole sheet as Univer stores it. Inserting that is many times quicker than setting values. */
export function sheetData(content: NewSheet): Partial<IWorksheetData> {
  const { name, rows, formats = [], columnWidths = [], hidden, hiddenRows = [], decimalCommas } = content;
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), columnWidths.length);
  return {
    name,
    rowCount: formats.reduce((end, area) => Math.max(end, area.row + area.rowCount), rows.length) + SPARE_ROWS,
    columnCount: formats.reduce((end, area) => Math.max(end, area.column + area.columnCount), width) + SPARE_COLUMNS,
    cellData: cellMatrix(rows, formats),
    hidden: hidden ? BooleanNumber.TRUE : BooleanNumber.FALSE,
    custom: decimalCommas ? commaMark(content.decimalPoints) : undefined,
    rowData: Object.fromEntries(hiddenRows.map((row) => [row, { hd: BooleanNumber.TRUE }])),
    columnData: {
      ...columnWidths.map((characters) => ({ w: Math.round(characters * CHARACTER_PIXELS + PADDING_PIXELS) })),
    },
  };
}

/** A column's width in the unit of `columnWidths`. */
export function charactersIn(pixels: number): number {
  return (pixels - PADDING_PIXELS) / CHARACTER_PIXELS;
}

export function sheetNamed({ book }: Spreadsheet, sheet: string): FWorksheet {
  return book.getSheetByName(sheet) ?? refuse({ code: "sheetGone", sheet });
}

export function cellMatrix(rows: WrittenCell[][], formats: AreaFormat[]): CellMatrix {
  const matrix: CellMatrix = {};
  rows.forEach((cells, row) => {
    const stored: CellMatrix[number] = (matrix[row] = {});
    cells.forEach((cell, column) => {
      if (cell !== null) stored[column] = cellData(cell);
    });
  });
  for (const format of formats) {
    const style = styleOf(format);
    for (let row = format.row; row < format.row + format.rowCount; row++) {
      for (let column = format.column; column < format.column + format.columnCount; column++) {
        const cell = ((matrix[row] ??= {})[column] ??= {});
        cell.s = cell.s ? { ...(cell.s as IStyleData), ...style } : style;
      }
    }
  }
  return matrix;
}

/** Makes the sheet at least this large. It uses mutations, so that Undo has no extra step. */
export function growSheet(api: FUniver, sheet: FWorksheet, rowCount: number, columnCount: number): void {
  const target = { unitId: sheet.getWorkbook().getUnitId(), subUnitId: sheet.getSheetId() };
  if (rowCount > sheet.getMaxRows())
    api.syncExecuteCommand(SetWorksheetRowCountMutation.id, { ...target, rowCount: rowCount + SPARE_ROWS });
  if (columnCount > sheet.getMaxColumns())
    api.syncExecuteCommand(SetWorksheetColumnCountMutation.id, { ...target, columnCount: columnCount + SPARE_COLUMNS });
}

function cellData(cell: NonNullable<WrittenCell>): ICellData {
  if (typeof cell === "number") return { v: cell, t: CellValueType.NUMBER };
  if (typeof cell === "boolean") return { v: Number(cell), t: CellValueType.BOOLEAN };
  if (typeof cell !== "string")
    return isFormula(cell) ? { f: cell.formula } : { v: cell.error, t: CellValueType.STRING };
  // Forced text stays text when it is edited, and is never taken for an error.
  return { v: cell, t: /^(?!(true|false)$)\p{L}/iu.test(cell) ? CellValueType.STRING : CellValueType.FORCE_STRING };
}

function styleOf({ style, numberFormat, wrap }: AreaFormat): IStyleData {
  return {
    ...(style && STYLES[style]),
    ...(numberFormat && { n: { pattern: numberFormat } }),
    ...(wrap && { tb: WrapStrategy.WRAP, vt: VerticalAlign.TOP }),
  };
}
