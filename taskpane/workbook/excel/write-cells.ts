import { type WrittenCell, isFormula } from "../../../src/sheet-content";

/** Null leaves a cell as it is. */
type Entry = string | number | boolean | null;

/** A character can take three bytes, and Excel on the web accepts 5 MB a request. */
const BLOCK_CHARACTERS = 1_000_000;
const TYPABLE_ERRORS = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/** Writes from A1. Formulas go last, so that none shows a result from half of its input. */
export async function writeCells(sheet: Excel.Worksheet, rows: WrittenCell[][]): Promise<void> {
  await writeBlocks(sheet, rows, constantEntry);
  await writeBlocks(sheet, rows, (cell) => (isFormula(cell) ? cell.formula : null));
}

function constantEntry(cell: WrittenCell): Entry {
  if (cell === null || cell === "" || isFormula(cell)) return null;
  // Excel reads an entry as if it were typed, so "=x", "+1" and "3/4" need the apostrophe to stay text.
  if (typeof cell === "string") return `'${cell}`;
  if (typeof cell === "object") return TYPABLE_ERRORS.includes(cell.error) ? cell.error : "#VALUE!";
  return typeof cell === "number" && !Number.isFinite(cell) ? "#NUM!" : cell;
}

async function writeBlocks(
  sheet: Excel.Worksheet,
  rows: WrittenCell[][],
  toEntry: (cell: WrittenCell) => Entry,
): Promise<void> {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  let next = 0;
  while (next < rows.length) {
    const first = next;
    const block: Entry[][] = [];
    for (let size = 0; next < rows.length && size < BLOCK_CHARACTERS; next++) {
      const entries = Array.from({ length: width }, (_, column) => toEntry(rows[next][column] ?? null));
      block.push(entries);
      size += JSON.stringify(entries).length;
    }
    const height = block.findLastIndex((row) => row.some((entry) => entry !== null)) + 1;
    if (height === 0) continue;
    sheet.getRangeByIndexes(first, 0, height, width).formulas = block.slice(0, height);
    await sheet.context.sync();
  }
}
