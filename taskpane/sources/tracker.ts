import { type Grid, isBlank } from "../../src/reading/cells";
import { describeAddress } from "../../src/references";
import { type Message, hasCode, reasonOf, refuse } from "../../src/refusal";
import type { Address } from "../../src/sheet-content";
import { type Review, type Source, type SourceRole, isFiltered, allSourcesOf, sourcesByRole } from "../review/review";
import type { ReadOptions, Workbook } from "../workbook/workbook";
import { clearEdges, grown } from "./grow";
import { type SourceCells, describeAreas, readAreas } from "./read-areas";
import { type Shortfall, TieGrowth } from "./tie-growth";

/** A source's cells, or why there are none. */
export type SourceRead = { cells: SourceCells; problem?: undefined } | { cells?: undefined; problem: Message };

export interface Tracked {
  /** The review whose cells are wanted. */
  shown: Review;
  /** These get ties. Those that are not shown only grow, for the sake of the formulas that use them. */
  saved: Review[];
}

interface Listener {
  /** A source has moved, grown or been tied. */
  onPlaced(source: Source): void;
  onChange(): void;
}

/** One edit can fire several events, so they are gathered for this long. */
const SETTLE_MS = 60;

/** Keeps each source on its table, and the shown review's cells as they are in the workbook. */
export class SourceTracker {
  /** By source id. They belong together: none is newer than another. */
  reads = new Map<string, SourceRead>();
  /** Whether `reads` may be behind the workbook. */
  isBehind = false;
  progress?: number;

  /** How each source was when it was last placed. It is dropped when the source's sheet changes. */
  private current = new Map<string, { state: string; isSaved: boolean; read?: SourceRead }>();
  private readonly growth: TieGrowth;
  private pass = new AbortController();
  private passes = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private waiting: (() => void)[] = [];

  constructor(
    private readonly workbook: Workbook,
    private readonly tracked: () => Tracked,
    private readonly listener: Listener,
  ) {
    this.growth = new TieGrowth(workbook, () => this.update());
    workbook.onCellsChanged((sheet) => {
      const sources = this.reviews().flatMap(allSourcesOf);
      const touched = sources.filter(({ areas }) => areas.some(({ address }) => address.sheet === sheet));
      for (const { id } of touched) this.current.delete(id);
      if (touched.length > 0) this.update(SETTLE_MS);
    });
    workbook.onTiesMoved(() => this.update(SETTLE_MS));
  }

  /** Whether each of the shown review's ties holds all of its table, so that a formula may use it. */
  get areTiesWhole(): boolean {
    return !allSourcesOf(this.tracked().shown).some((source) => this.shortfallOf(source));
  }

  /** That the shown review's written formulas see less of a table than the pane does. */
  get formulasBehind(): Message | undefined {
    const sources = allSourcesOf(this.tracked().shown).filter(({ isInFormulas }) => isInFormulas);
    const [first] = sources.flatMap((source) => this.shortfallOf(source) ?? []);
    return first && { code: "formulasBehind", address: describeAddress(first.address), cause: first.cause };
  }

  /** Catches up with the workbook and the reviews, reading only what may have changed. */
  update(afterMs: number = 0): void {
    this.pass.abort();
    clearTimeout(this.timer);
    const { signal } = (this.pass = new AbortController());
    const run = async (): Promise<void> => {
      const reads = await this.look(signal);
      if (!signal.aborted) this.finish(reads);
    };
    // One pass at a time, or two could each make a tie for the same cells.
    const start = (): void => void (this.passes = this.passes.then(run));
    if (afterMs > 0) this.timer = setTimeout(start, afterMs);
    else start();
    this.isBehind = true;
    this.listener.onChange();
  }

  /** Reads everything again. A spreadsheet raises no event for some ways of hiding rows, or of renaming a sheet. */
  reread(): Promise<void> {
    this.current.clear();
    this.growth.endPauses();
    this.update();
    return this.caughtUp();
  }

  /** Catches up if the shown review's ties are not where they were. Older Excel raises no event for a renamed sheet. */
  async noticeMoves(): Promise<void> {
    const areas = allSourcesOf(this.tracked().shown).flatMap((source) =>
      this.reads.get(source.id)?.cells ? source.areas : [],
    );
    const tied = areas.flatMap(({ tie, address }) =>
      tie ? { tie, address: this.growth.shortfalls.get(tie)?.address ?? address } : [],
    );
    if (tied.length === 0) return;
    const found = await this.workbook.locate(tied.map(({ tie }) => tie)).catch(() => []);
    if (found.some((address, i) => !address || describeAddress(address) !== describeAddress(tied[i].address)))
      this.update();
    await this.caughtUp();
  }

  caughtUp(): Promise<void> {
    return this.isBehind ? new Promise((resolve) => this.waiting.push(resolve)) : Promise.resolve();
  }

  cancel(): void {
    this.pass.abort();
    clearTimeout(this.timer);
    const ids = allSourcesOf(this.tracked().shown).map(({ id }) => id);
    this.finish(new Map(ids.map((id) => [id, this.current.get(id)?.read ?? { problem: { code: "cancelled" } }])));
  }

  private finish(reads: Map<string, SourceRead>): void {
    if (reads.size !== this.reads.size || [...reads].some(([id, read]) => this.reads.get(id) !== read))
      this.reads = reads;
    this.isBehind = false;
    this.progress = undefined;
    this.listener.onChange();
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  private shortfallOf({ areas }: Source): Shortfall | undefined {
    return areas.map(({ tie }) => (tie ? this.growth.shortfalls.get(tie) : undefined)).find(Boolean);
  }

  private reviews(): Review[] {
    const { shown, saved } = this.tracked();
    return [shown, ...saved.filter((review) => review !== shown)];
  }

  private async look(signal: AbortSignal): Promise<Map<string, SourceRead>> {
    const all = this.reviews();
    const [shown] = all;
    // Each selection is a new source, so the cells of all earlier ones would pile up.
    const ids = new Set(all.flatMap(allSourcesOf).map(({ id }) => id));
    for (const id of this.current.keys()) if (!ids.has(id)) this.current.delete(id);
    const reads = new Map<string, SourceRead>();
    const onProgress = (share: number): void => {
      if (signal.aborted || share === 1) return;
      this.progress = share;
      this.listener.onChange();
    };
    for (const review of all) {
      for (const source of allSourcesOf(review)) {
        if (signal.aborted) return reads;
        const read = await this.follow(source, review, review === shown, { signal, onProgress }).catch(
          (error: unknown): SourceRead => ({ problem: reasonOf(error) }),
        );
        if (read && review === shown) reads.set(source.id, read);
      }
    }
    return reads;
  }

  private async follow(
    source: Source,
    review: Review,
    isWanted: boolean,
    options: ReadOptions,
  ): Promise<SourceRead | undefined> {
    const { id } = source;
    const readsHidden = source.countsHiddenRows || !isFiltered(roleOf(source, review));
    const located = await this.locate(source);
    const known = this.current.get(id);
    const isSaved = this.tracked().saved.some((saved) => saved.id === review.id);
    const stateAt = (areas: Address[]): string => JSON.stringify([describeAreas(areas), readsHidden]);
    const isKnownAt = (areas: Address[]): boolean =>
      known?.state === stateAt(areas) && Boolean(known.read ?? !isWanted);
    if (isKnownAt(located) && known?.isSaved === isSaved && !this.shortfallOf(source)) return known.read;

    const areas = await this.place(source, located, review, isSaved, options);
    options.signal?.throwIfAborted();
    // A review's first choice ties cells that have been read already.
    if (known && isKnownAt(areas)) return this.current.set(id, { ...known, isSaved }).get(id)?.read;
    const cells = isWanted ? await readAreas(this.workbook, areas, options, readsHidden) : undefined;
    options.signal?.throwIfAborted();
    const earlier = this.reads.get(id);
    // With no tie, nothing follows inserted rows or columns, and part of the table would drop out unnoticed.
    const isAdrift = !source.areas[0].tie && cells && earlier && hasShifted(cells, earlier);
    const isEmptied = isSaved && cells?.hiddenRows === 0 && cells.rows.every((row) => row.every(isBlank));
    const code = isAdrift ? "tableMoved" : isEmptied && "sourceEmptied";
    const read: SourceRead | undefined = code ? { problem: { code } } : cells && sameIfEqual(cells, earlier);
    this.current.set(id, { state: stateAt(areas), isSaved, read });
    return read;
  }

  private async locate({ areas }: Source): Promise<Address[]> {
    const ties = areas.flatMap(({ tie }) => tie ?? []);
    const found = ties.length > 0 ? await this.workbook.locate(ties) : [];
    return areas.map(({ tie, address }) =>
      tie ? (found[ties.indexOf(tie)] ?? refuse({ code: "sourceGone", address: describeAddress(address) })) : address,
    );
  }

  /** Where the review's other sources are. Deleted rows may have brought one nearer since it was placed. */
  private async neighboursOf(source: Source, review: Review): Promise<Address[]> {
    const areas = allSourcesOf(review).flatMap(({ id, areas }) => (id === source.id ? [] : areas));
    const ties = areas.flatMap(({ tie }) => tie ?? []);
    const found = ties.length > 0 ? await this.workbook.locate(ties) : [];
    return areas.flatMap(({ tie, address }) => (tie ? (found[ties.indexOf(tie)] ?? []) : address));
  }

  /** Where the source's table is. Its tie is moved there, and so every formula that uses the tie. */
  private async place(
    source: Source,
    located: Address[],
    review: Review,
    isSaved: boolean,
    { signal }: ReadOptions,
  ): Promise<Address[]> {
    const { workbook } = this;
    const others = await this.neighboursOf(source, review);
    const isWhole = located.length === 1;
    const grows = source.grows ?? (await clearEdges(workbook, located[0]));
    const edges = isWhole ? grows : grows.filter((edge) => edge === "bottom" && areLevel(located));
    const areas: Address[] = [];
    for (const address of located) areas.push(await grown(workbook, address, edges, others));
    const tied = [...located];
    for (const [i, { tie }] of source.areas.entries()) {
      if (!tie) continue;
      // Rows may have been inserted while the table was measured, and the tie would then land on other cells.
      if (areas[i] !== located[i] && describeAreas(await this.locate(source)) !== describeAreas(tied)) this.update();
      signal?.throwIfAborted();
      tied[i] = await this.growth.fit(tie, located[i], areas[i]);
    }
    signal?.throwIfAborted();
    const placed: Source = { ...source, grows, areas: [] };
    const label = roleOf(source, review) ?? "cells";
    for (const [i, address] of areas.entries()) {
      // A workbook that is read-only makes no ties. The list of sources says so, and the address serves meanwhile.
      const tie =
        source.areas[i].tie ?? (isSaved ? await workbook.tie(address, label).catch(() => undefined) : undefined);
      placed.areas.push({ address, tie });
    }
    if (JSON.stringify([placed.areas, grows]) !== JSON.stringify([source.areas, source.grows]))
      this.listener.onPlaced(placed);
    return areas;
  }
}

function roleOf({ id }: Source, review: Review): SourceRole | undefined {
  return sourcesByRole(review).find(([, source]) => source.id === id)?.[0];
}

/** Whether the areas are columns of one table, which end on the same row. */
function areLevel(areas: Address[]): boolean {
  return new Set(areas.map(({ row, rowCount }) => row + rowCount)).size === 1;
}

/** An edit elsewhere on the sheet must not set the calculations going again. */
function sameIfEqual(cells: SourceCells, earlier: SourceRead | undefined): SourceRead {
  if (!earlier?.cells || !areEqual(earlier.cells.rows, cells.rows)) return { cells };
  const isInPlace = describeAreas(earlier.cells.areas) === describeAreas(cells.areas);
  return isInPlace ? earlier : { cells: { ...cells, rows: earlier.cells.rows } };
}

/** An insertion or a deletion brings empty rows or columns into a fixed range. */
function hasShifted({ rows }: SourceCells, { cells, problem }: SourceRead): boolean {
  return cells ? emptyLinesIn(rows) > emptyLinesIn(cells.rows) : hasCode(problem, "tableMoved");
}

function emptyLinesIn(grid: Grid): number {
  const rows = grid.filter((row) => row.length > 0);
  const columns = (rows[0] ?? []).filter((_, column) => rows.every((row) => isBlank(row[column])));
  return columns.length + rows.filter((row) => row.every(isBlank)).length;
}

function areEqual(a: Grid, b: Grid): boolean {
  const same = (x: unknown, y: unknown): boolean => x === y || JSON.stringify(x) === JSON.stringify(y);
  return (
    a.length === b.length &&
    a.every((row, i) => row.length === b[i].length && row.every((cell, j) => same(cell, b[i].at(j))))
  );
}
