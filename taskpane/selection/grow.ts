import { type Cell, columnsIn, isBlank } from "../../src/reading/cells";
import { checkLimit } from "../../src/limits";
import type { Address } from "../../src/sheet-content";
import type { Workbook } from "../workbook/workbook";

export type Growth = "down" | "right";

const SHEET = { rows: 1_048_576, columns: 16_384 };

/**
 * A remembered range, extended as far as its table now runs. Rows or columns that were inserted or added since would
 * otherwise fall outside it, and a margin or a benchmark would go missing unnoticed.
 */
export async function grown(workbook: Workbook, address: Address, directions: Growth[]): Promise<Address> {
  let table = address;
  for (const direction of directions) {
    for (let step = 1; ; step *= 4) {
      const filled = await filledBeyond(workbook, table, direction, step);
      const side = direction === "down" ? "rowCount" : "columnCount";
      table = { ...table, [side]: table[side] + filled };
      checkLimit("cells", table.rowCount * table.columnCount);
      if (filled < step) break;
    }
  }
  return table;
}

/** How many of the next `most` rows or columns hold something, before the first that does not. */
async function filledBeyond(workbook: Workbook, table: Address, direction: Growth, most: number): Promise<number> {
  const [row, column] = [table.row + table.rowCount, table.column + table.columnCount];
  const beyond =
    direction === "down"
      ? { ...table, row, rowCount: Math.min(most, SHEET.rows - row) }
      : { ...table, column, columnCount: Math.min(most, SHEET.columns - column) };
  if (beyond.rowCount * beyond.columnCount === 0) return 0;
  const { rows } = await workbook.read(beyond);
  const lines: Cell[][] = direction === "down" ? rows : columnsIn(rows, beyond.columnCount);
  const gap = lines.findIndex((line) => line.every(isBlank));
  return gap < 0 ? lines.length : gap;
}
