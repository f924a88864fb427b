import { refuse } from "../refusal";
import { readCsv } from "./csv";
import { type ImportedSheet, importedSheet } from "./imported-sheet";

const LARGEST_MEGABYTES = 200;
const NOT_UTF8 = 'It is not UTF-8 text. Open it in your spreadsheet program and save it as "CSV UTF-8" or as xlsx.';

/** The sheets in a CSV or xlsx file. */
export async function readFile(file: File): Promise<ImportedSheet[]> {
  if (file.size > LARGEST_MEGABYTES * 1e6)
    refuse(`It is over the playground's limit of ${LARGEST_MEGABYTES} MB. Keep only the table, or fewer rows of it.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const stem = file.name.replace(/\.[^.]*$/, "");
  if (!/\.xls[xm]$/i.test(file.name)) return [importedSheet(stem, readCsv(decode(bytes)))];
  const { readXlsx } = await import(/* webpackChunkName: "xlsx-reader" */ "./xlsx");
  const sheets = await readXlsx(bytes);
  return sheets.map(({ name, rows }) => importedSheet(sheets.length === 1 ? stem : name, rows));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse(NOT_UTF8);
  }
}
