import { countOf, quote } from "../../format";
import { refuse } from "../../refusal";
import { type Cell, isMissing, textOf } from "../cells";
import { formatDate, isLikelySerial } from "../dates";
import { type Account, type Choices, markUsed } from "./account";
import { type Column, type Sheet, keepRows, nameColumn } from "./columns";
import { labelsIn, numbersDraws } from "./draw-labels";
import { type Group, groupByChannel, groupRows } from "./groups";
import { MEANINGS, isCentre } from "./meanings";

/**
 * Narrows the sheet to one model, date and region. Rows for several of them are not draws: their spread says
 * nothing about one ROI's uncertainty. So a column that varies within a channel is refused until it has a pick.
 */
export function oneSlice(sheet: Sheet, choices: Choices, account: Account): Sheet {
  // Without a column of estimates, each column is a channel, and any column of labels varies within all of them.
  const isLong =
    sheet.columns.some(isCentre) ||
    (!sheet.isTurned &&
      (sheet.columns.some(({ meaning }) => meaning === "name") ||
        sheet.columns.filter(isUnexplainedFigures).length < 2));
  const names = isLong ? nameColumn(sheet) : undefined;
  const candidates = sheet.columns
    .filter((column) => column !== names && maySlice(column, sheet))
    .sort((a, b) => sliceRank(a) - sliceRank(b));
  if (candidates.length === 0) return sheet;
  const channels = groupByChannel(sheet, names).filter((group) => !names || group.name !== "");
  const varying = candidates.find((column) => variesWithin(channels, column.cells));
  if (!varying) return sheet;

  const slices = groupRows(varying.cells.map(sliceLabel), textOf);
  const picked = slices.find(({ name }) => name === choices.picks?.[varying.id]);
  account.pickers.push({
    columnId: varying.id,
    label: varying.label,
    options: slices.map(({ name }) => name),
    picked: picked?.name,
  });
  markUsed(account, varying, MEANINGS.slice);
  if (!picked) {
    refuse(
      `${quote(varying.label)} takes ${countOf(slices.length, "value")}, and rows for several models, dates or regions are not draws. Keep the rows of one, or pick one in the pane.${sheet.columns.some(isCentre) ? "" : " For weekly sales and spend, use REGRESSION."}`,
    );
  }
  account.skipped.push(
    `${countOf(sheet.positions.length - picked.rows.length, "row")} for other values of ${quote(varying.label)}`,
  );
  return oneSlice(keepRows(sheet, picked.rows), choices, account);
}

function isUnexplainedFigures({ meaning, holds }: Column): boolean {
  return (meaning === undefined || meaning === "draws") && holds === "figures";
}

/** Any full column of labels may tell models apart, unless it only numbers the draws or flags them. */
function maySlice(column: Column, sheet: Sheet): boolean {
  const { meaning, holds, header, isChosen } = column;
  if (meaning === "slice") return true;
  if (holds !== "words" || isChosen || (meaning !== undefined && meaning !== "name" && meaning !== "index"))
    return false;
  if ((header === null || meaning !== undefined) && numbersDraws(column, sheet)) return false;
  const { labels, areMost } = labelsIn(column);
  return areMost && !labels.every((label) => /^(true|false)$/i.test(label));
}

function sliceRank({ meaning, rank }: Column): number {
  return meaning === "slice" ? rank : Infinity;
}

function variesWithin(channels: Group[], cells: Cell[]): boolean {
  return channels.some(({ rows }) =>
    rows.some((row) => cells[row] !== cells[rows[0]] && sliceLabel(cells[row]) !== sliceLabel(cells[rows[0]])),
  );
}

function sliceLabel(cell: Cell): string {
  if (isMissing(cell)) return "(empty)";
  return typeof cell === "number" && isLikelySerial(cell) ? formatDate(cell) : textOf(cell);
}
