import { type Message, hasCode, reasonOf } from "../../src/refusal";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import type { Address } from "../../src/sheet-content";
import { JobClient, type JobWorker } from "../jobs/client";
import { defaultName, withSource, withWrittenSheet, withoutSource } from "../review/changes";
import {
  type Review,
  type Source,
  type SourceRole,
  allSourcesOf,
  mapSources,
  newReview,
  newSource,
} from "../review/review";
import { Shelf } from "../review/shelf";
import { overlaps } from "../sources/read-areas";
import { selectedTable } from "../sources/selection";
import { SourceTracker } from "../sources/tracker";
import { channelRowKey } from "../verdicts/analysis";
import type { ReadOptions, Workbook } from "../workbook/workbook";
import { type Probe, kindOf, meaningOfSelection, widerTable } from "./follow-selection";
import { type Pane, type PaneActions, type PaneState, readOf } from "./pane";

type Own = Pick<PaneState, "analysis" | "problem" | "page" | "openKey" | "wanted" | "offer" | "drafts">;

/** All that the pane knows and does, apart from drawing it. */
export class PaneStore {
  private readonly shelf: Shelf;
  private readonly tracker: SourceTracker;
  private readonly client: JobClient;
  private readonly listeners = new Set<() => void>();
  private readonly actions: PaneActions;
  private own: Own = { page: "verdicts", drafts: {} };
  /** What is shown while no review is open. */
  private unsaved: Review;
  private pane?: Pane;
  /** The newest analysis that was asked for, and what of. */
  private analysing?: { inputs: unknown[]; controller: AbortController; isDone: boolean; progress?: number };
  private selections = 0;

  constructor(
    private readonly workbook: Workbook,
    createWorker: () => JobWorker,
  ) {
    this.client = new JobClient(createWorker);
    this.client.start();
    this.shelf = new Shelf(workbook, () => this.publish());
    this.unsaved = newReview(this.shelf.stored.preferences);
    this.actions = this.createActions();
    this.tracker = new SourceTracker(workbook, () => ({ shown: this.review, saved: this.shelf.stored.reviews }), {
      onPlaced: (placed) => this.place(placed),
      onChange: () => this.publish(),
    });
    workbook.onSelectionChanged(() => void this.followSelection());
    workbook.onSettingsArrived?.((arrived) => this.switchReview(() => this.shelf.merge(arrived)));
    this.tracker.update();
    for (const review of this.shelf.stored.reviews) if (!review.sources.roi?.areas[0].tie) void this.widen(review);
    if (!this.shelf.open) void this.followSelection();
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly snapshot = (): Pane => {
    const { shelf, tracker, analysing } = this;
    const isRunning = tracker.isBehind || analysing?.isDone === false;
    return (this.pane ??= {
      ...this.actions,
      ...this.own,
      review: this.review,
      isSaved: shelf.open !== undefined,
      reviews: shelf.stored.reviews,
      reads: tracker.reads,
      running: isRunning
        ? { isReading: tracker.isBehind, progress: tracker.isBehind ? tracker.progress : analysing?.progress }
        : undefined,
      unreadable: shelf.unreadable,
      trouble: shelf.trouble,
    });
  };

  private get review(): Review {
    return this.shelf.open ?? this.unsaved;
  }

  private createActions(): PaneActions {
    const { workbook, shelf, client } = this;
    const change: PaneActions["change"] = (patch) =>
      this.edit((review) => ({ ...review, ...(typeof patch === "function" ? patch(review) : patch) }));
    const reread = (): Promise<void> => {
      if (!shelf.open) change({});
      return this.tracker.reread();
    };
    return {
      workbook,
      change,
      choose: (choices) => change((review) => ({ choices: { ...review.choices, ...choices } })),
      goTo: (page) => this.set({ page }),
      openChannel: (name) => this.set({ page: "verdicts", openKey: channelRowKey(name) }),
      openRow: (openKey) => this.set({ openKey }),
      askFor: (wanted) => this.set({ wanted, offer: undefined }),
      takeSelection: () => this.takeSelection(),
      addSource: (role, areas) => this.addSource(role, areas),
      removeSource: (role) => this.edit((review) => withoutSource(review, role)),
      dismissOffer: () => this.set({ offer: undefined }),
      startReview: (role, areas) => this.startReview(role, areas),
      openReview: (id) => this.switchReview(() => shelf.setOpen(id)),
      deleteReview: () => {
        const { review } = this;
        this.untie(allSourcesOf(review));
        this.switchReview(() => shelf.update((each) => (each === review ? undefined : each)));
      },
      replaceUnreadable: () => shelf.replaceUnreadable(),
      run: (job, input, options) => this.run(job, input, options) as never,
      reread,
      writeSheet: async (job, input, options) => {
        const { id } = this.review;
        await reread();
        const written = (await this.run(job, input, options)) as WrittenSheet;
        options?.signal?.throwIfAborted();
        const sheet = await workbook.addSheet(written.content);
        shelf.update((review) => (review.id === id ? withWrittenSheet(review, sheet, written) : review));
        this.tracker.update();
        return `Added the sheet "${sheet}". ${written.explanation}`;
      },
      cancel: () => {
        if (this.tracker.isBehind) this.tracker.cancel();
        else client.stop();
      },
      retry: () => {
        this.analysing = undefined;
        void this.tracker.reread();
      },
      setDraft: (key, value) => this.set({ drafts: { ...this.own.drafts, [key]: value } }),
    };
  }

  /** Any choice starts a review, if none is open. */
  private edit(change: (review: Review) => Review): void {
    const { review: before, shelf } = this;
    const after = change(before);
    const isNew = !shelf.open;
    const kept = allSourcesOf(after);
    const sources = allSourcesOf(before);
    // The tracker is told first, so that nothing is calculated on the new sources before they have been read.
    if (isNew || kept.length !== sources.length || kept.some((source, i) => source !== sources[i]))
      this.tracker.update();
    this.untie(sources.filter(({ areas }) => !kept.some((source) => source.areas[0].tie === areas[0].tie)));
    if (isNew) {
      shelf.add({ ...after, name: after.name || defaultName(after) });
      this.unsaved = newReview(shelf.stored.preferences);
      void this.widen(after);
    } else shelf.update((review) => (review === before ? after : review));
  }

  private place(placed: Source): void {
    const { areas, grows } = placed;
    const change = (review: Review): Review =>
      allSourcesOf(review).some(({ id }) => id === placed.id)
        ? mapSources(review, (source) => (source.id === placed.id ? { ...source, areas, grows } : source))
        : review;
    if (change(this.unsaved) === this.unsaved) this.shelf.update(change);
    else this.unsaved = change(this.unsaved);
  }

  private untie(sources: Source[]): void {
    const ties = sources.flatMap(({ areas, isInFormulas }) =>
      isInFormulas ? [] : areas.flatMap(({ tie }) => tie ?? []),
    );
    // A name that stays behind does no harm.
    for (const tie of ties) this.workbook.untie(tie).catch(() => undefined);
  }

  private addSource(role: SourceRole, areas: Address[]): void {
    const { analysis } = this.own;
    const roi = this.review.sources.roi?.areas ?? [];
    // An unsaved selection is the review's model only if it is another table, and one of ROIs.
    const isNoModel =
      !this.shelf.open && (!analysis?.account?.layout || roi.some(({ address }) => overlaps(address, areas[0])));
    const problem = readOf(this.snapshot(), role)?.problem;
    const isGone = problem !== undefined && hasCode(problem, "sourceGone");
    const tie = this.review.sources[role]?.areas[0].tie;
    this.own = { ...this.own, wanted: undefined, offer: undefined };
    const add = (reused?: string): void =>
      this.edit((review) => {
        const added = withSource(isNoModel ? withoutSource(review, "roi") : review, role, areas, isGone);
        if (!reused) return added;
        const source = { ...newSource(areas), areas: [{ address: areas[0], tie: reused }], isInFormulas: true };
        return { ...added, sources: { ...added.sources, [role]: source } };
      });
    // Written formulas stay with the review when its table is found again or replaced.
    if (tie && areas.length === 1 && this.review.sources[role]?.isInFormulas)
      this.workbook.retie(tie, areas[0]).then(
        () => add(tie),
        () => add(),
      );
    else add();
  }

  private startReview(role: "roi" | "weekly", areas: Address[]): void {
    const review = newReview(this.shelf.stored.preferences, { [role]: newSource(areas) });
    this.switchReview(() => this.shelf.add({ ...review, name: defaultName(review) }));
    this.set({ page: role === "weekly" ? "weekly" : "verdicts" });
    void this.widen(review);
  }

  private async takeSelection(): Promise<void> {
    const { wanted } = this.own;
    const areas = await selectedTable(this.workbook);
    if (wanted === "new") this.startReview((await kindOf(areas, this.probe())) === "weekly" ? "weekly" : "roi", areas);
    else if (wanted) this.addSource(wanted, areas);
  }

  /** Shows another review. No verdict of the last one may stand under its name, even for a moment. */
  private switchReview(change: () => void): void {
    this.selections++;
    this.tracker.update();
    const none = undefined;
    this.own = { ...this.own, analysis: none, problem: none, openKey: none, offer: none, wanted: none };
    this.analysing?.controller.abort();
    this.analysing = undefined;
    this.unsaved = newReview(this.shelf.stored.preferences);
    change();
  }

  /** A review that began on one channel's column takes in the other channels beside it. */
  private async widen({ id, sources }: Review): Promise<void> {
    const wider = sources.roi && (await widerTable(sources.roi, this.probe()).catch(() => undefined));
    const review = this.shelf.stored.reviews.find((each) => each.id === id);
    const narrow = review?.sources.roi;
    if (!wider || !narrow || narrow.id !== sources.roi?.id) return;
    this.tracker.update();
    this.untie([narrow]);
    if (review === this.review) this.own = { ...this.own, openKey: channelRowKey(wider.channel) };
    this.shelf.update((each) => (each === review ? withSource(review, "roi", [wider.table], false) : each));
  }

  private async followSelection(): Promise<void> {
    if (this.own.wanted) return;
    const turn = ++this.selections;
    const meaning = await meaningOfSelection(this.snapshot, this.probe());
    if (turn !== this.selections || this.own.wanted) return;
    if (meaning.is === "review") {
      this.switchReview(() => this.shelf.setOpen(meaning.id));
      await this.tracker.caughtUp();
      // Its channels are known only once it has been read, and the selection may be one of them.
      await this.run("verdicts.analyse", {}).then(
        () => this.followSelection(),
        () => undefined,
      );
    } else if (meaning.is === "model") {
      this.tracker.update();
      this.unsaved = newReview(this.shelf.stored.preferences, { roi: newSource(meaning.areas) });
      this.set({ offer: undefined, openKey: undefined });
    } else if (meaning.is === "row") this.set({ offer: undefined, openKey: meaning.key });
    else if (meaning.offer || this.own.offer) this.set({ offer: meaning.offer });
  }

  private probe(): Probe {
    const context = { review: this.review, areas: {}, formulasSeeTies: false };
    return {
      workbook: this.workbook,
      run: (job, input) => this.client.run({ job, input, context }, undefined) as never,
    };
  }

  private async run(job: string, input: unknown, options?: ReadOptions): Promise<unknown> {
    while (this.tracker.isBehind) await this.tracker.caughtUp();
    const read = [...this.tracker.reads].flatMap(([id, { cells }]) => (cells ? { id, ...cells } : []));
    const context = {
      review: this.review,
      areas: Object.fromEntries(read.map(({ id, areas }) => [id, areas])),
      formulasSeeTies: this.workbook.formulasSeeTies,
    };
    return this.client.run({ job, input, context }, new Map(read.map(({ id, rows }) => [id, rows])), options);
  }

  private set(change: Partial<Own>): void {
    this.own = { ...this.own, ...change };
    this.publish();
  }

  private publish(): void {
    if (!this.tracker.isBehind) this.analyse();
    this.pane = undefined;
    for (const listener of this.listeners) listener();
  }

  /** Starts on the verdicts, unless nothing that they rest on has changed. */
  private analyse(): void {
    const { review, own } = this;
    const { sources, choices, confidence, heldSpread, measured, roles, multiple, events, typedTests } = review;
    const judged = [sources, choices, confidence, heldSpread, measured, roles, multiple, events, typedTests];
    const inputs = [...judged, review.typedEstimate, review.provenance, this.tracker.reads, own.openKey];
    if (this.analysing?.inputs.every((input, i) => input === inputs[i])) return;
    this.analysing?.controller.abort();
    const turn: PaneStore["analysing"] = { inputs, controller: new AbortController(), isDone: false };
    this.analysing = turn;
    const settle = (analysis?: Own["analysis"], problem?: Message): void => {
      turn.isDone = true;
      // A slider asks faster than the worker answers, and each answer is newer than what is on show.
      const isOfUse = turn === this.analysing || (analysis && this.analysing && review.id === this.review.id);
      if (isOfUse) this.set({ analysis, problem });
    };
    const onProgress = (progress: number): void => {
      turn.progress = progress;
      this.publish();
    };
    this.run("verdicts.analyse", { open: own.openKey }, { signal: turn.controller.signal, onProgress }).then(
      (analysis) => settle(analysis as Own["analysis"]),
      (error: unknown) => settle(undefined, reasonOf(error)),
    );
  }
}
