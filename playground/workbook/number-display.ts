import {
  FontCache,
  INTERCEPTOR_POINT,
  type SheetInterceptorService,
  getFontStyleString,
} from "@univerjs/preset-sheets-core";
import { InterceptorEffectEnum } from "@univerjs/presets";

const PADDING_PIXELS = 4;
/** Rounding anything smaller would leave too few digits. */
const SMALLEST = 1e-4;

/** Rounds an unformatted number to fit its column, as Excel does. Univer would show 0.1354007428 as 1.354E-01. */
export function roundNumbersToFit(interceptors: SheetInterceptorService): void {
  interceptors.intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    displayOnly: true,
    effect: InterceptorEffectEnum.Value,
    // After number formats, which have turned their cells' values into text.
    priority: 0,
    handler(cell, { worksheet, row, col, rawData }, next) {
      if (typeof cell?.v !== "number" || Number.isInteger(cell.v) || Math.abs(cell.v) < SMALLEST) return next(cell);
      // Measured, because the browser may not have the font that the cell asks for.
      const font = getFontStyleString(worksheet.getComposedCellStyleByCellData(row, col, rawData)).fontCache;
      const widthOf = (text: string): number => FontCache.getMeasureText(text, font).width;
      // Univer keeps the width of one more digit free.
      const room =
        worksheet.getColumnWidth(col) - PADDING_PIXELS - widthOf(`${cell.v.toFixed(0).replace(/\d/g, "0")}.0`);
      const decimals = Math.min(Math.max(Math.floor(room / widthOf("0")), 0), 15);
      return next({ ...cell, v: Number(cell.v.toFixed(decimals)) || cell.v });
    },
  });
}
