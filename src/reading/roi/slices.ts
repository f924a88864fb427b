import { formatDate } from "../../format";
import { refuse } from "../../refusal";
import { type Cell, isMissing, keyOf, textOf } from "../cells";
import { isLikelySerial } from "../table/dates";
import { keepRows } from "../table/labelled-table";
import { isWords } from "../table/lines";
import { type ReadingAccount, type ReadingChoices, markUsed } from "./account";
import { type RowGroup, groupByName, groupRows } from "./channels";
import { type MeantColumn, type MeantTable, SAMPLED, columnMeaning, nameColumn } from "./columns";
import { mentionsSlice, readHeader } from "./headers";
import { MEANINGS, isCentre } from "./meanings";

const DRAW_LABEL = /^(\W*\d|(draw|sample|iter|sim|s|v|x)\D{0,6}\d)/i;
/** Robyn's solID, such as 1_92_12. */
const MODEL_ID = /^\d+_\d+_\d+$/;

/**
 * Narrows the table to one model, date and region. Rows for several of them are not draws: their spread says
 * nothing about one ROI's uncertainty. So a column that varies within a channel is refused until it has a pick.
 */
export function oneSlice(table: MeantTable, choices: ReadingChoices, account: ReadingAccount): MeantTable {
  const [column] = varyingColumns(table);
  if (!column) return table;
  const slices = slicesBy(column);
  const options = slices.map(({ name }) => name);
  const picked = slices.find(({ name }) => name === choices.picks?.[column.id]);
  account.pickers.push({ columnId: column.id, label: column.label, options, picked: picked?.name });
  markUsed(account, column, MEANINGS.slice);
  const { id, label } = column;
  if (!picked) {
    if (table.columns.every(({ header }) => header === null)) refuse({ code: "headerRowMissing" });
    const hasEstimates = table.columns.some((other) => isCentre(other) && other.measure !== "other");
    refuse({ code: "severalSlices", id, label, count: options.length, hasEstimates });
  }
  account.skipped.push({ code: "skippedSlices", label, count: table.positions.length - picked.rows.length });
  return oneSlice(keepRows(table, picked.rows), choices, account);
}

/** The columns that tell several models, dates or regions apart within a channel, the likeliest first. */
export function varyingColumns(table: MeantTable): MeantColumn[] {
  const { columns } = table;
  // Without a column of estimates, each column is a channel, and any column of labels varies within all of them.
  const isLong =
    columns.some((column) => isCentre(column) && !column.subject) ||
    (!table.isTurned && (columns.some(({ meaning }) => meaning === "name") || columns.filter(mayHoldDraws).length < 2));
  const names = isLong ? nameColumn(table) : undefined;
  const rank = (column: MeantColumn): number => (column.meaning === "slice" ? column.rank : 100);
  const candidates = columns
    .filter((column) => column !== names && maySlice(column, table))
    .sort((a, b) => rank(a) - rank(b));
  if (candidates.length === 0) return [];
  const channels = groupByName(table, names).filter((group) => !names || group.name !== "");
  return candidates.filter((column) => variesWithin(channels, column.cells));
}

export function slicesBy({ cells }: MeantColumn): RowGroup[] {
  return groupRows(cells.map(sliceLabel), textOf);
}

export function sliceLabel(cell: Cell): string {
  if (isMissing(cell)) return "(empty)";
  return typeof cell === "number" && isLikelySerial(cell) ? formatDate(cell) : textOf(cell);
}

/** The rows of the posterior and of the prior. A table that does not tell them apart is all posterior. */
export function byDistribution(
  table: MeantTable,
  account: ReadingAccount,
): { posterior?: MeantTable; prior?: MeantTable } {
  const column = columnMeaning(table.columns, "distribution");
  const groups = groupRows(column?.cells ?? []);
  const [posterior, prior] = ["posterior", "prior"].map((key) => groups.find(({ name }) => keyOf(name) === key));
  if (!column || (!posterior && !prior)) return { posterior: table };
  const other = groups.find((group) => group !== posterior && group !== prior);
  if (other) refuse({ code: "unknownDistribution", label: column.label, text: other.name });
  markUsed(account, column, "Prior or posterior");
  return { posterior: posterior && keepRows(table, posterior.rows), prior: prior && keepRows(table, prior.rows) };
}

/** Whether a column's labels only number the draws, as `draw_7` and `(0, 7)` do, and name no channel, model or date. */
export function numbersDraws({ cells }: MeantColumn, { isTurned }: MeantTable): boolean {
  // Over a row per channel stand headers, which people number under any word, and which may include Mean or Spend.
  const isDrawHeader = (label: string): boolean =>
    !mentionsSlice(label) && !/^w\d/i.test(label) && (/\d/.test(label) || readHeader(label).meaning !== undefined);
  const labels = cells.slice(0, SAMPLED).filter(isWords);
  return labels.every((label) => !MODEL_ID.test(label) && (isTurned ? isDrawHeader(label) : DRAW_LABEL.test(label)));
}

function mayHoldDraws(column: MeantColumn): boolean {
  return (column.meaning === undefined || column.meaning === "draws" || isCentre(column)) && column.holds === "figures";
}

/** Any full column of labels may tell models apart, unless it only numbers the draws or flags them. */
function maySlice(column: MeantColumn, table: MeantTable): boolean {
  const { meaning, holds, header, isChosen, cells } = column;
  if (meaning === "slice") return true;
  if (holds !== "words" || isChosen || (meaning !== undefined && meaning !== "name" && meaning !== "index"))
    return false;
  if ((header === null || meaning !== undefined) && numbersDraws(column, table)) return false;
  const labels = cells.slice(0, SAMPLED).filter(isWords);
  return (
    labels.length > Math.min(cells.length, SAMPLED) / 2 &&
    !labels.every((label) => /^(true|false)$/i.test(label.trim()))
  );
}

function variesWithin(channels: RowGroup[], cells: Cell[]): boolean {
  return channels.some(({ rows }) =>
    rows.some((row) => cells[row] !== cells[rows[0]] && sliceLabel(cells[row]) !== sliceLabel(cells[rows[0]])),
  );
}
