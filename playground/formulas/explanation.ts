import type { FWorksheet } from "@univerjs/preset-sheets-core";
import { quote } from "../../src/format";
import { isError, textOf } from "../../src/reading/cells";
import { describeAddress, parseReference } from "../../src/references";
import { say } from "../../src/reporting/messages/message";
import type { Area } from "../../src/sheet-content";
import type { Spreadsheet } from "../spreadsheet";
import { sheetNames } from "../workbook/add-sheet";
import { areaOf, rangeOf } from "../workbook/areas";
import { cellValues, formulaAt, spillAround } from "../workbook/cell-values";
import { definedNames } from "../workbook/defined-names";
import { type FormulaNames, faultIn, referencesIn } from "./formula-text";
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

interface Place {
  sheet: FWorksheet;
  row: number;
  column: number;
}

/** Why the cell shows this error, if that can be told. A cell that only passes one on leads to the first cause. */
export function explainError(spreadsheet: Spreadsheet, start: Place, error: string): string | undefined {
  const describe = ({ sheet, row, column }: Place): string =>
    describeAddress({ sheet: sheet.getSheetName(), row, column, rowCount: 1, columnCount: 1 });
  const seen = new Set<string>();
  let place = start;
  while (!seen.has(describe(place)) && !ownCause(spreadsheet, place, error)) {
    seen.add(describe(place));
    place = sameErrorAmongInputs(spreadsheet, place, error) ?? place;
  }
  const isFormula = formulaAt(spreadsheet, place.sheet, place.row, place.column) !== undefined;
  const cause = ownCause(spreadsheet, place, error) ?? (isFormula ? ERROR_HELP[error] : undefined);
  if (place === start) return cause;
  return `${say({ code: "errorPassedOn", cell: describe(place) }, { face: "formula" })} ${cause ?? ""}`.trim();
}

function ownCause(spreadsheet: Spreadsheet, { sheet, row, column }: Place, error: string): string | undefined {
  const formula = formulaAt(spreadsheet, sheet, row, column);
  if (formula === undefined) {
    const spill = spillAround(spreadsheet, sheet, row, column);
    return spill && explainInSpill(spreadsheet, sheet, spill, row, column);
  }
  if (error === "#SPILL!" && !sameErrorAmongInputs(spreadsheet, { sheet, row, column }, error))
    return ERROR_HELP[error];
  const fault = faultIn(formula, vocabularyOf(spreadsheet));
  return fault ? say(fault, { face: "formula" }) : reasonInCell(sheet.getSheet().getCellRaw(row, column));
}

function sameErrorAmongInputs(spreadsheet: Spreadsheet, place: Place, error: string): Place | undefined {
  const names = new Map(definedNames(spreadsheet).map(({ name, formula }) => [name.toUpperCase(), formula]));
  for (const text of referencesIn(formulaAt(spreadsheet, place.sheet, place.row, place.column) ?? "")) {
    const { sheet: name, area } = parseReference(names.get(text.toUpperCase()) ?? text) ?? {};
    const sheet = name === undefined ? place.sheet : spreadsheet.book.getSheetByName(name);
    if (!sheet || !area) continue;
    const cellAt = cellValues(spreadsheet, sheet);
    const { row, column, rowCount, columnCount } = areaOf(rangeOf(area), sheet);
    for (let r = row; r < row + rowCount; r++)
      for (let c = column; c < column + columnCount; c++) {
        const cell = cellAt(r, c);
        if (isError(cell) && cell.error === error) return { sheet, row: r, column: c };
      }
  }
  return undefined;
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
