import type { Address, Area } from "./sheet-content";

const LONGEST_SHEET_NAME = 31;

/** 0 is "A" and 26 is "AA". */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** The inverse of `columnLetters`. */
export function columnIndex(letters: string): number {
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** "B2:B4001", or "$B$2:$B$4001" when absolute. */
export function areaReference(
  { row, column, rowCount, columnCount }: Area,
  kind: "relative" | "absolute" = "relative",
): string {
  const pin = kind === "absolute" ? "$" : "";
  const cell = (r: number, c: number): string => `${pin}${columnLetters(c)}${pin}${r + 1}`;
  const first = cell(row, column);
  return rowCount * columnCount === 1 ? first : `${first}:${cell(row + rowCount - 1, column + columnCount - 1)}`;
}

/** The address, for formulas to refer to by a defined name, so that they follow the name as its table grows. */
export function namedAddress(address: Address, name: string): Address {
  return { ...address, definedName: { name, cells: describeAddress(address) } };
}

/** The address as a formula needs it: its defined name, or "'Q3 draws'!$B$2:$B$4001". */
export function formulaReference(address: Address): string {
  // An address made from a named one, such as one column of it, is not what the name stands for.
  if (address.definedName?.cells === describeAddress(address)) return address.definedName.name;
  return `'${address.sheet.replaceAll("'", "''")}'!${areaReference(address, "absolute")}`;
}

/** The address as a person reads it: "Q3 draws!B2:B4001". */
export function describeAddress(address: Address): string {
  return `${address.sheet}!${areaReference(address)}`;
}

/** The nearest name to `wish` that Excel allows and that is not `taken`. */
export function freeSheetName(wish: string, taken: string[]): string {
  const used = new Set([...taken, "History"].map((name) => name.toLowerCase()));
  const legal = wish.replace(/[\\/?*[\]:\p{Cc}]/gu, " ").replace(/^[\s']+/, "") || "Sheet";
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? "" : ` (${copy})`;
    const name = legal.slice(0, LONGEST_SHEET_NAME - suffix.length).replace(/[\s'\ud800-\udbff]+$/, "") + suffix;
    if (!used.has(name.toLowerCase())) return name;
  }
}
