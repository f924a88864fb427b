import { type Unzipped, strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { columnIndex } from "../references";
import { Refusal, refuse } from "../refusal";
import { isoDate } from "./csv-values";
import { type ImportedCell, checkCellsSoFar } from "./imported-sheet";

export interface XlsxSheet {
  name: string;
  rows: ImportedCell[][];
}

const LARGEST_UNPACKED_MEGABYTES = 400;
const WORKSHEET = /^xl\/worksheets\/[^/]+\.xml$/;
/** A cell with content: its tag's prefix, its attributes and what it holds. */
const CELL = /<(\w+:|)c(\s[^>]*[^/>])>(.*?)<\/\1c>/gs;
/** A private-use character, which marks the text that stands in for an error. */
const ERROR_MARK = "\uf8f0";

/** The values on every sheet that has any. A formula gives its saved result. */
export async function readXlsx(bytes: Uint8Array): Promise<XlsxSheet[]> {
  try {
    const sheets = await readXlsxFile(repack(unpack(bytes)).slice().buffer, { trim: false });
    const filled = sheets.filter(({ data }) => data.length > 0);
    if (filled.length === 0) refuse("Its sheets are empty. Check that it is the right workbook.");
    return filled.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(importedCell)) }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse("It is damaged, has a password or is not an xlsx workbook. Save it again as xlsx, with no password.");
  }
}

function unpack(bytes: Uint8Array): Unzipped {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > LARGEST_UNPACKED_MEGABYTES * 1e6)
        refuse(`Unpacked, it is over the playground's limit of ${LARGEST_UNPACKED_MEGABYTES} MB. Keep only the table.`);
      return true;
    },
  });
}

/** read-excel-file reads an error as an empty cell, which would be skipped in silence, so errors become marked text. */
function repack(files: Unzipped): Uint8Array {
  let cells = 0;
  for (const path of Object.keys(files).filter((name) => WORKSHEET.test(name))) {
    const xml = strFromU8(files[path]);
    cells += checkedSize(xml, cells);
    if (/\st=["']e["']/.test(xml)) files[path] = strToU8(xml.replace(CELL, markError));
  }
  return zipSync(files, { level: 0 });
}

/** The size of the rectangle from A1 to the last value. */
function checkedSize(xml: string, cellsBefore: number): number {
  let [rowCount, columnCount] = [0, 0];
  for (const [, , attributes, content] of xml.matchAll(CELL)) {
    const [, letters = "", digits = ""] = /\sr=["']([A-Z]+)(\d+)/.exec(attributes) ?? [];
    if (/<(\w+:)?f\b/.test(content) && !/<(\w+:)?v\b[^>]*>[^<]/.test(content) && !/\st=["']str/.test(attributes))
      refuse(`The formula in ${letters}${digits} has no saved result. Open the workbook in Excel and save it again.`);
    if (content === "") continue;
    rowCount = Math.max(rowCount, Number(digits));
    columnCount = Math.max(columnCount, columnIndex(letters) + 1);
    checkCellsSoFar(cellsBefore + rowCount * columnCount);
  }
  return rowCount * columnCount;
}

function markError(cell: string, prefix: string, attributes: string, content: string): string {
  const asText = attributes.replace(/(\st=["'])e(?=["'])/, "$1str");
  if (asText === attributes) return cell;
  const code = /<(?:\w+:)?v\b[^>]*>([^<]+)/.exec(content)?.[1] ?? "#N/A";
  return `<${prefix}c${asText}><${prefix}v>${ERROR_MARK}${code}</${prefix}v></${prefix}c>`;
}

function importedCell(value: unknown): ImportedCell {
  if (typeof value !== "string") return value as ImportedCell;
  return value.startsWith(ERROR_MARK) ? { error: value.slice(1) } : (isoDate(value) ?? value);
}
