import type { DecimalMark } from "../reading/number-text";
import { decimalMarks, plainNumber } from "./decimal-marks";
import type { ImportedCell } from "./imported-sheet";

const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(?:Z|\+00:00)?)?$/;
const ERROR = /^#(N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/;

/** Turns fields into values. What is in doubt stays text, for the table reader to settle or refuse. */
export function typedRows(rows: string[][], delimiter: string): ImportedCell[][] {
  const marks = decimalMarks(rows, delimiter);
  return rows.map((row) => row.map((field, column) => valueOf(field, marks[column])));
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
