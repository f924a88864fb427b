import { formulaReference, splitReference } from "../../../src/references";
import { refuse } from "../../../src/refusal";
import type { Address } from "../../../src/sheet-content";
import { isTieName } from "../tie-names";
import { BOUNDS, areaOf, rangeAt } from "./ranges";
import { run, runOnSheet } from "./run";

/** What Name Manager shows beside a tie. */
const COMMENT = "Leeway follows a source of a review by this name.";

/** What each tie refers to, as Name Manager shows it. Undefined where there is no such name. */
export type TieFormulas = Map<string, string | undefined>;

/** Makes the tie, or points it at other cells. */
export async function setTie(tie: string, address: Address): Promise<void> {
  if (!isTieName(tie)) refuse({ code: "notATie", name: tie });
  await runOnSheet(address.sheet, async (sheet) => {
    const { names } = sheet.context.workbook;
    const item = names.getItemOrNullObject(tie).load("formula");
    sheet.load("name");
    await sheet.context.sync();
    // Deleting the name and adding it again would leave #NAME? in its formulas if the second step failed.
    if (item.isNullObject) names.add(tie, rangeAt(sheet, address), COMMENT);
    else item.formula = `=${formulaReference({ ...address, definedName: undefined })}`;
  });
}

export async function deleteTie(tie: string): Promise<void> {
  if (!isTieName(tie)) return;
  await run(async (context) => {
    const item = context.workbook.names.getItemOrNullObject(tie).load("formula");
    await context.sync();
    if (!item.isNullObject) item.delete();
  });
}

/** Sends whatever else is queued on the context too. */
export async function loadTieFormulas(context: Excel.RequestContext, ties: string[]): Promise<TieFormulas> {
  return formulasOf(await loadTies(context, ties));
}

export function locateTies(ties: string[]): Promise<{ addresses: (Address | undefined)[]; formulas: TieFormulas }> {
  return run(async (context) => {
    const items = await loadTies(context, ties);
    const ranges = ties.map((tie) => {
      const item = items.get(tie);
      if (!item || !isOneRectangle(item)) return undefined;
      const range = item.getRange().load(BOUNDS);
      return { range, sheet: range.worksheet.load("name") };
    });
    await context.sync();
    const addresses = ranges.map((found) => found && { sheet: found.sheet.name, ...areaOf(found.range) });
    return { addresses, formulas: formulasOf(items) };
  });
}

async function loadTies(context: Excel.RequestContext, ties: string[]): Promise<Map<string, Excel.NamedItem>> {
  const { names } = context.workbook;
  const items = new Map(ties.filter(isTieName).map((tie) => [tie, names.getItemOrNullObject(tie)]));
  for (const item of items.values()) item.load(["formula", "type"]);
  await context.sync();
  return items;
}

function formulasOf(items: Map<string, Excel.NamedItem>): TieFormulas {
  return new Map([...items].map(([tie, item]) => [tie, item.isNullObject ? undefined : item.formula]));
}

/** Asking any other name for its range fails the whole batch: one of deleted cells, of several areas, or of a value. */
function isOneRectangle(item: Excel.NamedItem): boolean {
  return !item.isNullObject && item.type === Excel.NamedItemType.range && splitReference(item.formula) !== undefined;
}
