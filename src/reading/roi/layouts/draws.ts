import { MOST_DIVERGENT, checkConverged } from "../../../bias/convergence";
import { ENOUGH_DRAWS, FEWEST_DRAWS } from "../../../bias/draws";
import type { DrawsPosterior } from "../../../bias/posterior";
import { attempt, isRefused, refuse } from "../../../refusal";
import { type Cell, isNonZero, textOf } from "../../cells";
import { channelKey } from "../../channel-names";
import { readDrawsColumn, withoutGaps } from "../../draws-column";
import { keepRows, placeOf } from "../../table/labelled-table";
import { isSummaryLabel } from "../../table/labels";
import { markUsed } from "../account";
import { type FoundChannel, UNNAMED, channelsAmong, groupRows } from "../channels";
import { type MeantColumn, type MeantTable, columnMeaning, nameColumn } from "../columns";
import type { ChannelEstimate, Estimates, MarginalReading, ReadingContext } from "../estimates";
import { measureIn, mentionsSpend, readHeader } from "../headers";
import { MEANINGS, type Meaning, isCentre, isDetail, isHurdle, isUncertainty } from "../meanings";
import { type Quantity, type Units, marginalQuantity, rivalQuantities, unitsOf } from "../quantities";
import { numbersDraws } from "../slices";
import { channelRows, measureOf } from "./summary";

/** Where one set of draws stands: a whole column, or some of its rows. */
interface DrawsSource {
  column: MeantColumn;
  rows?: number[];
}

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
  const marginals = marginalQuantity(quantities, measure === "cost")?.centre;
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
    .map(({ item }): ChannelEstimate => ({
      name: "(no name)",
      reading: { refused: { code: "namelessRow", place: placeOf(table, item[0]) } },
    }));
  const channels = [...readDraws(named, table, { isCost: measure === "cost", units }, context), ...nameless];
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
  const channels = readDraws(found.channels, table, { isCost: measure === "cost", units }, context).map((channel) => ({ ...channel, marginal: channel.marginal ?? found.strayMarginal }));
  const { costName } = found;
  return {
    channels: refuseNamesakes(channels),
    measure,
    units,
    costName,
    notes: costName ? [{ code: "costsLeftOut", name: costName }] : [],
  };
}

export function refuseNamesakes(channels: ChannelEstimate[]): ChannelEstimate[] {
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

/** Reads each channel's draws on its own, so that a bad one spoils no other. */
function readDraws(
  channels: FoundChannel<DrawsSource>[],
  table: MeantTable,
  { isCost, units }: { isCost: boolean; units: Units },
  { account }: ReadingContext,
): ChannelEstimate[] {
  checkFewDivergences(table);
  const chains = columnMeaning(table.columns, "chain");
  const numbering = table.columns.filter(({ meaning }) => meaning === "drawNumber");
  for (const column of numbering) markUsed(account, column, "Pairs the draws");
  markUsed(account, chains, "Checks the sampling");
  const allRows = (): number[] => [...table.positions.keys()];
  let ofWholeColumns: Order | undefined;
  const sets: { key: string; values: Float64Array }[] = [];
  const sorted: DrawsPosterior[] = [];

  const read = (name: string, { column, rows }: DrawsSource): DrawsPosterior => {
    const { posterior, values, gaps } = readDrawsColumn(rows?.map((row) => column.cells[row]) ?? column.cells, {
      name: column.label,
      // In long draws a row exists because it names a channel, so a 0 at the end is a draw and not padding.
      blanksMayBeZero: table.blanksMayBeZero && !rows,
      areCosts: isCost,
      kind: units.kind,
      decimalPolicy: table.decimalPolicy,
      locate: (index) => placeOf(table, rows?.[index] ?? index, column),
    });
    if (gaps > 0) account.skipped.push({ code: "skippedGaps", count: gaps, name });
    const isNumbered = chains !== undefined || (rows !== undefined && numbering.length > 0);
    const order = !isNumbered
      ? undefined
      : rows
        ? orderOf(rows, chains, numbering)
        : (ofWholeColumns ??= orderOf(allRows(), chains, numbering));
    const pick = (indexes: number[]): Float64Array => Float64Array.from(indexes, (index) => values[index]);
    if (chains && order) checkConverged(order.chains.map((indexes) => withoutGaps(pick(indexes))));
    const paired = rows && order ? pick(order.chains.flat()) : values;
    const key = rows ? (order?.key ?? "") : "";
    let set = sets.findIndex((other) => other.key === key && haveSameGaps(other.values, paired));
    if (set < 0) set = sets.push({ key, values: paired }) - 1;
    const drawn = { ...posterior, joint: { set: `${table.positions[0]} ${set}`, values: withoutGaps(paired) } };
    if (isMonotonic(drawn.joint.values)) sorted.push(drawn);
    return drawn;
  };
  const readMarginal = (name: string, source: DrawsSource): MarginalReading => {
    const filled = new Set((source.rows ?? allRows()).map((row) => source.column.cells[row]).filter(isNonZero));
    const [only] = filled;
    if (filled.size === 0) return { kind: "empty" };
    if (filled.size > 1 || typeof only !== "number") return attempt(() => read(name, source));
    return { kind: "point", estimate: isCost ? 1 / only : only / (units.kind === "points" ? 100 : 1) };
  };
  const estimates = channels.map(({ name, stem, item, marginal }): ChannelEstimate => {
    const posterior = attempt(() => read(name, item));
    if (isRefused(posterior)) return { name, stem, reading: posterior };
    const count = posterior.sorted.length;
    const notes = count < ENOUGH_DRAWS ? [{ code: "roughDraws", count, enough: ENOUGH_DRAWS } as const] : [];
    return { name, stem, reading: { posterior, notes }, marginal: marginal && readMarginal(name, marginal) };
  });
  // Columns that were each sorted are quantiles. Paired row by row, they would make any difference look certain.
  if (sorted.length > 1) for (const posterior of sorted) posterior.joint = undefined;
  return estimates;
}

/** Indexes into some rows, chain by chain in the order of drawing. Sets of rows with the same key pair up. */
interface Order {
  chains: number[][];
  key: string;
}

function orderOf(rows: number[], chains: MeantColumn | undefined, numbering: MeantColumn[]): Order {
  const numbers = rows.map((row) => numbering[0]?.cells[row] ?? 0);
  const compare = (a: Cell, b: Cell): number =>
    Number(a) - Number(b) || (textOf(a) < textOf(b) ? -1 : Number(textOf(a) > textOf(b)));
  const groups = groupRows(
    rows.map((row) => chains?.cells[row] ?? 0),
    textOf,
  ).sort((a, b) => compare(a.name, b.name));
  // Labels such as "(0, 7)" say nothing of order, so only numbers rearrange a chain.
  const canSort = !chains || numbers.every((number) => typeof number === "number");
  const ordered = groups.map((group) =>
    canSort ? group.rows.sort((a, b) => compare(numbers[a], numbers[b])) : group.rows,
  );
  return {
    chains: ordered,
    key: ordered.map((indexes, i) => `${groups[i].name}:${indexes.map((index) => numbers[index]).join()}`).join(),
  };
}

function checkFewDivergences({ columns }: MeantTable): void {
  const flags = columnMeaning(columns, "divergent")?.cells ?? [];
  const share =
    flags.filter(
      (cell) => cell === 1 || cell === true || (typeof cell === "string" && /^\s*(1|true|wahr|vrai|yes)/i.test(cell)),
    ).length / flags.length;
  if (share > MOST_DIVERGENT) refuse({ code: "divergentDraws", share, most: MOST_DIVERGENT });
}

function haveSameGaps(a: Float64Array, b: Float64Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (Number.isNaN(a[i]) !== Number.isNaN(b[i])) return false;
  return true;
}

function isMonotonic(values: Float64Array): boolean {
  const direction = Math.sign(values[values.length - 1] - values[0]);
  return values.every((value, i) => i === 0 || direction * (value - values[i - 1]) >= 0) && direction !== 0;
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
  const candidates = valueColumns(table);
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
