import { type Book, ExcelError } from "./book";
import { namesObject } from "./names-object";
import { rangeObject, usedRange } from "./range-object";
import type { HostObject } from "./requests";
import { type Sheet, parseArea } from "./sheet";
import { SHEET_EVENTS } from "./user";

/** @param registered Gains the name of each event that the add-in asks for. */
export function workbookObject(book: Book, registered: Set<string>, customFunctions: HostObject): HostObject {
  const registrations = Object.keys(SHEET_EVENTS).map((name) => [
    name === "NameChanged" ? "_RegisterEventNameChanged" : `_Register${name}Event`,
    () => void registered.add(name),
  ]);
  const worksheets: HostObject = {
    type: "WorksheetCollection",
    items: () => book.sheets.map((sheet) => sheetObject(book, sheet)),
    call: {
      ...Object.fromEntries(registrations),
      GetItem: (key: string) => sheetObject(book, book.sheet(key)),
      Add(name: string) {
        book.addInWrites();
        return sheetObject(book, book.add(name));
      },
    },
  };
  const application: HostObject = {
    type: "Application",
    call: {
      CreateWorkbook: (base64: string) => ({
        type: "WorkbookCreated",
        call: { Open: () => void book.createdWorkbooks.push(decode(base64, "PK")) },
      }),
    },
  };
  return {
    type: "Workbook",
    get: {
      Names: () => namesObject(book),
      Worksheets: () => worksheets,
      Application: () => application,
      CustomFunctions: () => customFunctions,
    },
    call: {
      GetSelectedRanges() {
        const { active, selected } = book;
        if (selected === "chart") throw new ExcelError("InvalidSelection");
        const areas = { type: "RangeCollection", items: () => selected.map((area) => rangeObject(book, active, area)) };
        return {
          type: "RangeAreas",
          get: { Areas: () => areas, Worksheet: () => sheetObject(book, active) },
          call: { _KeepReference() {} },
        };
      },
    },
  };
}

function sheetObject(book: Book, sheet: Sheet): HostObject {
  const addImage = (base64: string): HostObject => {
    const picture: Record<string, unknown> = { png: decode(base64, "\x89PNG") };
    sheet.pictures.push(picture);
    const properties = ["AltTextDescription", "Left", "Top", "Width", "Height"];
    return {
      type: "Shape",
      set: Object.fromEntries(properties.map((name) => [name, (value) => (picture[name] = value)])),
    };
  };
  return {
    type: "Worksheet",
    id: sheet.id,
    get: {
      Id: () => sheet.id,
      Name: () => sheet.name,
      Visibility: () => (sheet.isHidden ? "Hidden" : "Visible"),
      Shapes: () => ({ type: "ShapeCollection", call: { AddImage: addImage } }),
    },
    set: { Gridlines: (show: boolean) => (sheet.showGridlines = show) },
    call: {
      GetRangeByIndexes: (row, column, rowCount, columnCount) =>
        rangeObject(book, sheet, { row, column, rowCount, columnCount }),
      GetUsedRangeOrNullObject: (valuesOnly: boolean) => usedRange(book, sheet, valuesOnly),
      Activate: () => book.select(sheet, [parseArea("A1")]),
      Delete: () => book.delete(sheet),
    },
  };
}

function decode(base64: string, signature: string): Buffer {
  const bytes = Buffer.from(base64, "base64");
  if (bytes.toString("latin1", 0, signature.length) !== signature) throw new ExcelError("InvalidArgument");
  return bytes;
}
