import { checkLimit } from "../limits";
import { type Cell, type Table, tableOf } from "../reading/cells";
import { refuse } from "../refusal";
import type { Options, Rows } from "./options";

/** Rows that know the sheet or file from which they came, so that a message can name it. */
export type NamedRows = Rows & { sheet?: string };

/** A rectangle of cells, copied, since a table's reading is remembered and the caller may change theirs. */
export function tableFrom(rows: NamedRows, name: string): Table {
  if (!Array.isArray(rows) || !rows.every(Array.isArray)) refuse({ code: "notRows", name });
  const width = rows.reduce((widest: number, row) => Math.max(widest, row.length), 1);
  checkLimit("cells", rows.length * width);
  const grid = Array.from(rows, (row = []) => {
    const cells: Cell[] = [];
    for (let i = 0; i < width; i++) cells.push(cellFrom(row.at(i), name));
    return cells;
  });
  return { ...tableOf(grid), origin: { sheet: (rows as NamedRows).sheet ?? name, row: 0, column: 0 } };
}

/** The same for an option that takes one table or several. */
export function tablesFrom(given: Options["details"], name: string): Table[] {
  if (given === undefined) return [];
  const areSeveral =
    Array.isArray(given) && given.every((each: unknown) => Array.isArray(each) && Array.isArray(each[0]));
  return ((areSeveral ? given : [given]) as Rows[]).map((rows) => tableFrom(rows, name));
}

function cellFrom(value: unknown, name: string): Cell {
  // NaN and Infinity are read as they would be from a file.
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value).replace("Infinity", "Inf");
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (value === null || value === undefined) return null;
  if (typeof value === "bigint") return Number(value);
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? { error: "#VALUE!" };
  return typeof value === "object" && "error" in value
    ? { error: String(value.error) }
    : refuse({ code: "notRows", name });
}
