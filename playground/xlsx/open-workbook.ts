import { RemoveSheetMutation } from "@univerjs/preset-sheets-core";
import type { IStyleData, IWorksheetData } from "@univerjs/presets";
import type { ImportedSheet } from "../../src/files/imported-sheet";
import type { FileContent } from "../../src/files/read-file";
import type { DefinedName } from "../../src/files/xlsx";
import { checkLimit } from "../../src/limits";
import { freeSheetName } from "../../src/references";
import type { Message } from "../../src/refusal";
import type { WrittenCell } from "../../src/sheet-content";
import { isTieName, newTieName } from "../../taskpane/workbook/tie-names";
import { type Renames, renamed } from "../formulas/formula-text";
import { asTyped } from "../formulas/stored-formula";
import type { Spreadsheet } from "../spreadsheet";
import { addSheet, sheetNames } from "../workbook/add-sheet";
import { rangeOf } from "../workbook/areas";
import { defineName, definedNames } from "../workbook/defined-names";
import type { PaneSettings } from "../workbook/settings";
import { type NewSheet, sheetData, sheetNamed } from "../workbook/sheet-data";
import { type ExtrasOfSheet, parseExtras } from "./extras";

/**
 * Adds the sheets of a workbook that the playground wrote, with their formulas live, and hands its reviews to the pane.
 * A sheet or name that is taken gets another, and the formulas follow. Returns what the user should be told.
 */
export function openWorkbook(
  spreadsheet: Spreadsheet,
  settings: PaneSettings,
  { sheets, main, playground: { text, names } }: Required<FileContent>,
  replacesSheets: boolean,
): Message | undefined {
  const parsed = parseExtras(text);
  const extras = typeof parsed === "string" ? undefined : parsed;
  const renames = freeNames(spreadsheet, sheets, names, replacesSheets);
  const nameOf = (sheet: string): string => renames.sheets.get(sheet.toUpperCase()) ?? sheet;
  const typed = (formula: string): string => renamed(asTyped(formula, spreadsheet.functionIds), renames);
  // All that can be refused comes before the first change.
  const prepared = sheets.map((sheet) => {
    const own = extras?.sheets.find(({ name }) => name === sheet.name);
    const content = {
      ...sheet,
      name: nameOf(sheet.name),
      rows: liveRows(sheet, typed),
      decimalCommas: own?.decimalCommas,
      decimalPoints: own?.decimalPoints,
    };
    const isUnchanged = own?.size[0] === sheet.select.rowCount && own.size[1] === sheet.select.columnCount;
    return { content, data: isUnchanged ? withLooks(content, own) : sheetData(content) };
  });

  const old = replacesSheets ? spreadsheet.book.getSheets() : [];
  // A workbook cannot be left with no sheet, so the old ones give up their names first and go last.
  for (const sheet of old) sheet.setName(sheet.getSheetId());
  for (const { content, data } of prepared) addSheet(spreadsheet, content, data);
  const newName = (name: string): string => renames.names.get(name.toUpperCase()) ?? name;
  for (const { name, formula, sheet } of names)
    defineName(spreadsheet, {
      name: newName(name),
      formula: typed(formula),
      sheet: sheet && nameOf(sheet),
    });
  const shown = sheets.find(({ name, hidden }) => name === extras?.activeSheet && !hidden) ?? main;
  spreadsheet.book.setActiveSheet(sheetNamed(spreadsheet, nameOf(shown.name)));
  for (const sheet of old)
    spreadsheet.api.syncExecuteCommand(RemoveSheetMutation.id, {
      unitId: spreadsheet.book.getId(),
      subUnitId: sheet.getSheetId(),
      subUnitName: sheet.getSheetName(),
    });
  if (replacesSheets) spreadsheet.history.clearUndoRedo(spreadsheet.book.getId());

  if (typeof parsed === "string") return { code: "reviewsNotOpened", cause: parsed };
  const ties = names.map(({ name }) => [name, newName(name)]).filter(([from, to]) => isTieName(from) && from !== to);
  if (parsed.settings !== undefined)
    settings.arrive({ settings: parsed.settings, renamedTies: Object.fromEntries(ties) });
  return undefined;
}

function freeNames(
  spreadsheet: Spreadsheet,
  sheets: ImportedSheet[],
  names: DefinedName[],
  replacesSheets: boolean,
): Renames {
  const renames: Renames = { sheets: new Map(), names: new Map() };
  const takenSheets = replacesSheets ? [] : sheetNames(spreadsheet);
  for (const { name } of sheets)
    renames.sheets.set(name.toUpperCase(), freeSheetName(name, [...takenSheets, ...renames.sheets.values()]));

  const taken = new Set(definedNames(spreadsheet).map(({ name }) => name.toUpperCase()));
  const isFree = (name: string): boolean =>
    !taken.has(name.toUpperCase()) && !names.some((other) => other.name.toUpperCase() === name.toUpperCase());
  for (const { name } of names.filter(({ name }) => taken.has(name.toUpperCase()))) {
    let copy = 2;
    while (!isFree(`${name}_${copy}`)) copy++;
    renames.names.set(
      name.toUpperCase(),
      isTieName(name) ? newTieName(name.split("_").slice(1, -1).join(" ")) : `${name}_${copy}`,
    );
  }
  return renames;
}

/** Each formula in its cell, with the saved results out of its way. */
function liveRows({ rows, formulas = [] }: ImportedSheet, typed: (formula: string) => string): WrittenCell[][] {
  const live: WrittenCell[][] = rows.map((row) => [...row]);
  for (const { formula, row, column, rowCount, columnCount } of formulas) {
    for (const cells of live.slice(row, row + rowCount)) cells.fill(null, column, column + columnCount);
    while (live.length <= row) live.push([]);
    live[row][column] = /^#[A-Z/0]+[!?]?$/.test(formula) ? { error: formula } : { formula: `=${typed(formula)}` };
  }
  return live;
}

function withLooks(
  content: NewSheet,
  { looks, merges, frozen: [ySplit, xSplit] }: ExtrasOfSheet,
): Partial<IWorksheetData> {
  checkLimit(
    "cells",
    looks.flatMap(([, runs]) => runs).reduce((count, [, , length]) => count + length, 0),
  );
  const data = sheetData(content);
  const { cellData = {}, rowCount = 0, columnCount = 0 } = data;
  for (const [look, runs] of looks) {
    for (const [row, first, length] of runs.filter(([row]) => row < rowCount)) {
      for (let column = first; column < Math.min(first + length, columnCount); column++) {
        const cell = ((cellData[row] ??= {})[column] ??= {});
        cell.s = { ...(cell.s as IStyleData), ...(look as IStyleData) };
      }
    }
  }
  const freeze = { xSplit, ySplit, startRow: ySplit || -1, startColumn: xSplit || -1 };
  return { ...data, freeze, mergeData: merges.map(rangeOf) };
}
