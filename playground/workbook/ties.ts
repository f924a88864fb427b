import { formulaReference, parseReference } from "../../src/references";
import { refuse } from "../../src/refusal";
import type { Address } from "../../src/sheet-content";
import { isTieName, newTieName } from "../../taskpane/workbook/tie-names";
import type { Ties } from "../../taskpane/workbook/workbook";
import type { Spreadsheet } from "../spreadsheet";
import { areaOf, rangeOf } from "./areas";
import { defineName, definedNames, deleteName, onNamesChanged } from "./defined-names";
import { showArea } from "./selection";
import { growSheet, sheetNamed } from "./sheet-data";

/** Ties as Univer's defined names, which it keeps on their cells and saves with the workbook. */
export function univerTies(spreadsheet: Spreadsheet): Ties {
  return {
    async tie(address, label) {
      const tie = newTieName(label);
      setTie(spreadsheet, tie, address);
      return tie;
    },
    locate: async (ties) => ties.map((tie) => locate(spreadsheet, tie)),
    retie: async (tie, address) => setTie(spreadsheet, tie, address),
    async untie(tie) {
      if (isTieName(tie)) deleteName(spreadsheet, tie);
    },
    formulasSeeTies: true,
    onTiesMoved: (listener) => onNamesChanged(spreadsheet, listener),
    async select(address) {
      const sheet = sheetNamed(spreadsheet, address.sheet);
      if (sheet.isSheetHidden()) refuse({ code: "sheetHidden", sheet: address.sheet });
      showArea(spreadsheet, sheet, address);
    },
  };
}

function setTie(spreadsheet: Spreadsheet, name: string, address: Address): void {
  if (!isTieName(name)) refuse({ code: "notATie", name });
  const sheet = sheetNamed(spreadsheet, address.sheet);
  growSheet(spreadsheet.api, sheet, address.row + address.rowCount, address.column + address.columnCount);
  const isNew = !definedNames(spreadsheet).some((other) => other.name.toUpperCase() === name.toUpperCase());
  defineName(spreadsheet, { name, formula: formulaReference({ ...address, definedName: undefined }) });
  // Univer does not know that a formula is waiting for a name that did not exist.
  if (isNew && JSON.stringify(spreadsheet.formulas.getFormulaData()).toUpperCase().includes(name.toUpperCase()))
    spreadsheet.api.getFormula().executeCalculation();
}

function locate(spreadsheet: Spreadsheet, tie: string): Address | undefined {
  const { formula = "" } = definedNames(spreadsheet).find(({ name }) => name.toUpperCase() === tie.toUpperCase()) ?? {};
  const { sheet: name = "", area } = parseReference(formula) ?? {};
  const sheet = isTieName(tie) && spreadsheet.book.getSheetByName(name);
  return sheet && area ? { sheet: sheet.getSheetName(), ...areaOf(rangeOf(area), sheet) } : undefined;
}
