import type { CellError } from "../reading/cells";
import type { Columns, ValueIn } from "./columns/column";

/** What a function may put in a cell. There is no null, because Excel would show it as 0. */
export type ResultCell = number | string | boolean | CellError;

export type ResultTable = ResultCell[][];

/** A number that was refused. Its reason goes in the row's last column. */
export const NOT_AVAILABLE: CellError = { error: "#N/A" };

/** Something that the user did not supply. */
export const NOT_SUPPLIED = "";

/** A cell for each column. Undefined is something that was not supplied. */
export type Row<Some extends Columns> = { [Key in keyof Some]: ValueIn<Some[Key]> | CellError | undefined };

/** A row with nothing in it, or with nothing available, to lay the cells that are known over. */
export function blankRow<Some extends Columns>(columns: Some, cell?: CellError): Row<Some> {
  return Object.fromEntries(Object.keys(columns).map((key) => [key, cell])) as Row<Some>;
}

/** A header row, then one row per item. */
export function tabulate<Some extends Columns, Item>(
  columns: Some,
  items: Item[],
  rowOf: (item: Item, index: number) => Row<NoInfer<Some>>,
): ResultTable {
  const keys = Object.keys(columns);
  return [
    keys.map((key) => columns[key].header),
    ...items.map(rowOf).map((row) => keys.map((key) => (row[key] ?? NOT_SUPPLIED) as ResultCell)),
  ];
}
