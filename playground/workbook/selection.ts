import {
  type FWorksheet,
  type ISetSelectionsOperationParams,
  ScrollToCellCommand,
  SetSelectionsOperation,
  getPrimaryForRange,
} from "@univerjs/preset-sheets-core";
import type { IRange } from "@univerjs/presets";
import type { Area } from "../../src/sheet-content";
import type { Selection } from "../../taskpane/workbook/workbook";
import type { Spreadsheet } from "../spreadsheet";
import { areaOf, rangeOf } from "./areas";
import { usedArea } from "./cell-values";

export function currentSelection(spreadsheet: Spreadsheet): Selection {
  const sheet = spreadsheet.book.getActiveSheet();
  const areas = selectedAreas(sheet).flatMap((area) => {
    const used = usedArea(spreadsheet, sheet, area);
    return used ? [{ sheet: sheet.getSheetName(), ...used }] : [];
  });
  return { kind: "cells", areas };
}

/** As they were selected, empty cells included. */
export function selectedAreas(sheet: FWorksheet): Area[] {
  return (sheet.getSelection()?.getActiveRangeList() ?? []).map((range) => areaOf(range.getRange(), sheet));
}

export function selectArea(sheet: FWorksheet, area: Area): void {
  sheet.getRange(rangeOf(areaOf(rangeOf(area), sheet))).activate();
}

/** Shows the sheet, selects the area and scrolls to its first cell. */
export function showArea({ api, book }: Spreadsheet, sheet: FWorksheet, area: Area): void {
  book.setActiveSheet(sheet);
  selectArea(sheet, area);
  void api.executeCommand(ScrollToCellCommand.id, { range: rangeOf({ ...area, rowCount: 1, columnCount: 1 }) });
}

/** The Name Box selects `A:D` with NaN for its rows, which leaves nothing selected on the screen. */
export function completeSelections({ api, book }: Spreadsheet): void {
  api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
    if (id !== SetSelectionsOperation.id) return;
    const { subUnitId, selections } = params as ISetSelectionsOperationParams;
    const sheet = book.getSheetBySheetId(subUnitId);
    if (!sheet) return;
    for (const selection of selections) {
      const onSheet = rangeOf(areaOf(selection.range, sheet));
      if (Object.entries(onSheet).every(([edge, at]) => selection.range[edge as keyof IRange] === at)) continue;
      // In place, because the Name Box goes on to scroll to this same object.
      Object.assign(selection.range, onSheet);
      selection.primary = getPrimaryForRange(onSheet, sheet.getSheet());
    }
  });
}
