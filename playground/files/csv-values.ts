import { type DecimalMark, type NumberText, parseNumberText } from "../../src/reading/number-text";
import { provenMark } from "../../src/reading/numbers";
import type { ImportedCell } from "./imported-sheet";

/** How many numbers can only be read with each decimal mark. */
type Proofs = Record<DecimalMark, number>;

/** Digits and separators alone. A leading zero or more than 15 digits in a row marks an id. */
const PLAIN = /^[-+−]?(?!0\d|\d{16,}$)[\d.,][\d.,'’\s]*(e[-+]?\d+)?$/i;
const WHOLE = /^-?(0|[1-9]\d{0,14})$/;
/** A number whose one separator cannot mark thousands. Most are, and they need no further parsing. */
const DECIMAL = /^-?(0[.,]\d+|[1-9]\d*[.,](\d\d?|\d{4,}))$/;
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(?:Z|\+00:00)?)?$/;
const ERROR = /^#(N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/;
/** A mark with this many times the other's proofs wins, so one "version 1.2" in a title cannot unsettle a file. */
const DECISIVE = 10;

/**
 * Turns fields into values. Whether `1,320` is 1.32 or 1320 is settled by its column, then by the whole file, then by
 * the delimiter. What stays in doubt stays text, for the table reader to settle or refuse.
 */
export function typedRows(rows: string[][], delimiter: string): ImportedCell[][] {
  const columns: Proofs[] = [];
  const file: Proofs = { ".": 0, ",": 0 };
  let hasDoubtfulComma = false;
  for (const row of rows) {
    row.forEach((field, column) => {
      const proofs = (columns[column] ??= { ".": 0, ",": 0 });
      const number = plainNumber(field.trim());
      const mark = typeof number === "object" && provenMark(number);
      if (mark) {
        proofs[mark]++;
        file[mark]++;
      } else if (typeof number === "object" && field.includes(",")) hasDoubtfulComma = true;
    });
  }
  const hasFields = rows.some((row) => row.length > 1);
  const fileMark = markOf(file, customaryMark(hasFields ? delimiter : "", hasDoubtfulComma));
  const marks = columns.map((proofs) => markOf(proofs, fileMark));
  return rows.map((row) => row.map((field, column) => valueOf(field, marks[column])));
}

/** Files have semicolons because their commas are decimal. Elsewhere a comma among digits could be either. */
function customaryMark(delimiter: string, hasDoubtfulComma: boolean): DecimalMark | undefined {
  if (delimiter === ";") return hasDoubtfulComma ? "," : undefined;
  return hasDoubtfulComma ? undefined : ".";
}

function markOf({ ".": points, ",": commas }: Proofs, withoutProof: DecimalMark | undefined): DecimalMark | undefined {
  if (points + commas === 0) return withoutProof;
  if (points >= DECISIVE * commas) return ".";
  return commas >= DECISIVE * points ? "," : undefined;
}

/** A whole number as it is, or the ways to read any other plain number. */
function plainNumber(text: string): number | NumberText | undefined {
  if (WHOLE.test(text)) return Number(text);
  if (!DECIMAL.test(text)) return PLAIN.test(text) ? parseNumberText(text) : undefined;
  return {
    values: text.includes(",") ? { ",": Number(text.replace(",", ".")) } : { ".": Number(text) },
    grouped: false,
  };
}

function valueOf(field: string, mark: DecimalMark | undefined): ImportedCell {
  const text = field.trim();
  const number = plainNumber(text);
  if (typeof number === "number") return number;
  if (number)
    return (number.values["."] === number.values[","] ? number.values["."] : mark && number.values[mark]) ?? field;
  if (text === "") return null;
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return ERROR.test(text) ? { error: text } : (isoDate(text) ?? field);
}

export function isoDate(text: string): Date | undefined {
  const [, day, time = "00:00"] = ISO_DATE.exec(text) ?? [];
  // Serial numbers are wrong before March 1900.
  if (!day || day < "1900-03") return undefined;
  const date = new Date(`${day}T${time}Z`);
  // JavaScript reads 30 February as a day in March.
  return date.toJSON()?.startsWith(day) ? date : undefined;
}
