import type { CellError } from "../reading/cells";
import type { Columns, ValueIn } from "./columns/column";

/** What a function may put in a cell. There is no null, because Excel would show it as 0. */
export type ResultCell = number | string | boolean | CellError;

/** A figure, unless it was refused or not supplied. */
export type FigureCell = number | CellError | undefined;

export type ResultTable = ResultCell[][];

/** A number that was refused. Its reason goes in the row's last column. */
export const NOT_AVAILABLE: CellError = { error: "#N/A" };

/** Something that the user did not supply. */
export const NOT_SUPPLIED = "";

/** What each column shows for an item. Undefined is something that was not supplied. */
export type Cells<Some extends Columns, Item> = {
  [Key in keyof Some]: (item: Item) => ValueIn<Some[Key]> | CellError | undefined;
};

/** A header row, then one row per item. */
export function tabulate<Some extends Columns, Item>(
  columns: Some,
  items: Item[],
  cells: Cells<Some, NoInfer<Item>>,
): ResultTable {
  const keys = Object.keys(columns);
  return [
    keys.map((key) => columns[key].header),
    ...items.map((item) => keys.map((key) => (cells[key](item) ?? NOT_SUPPLIED) as ResultCell)),
  ];
}
