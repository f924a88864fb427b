import { type CellObject, SSF, type WorkBook, type WorkSheet, read, utils } from "@e965/xlsx";
import type { Cell } from "../reading/cells";
import { Refusal, refuse } from "../refusal";
import { type ImportedSheet, checkCellsSoFar, importedSheet, numberFormats, sizeOf } from "./imported-sheet";
import { PLAYGROUND_SHEET } from "./playground-sheet";
import { checkZipLimits } from "./zip-limits";

export interface DefinedName {
  name: string;
  /** Without its `=`. */
  formula: string;
  /** The one sheet that knows the name, if not all do. */
  sheet?: string;
}

export interface XlsxContent {
  sheets: ImportedSheet[];
  /** Only in a workbook that the playground wrote: the text on its hidden sheet, and its names. */
  playground?: { text: string; names: DefinedName[] };
}

/** SheetJS has more on a workbook than its types say. */
type ParsedBook = WorkBook & { Directory: { sheets: string[] }; Workbook?: { CalcPr?: { fullCalcOnLoad?: unknown } } };

const OPTIONS = { dense: true, cellText: false, cellHTML: false };
/** The codes that SheetJS gives errors. It has none for the newer ones, such as #SPILL!, which become #N/A. */
const ERRORS: Record<string, string> = {
  0: "#NULL!",
  7: "#DIV/0!",
  15: "#VALUE!",
  23: "#REF!",
  29: "#NAME?",
  36: "#NUM!",
};
/** Excel shows its built-in date in the user's own order. SheetJS names the American one, which others would misread. */
const BUILT_IN_DATE = "m/d/yy";
/** Characters for a currency sign and separators. */
const FORMAT_ROOM = 3;
const DAYS_FROM_1900_TO_1904 = 1462;

/** Every worksheet that has values. Chart sheets have none of their own. */
export function readXlsx(bytes: Uint8Array): XlsxContent {
  try {
    checkZipLimits(bytes);
    return contentOf(bytes);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse({ code: "workbookDamaged" });
  }
}

function contentOf(bytes: Uint8Array): XlsxContent {
  // Styles bring number formats, widths and hidden rows.
  const book = read(bytes, { ...OPTIONS, cellStyles: true }) as ParsedBook;
  const names = book.SheetNames.filter((name) => book.Sheets[name] && book.Sheets[name]["!type"] !== "chart");
  // SheetJS leaves out a sheet that it cannot parse.
  if (names.length < book.Directory.sheets.length) refuse({ code: "workbookDamaged" });
  const isPlaygrounds = names.includes(PLAYGROUND_SHEET);
  if (!isPlaygrounds) checkCalculated(book, names, bytes);

  let cells = 0;
  const sheets = names.flatMap((name) => {
    if (name === PLAYGROUND_SHEET) return [];
    const sheet = sheetOf(book, name, cells);
    cells += sizeOf(sheet);
    if (isPlaygrounds) return [{ ...sheet, formulas: formulasOn(book.Sheets[name]) }];
    return sizeOf(sheet) > 0 ? [sheet] : [];
  });
  if (!isPlaygrounds) return { sheets };
  const parts = cellsOf(book.Sheets[PLAYGROUND_SHEET]).map((row) => row[0]?.v);
  return { sheets, playground: { text: parts.join(""), names: namesIn(book) } };
}

/** Both the rows and their cells are sparse. */
function cellsOf(sheet: WorkSheet): CellObject[][] {
  return sheet["!data"] ?? [];
}

function sheetOf(book: WorkBook, name: string, cellsBefore: number): ImportedSheet {
  const source = book.Sheets[name];
  const is1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const rows: Cell[][] = [];
  let width = 0;
  cellsOf(source).forEach((cells, row) => {
    const length = cells.findLastIndex((cell) => cell && cell.t !== "z") + 1;
    if (length === 0) return;
    width = Math.max(width, length);
    checkCellsSoFar(cellsBefore + (row + 1) * width);
    while (rows.length < row) rows.push([]);
    rows.push(Array.from({ length }, (_, column) => valueOf(cells[column], is1904)));
  });
  const sheet = importedSheet(name, rows);
  return {
    ...sheet,
    formats: numberFormats(cellsOf(source), formatOf),
    columnWidths: sheet.columnWidths.map((fitted, column) => source["!cols"]?.[column]?.width || fitted + FORMAT_ROOM),
    hidden: Boolean(book.Workbook?.Sheets?.[book.SheetNames.indexOf(name)]?.Hidden),
    hiddenRows: (source["!rows"] ?? []).flatMap(({ hidden }, row) => (hidden ? [row] : [])),
  };
}

function valueOf(cell: CellObject | undefined, is1904: boolean): Cell {
  if (!cell || cell.t === "z") return null;
  if (cell.t === "e") return { error: ERRORS[String(cell.v)] ?? "#N/A" };
  if (typeof cell.v !== "number") return cell.v as string | boolean;
  if (!Number.isFinite(cell.v)) return { error: "#NUM!" };
  return is1904 && isDay(String(cell.z)) ? cell.v + DAYS_FROM_1900_TO_1904 : cell.v;
}

function formatOf({ z: format = "General" }: CellObject): string | undefined {
  if (format === "General") return undefined;
  return format === BUILT_IN_DATE ? "yyyy-mm-dd" : String(format);
}

/** A time or a duration is the same number in both date systems. */
function isDay(numberFormat: string): boolean {
  return SSF.is_date(numberFormat) && /[dy]|mmm/i.test(numberFormat.replace(/\[.*?\]|".*?"/g, ""));
}

function formulasOn(sheet: WorkSheet): NonNullable<ImportedSheet["formulas"]> {
  return cellsOf(sheet).flatMap((cells, row) =>
    cells.flatMap(({ f: formula, F: filled }, column) => {
      if (!formula) return [];
      const { r, c } = filled ? utils.decode_range(filled).e : { r: row, c: column };
      return [{ formula, row, column, rowCount: r - row + 1, columnCount: c - column + 1 }];
    }),
  );
}

/** A script that writes a formula saves either no result or 0, and neither may pass for a figure. */
function checkCalculated(book: ParsedBook, names: string[], bytes: Uint8Array): void {
  const formulas = names.flatMap((sheet) =>
    formulasOn(book.Sheets[sheet]).map(({ row, column }) => ({ sheet, row, column })),
  );
  const resultIn = (from: WorkBook, { sheet, row, column }: (typeof formulas)[number]): unknown =>
    cellsOf(from.Sheets[sheet])[row]?.[column]?.v;
  const suspects = formulas.filter((formula) => (resultIn(book, formula) ?? 0) === 0);
  if (suspects.length === 0) return;
  const asksToBeCalculated = /^(1|true)$/.test(String(book.Workbook?.CalcPr?.fullCalcOnLoad));
  // When it reads formulas, SheetJS gives 0 for a missing result.
  const saved =
    asksToBeCalculated && suspects.length === formulas.length
      ? undefined
      : read(bytes, { ...OPTIONS, cellFormula: false });
  const missing = suspects.find((formula) => !saved || resultIn(saved, formula) === undefined);
  if (!missing) return;
  const cell = utils.encode_cell({ r: missing.row, c: missing.column });
  refuse({ code: "workbookNotCalculated", sheet: missing.sheet, cell });
}

/** Without Excel's own, such as print areas. */
function namesIn(book: WorkBook): DefinedName[] {
  return (book.Workbook?.Names ?? [])
    .filter(({ Name }) => !/^_xl/i.test(Name))
    .map(({ Name, Ref, Sheet }) => ({ name: Name, formula: Ref, sheet: book.SheetNames[Sheet ?? -1] }));
}
