import { FEWEST_DRAWS } from "../../../bias/draws";
import { attempt, isRefused, refuse } from "../../../refusal";
import { isNonZero, textOf } from "../../cells";
import { channelKey } from "../../channel-names";
import { isDamagedDraw } from "../../draws-column";
import { keepRows, placeOf } from "../../table/labelled-table";
import { isSummaryLabel } from "../../table/labels";
import { isOnly, parseHeader } from "../../vocabulary/header";
import { markUsed } from "../account";
import { UNNAMED, channelsAmong, groupRows } from "../channels";
import { type MeantColumn, type MeantTable, columnMeaning, nameColumn } from "../columns";
import type { ChannelReading, Estimates, ReadingContext } from "../estimates";
import { measureIn, mentionsSpend, readHeader } from "../headers";
import { MEANINGS, type Meaning, isCentre, isDetail, isHurdle, isUncertainty } from "../meanings";
import { type Quantity, marginalQuantity, rivalQuantities, unitsOf } from "../quantities";
import { numbersDraws } from "../slices";
import { readDraws } from "./draw-sets";
import { channelRows, measureOf } from "./summary";

const NOT_DRAWS: (Meaning | undefined)[] = [
  "index",
  "chain",
  "drawNumber",
  "divergent",
  "slice",
  "name",
  "ignore",
  "metric",
  "distribution",
  "spend",
];
const UNIT_MARK = /\s*[([]\s*[x×%]\s*[)\]]$/i;

/** A channel column and one column of values, with many rows per channel. */
export function areLongDraws(table: MeantTable): boolean {
  const names = nameColumn(table);
  if (!names || table.isTurned) return false;
  const hasOneValue =
    table.columns.some((column) => isCentre(column) && !column.subject) || valueColumns(table).length === 1;
  // Where channels run down the side, the other columns are no channels, even when none of them is known.
  const namesChannels =
    names.meaning === "name" && names.holds === "words" && (namesRepeat(names) || !numbersDraws(names, table));
  return hasOneValue || namesChannels;
}

export function readLongDraws(table: MeantTable, quantities: Quantity[], context: ReadingContext): Estimates {
  const { account, choices } = context;
  const column = valueColumn(table, quantities);
  const found = channelRows(table, column.measure === "roi" || column.measure === "cost", context);
  const measure = measureOf(table, column.measure, found, context);
  if (found.channels.length > 0 && found.channels.every(({ name, item }) => name === "" || item.length === 1)) {
    markUsed(account, column, MEANINGS.mean);
    const { id, label } = column;
    const unclaimed = table.columns.find(isUncertainty);
    refuse(
      column.meaning === undefined && unclaimed
        ? { code: "estimateUnlabelled", id, label }
        : { code: "bareEstimates", label, unclaimed: unclaimed?.label },
    );
  }
  account.layout = "Long draws";
  markUsed(account, column, measure === "cost" ? MEANINGS.cost : MEANINGS.draws);
  const marginal = attempt(() => marginalQuantity(quantities, measure === "cost", column)?.centre);
  const [marginals, unclear] = isRefused(marginal) ? [undefined, marginal] : [marginal, undefined];
  markUsed(account, marginals, MEANINGS.marginal);
  const named = found.channels
    .filter(({ name }) => name !== "")
    .map(({ item: rows, marginal, ...names }) => ({
      ...names,
      item: { column, rows },
      marginal: marginal ? { column, rows: marginal } : marginals && { column: marginals, rows },
    }));
  const units = unitsOf(table, [column], choices);
  const nameless = found.channels
    .filter(({ name }) => name === "")
    .map(({ item }): ChannelReading => ({
      name: "(no name)",
      reading: { refused: { code: "namelessRow", place: placeOf(table, item[0]) } },
    }));
  const channels = [
    ...readDraws(named, table, { isCost: measure === "cost", units }, context).map((channel) => ({
      ...channel,
      marginal: channel.marginal ?? unclear,
    })),
    ...nameless,
  ];
  return { channels, measure, units, costName: found.costName, notes: [] };
}

/** A column of draws per channel, or a row of them once the table is turned. */
export function readWideDraws(whole: MeantTable, context: ReadingContext): Estimates {
  const { account, choices } = context;
  const table = withoutStatisticRows(whole);
  if (table !== whole)
    account.skipped.push({ code: "skippedStatistics", count: whole.positions.length - table.positions.length });
  const columns = drawColumns(table);
  if (columns.length === 0 || (columns.length > 1 && table.positions.length < FEWEST_DRAWS)) {
    const lacksHeaders = table.columns.every(({ header }) => header === null) && table.positions.length >= FEWEST_DRAWS;
    refuse(lacksHeaders ? { code: "noHeaders" } : { code: "noRoiRecognised", fewest: FEWEST_DRAWS });
  }
  const lone = table.columns.length === 1 ? textOf(columns[0].header) : "";
  if (isDamagedDraw(lone))
    refuse({
      code: "strayAmongDraws",
      text: lone,
      place: placeOf({ ...table, positions: [table.positions[0] - 1] }, 0, columns[0]),
    });
  account.layout = table.isTurned ? "Draws, a row per channel" : "Wide draws";
  const candidates = columns.map((column) => ({
    name: textOf(column.header).replace(UNIT_MARK, "") || UNNAMED,
    item: { column },
  }));
  const isSettled = choices.measure !== undefined || columns.some(({ isChosen }) => isChosen);
  const found = channelsAmong(candidates, "headers", account, isSettled);
  const measure = measureOf({ ...table, columns: [] }, undefined, found, context);
  for (const { item, marginal } of found.channels) {
    markUsed(account, item.column, measure === "cost" ? MEANINGS.cost : MEANINGS.draws);
    markUsed(account, marginal?.column, MEANINGS.marginal);
  }
  const units = unitsOf(
    table,
    found.channels.map(({ item }) => item.column),
    choices,
  );
  const channels = readDraws(found.channels, table, { isCost: measure === "cost", units }, context).map((channel) => ({
    ...channel,
    marginal: channel.marginal ?? found.strayMarginal,
  }));
  const { costName } = found;
  return {
    channels: refuseNamesakes(channels),
    measure,
    units,
    costName,
    notes: costName ? [{ code: "costsLeftOut", name: costName }] : [],
  };
}

export function refuseNamesakes(channels: ChannelReading[]): ChannelReading[] {
  const repeated = new Set(
    groupRows(
      channels.map(({ name }) => name),
      channelKey,
    ).flatMap(({ rows }) => (rows.length > 1 ? rows : [])),
  );
  return channels.map((channel, i) =>
    repeated.has(i) ? { name: channel.name, reading: { refused: { code: "namesakes" } } } : channel,
  );
}

function valueColumns(table: MeantTable): MeantColumn[] {
  const figures = table.columns.filter(
    ({ meaning, holds }) => meaning === "draws" || (meaning === undefined && holds === "figures"),
  );
  const named = figures.filter(({ meaning, header }) => meaning === "draws" || header !== null);
  const names = nameColumn(table);
  // A column with no header is usually an index, but if it is all there is, its channels must not be pooled.
  return named.length === 0 && !table.columns.some(isCentre) && names && namesRepeat(names) ? figures : named;
}

function namesRepeat({ cells }: MeantColumn): boolean {
  return new Set(cells).size < cells.length;
}

function valueColumn(table: MeantTable, quantities: Quantity[]): MeantColumn {
  const unknown = valueColumns(table);
  // A "Lift" may be a return, so a column that is not known is not simply taken in its place.
  const lifts = table.columns.filter(({ header }) => unknown.length > 0 && isOnly(parseHeader(header), ["effect"]));
  const candidates = [...lifts, ...unknown];
  const estimates = rivalQuantities(quantities).map(({ centre }) => centre);
  const chosen = columnMeaning(table.columns, "draws");
  const pool = chosen ? [chosen] : estimates.length > 0 ? estimates : candidates;
  if (pool.length === 1) return pool[0];
  const other = quantities.find(({ centre }) => !mentionsSpend(centre.label));
  if (pool.length === 0 && other) refuse({ code: "otherMeasure", text: other.centre.label, id: other.centre.id });
  return refuse({ code: "noRoiColumn", columns: pool.slice(0, 20).map(({ id, label }) => ({ id, label })) });
}

function drawColumns(table: MeantTable): MeantColumn[] {
  const candidates = table.columns.filter(
    ({ meaning, holds }) => meaning === "draws" || (holds !== "words" && !NOT_DRAWS.includes(meaning)),
  );
  // "Target" may be a retailer's media, but a margin is no channel, and neither is a target that never varies.
  const hurdle = candidates.find(
    (column) =>
      isHurdle(column) &&
      (column.meaning === "margin" || column.rank === 0 || new Set(column.cells.filter(isNonZero)).size < 2),
  );
  if (hurdle) refuse({ code: "detailAmongDraws", text: hurdle.label });
  const named = candidates.filter(({ header, isChosen }) => header !== null || isChosen);
  // Beside "TV ROI", "TV spend" is no channel. Without it, a model may well have named a channel after its spend.
  const saysReturns = named.some(({ label }) => measureIn(label).measure === "roi");
  const kept = saysReturns
    ? named.filter(({ label, isChosen }) => isChosen || measureIn(label).measure || !mentionsSpend(label))
    : named;
  return kept.length === 0 && candidates.length === 1 ? candidates : kept;
}

/** People add rows labelled Mean or SD under their draws. One labelled Margin must be neither a draw nor lost. */
function withoutStatisticRows(table: MeantTable): MeantTable {
  const labels = table.columns.filter(
    ({ meaning, header }) =>
      header === null || meaning === "index" || meaning === "chain" || meaning === "drawNumber" || meaning === "name",
  );
  const isStatistic = (column: MeantColumn, row: number): boolean => {
    const cell = column.cells.at(row);
    if (typeof cell !== "string" || !/^\s*\p{L}/u.test(cell) || /\d$/.test(cell)) return false;
    const read = readHeader(cell);
    if (isDetail(read)) refuse({ code: "detailAmongDraws", text: cell.trim(), place: placeOf(table, row, column) });
    return isSummaryLabel(cell) || isCentre(read) || isUncertainty(read);
  };
  if (labels.length === 0 || table.positions.length < FEWEST_DRAWS) return table;
  return keepRows(
    table,
    [...table.positions.keys()].filter((row) => !labels.some((column) => isStatistic(column, row))),
  );
}
