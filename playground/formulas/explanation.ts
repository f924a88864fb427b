import type { FWorksheet } from "@univerjs/preset-sheets-core";
import { quote } from "../../src/format";
import { textOf } from "../../src/reading/cells";
import { say } from "../../src/reporting/messages/message";
import type { Area } from "../../src/sheet-content";
import type { Spreadsheet } from "../spreadsheet";
import { sheetNames } from "../workbook/add-sheet";
import { cellValues, formulaAt, spillAround } from "../workbook/cell-values";
import { type FormulaNames, faultIn } from "./formula-text";
import { reasonInCell } from "./reasons";
import { PREFIX } from "./shipped-functions";

/** What Excel would explain in a tooltip. */
const ERROR_HELP: Record<string, string> = {
  "#SPILL!": "The result is a table, and other cells are in its way. Clear them, or move the formula.",
  "#NAME?": "The formula has a name that is not known here. Check its spelling, and put text in double quotes.",
  "#REF!": "The formula refers to cells that have been deleted. Give its range again, or undo the deletion.",
  "#DIV/0!": "The formula divides by 0 or by an empty cell. Check the cells that it reads.",
  "#VALUE!": "The formula has text or an error where it needs a number. Check each of its parts.",
};

/** The columns in which Leeway's tables say why a row lacks a figure. */
const REASON_HEADERS = /^(reading|reason|doubt|notes?)$/i;

/** Why the cell shows this error, if that can be told. */
export function explainError(
  spreadsheet: Spreadsheet,
  sheet: FWorksheet,
  row: number,
  column: number,
  error: string,
): string | undefined {
  const formula = formulaAt(spreadsheet, sheet, row, column);
  if (formula === undefined) {
    const spill = spillAround(spreadsheet, sheet, row, column);
    return spill && explainInSpill(spreadsheet, sheet, spill, row, column);
  }
  if (error === "#SPILL!") return ERROR_HELP[error];
  const fault = faultIn(formula, vocabularyOf(spreadsheet));
  return fault
    ? say(fault, { face: "formula" })
    : (reasonInCell(sheet.getSheet().getCellRaw(row, column)) ?? ERROR_HELP[error]);
}

export function vocabularyOf(spreadsheet: Spreadsheet): FormulaNames {
  return { sheets: sheetNames(spreadsheet), functions: spreadsheet.functions };
}

function explainInSpill(spreadsheet: Spreadsheet, sheet: FWorksheet, spill: Area, row: number, column: number): string {
  if (!formulaAt(spreadsheet, sheet, spill.row, spill.column)?.toUpperCase().includes(PREFIX))
    return "This is part of a table that a formula spills. Check the cells that the formula reads.";
  const cellAt = cellValues(spreadsheet, sheet);
  const reasons = Array.from({ length: spill.columnCount }, (_, i) => spill.column + i)
    .filter((at) => REASON_HEADERS.test(textOf(cellAt(spill.row, at))))
    .map((at) => textOf(cellAt(row, at)))
    .filter(Boolean);
  const [header, label] = [cellAt(spill.row, column), cellAt(row, spill.column)].map((cell) => quote(textOf(cell)));
  if (reasons.length === 0)
    return `Leeway has no figure for ${label} here: it does not apply, or cannot be calculated from this input.`;
  return `Leeway has no ${header} for ${label}. ${reasons.join(" ")}`;
}
