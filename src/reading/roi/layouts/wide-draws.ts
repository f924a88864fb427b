import { FEWEST_DRAWS } from "../../../bias/draws";
import { countOf } from "../../../format";
import { refuse } from "../../../refusal";
import { isSummaryLabel } from "../../annotations";
import { textOf } from "../../cells";
import { markUsed } from "../account";
import { channelKey } from "../channel-names";
import { UNNAMED, onlyChannels } from "../channel-rows";
import { type Column, type Sheet, keepRows } from "../columns";
import { readChannelDraws } from "../draws-reading";
import { groupRows } from "../groups";
import { measureWithin, readHeader } from "../headers";
import type { Estimate, Layout } from "../layout";
import { MEANINGS, type Meaning, isCentre, isUncertainty } from "../meanings";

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
    return { estimates: refuseNamesakes(estimates), areCosts };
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

/** `CPA`, `TV CPA` or `cpa_tv`. */
function saysCost({ measure, label, meaning }: Column): boolean {
  return (measure === "cost" && meaning === "mean") || measureWithin(label) === "cost";
}

/** People add rows labelled Mean or SD under their draws. */
function withoutStatisticRows(sheet: Sheet): Sheet {
  const labels = sheet.columns.filter(
    ({ meaning, header }) => header === null || meaning === "index" || meaning === "drawNumber",
  );
  const isStatistic = (row: number): boolean =>
    labels.some(({ cells }) => {
      const cell = cells[row];
      return (
        typeof cell === "string" &&
        /^\s*\p{L}/u.test(cell) &&
        (isSummaryLabel(cell) || isCentre(readHeader(cell)) || isUncertainty(readHeader(cell)))
      );
    });
  return labels.length === 0
    ? sheet
    : keepRows(
        sheet,
        sheet.positions.flatMap((_, row) => (isStatistic(row) ? [] : [row])),
      );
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
