import Papa from "papaparse";
import { formatCount } from "../format";
import { refuse } from "../refusal";
import { typedRows } from "./csv-values";
import { guessDelimiter, isComment } from "./delimiter";
import { type ImportedCell, checkCellsSoFar } from "./imported-sheet";

/** Excel's way of naming the delimiter on the first line. */
const DELIMITER_LINE = /^"?sep=(.)"?[,;\t]*\n/i;

/** The cells in delimited text, row for row. Titles and notes are kept, for the table reader to recognise. */
export function readCsv(text: string, knownDelimiter?: string): ImportedCell[][] {
  const lines = text.replace(/\r\n?/g, "\n");
  const body = lines.replace(DELIMITER_LINE, "");
  const delimiter = DELIMITER_LINE.exec(lines)?.[1] ?? knownDelimiter ?? guessDelimiter(body);
  return typedRows(joinComments(split(body, delimiter), delimiter), delimiter);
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
      if (errors.length > 0)
        refuse(
          `Row ${formatCount(rows.length + 1)} has a misplaced or unclosed quote ("). Correct it, or export the table again.`,
        );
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
  const width = rows.reduce((widest, row) => (isComment(row[0]) ? widest : Math.max(widest, row.length)), 0);
  // A row as wide as the table may be a header, such as "# of clicks".
  return rows.map((row) => (isComment(row[0]) && row.length !== width ? [row.join(delimiter)] : row));
}
