import { isBlank } from "../../src/reading/cells";
import type { TableKind } from "../../src/reading/table-kind";
import { looksNumeric } from "../../src/reading/table/numbers";
import type { Address } from "../../src/sheet-content";
import { type Review, type Source, type SourceRole, addressesOf, allSourcesOf } from "../review/review";
import { tableAround } from "../sources/grow";
import type { ColumnInTable } from "../sources/jobs";
import { describeAreas, overlaps } from "../sources/read-areas";
import { channelSelected, firstRowsOf, isPartOf, selectedRange } from "../sources/selection";
import { channelRowKey, channelsOf } from "../verdicts/analysis";
import { type Offer, type Pane, readOf } from "./pane";

const GLANCE = { rows: 60, columns: 20 };

/** What it takes to look at cells that are no source. */
export type Probe = Pick<Pane, "workbook" | "run">;

/** What the pane should do about a selection. */
export type SelectionMeaning =
  /** Chart it, as no review is open. */
  | { is: "model"; areas: Address[] }
  /** Open the saved review that it belongs to, as none is open. */
  | { is: "review"; id: string }
  /** Show one row's page, or with no key the overview. */
  | { is: "row"; key?: string }
  | { is: "aside"; offer?: Offer };

export async function meaningOfSelection(current: () => Pane, probe: Probe): Promise<SelectionMeaning> {
  const areas = await selectedRange(probe.workbook).catch(() => undefined);
  if (!areas) return { is: "aside" };
  const own = withinReview(areas, current());
  if (own) return own;

  const isModelOf = ({ sources: { roi, weekly } }: Review): boolean =>
    [roi ?? weekly].some((source) => source && isPartOf(areas, addressesOf(source)));
  const owner = current().reviews.findLast(isModelOf);
  // Charting it afresh would show it without its margins and checks.
  if (owner)
    return current().isSaved ? { is: "aside", offer: { areas, reviewId: owner.id } } : { is: "review", id: owner.id };

  const isLoneColumn = areas.length === 1 && areas[0].columnCount === 1;
  const cells = await asModel(areas, probe);
  const kind = isLoneColumn && !current().isSaved ? "roi" : await kindOf(cells, probe);
  const { isSaved, analysis } = current();
  const canJoin =
    kind !== undefined && kind !== "roi" && (kind === "weekly" || kind === "geo" || Boolean(analysis?.rows.length));
  if (isSaved || canJoin) return { is: "aside", offer: kind && { areas: cells, kind } };
  return { is: "model", areas: cells };
}

function withinReview(areas: Address[], pane: Pane): SelectionMeaning | undefined {
  const { review, isSaved, analysis } = pane;
  const model = readOf(pane, "roi")?.cells;
  if (model && describeAreas(areas) === describeAreas(model.areas)) return { is: "row" };
  const names = channelsOf(analysis).map(({ name }) => name);
  for (const cells of [model, readOf(pane, "details")?.cells]) {
    const name = cells && isPartOf(areas, cells.areas) && names.length > 1 && channelSelected(areas, cells, names);
    if (name) return { is: "row", key: channelRowKey(name) };
  }
  const isSource = isSaved && allSourcesOf(review).some((source) => isPartOf(areas, addressesOf(source)));
  return isSource ? { is: "aside" } : undefined;
}

/** Whether cells that are wanted in another role are a model of the review. */
export function isOnModel(areas: Address[], wanted: SourceRole, { review, isSaved, analysis }: Pane): boolean {
  // A mere selection is a model only once it has verdicts, and weekly figures can pass for draws.
  if (wanted === "roi" || (!isSaved && (wanted === "weekly" || wanted === "geo" || !analysis?.rows.length)))
    return false;
  return [review.sources.roi, wanted === "other" ? undefined : review.sources.other]
    .flatMap((source) => (source ? addressesOf(source) : []))
    .some((model) => areas.some((area) => overlaps(area, model)));
}

/** Undefined for cells that cannot be read, too. Reading them as a source says why. */
export async function kindOf(areas: Address[], { workbook, run }: Probe): Promise<TableKind | undefined> {
  return firstRowsOf(workbook, areas)
    .then((rows) => run("sources.kind", rows))
    .catch(() => undefined);
}

/** What a lone column is to the table around it. */
async function aroundColumn(
  [column, ...more]: Address[],
  { workbook, run }: Probe,
): Promise<(ColumnInTable & { table: Address; reachesEnd: boolean; firstFigure: number }) | undefined> {
  if (more.length > 0 || column.columnCount > 1) return undefined;
  const table = await tableAround(workbook, column);
  if (table.columnCount === 1) return undefined;
  const [rows, at] = [await firstRowsOf(workbook, [table]), column.column - table.column];
  const part = await run("sources.columnInTable", { rows, column: at });
  const reachesEnd = table.row + table.rowCount <= column.row + column.rowCount;
  return (
    part && { ...part, table, reachesEnd, firstFigure: table.row + rows.findIndex((row) => looksNumeric(row[at])) }
  );
}

/** Finding a table's edges takes many requests. One glance tells the usual case: a headed column of one channel's draws. */
async function standsAlone([column, ...more]: Address[], { workbook, run }: Probe): Promise<boolean> {
  if (more.length > 0 || column.columnCount > 1) return true;
  const at = Math.min(column.column, GLANCE.columns);
  const rowCount = Math.min(column.rowCount, GLANCE.rows);
  const { rows } = await workbook.read({
    ...column,
    column: column.column - at,
    columnCount: at + GLANCE.columns,
    rowCount,
  });
  const isEmpty = (i: number): boolean => rows.every((row) => isBlank(row[i] ?? null));
  let [left, right] = [at, at + 1];
  while (!isEmpty(left - 1)) left--;
  while (!isEmpty(right)) right++;
  if (right - left === 1) return true;
  if (looksNumeric(rows[0][at])) return false;
  const part = await run("sources.columnInTable", {
    rows: rows.map((row) => row.slice(left, right)),
    column: at - left,
  });
  return part?.is === "one channel";
}

/**
 * The cells to judge for a selection. The ROIs of a long table would pool all its channels, so they bring their table.
 * One channel's draws bring their header, so that what is typed for them goes by their name.
 */
export async function asModel(areas: Address[], probe: Probe): Promise<Address[]> {
  if (await standsAlone(areas, probe).catch(() => false)) return areas;
  const around = await aroundColumn(areas, probe).catch(() => undefined);
  if (!around) return areas;
  const { table, reachesEnd, firstFigure } = around;
  if (around.is === "part of a model") return [table];
  const [{ row, column }] = areas;
  return reachesEnd && row <= firstFigure ? [{ ...table, column, columnCount: 1 }] : areas;
}

/** The table of several channels' draws, of which a source is one whole column. */
export async function widerTable(
  source: Source,
  probe: Probe,
): Promise<{ table: Address; channel: string; others: string[] } | undefined> {
  const around = await aroundColumn(addressesOf(source), probe);
  return around?.is === "one channel" && around.reachesEnd ? around : undefined;
}
