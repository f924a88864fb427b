import { INTERCEPTOR_POINT, type SheetInterceptorService } from "@univerjs/preset-sheets-core";
import { InterceptorEffectEnum } from "@univerjs/presets";

const DIGIT_PIXELS = 8.2;
const MARGIN_PIXELS = 8;
/** Rounding anything smaller would leave too few digits. */
const SMALLEST = 1e-4;

/** Rounds an unformatted number to fit its column, as Excel does. Univer would show 0.1354007428 as 1.354E-01. */
export function roundNumbersToFit(interceptors: SheetInterceptorService): void {
  interceptors.intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    displayOnly: true,
    effect: InterceptorEffectEnum.Value,
    // After number formats, which have turned their cells' values into text.
    priority: 0,
    handler(cell, { worksheet, col }, next) {
      if (typeof cell?.v !== "number" || Number.isInteger(cell.v) || Math.abs(cell.v) < SMALLEST) return next(cell);
      const room = Math.floor((worksheet.getColumnWidth(col) - MARGIN_PIXELS) / DIGIT_PIXELS);
      const decimals = Math.min(Math.max(room - cell.v.toFixed(0).length - 1, 0), 15);
      return next({ ...cell, v: Number(cell.v.toFixed(decimals)) || cell.v });
    },
  });
}
