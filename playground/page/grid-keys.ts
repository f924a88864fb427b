import { type FWorksheet, ScrollToCellCommand } from "@univerjs/preset-sheets-core";
import type { Spreadsheet } from "../spreadsheet";
import { rangeOf } from "../workbook/areas";
import { usedArea } from "../workbook/cell-values";
import { selectedAreas } from "../workbook/selection";

interface Position {
  row: number;
  column: number;
}

/** Page Up, Page Down, Home, Ctrl+Home and Ctrl+End, which Univer lacks. With Shift they extend the selection. */
export function enableGridKeys(spreadsheet: Spreadsheet): void {
  const { api, book } = spreadsheet;
  const onKey = (event: KeyboardEvent): void => {
    if (!(event.target as HTMLElement).matches("#sheet [data-u-comp=editor]") || book.isCellEditing()) return;
    const sheet = book.getActiveSheet();
    const [active, area] = [sheet.getActiveCell(), selectedAreas(sheet).at(-1)];
    if (!active || !area) return;
    const anchor = { row: active.getRow(), column: active.getColumn() };
    const farCorner = {
      row: anchor.row === area.row ? area.row + area.rowCount - 1 : area.row,
      column: anchor.column === area.column ? area.column + area.columnCount - 1 : area.column,
    };
    const to = destination(spreadsheet, sheet, event, event.shiftKey ? farCorner : anchor);
    if (!to) return;
    event.preventDefault();
    const from = event.shiftKey ? anchor : to;
    const [rowCount, columnCount] = [Math.abs(to.row - from.row) + 1, Math.abs(to.column - from.column) + 1];
    sheet.getRange(Math.min(from.row, to.row), Math.min(from.column, to.column), rowCount, columnCount).activate();
    sheet.getRange(from.row, from.column).activateAsCurrentCell();
    void api.executeCommand(ScrollToCellCommand.id, { range: rangeOf({ ...to, rowCount: 1, columnCount: 1 }) });
  };
  addEventListener("keydown", onKey, { capture: true });
}

function destination(
  spreadsheet: Spreadsheet,
  sheet: FWorksheet,
  { key, ctrlKey, metaKey, altKey }: KeyboardEvent,
  from: Position,
): Position | undefined {
  const withControl = ctrlKey || metaKey;
  if (altKey) return undefined;
  if (key === "Home") return { row: withControl ? 0 : from.row, column: 0 };
  if (key === "End" && withControl) {
    const { row = 0, column = 0, rowCount = 1, columnCount = 1 } = usedArea(spreadsheet, sheet) ?? {};
    return { row: row + rowCount - 1, column: column + columnCount - 1 };
  }
  if (withControl || (key !== "PageDown" && key !== "PageUp")) return undefined;
  const { startRow = 0, endRow = 0 } = sheet.getVisibleRange() ?? {};
  const step = Math.max(endRow - startRow - 1, 1) * (key === "PageDown" ? 1 : -1);
  let row = Math.min(Math.max(from.row + step, 0), sheet.getMaxRows() - 1);
  const isHidden = (): boolean => !sheet.getSheet().getRowRawVisible(row);
  while (isHidden() && row > 0 && row < sheet.getMaxRows() - 1) row += Math.sign(step);
  return { ...from, row };
}
