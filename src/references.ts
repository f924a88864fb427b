import type { Address, Area } from "./sheet-content";

export const SHEET_SIZE = { rows: 1_048_576, columns: 16_384 };
const LONGEST_SHEET_NAME = 31;

/** A name without quotes holds nothing that could join it to another reference, in any language's notation. */
const REFERENCE = /^=?(?:('(?:[^']|'')+'|[^'!#,;()[\]+*/&-]+)!)?([$\w]+(?::[$\w]+)?)$/;
const CORNER = /^\$?([A-Z]{1,3})?\$?([1-9]\d*)?$/;

/** 0 is "A" and 26 is "AA". */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** The inverse of `columnLetters`. */
function columnIndex(letters: string): number {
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
  return `${quotedSheet(address.sheet)}!${areaReference(address, "absolute")}`;
}

export function quotedSheet(name: string): string {
  return `'${name.replaceAll("'", "''")}'`;
}

/** The inverse of `quotedSheet`. A name without quotes stays as it is. */
export function unquotedSheet(text: string): string {
  return text.startsWith("'") ? text.slice(1, -1).replaceAll("''", "'") : text;
}

/** The two parts of a reference to one block of cells. Undefined for several blocks, deleted cells or a calculation. */
export function splitReference(formula: string): { sheet?: string; cells: string } | undefined {
  const [, sheet, cells] = REFERENCE.exec(formula) ?? [];
  return cells ? { sheet: sheet && unquotedSheet(sheet), cells } : undefined;
}

/** Reads "B2", "$B$2:$C$9", "B:C" or "2:5". Undefined for anything else. */
export function parseArea(cells: string): Area | undefined {
  const corners = cells
    .toUpperCase()
    .split(":")
    .map((corner) => CORNER.exec(corner) ?? []);
  const [[, left, top], [, right, bottom] = corners[0]] = corners;
  const isWhole = corners.length === 2 ? (left || top) && !left === !right && !top === !bottom : left && top;
  if (!isWhole || corners.length > 2) return undefined;
  const rows = top ? [Number(top) - 1, Number(bottom) - 1] : [0, SHEET_SIZE.rows - 1];
  const columns = left ? [left, right].map(columnIndex) : [0, SHEET_SIZE.columns - 1];
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  return { row, column, rowCount: Math.max(...rows) - row + 1, columnCount: Math.max(...columns) - column + 1 };
}

/** Reads a formula's reference to one block of cells, such as "'Q3 draws'!$B$2:$B$9" or "B:B". */
export function parseReference(formula: string): { sheet?: string; area: Area } | undefined {
  const { sheet, cells = "" } = splitReference(formula) ?? {};
  const area = parseArea(cells);
  return area && { sheet, area };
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
