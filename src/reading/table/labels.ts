import { type Cell, isNonZero } from "../cells";
import { UNIT_TAGS, isOnly, parseHeader } from "../vocabulary/header";
import { looksNumeric } from "./numbers";

const TOTAL_WORD =
  "(grand|sub|sous)?[\\s._-]*(totals?|totale|totales|totaal|totalt|totaux)|(zwischen|gesamt)?summe|gesamt|insgesamt";
const TOTAL = new RegExp(
  `^\\s*(${TOTAL_WORD}|sum|suma|somme|overall|gesamtergebnis)([\\s_]+(all|paid|media|marketing|channels|g[eé]n[eé]ral))*\\s*(\\(.*\\))?\\s*:?\\s*$`,
  "i",
);
const ENDS_IN_TOTAL = new RegExp(`[\\s_(:–-](${TOTAL_WORD}|ergebnis)\\)?\\s*:?\\s*$`, "i");
const STARTS_WITH_TOTAL = new RegExp(`^\\s*(${TOTAL_WORD}|sum of|all)[\\s_:(–-]`, "i");
const STATISTIC = /^\s*(sum|summe|gesamt|average|avg|mean|median|min(imum)?|max(imum)?|count|sd|std|stdev|ytd)\b/i;
const NOTE = /^\s*(sources?|notes?)\b|^\*|:\s*$/i;
/** Stricter than NOTE, because "Source marketing" or "*TV" beside a number is a channel. */
const VALUE_LABEL = /^\s*(sources?|notes?)\s*(:|$)|^\*\s|:\s*$/i;
/** Units that say nothing of size. */
const PLAIN_UNIT = /^\s*([([][^\d]*[)\]]|-|ratio|roi|roas|units?|text)\s*$/i;
const INFINITY = /^\s*[+-]?\s*(inf(inity)?|∞)\s*$/i;

/** A total and nothing else. "Total TV" is not one, because it may be a name. */
export function isTotalLabel(text: string): boolean {
  return TOTAL.test(text) || /\b(sub-?total|sous-total|zwischensumme)\b/i.test(text);
}

/** "Digital total" is likely to be a subtotal. "Total Sports" is one only if its figures show it. */
export function subtotalLikelihood(text: string): "likely" | "possible" | undefined {
  return ENDS_IN_TOTAL.test(text) ? "likely" : STARTS_WITH_TOTAL.test(text) ? "possible" : undefined;
}

/** "Q1 total" or "Average". It could be a name too, so it counts only where a date or a number belongs. */
export function isSummaryLabel(text: string): boolean {
  return STATISTIC.test(text) || /\b(grand ?|sub[- ]?)?totals?\b/i.test(text);
}

/** "Source", "* provisional" or anything that ends in a colon. */
export function isNoteLabel(cell: Cell): boolean {
  return typeof cell === "string" && NOTE.test(cell);
}

/** A row of nothing but labels, each with its value, such as `Exported: | 45500`. */
export function isLabelledValues(row: Cell[]): boolean {
  const first = row.find(isNonZero);
  if (typeof first !== "string" || !VALUE_LABEL.test(first)) return false;
  return row.filter(isNonZero).every((cell, i) => i % 2 === 1 || (typeof cell === "string" && !looksNumeric(cell)));
}

/** A row such as `USD | % | (ratio)`, which people put under the headers. */
export function isUnitsRow(row: Cell[]): boolean {
  const filled = row.filter(isNonZero);
  const units = /^(units?|einheit|unité|unidad):?$/i.test(String(filled[0])) ? filled.slice(1) : filled;
  const isUnit = (cell: Cell): boolean =>
    typeof cell === "string" && (PLAIN_UNIT.test(cell) || isOnly(parseHeader(cell), UNIT_TAGS, "filler", "rate"));
  return units.length > 0 && units.every(isUnit);
}

/** Beside numbers that run across the sheet, a row that only says something about them. */
export function isCaption(row: Cell[]): boolean {
  const filled = row.filter(isNonZero);
  return (
    isLabelledValues(row) ||
    (filled.length <= 6 && filled.every((cell) => typeof cell === "string" && !looksNumeric(cell)))
  );
}

/**
 * Whether the text at `index`, which follows a column's last number, is a note. Text that starts like a number may
 * be a damaged one, and so may one word in the very next cell.
 */
export function isFootnote(cells: Cell[], index: number): boolean {
  const cell = cells[index];
  if (typeof cell !== "string" || !/^\s*[\p{L}*(]/u.test(cell) || isInfinity(cell)) return false;
  const above = cells[index - 1] ?? null;
  return /\S\s+\S/.test(cell) || isNoteLabel(cell) || above === 0 || !looksNumeric(above);
}

/** How R and Python write a ratio whose denominator is 0. It is a failed number, and no header or note. */
export function isInfinity(text: string): boolean {
  return INFINITY.test(text);
}

/** A quick test that most names fail. Every total's and every summary's label passes it. */
export function mayNameTotal(text: string): boolean {
  return /tota|s[uo]m|gesamt|all|ergebnis/i.test(text) || STATISTIC.test(text);
}
