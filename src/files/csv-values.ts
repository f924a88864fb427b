import { type DecimalMark, parseNumberText } from "../reading/table/number-text";
import { type DecimalPolicy, decimalPolicyOf, readNumbers } from "../reading/table/numbers";
import { attempt, isRefused } from "../refusal";
import type { ImportedCell } from "./imported-sheet";

export interface TypedTable {
  rows: ImportedCell[][];
  /** Whether its numbers were read with decimal commas. */
  decimalCommas: boolean;
}

const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(?:Z|\+00:00)?)?$/;
const ERROR = /^#(N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/;
/** Digits and separators alone. A leading zero or more than 15 digits in a row marks an id. */
const PLAIN = /^[-+−]?(?!0\d|\d{16,}$)[\d.,][\d.,'’\s]*(e[-+]?\d+)?$/i;
/** A number that means the same under either decimal mark. Most are, and they need no further parsing. */
const CLEAR = /^-?(0|[1-9]\d{0,14}|0[.,]\d+|[1-9]\d*[.,](\d\d?|\d{4,})|\d[.,]\d+e[-+]?\d\d?)$/i;
/** A number such as `1,320` or `$1.320`, whose one separator may mark decimals or thousands. */
const DOUBTFUL = /^[^\d.,]*[1-9]\d{0,2}[.,]\d{3}[^\d.,]*$/;
/** The rows that usually settle the decimal mark of a table with no doubtful number in it. */
const SAMPLE_ROWS = 200;

/**
 * Turns fields into values, under the table reader's decimal policy. What is in doubt stays text, for that reader
 * to settle or refuse. `expectCommas` says that a comma is decimal where the numbers themselves prove nothing.
 */
export function typedTable(fields: string[][], expectCommas: boolean): TypedTable {
  const doubtful = new Set<number>();
  let hasDoubtfulComma = false;
  const rows = fields.map((row) =>
    row.map((field, column) => {
      if (!DOUBTFUL.test(field) || !parseNumberText(field)) return valueOf(field);
      doubtful.add(column);
      hasDoubtfulComma ||= field.includes(",");
      return field;
    }),
  );
  const proven = decimalPolicyOf(doubtful.size > 0 ? fields : fields.slice(0, SAMPLE_ROWS));
  const policy = proven ?? customaryMark(expectCommas, hasDoubtfulComma);
  for (const column of doubtful) settleColumn(rows, fields, column, policy);
  return { rows, decimalCommas: policy === "," };
}

/** A separator that goes against what is expected could be either. */
function customaryMark(expectCommas: boolean, hasDoubtfulComma: boolean): DecimalMark | undefined {
  if (expectCommas !== hasDoubtfulComma) return undefined;
  return expectCommas ? "," : ".";
}

function settleColumn(rows: ImportedCell[][], fields: string[][], column: number, policy: DecimalPolicy): void {
  const texts = fields.map((row) => row[column] ?? "");
  const isKnown = policy === "." || policy === "," || decimalPolicyOf([texts]) !== undefined;
  const numbers = isKnown ? attempt(() => readNumbers(texts, "", "any", () => policy)) : undefined;
  texts.forEach((text, row) => {
    if (!numbers || isRefused(numbers)) {
      // The column's other numbers are the evidence that the table reader needs.
      if (typeof rows[row][column] === "number" && /[.,]/.test(text)) rows[row][column] = text;
    } else if (DOUBTFUL.test(text) && needsSettling(text, numbers.values[row])) rows[row][column] = numbers.values[row];
  });
}

/** An amount keeps its currency sign, unless the sign alone would later suggest another value than the table does. */
function needsSettling(text: string, value: number): boolean {
  const { values, likelyMark, unit } = parseNumberText(text) ?? {};
  if (!values || unit) return false;
  return PLAIN.test(text.trim()) || (likelyMark !== undefined && values[likelyMark] !== value);
}

function valueOf(field: string): ImportedCell {
  const text = field.trim();
  if (CLEAR.test(text)) return Number(text.replace(",", "."));
  if (text === "") return null;
  const number = PLAIN.test(text) ? parseNumberText(text)?.values : undefined;
  if (number) {
    const [value, ...others] = new Set(Object.values(number));
    return others.length === 0 ? value : field;
  }
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return ERROR.test(text) ? { error: text } : (isoDate(text) ?? field);
}

function isoDate(text: string): Date | undefined {
  const [, day, time = "00:00"] = ISO_DATE.exec(text) ?? [];
  // Serial numbers are wrong before March 1900.
  if (!day || day < "1900-03") return undefined;
  const date = new Date(`${day}T${time}Z`);
  // JavaScript reads 30 February as a day in March.
  return date.toJSON()?.startsWith(day) ? date : undefined;
}
