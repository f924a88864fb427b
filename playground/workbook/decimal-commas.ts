import { AFTER_CELL_EDIT, BEFORE_CELL_EDIT, type SheetInterceptorService } from "@univerjs/preset-sheets-core";
import { CellValueType, type Worksheet } from "@univerjs/presets";
import { type DecimalHabit, typedNumber } from "./typed-number";

/** What a sheet keeps as its custom data when a table came to it with decimal commas. */
export function commaMark(besidePoints?: boolean): DecimalHabit {
  return { decimalCommas: true, ...(besidePoints && { decimalPoints: true }) };
}

export function decimalHabitOf(sheet: Worksheet): DecimalHabit {
  return sheet.getCustomMetadata() ?? {};
}

/** Reads typed numbers as the sheet's table was read. Univer would drop every comma, and take `112,5%` for 1125%. */
export function readTypedCommas({ writeCellInterceptor }: SheetInterceptorService): void {
  // Around Univer's own reading and showing of numbers.
  const priority = 1000;
  writeCellInterceptor.intercept(AFTER_CELL_EDIT, {
    priority,
    handler(cell, { worksheet }, next) {
      const text = cell?.p?.body?.dataStream ?? cell?.v;
      const isTyped = typeof text === "string" && !cell?.f && cell?.t !== CellValueType.FORCE_STRING;
      const number = isTyped ? typedNumber(text, decimalHabitOf(worksheet)) : undefined;
      if (!number) return next(cell);
      // Univer gives the cell its percent format when it reads the sign itself.
      const v = number.isPercent ? `${number.value * 100}%` : number.value;
      return next({ ...cell, p: null, v, t: number.isPercent ? CellValueType.STRING : CellValueType.NUMBER });
    },
  });
  // A number that opened for editing as 1.325 would come back as 1325.
  writeCellInterceptor.intercept(BEFORE_CELL_EDIT, {
    priority,
    handler(cell, { worksheet, row, col }, next) {
      const shown = next(cell);
      const { decimalCommas, decimalPoints } = decimalHabitOf(worksheet);
      const stored = worksheet.getCellRaw(row, col);
      if (!decimalCommas || decimalPoints || typeof stored?.v !== "number" || stored.f || stored.si) return shown;
      return /^-?\d+\.\d+%?$/.test(String(shown?.v)) ? { ...shown, v: String(shown?.v).replace(".", ",") } : shown;
    },
  });
}
