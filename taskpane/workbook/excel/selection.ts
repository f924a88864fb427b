import { formatCount } from "../../../src/format";
import { refuse } from "../../../src/refusal";
import type { Selection } from "../workbook";
import { BOUNDS, areaOf, rangeAt } from "./ranges";
import { errorCode, run } from "./run";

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

async function selectedCells(context: Excel.RequestContext): Promise<Selection> {
  const { areas, worksheet } = context.workbook.getSelectedRanges();
  // eslint-disable-next-line office-addins/no-empty-load -- The rule cannot see through a constant.
  areas.load({ select: BOUNDS, top: MOST_AREAS + 1 });
  worksheet.load("name");
  await context.sync();
  if (areas.items.length > MOST_AREAS)
    refuse(`The selection has over ${formatCount(MOST_AREAS)} separate areas. Select the table as one block.`);

  // By name and position, because the selection may already have moved on.
  const sheet = context.workbook.worksheets.getItem(worksheet.name);
  const used = areas.items.map((area) => rangeAt(sheet, areaOf(area)).getUsedRangeOrNullObject(true).load(BOUNDS));
  await context.sync();
  const filled = used.filter((range) => !range.isNullObject);
  return { kind: "cells", areas: filled.map((range) => ({ sheet: worksheet.name, ...areaOf(range) })) };
}
