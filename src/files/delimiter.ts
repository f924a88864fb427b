import Papa from "papaparse";
import { looksNumeric } from "../reading/table/numbers";

/** In order of preference. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE = { characters: 200_000, lines: 200 };

/** "#N/A" and "#1 brand" are values. */
export function isCommentLine(text: string = ""): boolean {
  return /^#+\s/.test(text);
}

/**
 * The delimiter that leaves the most text readable as numbers, and then the one that splits the most rows.
 * Counting fields alone would cut `1,5;2,5` at its decimal commas, and be misled by titles and ragged rows.
 */
export function guessDelimiter(text: string): string {
  const lines = text
    .slice(0, SAMPLE.characters)
    .split("\n")
    .filter((line) => line.trim() !== "");
  if (hasCommaHeader(lines.slice(0, SAMPLE.lines))) return ",";
  const sample = lines.filter((line) => !isCommentLine(line)).slice(0, SAMPLE.lines);
  const trials = DELIMITERS.map((delimiter) => {
    const rows = Papa.parse<string[]>(sample.join("\n"), { delimiter, newline: "\n" }).data;
    // A space may separate thousands, but a tab never does.
    const numbers = rows.flat().filter((field) => !field.includes("\t") && looksNumeric(field));
    return { delimiter, numeric: numbers.join("").length, split: rows.filter((row) => row.length > 1).length };
  });
  const [best] = trials.toSorted((a, b) => b.numeric - a.numeric || (a.numeric > 0 ? 0 : b.split - a.split));
  return best.delimiter;
}

/** Lines such as `1,32` are one column of decimals, unless the header above them has as many commas. */
function hasCommaHeader(lines: string[]): boolean {
  const first = lines.findIndex((line) => line.includes(",") && !line.includes("\t") && looksNumeric(line));
  const header = lines.slice(0, Math.max(first, 0)).findLast((line) => !looksNumeric(line));
  // A space after the comma marks one name, such as "ROI, TV".
  if (header === undefined || /[;\t]|, /.test(header)) return false;
  const [names, values] = Papa.parse<string[]>(`${header}\n${lines[first]}`, { delimiter: "," }).data;
  return names.length === values?.length;
}
