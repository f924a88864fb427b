import { freeSheetName } from "../../../src/references";
import type { AreaFormat, SheetContent } from "../../../src/sheet-content";
import type { Picture } from "../workbook";
import { rangeAt } from "./ranges";
import { run, runOnSheet } from "./run";
import { writeCells } from "./write-cells";

const POINTS_PER_PIXEL = 0.75;
const PICTURE_MARGIN = 12;

const STYLES: Record<NonNullable<AreaFormat["style"]>, Excel.Interfaces.RangeFormatUpdateData> = {
  title: { font: { bold: true, size: 14 } },
  header: { font: { bold: true, color: "#242424" }, fill: { color: "#E8EEF4" } },
  input: { font: { color: "#0000FF" }, fill: { color: "#FFF8DC" } },
  note: { font: { italic: true, color: "#616161" } },
};

export function addSheet({ name, rows, formats = [], columnWidths = [], select }: SheetContent): Promise<string> {
  return onNewSheet(name, async (sheet) => {
    await writeCells(sheet, rows);
    for (const format of formats) applyFormat(sheet, format);
    columnWidths.forEach((characters, column) => {
      // Excel's own rule for its default font: 7 pixels a character, and 5 of padding.
      sheet.getRangeByIndexes(0, column, 1, 1).format.columnWidth = (characters * 7 + 5) * POINTS_PER_PIXEL;
    });
    sheet.activate();
    if (select) rangeAt(sheet, select).select();
  });
}

export function addPicture({ sheetName, pngBase64, description, width, height }: Picture): Promise<string> {
  return onNewSheet(sheetName, async (sheet) => {
    sheet.shapes.addImage(pngBase64).set({
      altTextDescription: description,
      left: PICTURE_MARGIN,
      top: PICTURE_MARGIN,
      width: width * POINTS_PER_PIXEL,
      height: height * POINTS_PER_PIXEL,
    });
    sheet.showGridlines = false;
    sheet.activate();
  });
}

function applyFormat(sheet: Excel.Worksheet, { style, numberFormat, wrap, ...area }: AreaFormat): void {
  if (area.rowCount * area.columnCount === 0) return;
  const range = rangeAt(sheet, area);
  if (style) range.format.set(STYLES[style]);
  if (numberFormat) range.numberFormat = [[numberFormat]];
  if (wrap) range.format.set({ wrapText: true, verticalAlignment: "Top" });
}

async function onNewSheet(wish: string, fill: (sheet: Excel.Worksheet) => Promise<void>): Promise<string> {
  const name = await run(async (context) => {
    const { worksheets } = context.workbook;
    worksheets.load("items/name");
    await context.sync();
    const taken = worksheets.items.map((sheet) => sheet.name);
    const free = freeSheetName(wish, taken);
    worksheets.add(free);
    return free;
  });
  try {
    await runOnSheet(name, fill);
    return name;
  } catch (error) {
    // Half a table could pass for a whole one. The first failure is the one to report.
    await Promise.allSettled([runOnSheet(name, async (sheet) => sheet.delete())]);
    throw error;
  }
}
