import { type Message, isRefused, reasonFor } from "../../src/refusal";
import type { ArrivedSettings, Workbook } from "../workbook/workbook";
import { type Review, mapSources, newId } from "./review";
import { NOTHING_STORED, type Stored, isStorable, loadStored, withReview } from "./stored";

/** Long enough that dragging a slider saves once. */
const SAVE_AFTER_MS = 300;

/** A workbook's reviews, saved in it as they change. */
export class Shelf {
  stored: Stored = NOTHING_STORED;
  /** Why what the workbook holds could not be used. While it is set, nothing is saved over that. */
  unreadable?: Message;
  /** Why the last save, or the last file's reviews, came to nothing. */
  trouble?: Message;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly workbook: Workbook,
    private readonly onChange: () => void,
  ) {
    const loaded = loadStored(workbook.loadSettings());
    if (isRefused(loaded)) this.unreadable = loaded.refused;
    else this.stored = loaded;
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
      return this.onChange();
    }
    // The same file may be opened twice, so nothing keeps its id.
    const renewed = (review: Review): Review =>
      mapSources({ ...review, id: newId() }, (source) => ({
        ...source,
        id: newId(),
        areas: source.areas.map(({ address, tie }) => ({ address, tie: tie && (renamedTies[tie] ?? tie) })),
      }));
    const openLast = (review: Review): number => Number(review.id === arrived.openId);
    const reviews = [...arrived.reviews].sort((a, b) => openLast(a) - openLast(b));
    this.set(reviews.map(renewed).reduce(withReview, this.stored));
  }

  /** Gives up what could not be read, so that saving can resume. */
  replaceUnreadable(): void {
    this.unreadable = undefined;
    this.set(this.stored);
  }

  private set(stored: Stored): void {
    this.stored = stored;
    // The first change is saved at once, in case the pane is closed right after it.
    if (this.timer === undefined) void this.save();
    clearTimeout(this.timer);
    const hasBeenSaved = this.timer === undefined;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (!hasBeenSaved) void this.save();
    }, SAVE_AFTER_MS);
    this.onChange();
  }

  private async save(): Promise<void> {
    if (this.unreadable) return;
    const before = this.trouble;
    try {
      const plain: object = JSON.parse(JSON.stringify(this.stored));
      // What would not load again must not replace what does.
      if (!isStorable(plain)) throw new Error("a review holds a value that cannot be stored");
      await this.workbook.saveSettings(plain);
      if (typeof before === "object" && before.code === "reviewsNotSaved") this.trouble = undefined;
    } catch (error) {
      this.trouble = { code: "reviewsNotSaved", reason: reasonFor(error, "pane") };
    }
    if (this.trouble !== before) this.onChange();
  }
}
