import type { CellError } from "../reading/cells";

/** What a function may put in a cell. There is no null, because Excel would show it as 0. */
export type ResultCell = number | string | boolean | CellError;

export type ResultTable = ResultCell[][];

/** A number that was refused. Its reason goes in the row's last column. */
export const NOT_AVAILABLE: CellError = { error: "#N/A" };

/** Something that the user did not supply. */
export const NOT_SUPPLIED = "";

/** A result's columns in order: each header, with the cell that it shows for an item. */
export type Columns<Item> = Record<string, (item: Item) => ResultCell>;

/** A header row, then one row per item. */
export function tabulate<Item>(columns: Columns<Item>, items: Item[]): ResultTable {
  const cells = Object.values(columns);
  return [Object.keys(columns), ...items.map((item) => cells.map((cell) => cell(item)))];
}
