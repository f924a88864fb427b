import { parseNumberText } from "../../src/reading/table/number-text";
import { readNumbers } from "../../src/reading/table/numbers";
import { attempt, isRefused } from "../../src/refusal";

/** Says what to type instead, if the number will not do. */
export type NumberCheck = (value: number) => string | undefined;

export interface NumberTerms {
  check?: NumberCheck;
  /** Shown as a percentage, held as a fraction. */
  isPercent?: boolean;
  /** In money, `1,200` is twelve hundred. */
  isMoney?: boolean;
}

/** A value, which is undefined for an empty field; or why there is none, with the values that may have been meant. */
export type Entry = { value: number | undefined } | { objection: string; meant: number[] };

/** Reads a finished entry as a table's cell would be read. */
export function readEntry(typed: string, { check, isPercent, isMoney }: NumberTerms): Entry {
  // A mark with nothing after it changes no number.
  const text = typed.trim().replace(/(\d)[.,]$/, "$1");
  if (text === "") return { value: undefined };
  const parsed = parseNumberText(text);
  if (!parsed) return { objection: "Type a number.", meant: [] };
  const read = attempt(() => readNumbers([text], "", isMoney ? "money" : "any").values[0]);
  const numbers = isRefused(read) ? [parsed.values["."] ?? NaN, parsed.values[","] ?? NaN] : [read];
  const inPoints = isPercent && !parsed.unit;
  const readings = numbers.flatMap((number) => {
    const mayBeFraction = number !== 0 && Math.abs(number) < 1;
    return inPoints ? [...(mayBeFraction ? [number] : []), number / 100] : number;
  });
  const objections = readings.map((value) => (Number.isFinite(value) ? check?.(value) : "Type a number."));
  const meant = readings.filter((_, i) => !objections[i]);
  if (meant.length === 0) return { objection: objections[0] as string, meant };
  return readings.length === 1 ? { value: meant[0] } : { objection: "Did you mean:", meant };
}

/** Six digits, or a large amount to the cent. The value itself is never rounded. */
export function entryText(value: number, isPercent: boolean = false): string {
  const shown = isPercent ? value * 100 : value;
  return String(Number(Math.abs(shown) < 10_000 ? shown.toPrecision(6) : shown.toFixed(2)));
}
