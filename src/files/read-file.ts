import { refuse } from "../refusal";
import { type CsvHints, readCsv } from "./csv";
import { type ImportedSheet, importedSheet, sizeOf } from "./imported-sheet";
import type { XlsxContent } from "./xlsx";

/** A browser's `File` is one. The size comes first, so that a file past the limit is never read. */
export interface NamedFile {
  name: string;
  size: number;
  arrayBuffer(): Promise<ArrayBufferLike>;
}

export interface FileContent extends XlsxContent {
  /** The largest visible sheet, which is likelier than the others to hold the table. */
  main: ImportedSheet;
}

const LARGEST_MEGABYTES = 200;

/** The sheets in a CSV or xlsx file. The readers are large, so each loads when it is first needed. */
export async function readFile(file: NamedFile): Promise<FileContent> {
  if (file.size > LARGEST_MEGABYTES * 1e6) refuse({ code: "fileTooLarge", megabytes: LARGEST_MEGABYTES });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const stem = file.name.replace(/\.[^.]*$/, "");
  if (!/\.xls[xm]$/i.test(file.name)) {
    const { textIn } = await import(/* webpackChunkName: "text-reader" */ "./text");
    const main = csvSheet(stem, textIn(bytes) ?? refuse({ code: "fileNotText" }));
    return { sheets: [main], main };
  }
  const { readXlsx } = await import(/* webpackChunkName: "xlsx-reader" */ "./xlsx");
  const content = readXlsx(bytes);
  const [main] = content.sheets.filter(({ hidden }) => !hidden).sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!main) refuse({ code: "workbookEmpty" });
  // A lone sheet is usually "Sheet1". The playground's own keeps its name, which its formulas use.
  if (content.sheets.length === 1 && !content.playground) Object.assign(main, { name: stem, tab: main.name });
  return { ...content, main };
}

/** The table in delimited text. */
export function csvSheet(name: string, text: string, hints?: CsvHints): ImportedSheet {
  const { rows, decimalCommas } = readCsv(text, hints);
  if (rows.length === 0) refuse({ code: "fileEmpty" });
  return { ...importedSheet(name, rows), decimalCommas };
}
