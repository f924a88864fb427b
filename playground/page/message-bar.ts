import { isError } from "../../src/reading/cells";
import { areaReference } from "../../src/references";
import { reasonOf } from "../formulas/reasons";
import type { Spreadsheet } from "../spreadsheet";
import { cellValues } from "../workbook/cell-values";
import { onCellsChanged, onSelectionChanged } from "../workbook/changes";
import { element } from "./elements";

interface Position {
  sheetId: string;
  row: number;
  column: number;
}

interface Message {
  tone: "hint" | "text" | "problem";
  label?: string;
  text: string;
}

/** Text longer than this is likely to be cut off in its cell. */
const LONG_TEXT = 30;

const HINT: Message = {
  tone: "hint",
  text: "Type =LEEWAY. in a cell to list the functions, or paste your own table. When a cell shows an error or a long text, select it to read the reason or the whole text here.",
};

/** What Excel would explain in a tooltip. */
const ERROR_HELP: Record<string, string> = {
  "#SPILL!": "The result is a table, and other cells are in its way. Clear them, or move the formula.",
  "#NAME?": "The formula has a name that is not known here. Check its spelling, and put text in double quotes.",
};

/** Explains the selected cell, or the one just entered, from what that cell holds now. */
export function enableMessageBar(spreadsheet: Spreadsheet): void {
  const { api, book } = spreadsheet;
  // Enter moves the selection off the new formula before it has a result.
  let entered: { cell: Position; movedTo?: string } | undefined;

  const refresh = (): void => {
    const sheet = book.getActiveSheet();
    const active = sheet.getActiveCell();
    const selected = active && { sheetId: sheet.getSheetId(), row: active.getRow(), column: active.getColumn() };
    if (entered && (entered.movedTo ??= JSON.stringify(selected)) !== JSON.stringify(selected)) entered = undefined;
    show((entered && messageAt(spreadsheet, entered.cell)) ?? (selected && messageAt(spreadsheet, selected)) ?? HINT);
  };

  api.addEvent(api.Event.SheetEditEnded, ({ worksheet, row, column, isConfirm }) => {
    entered = isConfirm ? { cell: { sheetId: worksheet.getSheetId(), row, column } } : undefined;
  });
  onSelectionChanged(spreadsheet, refresh);
  onCellsChanged(spreadsheet, refresh);
  refresh();
}

function messageAt(spreadsheet: Spreadsheet, { sheetId, row, column }: Position): Message | undefined {
  const sheet = spreadsheet.book.getSheetBySheetId(sheetId);
  if (!sheet) return undefined;
  const value = cellValues(spreadsheet, sheet)(row, column);
  const label = areaReference({ row, column, rowCount: 1, columnCount: 1 });
  if (isError(value)) {
    const text = ERROR_HELP[value.error] ?? reasonOf(sheet.getSheet().getCellRaw(row, column));
    return text && value.error !== "#BUSY!" ? { tone: "problem", label: `${label} ${value.error}`, text } : undefined;
  }
  if (typeof value !== "string" || value.length <= LONG_TEXT) return undefined;
  return { tone: value.startsWith("Refused:") ? "problem" : "text", label, text: value };
}

function show({ tone, label, text }: Message): void {
  const bar = element("#message");
  const heading = label ? [Object.assign(document.createElement("strong"), { textContent: label }), " "] : [];
  // A screen reader would announce the same message again.
  if (bar.textContent === (label ? `${label} ${text}` : text)) return;
  bar.dataset.tone = tone;
  bar.replaceChildren(...heading, text);
}
