import * as xlsx from "wasm-xlsxwriter";
import { refuse } from "../../refusal";
import { shorten } from "../../format";
import { formulaReference } from "../../references";
import { FormulaError } from "../formulas/values";
import { type Book, DEFINED_NAMES } from "../layout/book";
import { type SheetCell, ROW_HEIGHT, type ReviewSheet } from "../layout/sheet";
import { FONT, SMALL_SIZE, type Style } from "../layout/styles";
import { TEXT_MARK, amend } from "./amend";
import { nativeChart } from "./charts";
import { nativeFormat } from "./formats";

const A4 = 9;
const LONGEST_TEXT = 32_000;
const FOOTER_FONT = `&${SMALL_SIZE}&"${FONT},Regular"`;

export interface FileOptions {
  title: string;
  footer: string;
  /** Write each formula's result in its place. */
  valuesOnly: boolean;
}

/** The calculated book as an xlsx file. */
export async function writeXlsx(
  book: Book,
  options: FileOptions,
  onProgress: (share: number) => void,
): Promise<Uint8Array> {
  // The browser's build must fetch its WebAssembly, which the bundler puts beside the script. Node's loads itself.
  const initialise: unknown = Reflect.get(xlsx, "default");
  if (typeof initialise === "function") await initialise().catch(() => refuse({ code: "partNotLoaded" }));

  const workbook = new xlsx.Workbook();
  const formats = new Map<string, xlsx.Format>();
  const formatOf = (style: Style = {}): xlsx.Format => {
    const key = JSON.stringify(style);
    const format = formats.get(key) ?? nativeFormat(style);
    formats.set(key, format);
    return format;
  };
  const rowCount = book.sheets.reduce((count, sheet) => count + sheet.rows.length, 0);
  let rowsDone = 0;
  for (const sheet of book.sheets) {
    const worksheet = workbook.addWorksheet().setName(sheet.name);
    setUpPage(worksheet, sheet, options.footer);
    for (const { row, column, rowCount, columnCount } of sheet.merges) {
      const format = formatOf(sheet.rows[row][column].style);
      worksheet.mergeRange(row, column, row + rowCount - 1, column + columnCount - 1, "", format);
    }
    sheet.rows.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        const style = startsLikeFormula(cell, options) ? { ...cell.style, quoted: true } : cell.style;
        const content = nativeContent(cell, options);
        // The general method knows a formula by its class's name, which minifying changes.
        const written =
          content instanceof xlsx.Formula
            ? worksheet.writeFormulaWithFormat(row, column, content, formatOf(style))
            : worksheet.writeWithFormat(row, column, content, formatOf(style));
        written.free();
      });
      if (rowsDone++ % 200 === 0) onProgress((0.7 * rowsDone) / rowCount);
    });
    for (const chart of sheet.charts) worksheet.insertChart(chart.row, 0, nativeChart(chart, book));
  }
  if (!options.valuesOnly)
    for (const name of DEFINED_NAMES) workbook.defineName(name, `=${formulaReference(book.addressOf(name))}`);
  workbook.setProperties(new xlsx.DocProperties().setTitle(options.title));
  return amend(workbook.saveToBufferSync(), book);
}

/** Such text is marked as quoted, so that it stays text even when someone edits its cell. */
function startsLikeFormula({ value, formula }: SheetCell, { valuesOnly }: FileOptions): boolean {
  return (valuesOnly || formula === undefined) && typeof value === "string" && /^[=+\-@]/.test(value);
}

function nativeContent({ value, formula }: SheetCell, { valuesOnly }: FileOptions): xlsx.ExcelData {
  const content = typeof value === "string" ? TEXT_MARK + shorten(value, LONGEST_TEXT) : value;
  if (formula === undefined || valuesOnly) return value === "" || content instanceof FormulaError ? undefined : content;
  return new xlsx.Formula(formula).setResult(storedResult(content));
}

function storedResult(result: SheetCell["value"]): string {
  if (result instanceof FormulaError) return result.message;
  // The file format reads _x0041_ as "A", and the writer guards against that in constants only.
  if (typeof result === "string") return result.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
  return String(result).toUpperCase();
}

function setUpPage(worksheet: xlsx.Worksheet, sheet: ReviewSheet, footer: string): void {
  const { hidden, onePage, frozen, printedRows = sheet.nextRow } = sheet.page;
  sheet.widths.forEach((width, column) => worksheet.setColumnWidthPixels(column, width));
  for (let row = 0; row < sheet.heights.length; row++)
    worksheet.setRowHeightPixels(row, sheet.heights[row] ?? ROW_HEIGHT);
  worksheet
    .setScreenGridlines(false)
    .setPaperSize(A4)
    .setMargins(0.4, 0.4, 0.4, 0.55, 0.2, 0.28)
    .setFooter(`&L${FOOTER_FONT}${footer}&C${FOOTER_FONT}&A&R${FOOTER_FONT}Page &P of &N`)
    .setPrintFitToPages(1, onePage ? 1 : 0)
    .setPrintCenterHorizontally(true);
  if (frozen) worksheet.setFreezePanes(frozen.rows, frozen.columns);
  // LibreOffice prints even a hidden sheet if it has a print area.
  if (hidden) worksheet.setHidden(true);
  else worksheet.setPrintArea(0, 0, printedRows - 1, sheet.widths.length - 1);
}
