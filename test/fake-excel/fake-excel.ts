import type { Cell, Grid } from "../../src/reading/cells";
import type { SheetContent, WrittenCell } from "../../src/sheet-content";
import { evaluate } from "./calculation";
import { parseFormula } from "./formula";
import type { FunctionResult } from "./functions";
import { Host } from "./host";
import { Sheet } from "./sheet";
import { signal } from "./signal";

/**
 * What a user does in Excel, and what they would see there. A reference is such as "B2:B9", "B:B" or
 * "'Q3 draws'!A1", and without a sheet it is to the active one.
 */
export class FakeExcel extends Host {
  /** Replaces the workbook's sheets, and makes the first active. */
  load(...contents: Pick<SheetContent, "name" | "rows">[]) {
    this.book.sheets = contents.map(({ name }) => new Sheet(name));
    this.book.active = this.book.sheets[0];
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

  /** Enters one cell or a block from `reference`, and waits for the recalculation. */
  async edit(reference: string, content: WrittenCell | WrittenCell[][]) {
    const { sheet, area } = this.book.locate(reference);
    this.write(sheet, area.row, area.column, Array.isArray(content) ? content : [[content]]);
    await this.calculation;
  }

  /** As a filter does, for rows such as "3:7". */
  async hideRows(reference: string, hidden = true) {
    const { sheet, area } = this.book.locate(reference);
    for (let row = area.row; row < area.row + area.rowCount; row++) sheet.hiddenRows[hidden ? "add" : "delete"](row);
    await this.raise("RowHiddenChanged", sheet);
  }

  /** Puts the cursor in a cell, and returns the function that takes it out. */
  startCellEdit(): () => void {
    const { promise, resolve } = signal();
    this.cellEdit = promise;
    return () => {
      this.cellEdit = undefined;
      resolve();
    };
  }

  /** What a formula such as "=LEEWAY.TIPPINGPOINT(A1:A99)" would give on the active sheet. */
  evaluate(formula: string): Promise<FunctionResult> {
    return evaluate(parseFormula(formula), { book: this.book, sheet: this.book.active, call: this.call });
  }

  /** The sheet of that name, or the active one: its `values()`, `formulas`, `formats` and `pictures`. */
  sheet(name?: string): Sheet {
    return name === undefined ? this.book.active : this.book.sheet(name);
  }

  sheetNames(): string[] {
    return this.book.sheets.map(({ name }) => name);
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

  /** What the pane has saved in the workbook. Assign to it before `open` to start from other settings. */
  get settings(): unknown {
    return this.savedSettings.leeway && JSON.parse(this.savedSettings.leeway);
  }

  set settings(value: unknown) {
    this.savedSettings = { leeway: JSON.stringify(value) };
  }

  private write(sheet: Sheet, row: number, column: number, rows: WrittenCell[][]) {
    rows.forEach((cells, r) => cells.forEach((cell, c) => sheet.put(row + r, column + c, cell)));
    if (this.page.url() !== "about:blank") this.book.emit("edited", sheet);
  }
}
