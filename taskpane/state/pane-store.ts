import { refuse } from "../../src/refusal";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import type { Address } from "../../src/sheet-content";
import { withBasis } from "../../src/study/answer-basis";
import { JobClient, type JobWorker } from "../jobs/client";
import { Newest } from "../jobs/newest";
import {
  defaultName,
  withAnotherTable,
  withAnswer,
  withSource,
  withWrittenSheet,
  withoutSource,
} from "../review/changes";
import {
  type Review,
  type Source,
  type SourceRole,
  addressesOf,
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
import { Analyser } from "./analyser";
import {
  type Probe,
  type SelectionMeaning,
  asModel,
  isOnModel,
  kindOf,
  meaningOfSelection,
  widerTable,
} from "./follow-selection";
import { type FirstRole, type Page, type Pane, type PaneActions, type PaneState, readOf } from "./pane";

type Own = Pick<PaneState, "page" | "openKey" | "wanted" | "offer" | "drafts">;

/** Where there is something to do, or to see, once a table has been added. */
const PAGE_FOR: Partial<Record<SourceRole, Page>> = {
  weekly: "weekly",
  geo: "regions",
  geoEvents: "regions",
  plan: "plan",
  limits: "suggest",
  other: "compare",
};

/** All that the pane knows and does, apart from drawing it. */
export class PaneStore {
  private readonly shelf: Shelf;
  private readonly tracker: SourceTracker;
  private readonly analyser: Analyser;
  private readonly client: JobClient;
  private readonly listeners = new Set<() => void>();
  private readonly actions: PaneActions;
  private own: Own = { page: "verdicts", drafts: {} };
  /** What is shown while no review is open. */
  private unsaved: Review;
  private pane?: Pane;
  /** Settles once a new review has taken in the channels beside its first. */
  private widening: Promise<unknown> = Promise.resolve();
  private readonly selections = new Newest();

  constructor(
    private readonly workbook: Workbook,
    createWorker: () => JobWorker,
  ) {
    this.client = new JobClient(createWorker);
    this.client.start();
    this.shelf = new Shelf(workbook, { onMerging: () => void this.tracker.reread(), onChange: () => this.publish() });
    this.unsaved = newReview(this.shelf.stored.preferences);
    this.actions = this.createActions();
    this.analyser = new Analyser(this.actions.run, () => this.publish());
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
    const { shelf, tracker, analyser } = this;
    const running = tracker.isBehind ? tracker : analyser.running;
    return (this.pane ??= {
      ...this.actions,
      ...this.own,
      review: this.review,
      isSaved: shelf.open !== undefined,
      reviews: shelf.stored.reviews,
      reads: tracker.reads,
      analysis: analyser.analysis,
      problem: analyser.problem,
      running: running && { isReading: tracker.isBehind, progress: running.progress },
      unreadable: shelf.unreadable,
      cautions: [shelf.trouble, shelf.news, tracker.formulasBehind].filter((message) => message !== undefined),
    });
  };

  private get review(): Review {
    return this.shelf.open ?? this.unsaved;
  }

  private createActions(): PaneActions {
    const { workbook, shelf, client } = this;
    const change: PaneActions["change"] = (patch) =>
      this.edit((review) => ({ ...review, ...(typeof patch === "function" ? patch(review) : patch) }));
    return {
      workbook,
      change,
      choose: (said) =>
        this.edit((review) =>
          withAnswer(review, withBasis(said, this.analyser.analysis?.answerBasis ?? { columns: {} })),
        ),
      goTo: (page) => this.set({ page }),
      openChannel: (name) => this.set({ page: "verdicts", openKey: channelRowKey(name) }),
      openRow: (openKey) => this.set({ openKey }),
      askFor: (wanted) => this.set({ wanted, offer: undefined }),
      takeSelection: () => this.takeSelection(),
      addSource: (role, areas) => void this.addSource(role, areas),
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
      reread: () => this.tracker.reread(),
      writeSheet: (job, input, options) => this.writeSheet(job, input, options),
      cancel: () => {
        if (this.tracker.isBehind) this.tracker.cancel();
        else client.stop();
      },
      retry: () => {
        this.analyser.forget();
        void this.tracker.reread();
      },
      setDraft: (key, value) => this.set({ drafts: { ...this.own.drafts, [key]: value } }),
    };
  }

  /** Any choice starts a review, if none is open. */
  private edit(change: (review: Review) => Review): void {
    const { review: before, shelf } = this;
    const isNew = !shelf.open;
    // A tie on a selection that has lost its table would make the wrong cells look right.
    const isLost = isNew && readOf(this.snapshot(), "roi")?.problem !== undefined;
    const after = change(isLost ? withoutSource(before, "roi") : before);
    const kept = allSourcesOf(after);
    const sources = allSourcesOf(before);
    // The tracker is told first, so that nothing is calculated on the new sources before they have been read.
    if (isNew || kept.length !== sources.length || kept.some((source, i) => source !== sources[i]))
      this.tracker.update();
    this.untie(sources.filter(({ areas }) => !kept.some((source) => source.areas[0].tie === areas[0].tie)));
    if (isNew) {
      shelf.add({ ...after, name: after.name || defaultName(after) });
      this.unsaved = newReview(shelf.stored.preferences);
      this.widening = this.widen(after);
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

  private async addSource(role: SourceRole, areas: Address[]): Promise<void> {
    const { review, analyser } = this;
    const isOn = (source?: Source): boolean =>
      Boolean(source && addressesOf(source).some((was) => overlaps(was, areas[0])));
    // An unsaved selection is the review's model only if it is another table, and one of ROIs.
    const { refused, account, questions } = analyser.analysis ?? {};
    const isUnrecognised = refused && !account?.layout && !questions?.length;
    const hasNoModel = !this.shelf.open && (isUnrecognised || isOn(review.sources.roi));
    const old = review.sources[role];
    const isSameTable = !old || isOn(old) || readOf(this.snapshot(), role)?.problem !== undefined;
    this.set({ wanted: undefined, offer: undefined, page: PAGE_FOR[role] ?? this.own.page });
    let source = newSource(areas);
    // Written formulas stay with a table that was lost and is found again.
    const tie = isSameTable && old?.isInFormulas && areas.length === 1 ? old.areas[0].tie : undefined;
    const retied =
      tie &&
      (await this.workbook
        .retie(tie, areas[0])
        .then(() => tie)
        .catch(() => undefined));
    if (retied) source = { ...source, areas: [{ address: areas[0], tie }], isInFormulas: true };
    if (this.review.id !== review.id) return;
    this.edit((current) => {
      const kept = hasNoModel ? withoutSource(current, "roi") : current;
      return (isSameTable ? withSource : withAnotherTable)(kept, role, source);
    });
  }

  /** Formulas need ties, so writing starts a review. */
  private async writeSheet(job: string, input: unknown, options?: ReadOptions): Promise<string> {
    const { id } = this.review;
    if (!this.shelf.open) this.edit((review) => review);
    await this.widening;
    await this.tracker.reread();
    const shown = this.snapshot();
    const written = (await this.run(job, input, options)) as WrittenSheet;
    options?.signal?.throwIfAborted();
    const sheet = await this.workbook.addSheet(written.content);
    this.tracker.update();
    this.shelf.update((review) => (review.id === id ? withWrittenSheet(review, sheet, written, shown) : review));
    return `Added the sheet "${sheet}". ${written.explanation}`;
  }

  private startReview(role: FirstRole, areas: Address[]): void {
    const review = newReview(this.shelf.stored.preferences, { [role]: newSource(areas) });
    this.switchReview(() => this.shelf.add({ ...review, name: defaultName(review) }));
    this.set({ page: PAGE_FOR[role] ?? "verdicts" });
    this.widening = this.widen(review);
  }

  private async takeSelection(): Promise<void> {
    const { wanted } = this.own;
    const selected = await selectedTable(this.workbook);
    const isModel = wanted === "new" || wanted === "roi" || wanted === "other" || wanted === "prior";
    const areas = isModel ? await asModel(selected, this.probe()) : selected;
    const kind = await kindOf(areas, this.probe());
    if (wanted === "new") return this.startReview(kind === "weekly" || kind === "geo" ? kind : "roi", areas);
    if (!wanted) return;
    // The model is often still selected, and as its own lift test it would confirm every channel.
    if (kind === "roi" && isOnModel(areas, wanted, this.snapshot())) refuse({ code: "modelStillSelected" });
    if (kind === "roi" && wanted === "tests") this.set({ wanted: undefined, offer: { areas, kind, mayBeTests: true } });
    else await this.addSource(wanted, areas);
  }

  /** Shows another review. No verdict of the last one may stand under its name, even for a moment. */
  private switchReview(change: () => void): void {
    this.selections.drop();
    this.tracker.update();
    this.own = { ...this.own, openKey: undefined, offer: undefined, wanted: undefined };
    this.analyser.forget();
    this.unsaved = newReview(this.shelf.stored.preferences);
    change();
  }

  /** A review that began on one channel's column takes in the other channels beside it. */
  private async widen({ id, sources }: Review): Promise<void> {
    const wider = sources.roi && (await widerTable(sources.roi, this.probe()).catch(() => undefined));
    const review = this.shelf.stored.reviews.find((each) => each.id === id);
    const narrow = review?.sources.roi;
    if (!wider || !review || !narrow || narrow.id !== sources.roi?.id) return;
    this.tracker.update();
    this.untie([narrow]);
    const isOpen = review === this.review;
    if (isOpen) this.own = { ...this.own, openKey: channelRowKey(wider.channel) };
    // Someone who was about to send one channel must not find the others ticked.
    const leftOut = [...review.share.leftOut, ...(isOpen && this.own.page === "share" ? wider.others : [])];
    const widened = withSource({ ...review, share: { ...review.share, leftOut } }, "roi", newSource([wider.table]));
    this.shelf.update((each) => (each === review ? widened : each));
  }

  private async followSelection(): Promise<void> {
    if (this.own.wanted) return;
    this.selections.drop();
    await this.selections.run(
      () => this.tracker.noticeMoves().then(() => meaningOfSelection(this.snapshot, this.probe())),
      { onValue: (meaning) => void this.follow(meaning) },
    );
  }

  private async follow(meaning: SelectionMeaning): Promise<void> {
    if (this.own.wanted) return;
    if (meaning.is === "review") {
      this.switchReview(() => this.shelf.setOpen(meaning.id));
      // Its channels are known only once it has been judged, and the selection may be one of them.
      await this.run("verdicts.analyse", {}).catch(() => undefined);
      if (this.review.id === meaning.id) await this.followSelection();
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
      formulasSeeTies: this.workbook.formulasSeeTies && this.tracker.areTiesWhole,
    };
    return this.client.run({ job, input, context }, new Map(read.map(({ id, rows }) => [id, rows])), options);
  }

  private set(change: Partial<Own>): void {
    this.own = { ...this.own, ...change };
    this.publish();
  }

  private publish(): void {
    if (!this.tracker.isBehind) this.analyser.keepUpWith(this.review, this.tracker.reads, this.own.openKey);
    this.pane = undefined;
    for (const listener of this.listeners) listener();
  }
}
