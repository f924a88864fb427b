import { type WrittenCell, isFormula } from "../../../src/sheet-content";

/** Null leaves a cell as it is. */
type Entry = string | number | boolean | null;

/** A character can take three bytes, and Excel on the web accepts 5 MB a request. */
const BLOCK_CHARACTERS = 1_000_000;
/** A block is a rectangle, so its short rows are filled out with nulls. */
const PADDING_CHARACTERS = "null,".length;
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
  let next = 0;
  while (next < rows.length) {
    const first = next;
    const block: Entry[][] = [];
    let width = 0;
    let characters = 0;
    while (next < rows.length && characters + block.length * width * PADDING_CHARACTERS < BLOCK_CHARACTERS) {
      const entries = Array.from(rows[next++], (cell) => toEntry(cell ?? null));
      entries.length = entries.findLastIndex((entry) => entry !== null) + 1;
      block.push(entries);
      width = Math.max(width, entries.length);
      characters += JSON.stringify(entries).length;
    }
    const height = block.findLastIndex((entries) => entries.length > 0) + 1;
    if (height === 0) continue;
    const padded = (entries: Entry[]): Entry[] => Array.from({ length: width }, (_, column) => entries[column] ?? null);
    sheet.getRangeByIndexes(first, 0, height, width).formulas = block.slice(0, height).map(padded);
    await sheet.context.sync();
  }
}
