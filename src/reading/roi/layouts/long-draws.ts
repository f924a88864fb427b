import { FEWEST_DRAWS } from "../../../bias/draws";
import { listOf, quote } from "../../../format";
import { refuse } from "../../../refusal";
import { textOf } from "../../cells";
import { markUsed } from "../account";
import { channelRows } from "../channel-rows";
import { type Column, type Sheet, columnMeaning, nameColumn } from "../columns";
import { numbersDraws } from "../draw-labels";
import { type ChannelDraws, readChannelDraws } from "../draws-reading";
import type { Layout, ReadingContext } from "../layout";
import { MEANINGS, isCentre, isUncertainty } from "../meanings";
import { isCost, statisticsOf } from "../statistics";

/** A channel column and one column of values, with many rows per channel. */
export const longDraws: Layout = {
  recognise(sheet) {
    const names = nameColumn(sheet);
    const hasValues = sheet.columns.some(isCentre) || valueColumns(sheet).length === 1;
    return names && (hasValues || namesChannels(names, sheet)) && !sheet.isTurned ? "Long draws" : undefined;
  },
  read(sheet, context) {
    const { account } = context;
    const values = valueColumn(sheet);
    const { channels, areCosts: namesSayCosts } = channelRows(sheet, account);
    const areCosts = namesSayCosts || isCost(values, context);
    markUsed(account, values, areCosts ? MEANINGS.cost : MEANINGS.draws);
    if (channels.every(({ item }) => !Array.isArray(item) || item.length === 1))
      refuseBareEstimates(sheet, values, context);

    const numbering = sheet.columns.filter((column) => column.meaning === "drawNumber");
    for (const column of numbering) markUsed(account, column, "Pairs the draws");
    const named = channels.flatMap(({ name, item: rows }): ChannelDraws[] =>
      Array.isArray(rows)
        ? [{ name, rows, cells: rows.map((row) => values.cells[row]), pairing: pairingOf(rows, numbering) }]
        : [],
    );
    // Here a row exists because it names a channel, so a 0 at the end is a draw and not padding.
    const estimates = readChannelDraws(named, { ...sheet, blanksMayBeZero: false }, areCosts, account);
    const nameless = channels.flatMap(({ name, item }) => (Array.isArray(item) ? [] : [{ name, reading: item }]));
    return { estimates: [...estimates, ...nameless], areCosts };
  },
};

function valueColumns(sheet: Sheet): Column[] {
  const figures = sheet.columns.filter(
    ({ meaning, holds }) => meaning === "draws" || (meaning === undefined && holds === "figures"),
  );
  const named = figures.filter(({ meaning, header }) => meaning === "draws" || header !== null);
  // A column with no header is usually an index, but if it is all there is, its channels must not be pooled.
  return named.length === 0 && !sheet.columns.some(isCentre) && namesRepeat(sheet) ? figures : named;
}

/** Where channels run down the side, the other columns are no channels, even when none of them is known. */
function namesChannels(names: Column, sheet: Sheet): boolean {
  if (names.meaning !== "name" || names.holds !== "words") return false;
  return namesRepeat(sheet) || (names.cells.length >= FEWEST_DRAWS && !numbersDraws(names, sheet));
}

function namesRepeat(sheet: Sheet): boolean {
  const names = nameColumn(sheet);
  return names !== undefined && new Set(names.cells).size < names.cells.length;
}

function valueColumn(sheet: Sheet): Column {
  const { mean, median } = statisticsOf(sheet);
  const candidates = valueColumns(sheet);
  const column =
    columnMeaning(sheet.columns, "draws") ?? mean ?? median ?? (candidates.length === 1 ? candidates[0] : undefined);
  const figures = sheet.columns.filter(
    (candidate) => candidate.holds === "figures" && (candidates.includes(candidate) || isCentre(candidate)),
  );
  return (
    column ??
    refuse(
      `No column is headed ROI${
        figures.length > 0
          ? `, among ${listOf(
              figures.map(({ label }) => quote(label)),
              3,
            )}`
          : ""
      }. Head the right column ROI, or give its meaning in the pane.`,
    )
  );
}

function refuseBareEstimates(sheet: Sheet, values: Column, { account }: ReadingContext): never {
  account.layout = undefined;
  markUsed(account, values, MEANINGS.mean);
  const unclaimed = sheet.columns.find((column) => isUncertainty(column) && column.measure !== values.measure);
  if (values.meaning === undefined && sheet.columns.some(isUncertainty))
    refuse(
      `No column is known to hold the estimate. If ${quote(values.label)} does, head it ROI, or CPA for a cost, or give its meaning in the pane.`,
    );
  refuse(
    `${quote(values.label)} gives one figure per channel, with no sd or interval of its own${unclaimed ? ` (${quote(unclaimed.label)} describes another column)` : ""}. Add a column headed ROI SD, or Low and High, or give the draws.`,
  );
}

function pairingOf(rows: number[], numbering: Column[]): ChannelDraws["pairing"] {
  if (numbering.length === 0) return undefined;
  const keys = rows.map((row) => numbering.map(({ cells }) => textOf(cells[row])).join(" "));
  const order = keys.map((_, index) => index).sort((a, b) => (keys[a] < keys[b] ? -1 : Number(keys[a] > keys[b])));
  return { order, key: order.map((index) => keys[index]).join() };
}
