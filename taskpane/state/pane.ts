import type { TableKind } from "../../src/reading/table-kind";
import type { Message } from "../../src/refusal";
import type { WrittenSheet } from "../../src/reporting/sheets/formula-sheet";
import type { Address } from "../../src/sheet-content";
import type { Change } from "../../src/study/choices";
import type { Review, SourceRole } from "../review/review";
import type { SourceRead } from "../sources/tracker";
import type { PaneAnalysis } from "../verdicts/analysis";
import type { ReadOptions, Workbook } from "../workbook/workbook";
import type { JobInput, JobName, JobResult } from "../worker/job-files";

export type Page =
  | "verdicts"
  | "sources"
  | "weekly"
  | "experiments"
  | "regions"
  | "suggest"
  | "plan"
  | "contest"
  | "compare"
  | "share"
  | "help";

/** A selected table that the review does not use. */
export interface Offer {
  areas: Address[];
  /** What it seems to hold. */
  kind?: TableKind;
  /** The other review that it belongs to. */
  reviewId?: string;
  /** It was chosen as lift tests, but reads as a model, whose figures would confirm channels. */
  mayBeTests?: boolean;
}

/** The sources that a review can start from. */
export type FirstRole = "roi" | "weekly" | "geo";

/** The source that the user is about to select. "new" is the first of a new review. */
export type Wanted = SourceRole | "new";

export type SheetJobName = { [Name in JobName]: JobResult<Name> extends WrittenSheet ? Name : never }[JobName];

export interface PaneState {
  /** The open review. With none open, an unsaved one of the selection, which the first `change` saves and opens. */
  review: Review;
  isSaved: boolean;
  reviews: Review[];
  /** Each of its sources' cells, by the source's id. It keeps its identity until some cell changes. */
  reads: Map<string, SourceRead>;
  /** The verdicts. While `running`, they are those from before the last change. */
  analysis?: PaneAnalysis;
  /** Why there is no analysis at all. */
  problem?: Message;
  running?: { isReading: boolean; progress?: number };
  page: Page;
  /** The key of the row whose page is open. */
  openKey?: string;
  wanted?: Wanted;
  offer?: Offer;
  drafts: Record<string, unknown>;
  /** Why the workbook's reviews could not be loaded. Nothing is saved while it stands. */
  unreadable?: Message;
  /** What the user should know of the workbook: that a save failed, say, or that a co-author changed the review. */
  cautions: Message[];
}

/** These keep their identity for as long as the pane lives. */
export interface PaneActions {
  workbook: Workbook;
  change(change: Partial<Review> | ((review: Review) => Partial<Review>)): void;
  /** Changes some of the review's `choices`. */
  choose(change: Change): void;
  goTo(page: Page): void;
  /** Opens a channel's page by its name. */
  openChannel(name: string): void;
  openRow(key: string | undefined): void;

  /** Asks the user to select a table, over whichever page is showing. Undefined stops asking. */
  askFor(wanted: Wanted | undefined): void;
  /** Takes the selection, or the table around one selected cell, as what was asked for. */
  takeSelection(): Promise<void>;
  addSource(role: SourceRole, areas: Address[]): void;
  removeSource(role: SourceRole): void;
  dismissOffer(): void;

  startReview(role: FirstRole, areas: Address[]): void;
  /** With no id, closes the open one, and the pane follows the selection again. */
  openReview(id: string | undefined): void;
  deleteReview(): void;
  replaceUnreadable(): void;

  /** Runs a job in the worker, on the review as it is once its cells have been read. */
  run<Name extends JobName>(job: Name, input: JobInput<Name>, options?: ReadOptions): Promise<JobResult<Name>>;
  /** Reads every source again, for a result that leaves the pane. */
  reread(): Promise<void>;
  /** Adds the sheet that a job lays out, and returns what to tell the user. */
  writeSheet<Name extends SheetJobName>(job: Name, input: JobInput<Name>, options?: ReadOptions): Promise<string>;
  /** Ends the reading, and whatever the worker is doing. */
  cancel(): void;
  retry(): void;
  setDraft(key: string, value: unknown): void;
}

/** The one object that views receive. It is a new one whenever anything in it has changed. */
export interface Pane extends PaneState, PaneActions {}

export interface ViewProps {
  pane: Pane;
}

/** What was read of the review's source in this role. Undefined if it has none, or that is still being read. */
export function readOf({ review, reads }: Pick<Pane, "review" | "reads">, role: SourceRole): SourceRead | undefined {
  const source = review.sources[role];
  return source && reads.get(source.id);
}
