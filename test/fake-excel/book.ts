import { EventEmitter } from "node:events";
import type { Area } from "../../src/sheet-content";
import { Sheet, parseArea } from "./sheet";

/** A failure that Excel itself would report. Any other exception in the host is a fault, and fails the test. */
export class ExcelError extends Error {
  constructor(readonly code: string) {
    super(`Excel reported ${code}.`);
  }
}

/** The workbook's state. It emits "selected", and "edited" or "deleted" with a sheet. */
export class Book extends EventEmitter {
  sheets = [new Sheet("Sheet1")];
  active = this.sheets[0];
  selected: Area[] | "chart" = [parseArea("A1")];
  structureProtected = false;
  createdWorkbooks: Buffer[] = [];

  find(nameOrId: string): Sheet | undefined {
    return this.sheets.find(({ name, id }) => id === nameOrId || name.toLowerCase() === nameOrId.toLowerCase());
  }

  sheet(nameOrId: string): Sheet {
    const sheet = this.find(nameOrId);
    if (!sheet) throw new ExcelError("ItemNotFound");
    return sheet;
  }

  add(name: string): Sheet {
    if (this.structureProtected) throw new ExcelError("AccessDenied");
    if (!/^(?!')[^\\/?*[\]:]{1,31}(?<!')$/.test(name) || /^history$/i.test(name))
      throw new ExcelError("InvalidArgument");
    if (this.find(name)) throw new ExcelError("ItemAlreadyExists");
    this.sheets.push(new Sheet(name));
    return this.sheet(name);
  }

  delete(sheet: Sheet) {
    this.sheets = this.sheets.filter((other) => other !== sheet);
    this.emit("deleted", sheet);
    if (this.active === sheet) this.select(this.sheets[0], [parseArea("A1")]);
  }

  select(sheet: Sheet, selected: Area[] | "chart") {
    this.active = sheet;
    this.selected = selected;
    this.emit("selected");
  }

  /** Splits "'Q3 draws'!B2:B9". With no sheet in it, the reference is to `home`. */
  locate(reference: string, home: Sheet = this.active): { sheet: Sheet; area: Area } {
    const [, quoted, plain, cells] = /^(?:(?:'(.+)'|([^!]+))!)?([^!]+)$/.exec(reference)!;
    const name = quoted?.replaceAll("''", "'") ?? plain;
    return { sheet: name ? this.sheet(name) : home, area: parseArea(cells) };
  }
}
