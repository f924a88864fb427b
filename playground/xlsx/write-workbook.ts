import type { FWorksheet } from "@univerjs/preset-sheets-core";
import type { IStyleData } from "@univerjs/presets";
import * as v from "valibot";
import * as xlsx from "wasm-xlsxwriter";
import { PLAYGROUND_SHEET } from "../../src/files/playground-sheet";
import { LONGEST_CELL } from "../../src/limits";
import { type Cell, isError, textOf } from "../../src/reading/cells";
import { describeAddress, freeSheetName, quotedSheet } from "../../src/references";
import { refuse } from "../../src/refusal";
import { vocabularyOf } from "../formulas/explanation";
import { type Renames, faultIn, renamed } from "../formulas/formula-text";
import { asStored } from "../formulas/stored-formula";
import type { Spreadsheet } from "../spreadsheet";
import { sheetNames } from "../workbook/add-sheet";
import { areaOf, contains } from "../workbook/areas";
import { cellValues, forEachCell, formulaAt, spillsOn, usedArea } from "../workbook/cell-values";
import { decimalHabitOf } from "../workbook/decimal-commas";
import { definedNames } from "../workbook/defined-names";
import { charactersIn } from "../workbook/sheet-data";
import { EXTRAS_VERSION, type ExtrasOfSheet, Look, partsOf } from "./extras";
import { xlsxFormat } from "./formats";

export interface WrittenWorkbook {
  bytes: Uint8Array;
  /** As the limit on opening a file counts them. */
  cellCount: number;
}

/** The width of a character in the file's default font. */
const XLSX_CHARACTER_PIXELS = 7;

/** The whole workbook as an xlsx file, with each formula's result beside it and the pane's settings on a hidden sheet. */
export async function writeWorkbook(spreadsheet: Spreadsheet, settings: unknown): Promise<WrittenWorkbook> {
  // The browser's build must fetch its WebAssembly.
  await (Reflect.get(xlsx, "default") as () => Promise<unknown>)().catch(() => refuse({ code: "partNotLoaded" }));
  const renames = legalNames(spreadsheet);
  const nameOf = (sheet: string): string => renames.sheets.get(sheet.toUpperCase()) ?? sheet;
  const activeSheet = nameOf(spreadsheet.book.getActiveSheet().getSheetName());
  const workbook = new xlsx.Workbook();
  try {
    const sheets = spreadsheet.book.getSheets().map((sheet) => {
      const name = nameOf(sheet.getSheetName());
      const target = workbook.addWorksheet().setName(name).setHidden(sheet.isSheetHidden());
      if (name === activeSheet) target.setActive(true);
      const layout = writeLayout(spreadsheet, sheet, target);
      return { name, ...layout, ...writeCells(spreadsheet, sheet, target, renames) };
    });
    for (const { name, formula, sheet } of definedNames(spreadsheet))
      workbook.defineName(
        renamed(sheet ? `${quotedSheet(sheet)}!` : "", renames) + name,
        `=${asStored(renamed(formula, renames), spreadsheet.functionIds)}`,
      );
    const parts = partsOf({ version: EXTRAS_VERSION, settings, activeSheet, sheets });
    workbook.addWorksheet().setName(PLAYGROUND_SHEET).setHidden(true).writeColumn(0, 0, parts);
    return {
      bytes: workbook.saveToBufferSync(),
      cellCount: sheets.reduce((sum, { size }) => sum + size[0] * size[1], 0),
    };
  } finally {
    workbook.free();
  }
}

/** Univer allows names that Excel does not. Renaming a sheet even to itself also quotes it, as Excel needs. */
function legalNames(spreadsheet: Spreadsheet): Renames {
  const sheets = new Map<string, string>();
  for (const name of sheetNames(spreadsheet))
    sheets.set(name.toUpperCase(), freeSheetName(name, [PLAYGROUND_SHEET, ...sheets.values()]));
  return { sheets, names: new Map() };
}

function writeLayout(
  spreadsheet: Spreadsheet,
  sheet: FWorksheet,
  target: xlsx.Worksheet,
): Omit<ExtrasOfSheet, "name" | "size" | "looks"> {
  const model = sheet.getSheet();
  const used = usedArea(spreadsheet, sheet);
  const [rows, columns] = used ? [used.row + used.rowCount, used.column + used.columnCount] : [0, 0];
  for (let column = 0; column < columns; column++)
    target.setColumnWidthPixels(
      column,
      Math.max(Math.round(charactersIn(model.getColumnWidth(column)) * XLSX_CHARACTER_PIXELS), 1),
    );
  // A height of 0 is how the writer hides a row.
  for (let row = 0; row < rows; row++) if (!model.getRowRawVisible(row)) target.setRowHeight(row, 0);
  const merges = model.getMergeData().map((range) => areaOf(range, sheet));
  for (const { row, column, rowCount, columnCount } of merges)
    target.mergeRange(row, column, row + rowCount - 1, column + columnCount - 1, "", new xlsx.Format());
  const { ySplit, xSplit } = model.getFreeze();
  if (ySplit + xSplit > 0) target.setFreezePanes(ySplit, xSplit);
  return { merges, frozen: [ySplit, xSplit], decimalCommas: false, ...decimalHabitOf(model) };
}

function writeCells(
  spreadsheet: Spreadsheet,
  sheet: FWorksheet,
  target: xlsx.Worksheet,
  renames: Renames,
): Pick<ExtrasOfSheet, "size" | "looks"> {
  const model = sheet.getSheet();
  const cellAt = cellValues(spreadsheet, sheet);
  const spills = spillsOn(spreadsheet, sheet);
  const vocabulary = vocabularyOf(spreadsheet);
  const size: [number, number] = [0, 0];
  const formats = new Map<string, xlsx.Format>();
  const runsByLook = new Map<string, [number, number, number][]>();

  const write = (row: number, column: number): void => {
    const formula = formulaAt(spreadsheet, sheet, row, column);
    const spill = spills.find((area) => contains(area, row, column));
    // Excel would offer to repair a file with a formula that it cannot parse, or that names no sheet.
    const isBroken = formula !== undefined && faultIn(formula, vocabulary) !== undefined;
    const value = isBroken ? formula : cellAt(row, column);
    if (typeof value === "string" && value.length > LONGEST_CELL) {
      const cell = describeAddress({ sheet: sheet.getSheetName(), row, column, rowCount: 1, columnCount: 1 });
      refuse({ code: "downloadTextTooLong", cell, most: LONGEST_CELL });
    }

    const style: IStyleData = model.getComposedCellStyleByCellData(row, column, model.getCellRaw(row, column));
    const isQuoted = (!formula || isBroken) && !spill && typeof value === "string" && /^[=+\-@]/.test(value);
    const key = JSON.stringify([style, isQuoted]);
    const format = formats.get(key) ?? xlsxFormat(style, isQuoted);
    formats.set(key, format);
    addToRuns(runsByLook, style, row, column);
    // The file has no cell for empty text.
    if (formula || (value ?? "") !== "")
      [size[0], size[1]] = [Math.max(size[0], row + 1), Math.max(size[1], column + 1)];

    if (formula && !isBroken) {
      const { rowCount = 1, columnCount = 1 } = spill?.row === row && spill.column === column ? spill : {};
      const written = formulaWith(asStored(renamed(formula, renames), spreadsheet.functionIds), value);
      target
        .writeDynamicArrayFormulaWithFormat(row, column, row + rowCount - 1, column + columnCount - 1, written, format)
        .free();
    } else if (isError(value) && !spill) {
      // The writer has no other way to put an error in a cell.
      target.writeFormulaWithFormat(row, column, formulaWith(`=${value.error}`, value), format).free();
    } else target.writeWithFormat(row, column, isError(value) ? value.error : (value ?? undefined), format).free();
  };
  // In order, because a formula blanks the area that it spills over before its values are written there.
  forEachCell(spreadsheet, sheet, write);
  return { size, looks: [...runsByLook].map(([look, runs]) => [JSON.parse(look), runs]) };
}

function formulaWith(formula: string, result: Cell): xlsx.Formula {
  // The writer strips braces from a formula's ends, and would otherwise take the last one of ={1,2}.
  return new xlsx.Formula(`{${formula}}`).setResult(
    typeof result === "boolean" ? textOf(result).toUpperCase() : textOf(result),
  );
}

function addToRuns(
  runsByLook: Map<string, [number, number, number][]>,
  style: IStyleData,
  row: number,
  column: number,
): void {
  if (Object.keys(style).length === 0) return;
  const look = JSON.stringify(v.parse(v.fallback(Look, {}), style));
  if (look === "{}") return;
  const runs = runsByLook.get(look) ?? [];
  runsByLook.set(look, runs);
  const last = runs.at(-1);
  if (last?.[0] === row && last[1] + last[2] === column) last[2]++;
  else runs.push([row, column, 1]);
}
