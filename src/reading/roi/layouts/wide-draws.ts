import { FEWEST_DRAWS } from "../../../bias/draws";
import { countOf, listOf, quote } from "../../../format";
import { refuse } from "../../../refusal";
import { isSummaryLabel } from "../../annotations";
import { type Cell, textOf } from "../../cells";
import { markUsed } from "../account";
import { channelKey } from "../channel-names";
import { UNNAMED, onlyChannels } from "../channel-rows";
import { type Column, type Sheet, keepRows } from "../columns";
import { readChannelDraws } from "../draws-reading";
import { locate } from "../frame";
import { groupRows } from "../groups";
import { measureWithin, readHeader } from "../headers";
import type { Estimate, Layout } from "../layout";
import { DETAIL_MEANINGS, MEANINGS, type Meaning, isCentre, isUncertainty } from "../meanings";

const NOT_DRAWS: (Meaning | undefined)[] = [
  "index",
  "drawNumber",
  "slice",
  "name",
  "ignore",
  "metric",
  "distribution",
  "spend",
];

/** A column of draws per channel, or a row of them once the table is turned. */
export const wideDraws: Layout = {
  recognise: (sheet) => (sheet.isTurned ? "Draws, a row per channel" : "Wide draws"),
  read(whole, { account, expectsCosts }) {
    const sheet = withoutStatisticRows(whole);
    if (sheet !== whole)
      account.skipped.push(`${countOf(whole.positions.length - sheet.positions.length, "row")} of statistics`);
    const columns = drawColumns(sheet);
    const isLoneColumn = columns.length === 1;
    if (columns.length === 0 || (!isLoneColumn && sheet.positions.length < FEWEST_DRAWS)) {
      account.layout = undefined;
      refuse(
        sheet.columns.every(({ header }) => header === null) && sheet.positions.length >= FEWEST_DRAWS
          ? "The columns have no headers. Include a header row that names each channel."
          : `No ROI was recognised. Give a named column of at least ${FEWEST_DRAWS} draws per channel, or a row per channel under headers such as Channel, ROI and SD, or Low and High.`,
      );
    }
    const { channels, areCosts: namesSayCosts } = onlyChannels(
      columns.map((column) => ({ name: textOf(column.header) || UNNAMED, item: column })),
      account,
    );
    const areCosts =
      namesSayCosts || columns.every(saysCost) || (expectsCosts && !columns.some(({ measure }) => measure === "roi"));
    for (const { item } of channels) markUsed(account, item, areCosts ? MEANINGS.cost : MEANINGS.draws);
    const estimates = readChannelDraws(
      channels.map(({ name, item }) => ({ name, cells: item.cells })),
      sheet,
      areCosts,
      account,
    );
    return { estimates: refuseNamesakes(estimates), areCosts, notes: otherMeasureNotes(sheet, columns) };
  },
};

function drawColumns({ columns }: Sheet): Column[] {
  const candidates = columns.filter(
    (column) =>
      column.meaning === "draws" ||
      (column.holds !== "words" &&
        !NOT_DRAWS.includes(column.meaning) &&
        !(isCentre(column) && column.measure === "other") &&
        measureWithin(column.label) !== "other"),
  );
  const named = candidates.filter(({ header, isChosen }) => header !== null || isChosen);
  const kept = named.length === 0 && candidates.length === 1 ? candidates : named;
  return kept.every(saysCost) ? kept : kept.filter((column) => !saysCost(column));
}

/** "Affiliate CPA" may be a channel's name, so a column that is left out for its measure is named. */
function otherMeasureNotes({ columns }: Sheet, used: Column[]): string[] {
  const others = columns.filter((column) => measureWithin(column.label) && !used.includes(column));
  const names = others.map(({ label }) => quote(label));
  return names.length > 0 ? [`Left out, being named as a cost or a marginal ROI: ${listOf(names, 3)}.`] : [];
}

/** `CPA`, `TV CPA` or `cpa_tv`. */
function saysCost({ measure, label, meaning }: Column): boolean {
  return (measure === "cost" && meaning === "mean") || measureWithin(label) === "cost";
}

/** People add rows labelled Mean or SD under their draws. One labelled Margin must be neither a draw nor lost. */
function withoutStatisticRows(sheet: Sheet): Sheet {
  const labels = sheet.columns.filter(
    ({ meaning, header }) => header === null || meaning === "index" || meaning === "drawNumber" || meaning === "name",
  );
  const isStatistic = (cell: Cell, row: number): boolean => {
    if (typeof cell !== "string" || !/^\s*\p{L}/u.test(cell)) return false;
    const read = readHeader(cell);
    if (read.meaning !== undefined && DETAIL_MEANINGS.includes(read.meaning))
      refuse(
        `${quote(cell.trim())} stands among the draws, at ${locate(sheet, row)}. Move it to a table of details, with a row per channel.`,
      );
    return isSummaryLabel(cell) || isCentre(read) || isUncertainty(read);
  };
  if (labels.length === 0) return sheet;
  const isDraw = (row: number): boolean => !labels.some(({ cells }) => isStatistic(cells[row], row));
  return keepRows(sheet, [...sheet.positions.keys()].filter(isDraw));
}

function refuseNamesakes(estimates: Estimate[]): Estimate[] {
  const repeated = new Set(
    groupRows(
      estimates.map(({ name }) => name),
      channelKey,
    ).flatMap(({ rows }) => (rows.length > 1 ? rows : [])),
  );
  const reading = { refused: "Two sets of draws have this name. Keep one, or name them differently." };
  return estimates.map((estimate, index) => (repeated.has(index) ? { name: estimate.name, reading } : estimate));
}
