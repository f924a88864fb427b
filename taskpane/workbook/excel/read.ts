import { checkLimit } from "../../../src/limits";
import type { Cell } from "../../../src/reading/cells";
import type { Address } from "../../../src/sheet-content";
import type { RangeContent, ReadOptions } from "../workbook";
import { rangeAt } from "./ranges";
import { errorCode, runOnSheet } from "./run";

/** About 2 MB of numbers and their types, where Excel on the web allows 5 MB a response. */
const BLOCK_CELLS = 50_000;

export async function readRange(address: Address, { signal, onProgress }: ReadOptions = {}): Promise<RangeContent> {
  checkLimit("cells", address.rowCount * address.columnCount);
  const content: RangeContent = { rows: [], hiddenRows: [] };
  let blockRows = Math.floor(BLOCK_CELLS / address.columnCount);
  signal?.throwIfAborted();
  while (content.rows.length < address.rowCount) {
    const done = content.rows.length;
    const rowCount = Math.min(blockRows, address.rowCount - done);
    try {
      const block = await readBlock({ ...address, row: address.row + done, rowCount });
      for (const row of block.rows) content.rows.push(row);
      for (const index of block.hiddenRows) content.hiddenRows.push(done + index);
    } catch (error) {
      if (errorCode(error) !== Excel.ErrorCodes.responsePayloadSizeLimitExceeded || rowCount === 1) throw error;
      // Long text makes a block heavier than its number of cells suggests.
      blockRows = Math.ceil(rowCount / 4);
    }
    signal?.throwIfAborted();
    onProgress?.(content.rows.length / address.rowCount);
  }
  return content;
}

function readBlock(address: Address): Promise<RangeContent> {
  return runOnSheet(address.sheet, async (sheet) => {
    const range = rangeAt(sheet, address);
    range.load(["values", "valueTypes", "rowHidden"]);
    await sheet.context.sync();
    const { values, valueTypes, rowHidden } = range;
    const rows = values.map((row, r) => row.map((value, c) => toCell(value, valueTypes[r][c])));
    if (rowHidden === false) return { rows, hiddenRows: [] };

    // Null means that only some rows are hidden.
    const visible = rowHidden === null ? await visibleRowNumbers(range) : new Set();
    return { rows, hiddenRows: [...rows.keys()].filter((index) => !visible.has(address.row + index + 1)) };
  });
}

async function visibleRowNumbers(range: Excel.Range): Promise<Set<number>> {
  const view = range.getVisibleView();
  view.load("cellAddresses");
  await range.context.sync();
  return new Set(view.cellAddresses.map(([first]) => Number(/\d+$/.exec(first))));
}

/** `values` spells an error as text, and a rich value such as a stock or a picture as "#VALUE!". */
function toCell(value: string | number | boolean, type: Excel.RangeValueType): Cell {
  if (type === Excel.RangeValueType.error || type === Excel.RangeValueType.richValue) return { error: String(value) };
  return value === "" ? null : value;
}
