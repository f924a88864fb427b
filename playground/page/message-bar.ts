import type { FWorksheet } from "@univerjs/preset-sheets-core";
import { isError } from "../../src/reading/cells";
import { areaReference } from "../../src/references";
import { hasCode } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import { explainError, vocabularyOf } from "../formulas/explanation";
import { namingFault } from "../formulas/formula-text";
import type { Spreadsheet } from "../spreadsheet";
import { cellValues } from "../workbook/cell-values";
import { onCellsChanged, onSelectionChanged } from "../workbook/changes";
import { decimalHabitOf } from "../workbook/decimal-commas";
import { typedNumber } from "../workbook/typed-number";
import { element } from "./elements";

interface Position {
  sheetId: string;
  row: number;
  column: number;
}

interface BarText {
  tone: "hint" | "text" | "problem";
  label?: string;
  text: string;
}

/** Text longer than this is likely to be cut off in its cell. */
const LONG_TEXT = 30;

const HINT: BarText = {
  tone: "hint",
  text: "Type =LEEWAY. in a cell, or paste a table. Select an error or a long text to read it here. F6 leaves the grid.",
};

/** Explains the selected cell, or the one just entered, from what that cell holds now. */
export function enableMessageBar(spreadsheet: Spreadsheet): void {
  const { api, book } = spreadsheet;
  // Enter moves the selection off the new formula before it has a result.
  let entered: { cell: Position; note?: BarText; movedTo?: string } | undefined;
  let typed = "";

  const refresh = (): void => {
    // AutoComplete has nothing to offer once the bracket is typed.
    const fault = book.isCellEditing() && typed.startsWith("=") && namingFault(typed, vocabularyOf(spreadsheet));
    if (fault && hasCode(fault, "formulaNeedsPrefix"))
      return show({ tone: "text", text: say(fault, { face: "formula" }) });
    const sheet = book.getActiveSheet();
    const active = sheet.getActiveCell();
    const selected = active && { sheetId: sheet.getSheetId(), row: active.getRow(), column: active.getColumn() };
    if (entered && (entered.movedTo ??= JSON.stringify(selected)) !== JSON.stringify(selected)) entered = undefined;
    const ofEntry = entered && (entered.note ?? messageAt(spreadsheet, entered.cell));
    show(ofEntry ?? (selected && messageAt(spreadsheet, selected)) ?? HINT);
  };

  api.addEvent(api.Event.SheetEditEnded, ({ worksheet, row, column, isConfirm }) => {
    const cell = { sheetId: worksheet.getSheetId(), row, column };
    entered = isConfirm ? { cell, note: noteOnThousands(typed.trim(), worksheet) } : undefined;
    typed = "";
  });
  api.addEvent(api.Event.SheetEditChanging, ({ value }) => {
    typed = value.toPlainText();
    refresh();
  });
  onSelectionChanged(spreadsheet, refresh);
  onCellsChanged(spreadsheet, refresh);
  refresh();
}

/** The grid shows every decimal with a point, so someone may well type one. */
function noteOnThousands(typed: string, sheet: FWorksheet): BarText | undefined {
  const number = /^[^.,]*\.[^.,]*$/.test(typed) && typedNumber(typed, decimalHabitOf(sheet.getSheet()));
  return number ? { tone: "text", text: say({ code: "pointReadAsThousands", typed }, { face: "formula" }) } : undefined;
}

function messageAt(spreadsheet: Spreadsheet, { sheetId, row, column }: Position): BarText | undefined {
  const sheet = spreadsheet.book.getSheetBySheetId(sheetId);
  if (!sheet) return undefined;
  const value = cellValues(spreadsheet, sheet)(row, column);
  const label = areaReference({ row, column, rowCount: 1, columnCount: 1 });
  if (isError(value)) {
    const text = value.error !== "#BUSY!" && explainError(spreadsheet, { sheet, row, column }, value.error);
    return text ? { tone: "problem", label: `${label} ${value.error}`, text } : undefined;
  }
  if (typeof value !== "string" || value.length <= LONG_TEXT) return undefined;
  return { tone: value.startsWith("Refused:") ? "problem" : "text", label, text: value };
}

function show({ tone, label, text }: BarText): void {
  const bar = element("#message");
  const heading = label ? [Object.assign(document.createElement("strong"), { textContent: label }), " "] : [];
  // A screen reader would announce the same message again.
  if (bar.textContent === (label ? `${label} ${text}` : text)) return;
  bar.dataset.tone = tone;
  bar.replaceChildren(...heading, text);
}
