import { COPY_TYPE, PREDEFINED_HOOK_NAME_PASTE } from "@univerjs/preset-sheets-core";
import type { ICellData } from "@univerjs/presets";
import type { Spreadsheet } from "../spreadsheet";
import { areaOf, contains } from "../workbook/areas";
import { spillsOn } from "../workbook/cell-values";

/** Copies spilled values like any others. Univer would copy only the cell that holds the formula. */
export function enableSpillCopying(spreadsheet: Spreadsheet): void {
  const { book, clipboard, formulas } = spreadsheet;
  let spilledAt: (row: number, column: number) => ICellData | undefined = () => undefined;
  /** The copied values whose formula was copied too, as positions in the copy. */
  let respilled: [number, number][] = [];

  clipboard.addClipboardHook({
    id: "leeway-spills",
    // Before the hooks that write the cells.
    priority: -1,
    onBeforeCopy(unitId, sheetId, range, copyType) {
      const sheet = book.getSheetBySheetId(sheetId);
      if (!sheet) return;
      const copied = areaOf(range, sheet);
      const spills = spillsOn(spreadsheet, sheet);
      const values = formulas.getArrayFormulaCellData()[unitId]?.[sheetId];
      respilled = [];
      spilledAt = (row, column) => {
        const { v, t } = values?.[row]?.[column] ?? {};
        const spill = v === undefined ? undefined : spills.find((area) => contains(area, row, column));
        if (!spill || (spill.row === row && spill.column === column)) return undefined;
        if (copyType === COPY_TYPE.CUT || contains(copied, spill.row, spill.column))
          respilled.push([row - copied.row, column - copied.column]);
        const displayV = String(sheet.getSheet().getCell(row, column)?.v ?? "");
        return { ...sheet.getSheet().getCellRaw(row, column), v, t, displayV };
      };
    },
    getCellValueBySpecialMatrix: (row, column) => spilledAt(row, column),
    onPasteCells(from, _to, cells, { pasteType }) {
      // The pasted formula spills again, and its old values would be in its way.
      if (from && pasteType !== PREDEFINED_HOOK_NAME_PASTE.SPECIAL_PASTE_VALUE)
        for (const [row, column] of respilled)
          cells.setValue(row, column, { ...cells.getValue(row, column), v: null, t: null });
      return { undos: [], redos: [] };
    },
  });
}
