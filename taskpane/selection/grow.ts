import { checkLimit } from "../../src/limits";
import { columnsIn, isBlank } from "../../src/reading/cells";
import type { Address } from "../../src/sheet-content";
import type { Workbook } from "../workbook/workbook";

export type Edge = "bottom" | "right";

const SHEET = { rows: 1_048_576, columns: 16_384 };

/**
 * A range, extended past `edges` as far as its table now runs. Rows or columns that were inserted or added since it was
 * chosen would otherwise fall outside it, and a channel, a margin or a benchmark would go missing unnoticed.
 */
export async function grown(workbook: Workbook, address: Address, edges: Edge[]): Promise<Address> {
  let table = address;
  for (const edge of edges) {
    const side = edge === "bottom" ? "rowCount" : "columnCount";
    for (let step = 1; ; step *= 4) {
      const filled = await filledBeyond(workbook, table, edge, step);
      table = { ...table, [side]: table[side] + filled };
      if (filled < step) break;
    }
  }
  return table;
}

/**
 * The edges at which the range holds the whole of its table. Past any other, the user left cells out on purpose. A lone
 * column never widens, because people type formulas beside their draws.
 */
export async function clearEdges(workbook: Workbook, address: Address): Promise<Edge[]> {
  const edges: Edge[] = address.columnCount > 1 ? ["bottom", "right"] : ["bottom"];
  const filled = await Promise.all(edges.map((edge) => filledBeyond(workbook, address, edge, 1)));
  return edges.filter((_, i) => filled[i] === 0);
}

/** How many of the next `most` rows or columns hold something, before the first that does not. */
async function filledBeyond(workbook: Workbook, table: Address, edge: Edge, most: number): Promise<number> {
  checkLimit("cells", table.rowCount * table.columnCount);
  const [row, column] = [table.row + table.rowCount, table.column + table.columnCount];
  const beyond =
    edge === "bottom"
      ? { ...table, row, rowCount: Math.min(most, SHEET.rows - row) }
      : { ...table, column, columnCount: Math.min(most, SHEET.columns - column) };
  if (beyond.rowCount * beyond.columnCount === 0) return 0;
  const { rows } = await workbook.read(beyond);
  const lines = edge === "bottom" ? rows : columnsIn(rows, beyond.columnCount);
  const gap = lines.findIndex((line) => line.every(isBlank));
  return gap < 0 ? lines.length : gap;
}
