import type { Cell, Grid } from "../../src/reading/cells";
import type { SheetContent, WrittenCell } from "../../src/sheet-content";
import { Book } from "./book";
import { type CallFunction, evaluate, recalculate } from "./calculation";
import { parseFormula } from "./formula";
import type { FunctionResult } from "./functions";
import type { Axis } from "./references";
import { SHEET_COLUMNS, Sheet } from "./sheet";

/** The events of the worksheet collection, by the number that office.js knows each by. */
export const SHEET_EVENTS = { DataChanged: 10, Deleted: 15, Calculated: 16, RowHiddenChanged: 22, NameChanged: 25 };

export type SheetEvent = keyof typeof SHEET_EVENTS;

/**
 * What a user does in Excel, and what they would see there. A reference is such as "B2:B9", "B:B" or
 * "'Q3 draws'!A1", and without a sheet it is to the active one. A change's promise waits for the recalculation.
 */
export abstract class ExcelUser {
  readonly book = new Book();
  /** All that the host was asked and does not model. */
  readonly faults: string[] = [];
  calculation: Promise<void> = Promise.resolve();
  protected savedSettings: Record<string, string> = {};
  /** Undefined until the add-in is open. */
  protected call?: CallFunction;

  constructor() {
    const raiseAndCalculate = (event: SheetEvent, sheet: Sheet, details?: object) => {
      void this.raise(event, sheet, details);
      this.calculate();
    };
    this.book.on("edited", (sheet, changeType = "RangeEdited") =>
      raiseAndCalculate("DataChanged", sheet, { changeType }),
    );
    this.book.on("deleted", (sheet) => raiseAndCalculate("Deleted", sheet));
    this.book.on("renamed", (sheet) => raiseAndCalculate("NameChanged", sheet, { nameAfter: sheet.name }));
    this.book.on("names", () => this.calculate());
  }

  /** Replaces the workbook's sheets, and makes the first active. */
  load(...contents: Pick<SheetContent, "name" | "rows">[]) {
    this.book.sheets = contents.map(({ name }) => new Sheet(name));
    this.book.active = this.book.sheets[0];
    this.book.names = [];
    for (const { name, rows } of contents) this.write(this.book.sheet(name), 0, 0, rows);
  }

  /** One reference for each area. */
  select(...references: string[]) {
    const places = references.map((reference) => this.book.locate(reference));
    this.book.select(
      places[0].sheet,
      places.map(({ area }) => area),
    );
  }

  selectChart() {
    this.book.select(this.book.active, "chart");
  }

  /** Enters one cell or a block from `reference`. */
  edit(reference: string, content: WrittenCell | WrittenCell[][]) {
    const { sheet, area } = this.book.locate(reference);
    this.book.history.record();
    this.write(sheet, area.row, area.column, Array.isArray(content) ? content : [[content]]);
    return this.calculation;
  }

  /** Inserts whole rows such as "3:4", or columns such as "B:C", so that the new ones have that reference. */
  insert(reference: string) {
    return this.changeLines(reference, "Inserted");
  }

  /** Deletes whole rows such as "3:4", or columns such as "B:C". */
  delete(reference: string) {
    return this.changeLines(reference, "Deleted");
  }

  /** Cuts `from`, and pastes it at the cell `to`. */
  move(from: string, to: string) {
    this.book.history.record();
    this.book.move(this.book.locate(from), this.book.locate(to));
    return this.calculation;
  }

  /** Ctrl+Z. It takes back `edit`, `insert`, `delete` and `move`, and throws when Excel would have nothing to undo. */
  undo() {
    this.book.history.undo();
    return this.calculation;
  }

  /** Adds an empty sheet, and shows it. */
  addSheet(name: string) {
    this.book.history.clear();
    this.book.select(this.book.add(name), [this.book.locate("A1").area]);
  }

  renameSheet(name: string, newName: string) {
    this.book.history.clear();
    this.book.rename(this.book.sheet(name), newName);
    return this.calculation;
  }

  deleteSheet(name: string) {
    this.book.history.clear();
    this.book.delete(this.book.sheet(name));
    return this.calculation;
  }

  /** As in Name Manager: adds a name or edits it, with a formula such as "=Draws!$A$1:$A$99". It raises no event. */
  setName(name: string, formula: string) {
    this.book.setName(name, formula);
    return this.calculation;
  }

  deleteName(name: string) {
    this.book.deleteName(name);
    return this.calculation;
  }

  /** As a filter does, for rows such as "3:7". Advanced Filter raises no event. */
  async hideRows(reference: string, hidden = true, filter: "auto" | "advanced" = "auto") {
    const { sheet, area } = this.book.locate(reference);
    for (let row = area.row; row < area.row + area.rowCount; row++) sheet.hiddenRows[hidden ? "add" : "delete"](row);
    if (filter === "auto") await this.raise("RowHiddenChanged", sheet);
  }

  /** What a formula such as "=LEEWAY.TIPPINGPOINT(A1:A99)" would give on the active sheet. */
  evaluate(formula: string): Promise<FunctionResult> {
    if (!this.call) throw new Error("Open the add-in first.");
    return evaluate(parseFormula(formula), { book: this.book, sheet: this.book.active, call: this.call });
  }

  /** The sheet of that name, or the active one: its `values()`, `formulas`, `formats` and `pictures`. */
  sheet(name?: string): Sheet {
    return name === undefined ? this.book.active : this.book.sheet(name);
  }

  sheetNames(): string[] {
    return this.book.sheets.map(({ name }) => name);
  }

  /** The formula of each defined name. */
  names(): Record<string, string> {
    return Object.fromEntries(this.book.names.map(({ name, formula }) => [name, formula]));
  }

  /** The cells' values, once formulas have been calculated. */
  async values(reference: string): Promise<Grid> {
    await this.calculation;
    const { sheet, area } = this.book.locate(reference);
    return sheet.values(area);
  }

  async value(reference: string): Promise<Cell> {
    return (await this.values(reference))[0][0];
  }

  /** What the pane has saved in the workbook. Assign to it to start from other settings, or to save as a co-author. */
  get settings(): unknown {
    return this.savedSettings.leeway && JSON.parse(this.savedSettings.leeway);
  }

  set settings(value: unknown) {
    this.savedSettings = { leeway: JSON.stringify(value) };
  }

  /** Tells the add-in, if it has asked to hear of this event. */
  protected abstract raise(event: SheetEvent, sheet: Sheet, details?: object): Promise<void>;

  /** Calculates from here on with these functions. As in Excel, one runs again only when its arguments change. */
  protected startCalculating(call: CallFunction) {
    const results = new Map<string, Promise<FunctionResult>>();
    this.call = (name, args) => {
      const key = JSON.stringify([name, args]);
      if (!results.has(key)) results.set(key, call(name, args));
      return results.get(key)!;
    };
    this.calculation = Promise.resolve();
    this.calculate();
  }

  private calculate() {
    const { call } = this;
    if (!call) return;
    this.calculation = this.calculation
      .then(async () => {
        for (const sheet of await recalculate(this.book, call)) await this.raise("Calculated", sheet);
      })
      .catch((error) => void this.faults.push(error.message));
  }

  private changeLines(reference: string, change: "Inserted" | "Deleted") {
    if (!/(^|!)(\d+:\d+|[A-Z]+:[A-Z]+)$/.test(reference)) throw new Error(`${reference} is not whole rows or columns.`);
    const lines = this.book.locate(reference);
    const axis: Axis = lines.area.columnCount === SHEET_COLUMNS ? "row" : "column";
    this.book.history.record();
    this.book.changeLines(lines, axis, change);
    return this.calculation;
  }

  protected write(sheet: Sheet, row: number, column: number, rows: WrittenCell[][]) {
    rows.forEach((cells, r) => cells.forEach((cell, c) => sheet.put(row + r, column + c, cell)));
    this.book.emit("edited", sheet);
  }
}
