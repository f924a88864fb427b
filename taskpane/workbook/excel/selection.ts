import { refuse } from "../../../src/refusal";
import type { Address } from "../../../src/sheet-content";
import type { Selection } from "../workbook";
import { BOUNDS, areaOf, rangeAt } from "./ranges";
import { errorCode, run, runOnSheet } from "./run";

/** Each area costs Excel a query, and selecting only the visible cells of a filtered table can make thousands. */
const MOST_AREAS = 1000;

export async function currentSelection(): Promise<Selection> {
  try {
    return await run(selectedCells);
  } catch (error) {
    if (errorCode(error) === Excel.ErrorCodes.invalidSelection) return { kind: "object" };
    throw error;
  }
}

export function select(address: Address): Promise<void> {
  return runOnSheet(address.sheet, async (sheet) => {
    sheet.load("visibility");
    await sheet.context.sync();
    if (sheet.visibility !== Excel.SheetVisibility.visible) refuse({ code: "sheetHidden", sheet: address.sheet });
    sheet.activate();
    rangeAt(sheet, address).select();
  });
}

async function selectedCells(context: Excel.RequestContext): Promise<Selection> {
  const { areas, worksheet } = context.workbook.getSelectedRanges();
  // eslint-disable-next-line office-addins/no-empty-load -- The rule cannot see through a constant.
  areas.load({ select: BOUNDS, top: MOST_AREAS + 1 });
  worksheet.load(["id", "name"]);
  await context.sync();
  if (areas.items.length > MOST_AREAS) refuse({ code: "tooManyAreas", most: MOST_AREAS });

  // By id and position, because the selection may already have moved on.
  const sheet = context.workbook.worksheets.getItem(worksheet.id);
  const used = areas.items.map((area) => rangeAt(sheet, areaOf(area)).getUsedRangeOrNullObject(true).load(BOUNDS));
  await context.sync();
  const filled = used.filter((range) => !range.isNullObject);
  return { kind: "cells", areas: filled.map((range) => ({ sheet: worksheet.name, ...areaOf(range) })) };
}
