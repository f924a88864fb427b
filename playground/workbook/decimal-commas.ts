import { AFTER_CELL_EDIT, type SheetInterceptorService } from "@univerjs/preset-sheets-core";
import { CellValueType, type Worksheet } from "@univerjs/presets";
import { typedTable } from "../../src/files/csv-values";

/** What a sheet keeps as its custom data when its table came with decimal commas. */
export const DECIMAL_COMMAS = { decimalCommas: true };

export function hasDecimalCommas(sheet: Worksheet): boolean {
  return sheet.getCustomMetadata()?.decimalCommas === true;
}

/** The number that `1,450` is on a sheet with decimal commas. Undefined for any other text or sheet. */
export function commaNumber(sheet: Worksheet, text: string): number | undefined {
  if (!text.includes(",") || !hasDecimalCommas(sheet)) return undefined;
  const [[value]] = typedTable([[text]], true).rows;
  return typeof value === "number" ? value : undefined;
}

/** Univer would read a typed `1,450` as 1450, even under `1,32`. */
export function readTypedCommas(interceptors: SheetInterceptorService): void {
  interceptors.writeCellInterceptor.intercept(AFTER_CELL_EDIT, {
    // Before Univer's own reading of numbers.
    priority: 1000,
    handler(cell, { worksheet }, next) {
      const text = cell?.p?.body?.dataStream ?? cell?.v;
      const isTyped = typeof text === "string" && !cell?.f && cell?.t !== CellValueType.FORCE_STRING;
      const number = isTyped ? commaNumber(worksheet, text) : undefined;
      return next(number === undefined ? cell : { ...cell, p: null, v: number, t: CellValueType.NUMBER });
    },
  });
}
