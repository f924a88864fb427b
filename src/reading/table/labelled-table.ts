import type { Place } from "../../place";
import { areaReference } from "../../references";
import type { Message } from "../../refusal";
import type { Cell, Table } from "../cells";
import type { DecimalPolicy } from "./numbers";

export interface LabelledColumn {
  /** Names the column in saved choices, and stays the same when the table moves. */
  id: string;
  /** Null when the header is empty. */
  header: Cell;
  /** The header as typed, or the column's place when it has none. */
  label: string;
  /** What a row of units under the header says of it, or "". */
  unit: string;
  /** What the last total row holds in it. */
  total?: Cell;
  /** What its figures are multiplied by when they are read as money. */
  scale?: number;
  /** The part of that which is a rate of exchange, and so holds for a cell with a scale of its own too. */
  exchange?: number;
  /** Where it stands in the range, from 1. */
  position: number;
  /** One for each row of data. */
  cells: Cell[];
  /** Where its cells stand, if they were gathered from other rows than the table's. */
  positions?: number[];
}

/** A table with its header found, and its titles, notes and totals set aside. */
export interface LabelledTable<Column extends LabelledColumn = LabelledColumn> extends Omit<Table, "rows"> {
  /** Those that have a header or hold something. */
  columns: Column[];
  /** Where each row of data stands in the range, from 1. */
  positions: number[];
  /** True when the range runs the other way, so that a row here is one of its columns. */
  isTurned: boolean;
  /** The filled cells of each comment and each row above the header, and of each note under it. */
  titles: Cell[][];
  notes: Cell[][];
  /** What was set aside, for the account of what was read. */
  skipped: Message[];
  /** Worked out on first use, since most tables hold no number as text. */
  decimalPolicy: () => DecimalPolicy;
}

/** Where a row of data stands in the user's terms: the cell's address, given its column and the table's origin. */
export function placeOf(
  { positions, isTurned, origin }: Pick<LabelledTable, "positions" | "isTurned" | "origin">,
  row: number,
  column?: Pick<LabelledColumn, "position" | "positions">,
): Place {
  const place: Place = { along: isTurned ? "column" : "row", position: (column?.positions ?? positions)[row] };
  if (!origin) return place;
  const [along, beside] = [place.position - 1, (column?.position ?? 1) - 1];
  const [down, across] = isTurned ? [beside, along] : [along, beside];
  const cell = areaReference({ row: origin.row + down, column: origin.column + across, rowCount: 1, columnCount: 1 });
  return { ...place, address: origin.sheet ? `${origin.sheet}!${cell}` : cell };
}

export function keepRows<Kept extends LabelledTable>(table: Kept, rows: number[]): Kept {
  if (rows.length === table.positions.length) return table;
  const columns = table.columns.map((column) => {
    const { cells, positions } = column;
    return {
      ...column,
      cells: rows.map((row) => cells[row]),
      positions: positions && rows.map((row) => positions[row]),
    };
  });
  return { ...table, columns, positions: rows.map((row) => table.positions[row]) };
}
