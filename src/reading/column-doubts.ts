import { refuse } from "../refusal";
import type { ParsedColumn, RowsKind } from "./channel-rows";
import type { LabelledColumn } from "./table/labelled-table";
import { parseHeader, wordsBut } from "./vocabulary/header";
import type { Tag } from "./vocabulary/lexicon";

// What the readers of plans, limits, tests and events do about a column whose meaning is in doubt.

export function refuseUnclear(what: RowsKind, { id, label, holds }: ParsedColumn): never {
  refuse({ code: "columnUnclear", what, id, label, holds: holds === "words" ? "words" : "figures" });
}

/** The words of its header and its unit that have none of these tags. */
export function wordsLeftIn({ parsed, unit }: ParsedColumn, ...understood: Tag[]): string[] {
  return [parsed, parseHeader(unit)].flatMap((header) => wordsBut(header, ...understood));
}

export function differ(a: LabelledColumn, b: LabelledColumn): boolean {
  return a.cells.some((cell, row) => cell !== b.cells[row]);
}

/** Narrows the columns by each preference in turn, passing over one that none of them meets. */
export function preferred<Column>(columns: Column[], preferences: ((column: Column) => boolean)[]): Column[] {
  return preferences.reduce((left, isMet) => (left.some(isMet) ? left.filter(isMet) : left), columns);
}
