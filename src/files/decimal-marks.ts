import { type DecimalMark, type NumberText, parseNumberText } from "../reading/number-text";
import { provenMark, readNumbers } from "../reading/numbers";
import { attempt, isRefused } from "../refusal";

type Counts = Record<DecimalMark, number>;

interface Evidence {
  /** Numbers that can only be read with each decimal mark. */
  proofs: Counts;
  /** Numbers such as `1,320` that can be read either way, by the separator in them. */
  doubts: Counts;
}

/** Digits and separators alone. A leading zero or more than 15 digits in a row marks an id. */
const PLAIN = /^[-+−]?(?!0\d|\d{16,}$)[\d.,][\d.,'’\s]*(e[-+]?\d+)?$/i;
const WHOLE = /^-?(0|[1-9]\d{0,14})$/;
/** A number whose one separator cannot mark thousands. Most are, and they need no further parsing. */
const DECIMAL = /^-?(0[.,]\d+|[1-9]\d*[.,](\d\d?|\d{4,}))$/;
/** A mark with this many times the other's proofs wins, so one "version 1.2" in a title cannot unsettle a file. */
const DECISIVE = 10;

/** A whole number as it is, or the ways to read any other plain number. */
export function plainNumber(text: string): number | NumberText | undefined {
  if (WHOLE.test(text)) return Number(text);
  if (!DECIMAL.test(text)) return PLAIN.test(text) ? parseNumberText(text) : undefined;
  return {
    values: text.includes(",") ? { ",": Number(text.replace(",", ".")) } : { ".": Number(text) },
    grouped: false,
  };
}

/**
 * Each column's decimal mark. The column settles whether `1,320` is 1.32 or 1320, then the whole file, and then
 * the delimiter. It is undefined where doubt remains.
 */
export function decimalMarks(rows: string[][], delimiter: string): (DecimalMark | undefined)[] {
  const { file, columns } = gatherEvidence(rows);
  const hasDelimiter = rows.some((row) => row.length > 1);
  const fileMark = markOf(file.proofs, customaryMark(hasDelimiter ? delimiter : "", file.doubts));
  return columns.map(({ proofs, doubts }, column) => {
    const mark = markOf(proofs, fileMark);
    const readsThousands = mark && proofs[mark] > 0 && doubts[mark === "." ? "," : "."] > 0;
    if (!readsThousands) return mark;
    // The table reader distrusts a lone 1,320 among small numbers, but can only do so while the column is text.
    const fields = rows.map((row) => row[column] ?? null);
    return isRefused(attempt(() => readNumbers(fields, ""))) ? undefined : mark;
  });
}

function gatherEvidence(rows: string[][]): { file: Evidence; columns: Evidence[] } {
  const none = (): Evidence => ({ proofs: { ".": 0, ",": 0 }, doubts: { ".": 0, ",": 0 } });
  const file = none();
  const columns: Evidence[] = [];
  for (const row of rows) {
    row.forEach((field, i) => {
      const column = (columns[i] ??= none());
      const number = plainNumber(field.trim());
      if (typeof number !== "object" || number.values["."] === number.values[","]) return;
      const proven = provenMark(number);
      const kind = proven ? "proofs" : "doubts";
      const mark = proven ?? (field.includes(",") ? "," : ".");
      column[kind][mark]++;
      file[kind][mark]++;
    });
  }
  return { file, columns };
}

/** Files have semicolons because their commas are decimal. Elsewhere a comma among digits could be either. */
function customaryMark(delimiter: string, doubts: Counts): DecimalMark | undefined {
  if (delimiter === ";") return doubts[","] > 0 ? "," : undefined;
  return doubts[","] > 0 ? undefined : ".";
}

function markOf({ ".": points, ",": commas }: Counts, withoutProof: DecimalMark | undefined): DecimalMark | undefined {
  if (points + commas === 0) return withoutProof;
  if (points >= DECISIVE * commas) return ".";
  return commas >= DECISIVE * points ? "," : undefined;
}
