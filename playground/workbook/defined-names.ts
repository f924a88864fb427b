import {
  type IDefinedNamesServiceParam,
  RemoveDefinedNameMutation,
  SCOPE_WORKBOOK_VALUE_DEFINED_NAME,
  SetDefinedNameMutation,
} from "@univerjs/preset-sheets-core";
import { generateRandomId } from "@univerjs/presets";
import type { DefinedName } from "../../src/files/xlsx";
import { parseReference } from "../../src/references";
import type { Spreadsheet } from "../spreadsheet";

export function definedNames(spreadsheet: Spreadsheet): DefinedName[] {
  return entriesOf(spreadsheet).map(({ name, formulaOrRefString, localSheetId = "" }) => ({
    name,
    formula: formulaOrRefString.replace(/^=/, ""),
    sheet: spreadsheet.book.getSheetBySheetId(localSheetId)?.getSheetName(),
  }));
}

/** Makes the name, or changes what it stands for. As a mutation, it is no step for the user's Undo to take back. */
export function defineName(spreadsheet: Spreadsheet, { name, formula, sheet }: DefinedName): void {
  const { api, book } = spreadsheet;
  const localSheetId = (sheet && book.getSheetByName(sheet)?.getSheetId()) || SCOPE_WORKBOOK_VALUE_DEFINED_NAME;
  const existing = sheet ? undefined : entryOf(spreadsheet, name);
  // A formula that was parsed before the name existed would go on without it.
  if (!existing) spreadsheet.parsedFormulas.clearCompiled();
  api.syncExecuteCommand(SetDefinedNameMutation.id, {
    unitId: book.getId(),
    id: existing?.id ?? generateRandomId(),
    name,
    // Univer writes a plain range without an equals sign, and a calculation with one.
    formulaOrRefString: parseReference(formula)?.sheet ? formula : `=${formula}`,
    localSheetId,
  });
}

export function deleteName(spreadsheet: Spreadsheet, name: string): void {
  const entry = entryOf(spreadsheet, name);
  if (entry)
    spreadsheet.api.syncExecuteCommand(RemoveDefinedNameMutation.id, { ...entry, unitId: spreadsheet.book.getId() });
}

/** Calls `listener` once after each batch of changes to names. Returns the function that stops it. */
export function onNamesChanged({ names }: Spreadsheet, listener: () => void): () => void {
  let timer: number | undefined;
  const subscription = names.update$.subscribe(() => {
    clearTimeout(timer);
    timer = window.setTimeout(listener);
  });
  return () => {
    clearTimeout(timer);
    subscription.unsubscribe();
  };
}

function entriesOf({ book, names }: Spreadsheet): IDefinedNamesServiceParam[] {
  return Object.values(names.getDefinedNameMap(book.getId()) ?? {});
}

function entryOf(spreadsheet: Spreadsheet, name: string): IDefinedNamesServiceParam | undefined {
  return entriesOf(spreadsheet).find((entry) => entry.name.toUpperCase() === name.toUpperCase());
}
