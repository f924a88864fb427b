import type { Address } from "../../src/sheet-content";
import type { TableSettings } from "./settings";

/** A table is known by its first cell, so its settings outlast new rows and a fresh export pasted over it. */
export function placeOf([{ sheet, row, column }]: Address[]): string {
  return `${sheet}!${row},${column}`;
}

/** Where the settings for these cells are kept. Any part of a table shares them, or it would lose its benchmarks. */
export function settingsPlaceOf(areas: Address[], tables: Record<string, TableSettings>): string {
  const own = placeOf(areas);
  const touches = ({ area }: TableSettings): boolean => area !== undefined && areas.some((one) => overlap(one, area));
  return own in tables ? own : (Object.keys(tables).find((place) => touches(tables[place])) ?? own);
}

function overlap(a: Address, b: Address): boolean {
  return (
    a.sheet === b.sheet &&
    a.row < b.row + b.rowCount &&
    b.row < a.row + a.rowCount &&
    a.column < b.column + b.columnCount &&
    b.column < a.column + a.columnCount
  );
}
