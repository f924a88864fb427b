import Papa from "papaparse";
import { refuse } from "../refusal";
import { type TypedTable, typedTable } from "./csv-values";
import { guessDelimiter, isCommentLine } from "./delimiter";
import { checkCellsSoFar } from "./imported-sheet";

/** Excel's way of naming the delimiter on the first line. */
const DELIMITER_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

/** What is known of the text from where it came or where it is going. */
export interface CsvHints {
  delimiter?: string;
  decimalCommas?: boolean;
}

/** The cells in delimited text, row for row. Titles and notes are kept, for the table reader to recognise. */
export function readCsv(text: string, hints: CsvHints = {}): TypedTable {
  const lines = text.replace(/\r\n?/g, "\n");
  const body = lines.replace(DELIMITER_LINE, "");
  const delimiter = DELIMITER_LINE.exec(lines)?.[1] ?? hints.delimiter ?? guessDelimiter(body);
  const fields = joinComments(split(body, delimiter), delimiter);
  // Files have semicolons because their commas are decimal.
  const hasSemicolons = delimiter === ";" && fields.some((row) => row.length > 1);
  return typedTable(fields, hasSemicolons || (hints.decimalCommas ?? false));
}

/** Rows of fields, without the empty fields and rows at the end. */
function split(text: string, delimiter: string): string[][] {
  const rows: string[][] = [];
  let [rowCount, columnCount] = [0, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // Fast mode splits the whole text before the first row, which delays a refusal.
    fastMode: false,
    step({ data: fields, errors }) {
      if (errors.length > 0) refuse({ code: "fileStrayQuote", row: rows.length + 1 });
      while (fields.at(-1)?.trim() === "") fields.pop();
      rows.push(fields);
      if (fields.length > 0) rowCount = rows.length;
      columnCount = Math.max(columnCount, fields.length);
      checkCellsSoFar(rowCount * columnCount);
    },
  });
  return rows.slice(0, rowCount);
}

/** Puts a comment back in one cell, so that numbers in it do not land among the draws. */
function joinComments(rows: string[][], delimiter: string): string[][] {
  const width = rows.reduce((widest, row) => (isCommentLine(row[0]) ? widest : Math.max(widest, row.length)), 0);
  // A row as wide as the table may be a header, such as "# of clicks".
  return rows.map((row) => (isCommentLine(row[0]) && row.length !== width ? [row.join(delimiter)] : row));
}
