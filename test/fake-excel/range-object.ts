import { type Cell, isError } from "../../src/reading/cells";
import { columnLetters } from "../../src/references";
import type { Area } from "../../src/sheet-content";
import { type Book, ExcelError } from "./book";
import type { HostObject } from "./requests";
import { SHEET_COLUMNS, SHEET_ROWS, type Sheet } from "./sheet";

const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

export function rangeObject(book: Book, sheet: Sheet, area: Area): HostObject {
  const { row, column, rowCount, columnCount } = area;
  const fits = row + rowCount <= SHEET_ROWS && column + columnCount <= SHEET_COLUMNS;
  if (!fits || row < 0 || column < 0 || rowCount < 1 || columnCount < 1) throw new ExcelError("InvalidArgument");

  const unbounded = rowCount === SHEET_ROWS || columnCount === SHEET_COLUMNS;
  const cells = (convert: (cell: Cell) => unknown) =>
    unbounded ? null : sheet.values(area).map((r) => r.map(convert));
  const visibleRows = () => Array.from({ length: rowCount }, (_, r) => row + r).filter((r) => !sheet.hiddenRows.has(r));
  const checkSize = (rows: number, columns: number) => {
    if (rows !== rowCount || columns !== columnCount) throw new ExcelError("InvalidArgument");
  };
  const recorded = (prefix: string, ...properties: string[]) =>
    Object.fromEntries(
      properties.map((name) => [name, (value) => sheet.formats.push({ area, property: prefix + name, value })]),
    );

  return {
    type: "Range",
    sheet,
    area,
    get: {
      Worksheet: () => ({ type: "Worksheet", id: sheet.id, get: { Name: () => sheet.name } }),
      RowIndex: () => row,
      ColumnIndex: () => column,
      RowCount: () => rowCount,
      ColumnCount: () => columnCount,
      Values: () => cells((cell) => (isError(cell) ? cell.error : (cell ?? ""))),
      ValueTypes: () => cells(valueType),
      RowHidden: () => ({ 0: true, [rowCount]: false })[visibleRows().length] ?? null,
      Format: () => ({
        type: "RangeFormat",
        get: {
          Font: () => ({ type: "RangeFont", set: recorded("Font.", "Bold", "Italic", "Size", "Color") }),
          Fill: () => ({ type: "RangeFill", set: recorded("Fill.", "Color") }),
        },
        set: recorded("", "ColumnWidth", "WrapText", "VerticalAlignment"),
      }),
    },
    set: {
      ...recorded("", "NumberFormat"),
      Formulas(entries: unknown[][]) {
        for (const line of entries) checkSize(entries.length, line.length);
        book.addInWrites();
        entries.forEach((line, r) =>
          line.forEach((entry, c) => entry !== null && sheet.put(row + r, column + c, asTyped(entry))),
        );
        book.emit("edited", sheet);
      },
    },
    call: {
      _KeepReference() {},
      _ValidateArraySize: checkSize,
      GetRow: (index: number) => rangeObject(book, sheet, { ...area, row: row + index, rowCount: 1 }),
      // office.js splits a large write between a first and a last row.
      GetBoundingRect: (last: HostObject) => rangeObject(book, sheet, { ...area, rowCount: last.area!.row - row + 1 }),
      GetUsedRangeOrNullObject: (valuesOnly: boolean) => usedRange(book, sheet, valuesOnly, area),
      GetVisibleView: () => ({
        type: "RangeView",
        get: {
          CellAddresses: () =>
            visibleRows().map((r) =>
              Array.from({ length: columnCount }, (_, c) => columnLetters(column + c) + (r + 1)),
            ),
        },
      }),
      Select: () => book.select(sheet, [area]),
    },
  };
}

export function usedRange(book: Book, sheet: Sheet, valuesOnly: boolean, within?: Area): HostObject | null {
  if (!valuesOnly) throw new Error("The fake host does not model formatted cells as used.");
  const used = sheet.usedPart(within);
  return used ? rangeObject(book, sheet, used) : null;
}

function valueType(cell: Cell): string {
  if (cell === null) return "Empty";
  return { number: "Double", string: "String", boolean: "Boolean", object: "Error" }[typeof cell];
}

/** Excel reads a written string as if someone had typed it. */
function asTyped(entry: unknown): Cell | { formula: string } {
  if (typeof entry !== "string") return entry as Cell;
  if (entry.length > 32_768) throw new ExcelError("InvalidArgument");
  if (entry.startsWith("'")) return entry.slice(1);
  if (entry === "") return null;
  if (Number.isFinite(Number(entry))) return Number(entry);
  if (/^[=+-]/.test(entry)) return { formula: entry };
  if (/^#[A-Z/0]+[!?]?$/.test(entry)) return { error: entry };
  if (/^(true|false)$/i.test(entry)) return /^t/i.test(entry);
  if (/^\d+[-/]\d+([-/]\d+)?$/.test(entry)) return Math.round((Date.parse(entry) - EXCEL_EPOCH) / 86_400_000);
  return entry;
}
