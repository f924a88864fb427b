import { SheetPasteValueCommand } from "@univerjs/preset-sheets-core";
import { CellValueType, type ICellData } from "@univerjs/presets";
import { quote } from "../../src/format";
import { reasonFor } from "../../src/refusal";
import type { ImportedSheet } from "../../src/files/imported-sheet";
import { csvSheet } from "../../src/files/read-file";
import type { Spreadsheet } from "../spreadsheet";
import { addSheet } from "../workbook/add-sheet";
import { usedArea } from "../workbook/cell-values";
import { commaMark, decimalHabitOf } from "../workbook/decimal-commas";
import { selectArea } from "../workbook/selection";
import { cellMatrix, growSheet } from "../workbook/sheet-data";
import { typedNumber } from "../workbook/typed-number";
import { element } from "./elements";
import { hideNotice, showNotice } from "./notice";

const FORMATS = ["text/plain", "text/html"];
/** Writing more than this into an existing sheet takes Univer seconds. */
const MOST_CELLS_IN_PLACE = 50_000;
/** Univer merges a new cell into the old one, whose formula or rich text would stay. */
const EMPTY: ICellData = { v: null, t: null, f: null, si: null, p: null, custom: null };

/** Reads a table pasted from another program as a file would be read. Univer's own paste guesses cell by cell. */
export function enablePasting(spreadsheet: Spreadsheet): void {
  const onPaste = (event: ClipboardEvent): void => {
    const [text, html] = FORMATS.map((format) => event.clipboardData?.getData(format) ?? "");
    if (isTyping(spreadsheet, event.target as HTMLElement) || !pasteIfForeign(spreadsheet, text, html)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("paste", onPaste, { capture: true });

  // The browser's own "paste as plain text" would paste numbers rounded as they are shown.
  const onPasteValues = (event: KeyboardEvent): void => {
    const isShortcut = (event.ctrlKey || event.metaKey) && event.shiftKey && event.key.toLowerCase() === "v";
    if (!isShortcut || isTyping(spreadsheet, event.target as HTMLElement)) return;
    event.preventDefault();
    void spreadsheet.api.executeCommand(SheetPasteValueCommand.id);
  };
  addEventListener("keydown", onPasteValues, { capture: true });

  // The toolbar and the context menu paste through this method, with no event.
  const { clipboard } = spreadsheet;
  const univerPaste = clipboard.paste.bind(clipboard);
  clipboard.paste = async (item, ...options) => {
    const textIn = async (format: string): Promise<string> =>
      item.types.includes(format) ? (await item.getType(format)).text() : "";
    const [text, html] = await Promise.all(FORMATS.map(textIn));
    return pasteIfForeign(spreadsheet, text, html) || univerPaste(item, ...options);
  };
}

/** False for what Univer pastes rightly: cells copied in the playground, and one value that needs no decimal comma. */
function pasteIfForeign(spreadsheet: Spreadsheet, text: string, html: string): boolean {
  if (html.includes("data-copy-id")) return false;
  const sheet = spreadsheet.book.getActiveSheet();
  const habit = decimalHabitOf(sheet.getSheet());
  if (!/[\t\r\n]/.test(text.trim())) {
    const number = typedNumber(text, habit);
    if (number) sheet.getActiveRange()?.setValue({ ...EMPTY, v: number.value, t: CellValueType.NUMBER });
    return number !== undefined;
  }
  try {
    // Cells copied from a spreadsheet come with an HTML table, and their text is split by tabs alone.
    const delimiter = /<table/i.test(html) ? "\t" : undefined;
    paste(spreadsheet, csvSheet("Pasted", text, { delimiter, decimalCommas: habit.decimalCommas }));
  } catch (error) {
    showNotice(`Nothing was pasted. ${reasonFor(error, "pane")}`, "problem");
  }
  return true;
}

function isTyping({ book }: Spreadsheet, target: HTMLElement): boolean {
  const isField =
    target.matches("input, textarea") || (target.isContentEditable && !element("#sheet").contains(target));
  return isField || book.isCellEditing();
}

function paste(spreadsheet: Spreadsheet, table: ImportedSheet): void {
  const sheet = spreadsheet.book.getActiveSheet();
  const corner = sheet.getActiveRange();
  const area = { ...table.select, row: corner?.getRow() ?? 0, column: corner?.getColumn() ?? 0 };
  if (area.rowCount * area.columnCount > MOST_CELLS_IN_PLACE)
    return showNotice(
      `The pasted table is on a new sheet, ${quote(addSheet(spreadsheet, table))}, because it is large.`,
    );
  const pasted = cellMatrix(table.rows, table.formats);
  const cells = Array.from({ length: area.rowCount }, (_, row) =>
    Array.from({ length: area.columnCount }, (_, column) => ({ ...EMPTY, ...pasted[row]?.[column] })),
  );
  if (table.decimalCommas && !decimalHabitOf(sheet.getSheet()).decimalCommas)
    sheet.setCustomMetadata(commaMark(usedArea(spreadsheet, sheet) !== undefined));
  growSheet(spreadsheet.api, sheet, area.row + area.rowCount, area.column + area.columnCount);
  sheet.getRange(area.row, area.column, area.rowCount, area.columnCount).setValues(cells);
  selectArea(sheet, area);
  hideNotice();
}
