import { MOST_DIVERGENT, checkConverged } from "../../../bias/convergence";
import { ENOUGH_DRAWS } from "../../../bias/draws";
import type { DrawsPosterior } from "../../../bias/posterior";
import { attempt, isRefused, refuse } from "../../../refusal";
import { type Cell, isNonZero, textOf } from "../../cells";
import { readDrawsColumn, withoutGaps } from "../../draws-column";
import { placeOf } from "../../table/labelled-table";
import { markUsed } from "../account";
import { type FoundChannel, groupRows } from "../channels";
import { type MeantColumn, type MeantTable, columnMeaning } from "../columns";
import type { ChannelReading, MarginalReading, ReadingContext } from "../estimates";
import type { Units } from "../quantities";

/** Where one set of draws stands: a whole column, or some of its rows. */
interface DrawsSource {
  column: MeantColumn;
  rows?: number[];
}

/** Reads each channel's draws on its own, so that a bad one spoils no other, checks their sampling and pairs them up. */
export function readDraws(
  channels: FoundChannel<DrawsSource>[],
  table: MeantTable,
  { isCost, units }: { isCost: boolean; units: Units },
  { account }: ReadingContext,
): ChannelReading[] {
  checkFewDivergences(table);
  const chains = columnMeaning(table.columns, "chain");
  const numbering = table.columns.filter(({ meaning }) => meaning === "drawNumber");
  for (const column of numbering) markUsed(account, column, "Pairs the draws");
  markUsed(account, chains, "Checks the sampling");
  const allRows = (): number[] => [...table.positions.keys()];
  let ofWholeColumns: Order | undefined;
  /** Draws pair up when they are numbered alike and have their gaps in the same places. */
  const sets = new Map<string, number>();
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
    const hasGaps = posterior.sorted.length < values.length;
    const key = `${rows && order?.key} ${paired.length} ${hasGaps && gapsIn(paired)}`;
    const set = sets.get(key) ?? sets.size;
    sets.set(key, set);
    const joint = { set: `${table.positions[0]} ${set}`, values: hasGaps ? withoutGaps(paired) : paired };
    const drawn = { ...posterior, joint };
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
  const estimates = channels.map(({ name, stem, item, marginal }): ChannelReading => {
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

function gapsIn(values: Float64Array): number[] {
  return [...values.keys()].filter((i) => Number.isNaN(values[i]));
}

function isMonotonic(values: Float64Array): boolean {
  const direction = Math.sign(values[values.length - 1] - values[0]);
  return values.every((value, i) => i === 0 || direction * (value - values[i - 1]) >= 0) && direction !== 0;
}
