import { EventEmitter } from "node:events";
import { areaReference } from "../../src/references";
import type { Area } from "../../src/sheet-content";
import {
  type Axis,
  CELLS,
  type Relocation,
  SHEET_NAME,
  adjustFormula,
  afterDelete,
  afterInsert,
  afterMove,
  isSameName,
  quoteSheet,
  unquoteSheet,
} from "./references";
import { Sheet, parseArea } from "./sheet";
import { UndoStack } from "./undo";

/** A failure that Excel itself would report. Any other exception in the host is a fault, and fails the test. */
export class ExcelError extends Error {
  constructor(readonly code: string) {
    super(`Excel reported ${code}.`);
  }
}

export interface DefinedName {
  name: string;
  /** Such as "='Q3 draws'!$A$1:$B$9", or "=Draws!#REF!" once its cells are deleted. */
  formula: string;
  comment?: string;
}

export interface Cells {
  sheet: Sheet;
  area: Area;
}

const ONE_RECTANGLE = new RegExp(`^=(${SHEET_NAME})!(${CELLS})$`);

/**
 * The workbook's state. It emits "selected" and "names", and "renamed", "deleted" or "edited" with a sheet. An edit
 * also gives its `Excel.DataChangeType`, unless that is RangeEdited.
 */
export class Book extends EventEmitter {
  sheets = [new Sheet("Sheet1")];
  active = this.sheets[0];
  selected: Area[] | "chart" = [parseArea("A1")];
  names: DefinedName[] = [];
  structureProtected = false;
  readOnly = false;
  /** What separates the areas of a name when the add-in reads it. Desktop Excel uses the user's own. */
  listSeparator = ",";
  /** Whether the add-in has asked to run whenever the file is open. */
  startsAddIn = false;
  createdWorkbooks: Buffer[] = [];
  readonly history = new UndoStack(this);

  /** Call it before each write of the add-in's. */
  addInWrites(what: "name" | "other" = "other") {
    if (this.readOnly) throw new ExcelError("AccessDenied");
    if (what === "name") this.history.beforeAddInChangesName();
    else this.history.clear();
  }

  find(nameOrId: string): Sheet | undefined {
    return this.sheets.find(({ name, id }) => id === nameOrId || isSameName(name, nameOrId));
  }

  sheet(nameOrId: string): Sheet {
    const sheet = this.find(nameOrId);
    if (!sheet) throw new ExcelError("ItemNotFound");
    return sheet;
  }

  add(name: string): Sheet {
    this.checkSheetName(name);
    this.sheets.push(new Sheet(name));
    return this.sheet(name);
  }

  rename(sheet: Sheet, name: string) {
    this.checkSheetName(name, sheet);
    const relocate = onlyOn(sheet, (area) => ({ sheet: name, area }));
    this.adjustReferences(relocate);
    sheet.name = name;
    this.emit("renamed", sheet);
  }

  delete(sheet: Sheet) {
    if (this.sheets.length === 1) throw new ExcelError("InvalidOperation");
    this.sheets = this.sheets.filter((other) => other !== sheet);
    this.adjustReferences(onlyOn(sheet, () => ({})));
    this.emit("deleted", sheet);
    if (this.active === sheet) this.select(this.sheets[0], [parseArea("A1")]);
  }

  /** Inserts or deletes the whole rows or columns that `area` spans. */
  changeLines({ sheet, area: lines }: Cells, axis: Axis, change: "Inserted" | "Deleted") {
    const after = (area: Area) => (change === "Inserted" ? afterInsert : afterDelete)(area, axis, lines);
    this.rearrange(onlyOn(sheet, (area) => ({ sheet: sheet.name, area: after(area) })));
    const rows = [...sheet.hiddenRows].map((row) => ({ row, column: 0, rowCount: 1, columnCount: 1 }));
    if (axis === "row") sheet.hiddenRows = new Set(rows.flatMap((row) => after(row)?.row ?? []));
    this.emit("edited", sheet, (axis === "row" ? "Row" : "Column") + change);
  }

  /** Cuts cells, and pastes them with their first at the first of `to`. */
  move(from: Cells, to: Cells) {
    const target = { sheet: to.sheet.name, area: { ...from.area, row: to.area.row, column: to.area.column } };
    this.rearrange((place) => afterMove(place, { sheet: from.sheet.name, area: from.area }, target));
    for (const sheet of new Set([from.sheet, to.sheet])) this.emit("edited", sheet);
  }

  select(sheet: Sheet, selected: Area[] | "chart") {
    if (sheet.isHidden) throw new ExcelError("InvalidOperation");
    this.active = sheet;
    this.selected = selected;
    this.emit("selected");
  }

  /** Splits "'Q3 draws'!B2:B9". With no sheet in it, the reference is to `home`. */
  locate(reference: string, home: Sheet = this.active): Cells {
    const [, name, cells] = /^(?:(.+)!)?([^!]+)$/.exec(reference)!;
    return { sheet: name ? this.sheet(unquoteSheet(name)) : home, area: parseArea(cells) };
  }

  findName(name: string): DefinedName | undefined {
    return this.names.find((other) => isSameName(other.name, name));
  }

  /** The cells that a name refers to, if it refers to one rectangle. */
  cellsNamed(name: string): Cells | undefined {
    const formula = this.findName(name)?.formula ?? "";
    return ONE_RECTANGLE.test(formula) ? this.locate(formula.slice(1)) : undefined;
  }

  /** Adds a name, or points it elsewhere. */
  setName(name: string, target: Cells | string, comment?: string) {
    if (!/^[A-Za-z_\\][\w.]{0,254}$/.test(name) || /^([A-Z]{1,3}\d+|[RC])$/i.test(name))
      throw new ExcelError("InvalidArgument");
    const formula =
      typeof target === "string"
        ? adjustFormula(target, ({ sheet, area }) => ({ sheet: this.sheet(sheet).name, area }))
        : `=${quoteSheet(target.sheet.name)}!${areaReference(target.area, "absolute")}`;
    const existing = this.findName(name);
    if (existing) existing.formula = formula;
    else this.names.push({ name, formula, comment });
    this.emit("names");
  }

  deleteName(name: string) {
    this.names = this.names.filter((other) => !isSameName(other.name, name));
    this.emit("names");
  }

  private checkSheetName(name: string, owner?: Sheet) {
    if (this.structureProtected) throw new ExcelError("AccessDenied");
    if (!/^(?!')[^\\/?*[\]:]{1,31}(?<!')$/.test(name) || /^history$/i.test(name))
      throw new ExcelError("InvalidArgument");
    if ((this.find(name) ?? owner) !== owner) throw new ExcelError("ItemAlreadyExists");
  }

  /** Moves every cell, and every reference with it. */
  private rearrange(relocate: Relocation) {
    this.adjustReferences(relocate);
    const entries = this.sheets.flatMap((sheet) => sheet.takeAll().map((entry) => ({ sheet: sheet.name, ...entry })));
    for (const { sheet, row, column, content } of entries) {
      const after = relocate({ sheet, area: { row, column, rowCount: 1, columnCount: 1 } });
      if (after.area) this.sheet(after.sheet!).put(after.area.row, after.area.column, content);
    }
  }

  private adjustReferences(relocate: Relocation) {
    for (const name of this.names) name.formula = adjustFormula(name.formula, relocate);
    for (const { name: before, formulas } of this.sheets)
      for (const placed of formulas) {
        const { row, column } = placed;
        const after = relocate({ sheet: before, area: { row, column, rowCount: 1, columnCount: 1 } }).sheet!;
        placed.formula = adjustFormula(placed.formula, relocate, { before, after });
      }
  }
}

/** The relocation that changes one sheet, and leaves the others be. */
function onlyOn({ name }: Sheet, change: (area: Area) => ReturnType<Relocation>): Relocation {
  return (place) => (isSameName(place.sheet, name) ? change(place.area) : place);
}
