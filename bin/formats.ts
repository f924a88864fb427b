import Papa from "papaparse";
import { isError } from "../src/reading/cells";
import type { ResultCell } from "../src/reporting/result-table";
import { UNPRINTABLE, printable } from "./terminal";

/** A spreadsheet would run a field that starts like this, so it gets an apostrophe in front. */
const LIKE_A_FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Numbers keep all their digits. */
export function csvOf(rows: (ResultCell | null)[][]): string {
  const fields = rows.map((row) =>
    row.map((cell) => {
      if (typeof cell === "boolean") return String(cell).toUpperCase();
      return isError(cell) ? cell.error : typeof cell === "string" ? printable(cell) : cell;
    }),
  );
  // Where Excel splits on semicolons, one in an unquoted name would start a cell of its own.
  const quotes = (field: unknown): boolean => typeof field === "string" && field.includes(";");
  return Papa.unparse(fields, { escapeFormulae: LIKE_A_FORMULA, quotes, newline: "\n" });
}

/** Names stay exactly as they were, with whatever a terminal would act on escaped. */
export function jsonOf(records: object[]): string {
  return JSON.stringify(records, null, 2).replace(UNPRINTABLE, (character) =>
    character === "\n" ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Without a byte order mark, Excel reads a CSV file's accents in the machine's own encoding. */
export function markedAsUnicode(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
