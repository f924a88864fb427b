import { checkLimit } from "../../src/limits";
import { columnsIn, isBlank } from "../../src/reading/cells";
import { SHEET_SIZE } from "../../src/references";
import type { Address } from "../../src/sheet-content";
import type { Edge } from "../review/review";
import type { Workbook } from "../workbook/workbook";
import { overlaps } from "./read-areas";

type Side = Edge | "top";

/**
 * A range, extended past `sides` as far as its table runs, but not into `others`. Rows or columns that were added since
 * it was chosen would otherwise fall outside it, and a week, a margin or a channel would go missing unnoticed.
 */
export async function grown(
  workbook: Workbook,
  address: Address,
  sides: Side[],
  others: Address[] = [],
): Promise<Address> {
  const neighbours = others.filter((other) => !overlaps(other, address));
  let table = address;
  // New columns may be longer than the old ones, so the sides are tried until none moves.
  for (let before; before !== table;) {
    before = table;
    for (const side of sides) {
      for (let step = 1; ; step *= 4) {
        let filled = await filledBeyond(workbook, table, side, step);
        const isFree = (lines: number): boolean =>
          !neighbours.some((each) => overlaps(each, extended(table, side, lines)));
        while (filled > 0 && !isFree(filled)) filled--;
        if (filled > 0) table = extended(table, side, filled);
        if (filled < step) break;
      }
    }
  }
  return table;
}

/** The whole block of filled cells around these. */
export function tableAround(workbook: Workbook, address: Address): Promise<Address> {
  return grown(workbook, address, ["right", "left", "top", "bottom"]);
}

/**
 * The edges at which the range holds the whole of its table. Past any other, the user left cells out on purpose. A lone
 * column never widens, because people type formulas beside their draws.
 */
export async function clearEdges(workbook: Workbook, address: Address): Promise<Edge[]> {
  const edges: Edge[] = address.columnCount > 1 ? ["bottom", "right", "left"] : ["bottom"];
  const filled = await Promise.all(edges.map((edge) => filledBeyond(workbook, address, edge, 1)));
  return edges.filter((_, i) => filled[i] === 0);
}

function extended(table: Address, side: Side, lines: number): Address {
  const { row, column, rowCount, columnCount } = table;
  return side === "bottom" || side === "top"
    ? { ...table, row: side === "top" ? row - lines : row, rowCount: rowCount + lines }
    : { ...table, column: side === "left" ? column - lines : column, columnCount: columnCount + lines };
}

/** How many of the next `most` rows or columns hold something, before the first that does not. */
async function filledBeyond(workbook: Workbook, table: Address, side: Side, most: number): Promise<number> {
  checkLimit("cells", table.rowCount * table.columnCount);
  const [below, after] = [table.row + table.rowCount, table.column + table.columnCount];
  const room = {
    bottom: SHEET_SIZE.rows - below,
    right: SHEET_SIZE.columns - after,
    top: table.row,
    left: table.column,
  }[side];
  const count = Math.min(most, room);
  if (count <= 0) return 0;
  const beyond = {
    bottom: { row: below, rowCount: count },
    top: { row: table.row - count, rowCount: count },
    right: { column: after, columnCount: count },
    left: { column: table.column - count, columnCount: count },
  }[side];
  const { rows } = await workbook.read({ ...table, ...beyond });
  const lines = "row" in beyond ? [...rows] : columnsIn(rows, count);
  if (side === "top" || side === "left") lines.reverse();
  const gap = lines.findIndex((line) => line.every(isBlank));
  return gap < 0 ? lines.length : gap;
}
