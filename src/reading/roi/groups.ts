import { type Cell, isError, isMissing, keyOf, textOf } from "../cells";
import { channelKey } from "./channel-names";
import type { Column, Sheet } from "./columns";

export interface Group {
  /** As first typed. Empty for the rows that have none. */
  name: string;
  rows: number[];
}

/** Gathers the rows of each distinct value, in order of first appearance. */
export function groupRows(cells: Cell[], keyFor: (cell: Cell) => string = keyOf): Group[] {
  const byKey = new Map<string, Group>();
  const byCell = new Map<Cell, Group>();
  cells.forEach((cell, row) => {
    let group = byCell.get(cell);
    if (!group) {
      const key = keyFor(cell);
      group = byKey.get(key) ?? { name: key === "" ? "" : textOf(cell), rows: [] };
      byKey.set(key, group);
      byCell.set(cell, group);
    }
    group.rows.push(row);
  });
  return [...byKey.values()];
}

/** The rows of each channel. `roi[TV]` and `beta[TV]` stay apart. */
export function groupByChannel(sheet: Sheet, names: Column | undefined): Group[] {
  if (!names) return [{ name: "", rows: sheet.positions.map((_, row) => row) }];
  const isNameless = (cell: Cell): boolean => isMissing(cell) || isError(cell) || (cell === 0 && sheet.blanksMayBeZero);
  return groupRows(names.cells, (cell) => (isNameless(cell) ? "" : `${keyOf(cell)} ${channelKey(cell)}`));
}

/** pandas writes a repeated label once, and leaves the cells under it empty. */
export function fillDown(sheet: Sheet, labels: (Column | undefined)[]): Sheet {
  const columns = sheet.columns.map((column) => {
    if (!labels.includes(column)) return column;
    let above: Cell = null;
    return { ...column, cells: column.cells.map((cell) => (above = isMissing(cell) || cell === 0 ? above : cell)) };
  });
  return { ...sheet, columns };
}
