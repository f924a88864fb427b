import { type Message, hasCode, isRefused, reasonFor } from "../../src/refusal";
import { oneAtATime } from "../workbook/one-at-a-time";
import type { ArrivedSettings, Workbook } from "../workbook/workbook";
import { newest, revised, withTheirChanges } from "./co-authors";
import { type Review, adoptedPlanOf, allSourcesOf, mapSources, newId } from "./review";
import { isSame } from "./same";
import { NOTHING_STORED, type Stored, isStorable, loadStored, withReview } from "./stored";

interface Listener {
  /** Co-authors' changes are about to be taken in, and may bring other sources. */
  onMerging(): void;
  onChange(): void;
}

/**
 * A workbook's reviews, saved in it as they change. Saving empties Excel's Undo, so what changes when the user works in
 * the sheet, which is where a source was last seen and which review is open, only goes along with the next save.
 */
export class Shelf {
  stored: Stored = NOTHING_STORED;
  /** Why what the workbook holds could not be used. While it is set, nothing is saved over that. */
  unreadable?: Message;
  /** Why the last save, or the last file's reviews, came to nothing. */
  trouble?: Message;
  /** That a co-author has changed the open review. */
  news?: Message;
  /** What the workbook held when this pane last read or saved it. */
  private base: Stored = NOTHING_STORED;
  /** Settings that are not to be read again: the oldest format gets new ids each time, and some the user gave up. */
  private readonly dealtWith = new Set<string | undefined>();
  private hasUnwritten = false;
  private readonly startSaving = oneAtATime(() => this.mergeAndSave());

  constructor(
    private readonly workbook: Workbook,
    private readonly listener: Listener,
  ) {
    this.stored = this.base = this.load(workbook.loadSettings()) ?? NOTHING_STORED;
  }

  get open(): Review | undefined {
    return this.stored.reviews.find(({ id }) => id === this.stored.openId);
  }

  add(review: Review): void {
    this.set(withReview(this.stored, review));
  }

  setOpen(openId: string | undefined): void {
    this.set({ ...this.stored, openId });
  }

  /** Each review gives way to what `change` returns for it, or is deleted. */
  update(change: (review: Review) => Review | undefined): void {
    this.set({ ...this.stored, reviews: this.stored.reviews.flatMap((review) => change(review) ?? []) });
  }

  /** Takes in the reviews of a file whose sheets were added to this workbook, beside those already here. */
  merge({ settings, renamedTies }: ArrivedSettings): void {
    const arrived = loadStored(settings);
    if (isRefused(arrived)) {
      this.trouble = { code: "fileReviewsLeftOut", why: arrived.refused as { code: string } };
      return this.listener.onChange();
    }
    const openLast = (review: Review): number => Number(review.id === arrived.openId);
    const reviews = [...arrived.reviews].sort((a, b) => openLast(a) - openLast(b));
    this.set(reviews.map((review) => renewed(review, renamedTies)).reduce(withReview, this.stored));
  }

  /** Gives up what could not be read, so that saving can resume. */
  replaceUnreadable(): void {
    this.unreadable = undefined;
    this.save();
    this.listener.onChange();
  }

  private set(stored: Stored): void {
    const { reviews, openId } = this.stored;
    this.stored = stored;
    if (stored.openId !== openId) this.news = undefined;
    if (!isSame(stored.reviews, reviews)) this.save();
    this.listener.onChange();
  }

  private save(): void {
    this.hasUnwritten = true;
    this.startSaving();
  }

  /** Undefined for settings that hold nothing new, or that cannot be used. */
  private load(settings: unknown): Stored | undefined {
    const text = JSON.stringify(settings);
    if (this.dealtWith.has(text)) return undefined;
    const loaded = loadStored(settings);
    if (isRefused(loaded)) this.unreadable = loaded.refused;
    if (isRefused(loaded) || !isStorable(settings)) this.dealtWith.add(text);
    return isRefused(loaded) ? undefined : loaded;
  }

  private async mergeAndSave(): Promise<void> {
    const { workbook, unreadable, trouble } = this;
    if (unreadable || !this.hasUnwritten) return;
    try {
      if (workbook.latestSettings) this.takeIn(await workbook.latestSettings());
      if (!this.unreadable) await this.write();
    } catch (error) {
      this.trouble = { code: "reviewsNotSaved", reason: reasonFor(error, "pane") };
    }
    if (this.unreadable || this.trouble !== trouble) this.listener.onChange();
  }

  private takeIn(settings: unknown): void {
    const { base, open } = this;
    const theirs = (this.base = newest(base, this.load(settings) ?? base));
    if (isSame(theirs.reviews, base.reviews)) return;
    this.listener.onMerging();
    this.stored = withTheirChanges(base, this.stored, theirs);
    if (!isSame(open, this.open)) this.news = { code: "reviewChangedByOthers" };
    this.listener.onChange();
  }

  private async write(): Promise<void> {
    this.hasUnwritten = false;
    const next = revised(this.base, this.stored);
    const plain: object = JSON.parse(JSON.stringify(next));
    // What would not load again must not replace what does.
    if (!isStorable(plain)) throw new Error("a review holds a value that cannot be stored");
    await this.workbook.saveSettings(plain);
    this.base = next;
    if (this.trouble && !hasCode(this.trouble, "fileReviewsLeftOut")) this.trouble = undefined;
    if (next.reviews.flatMap(allSourcesOf).some(({ isInFormulas }) => isInFormulas))
      await this.workbook.startWithFile?.().catch(() => (this.trouble = { code: "notStartingWithFile" }));
  }
}

/** The same file may be opened twice, so nothing keeps its id. */
function renewed(review: Review, renamedTies: ArrivedSettings["renamedTies"]): Review {
  const copy = mapSources({ ...review, id: newId() }, (source) => ({
    ...source,
    id: newId(),
    areas: source.areas.map(({ address, tie }) => ({ address, tie: tie && (renamedTies[tie] ?? tie) })),
  }));
  const adopted = adoptedPlanOf(review);
  return adopted?.insteadOf ? { ...copy, adopted: { ...adopted, insteadOf: copy.sources.plan?.id } } : copy;
}
