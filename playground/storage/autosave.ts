import { UniverInstanceType, generateRandomId } from "@univerjs/presets";
import type { Spreadsheet } from "../spreadsheet";
import { onEdited, onSelectionChanged } from "../workbook/changes";
import { selectedAreas } from "../workbook/selection";
import type { PaneSettings } from "../workbook/settings";
import { type Save, onChangedElsewhere, saveInstead, saveOver, saveView } from "./browser-store";
import { STORE_VERSION } from "./stored-workbook";

export type StoreProblem = "storeUnavailable" | "storeFailed" | "storeNewer" | "storeDamaged" | "storeChangedElsewhere";

/** What the store held when the page opened. */
export interface StoreAtStart {
  revision: unknown;
  /** Whether the workbook on the page came from it. */
  isRestored: boolean;
  onlySamples: boolean;
  problem?: StoreProblem;
}

/** Long enough that the steps of one action are saved together. */
const SAVE_AFTER_MS = 200;

/** Keeps the store up to date with the workbook and the pane's settings, unless that would overwrite other work. */
export class Autosave {
  problem: StoreProblem | undefined;
  /** True until the user changes a sheet. */
  onlySamples: boolean;
  onStatus: () => void = () => undefined;
  private revision: unknown;
  private isStored: boolean;
  /** The sheets with changes that are not saved, by id. */
  private readonly edited = new Set<string>();
  private changes = 0;
  private savedChanges = 0;
  private saving: Promise<void> = Promise.resolve();
  private timer: number | undefined;

  constructor(
    private readonly spreadsheet: Spreadsheet,
    private readonly settings: PaneSettings,
    start: StoreAtStart,
  ) {
    this.revision = start.revision;
    this.isStored = start.isRestored;
    this.onlySamples = start.onlySamples;
    this.problem = start.problem;
    settings.onChange = () => this.changed();
    onEdited(spreadsheet, (sheetIds) => {
      this.onlySamples = false;
      for (const id of sheetIds) this.edited.add(id);
      this.changed();
    });
    onSelectionChanged(spreadsheet, () => this.saveView());
    onChangedElsewhere(() => this.report("storeChangedElsewhere"));
  }

  get status(): "untouched" | "unsaved" | "saved" {
    if (this.changes > this.savedChanges) return "unsaved";
    return this.isStored ? "saved" : "untouched";
  }

  /** Saves what is waiting, after any save that is under way. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    return this.enqueue(async () => {
      // Space may have been freed since a save failed. Any other problem is the user's to settle.
      if (this.status !== "unsaved" || (this.problem && this.problem !== "storeFailed")) return;
      await this.save(!this.isStored, (save) => saveOver(this.revision, save));
    });
  }

  /** Stores this workbook in place of one that could not be opened, or that another tab saved. */
  replaceStored(): Promise<void> {
    return this.enqueue(() => this.save(true, saveInstead));
  }

  /** Gives up the changes that are not saved, before the page is left. */
  abandon(): Promise<void> {
    return this.enqueue(async () => void (this.savedChanges = Infinity));
  }

  private changed(): void {
    this.changes++;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), SAVE_AFTER_MS);
    this.onStatus();
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    return (this.saving = this.saving.then(work));
  }

  private async save(everySheet: boolean, write: (save: Save) => Promise<boolean>): Promise<void> {
    const changes = this.changes;
    const ids = [...this.edited];
    this.edited.clear();
    try {
      const save = this.saveOf(everySheet ? undefined : ids);
      if (!(await write(save))) return this.report("storeChangedElsewhere");
      [this.revision, this.isStored, this.savedChanges] = [save.head.revision, true, changes];
      this.report(undefined);
      this.saveView();
    } catch {
      for (const id of ids) this.edited.add(id);
      this.report("storeFailed");
    }
  }

  private saveOf(sheetIds: string[] | undefined): Save {
    const { book, resources } = this.spreadsheet;
    // The facade's `save` would first copy every cell of every sheet.
    const snapshot = { ...book.getWorkbook().getSnapshot(), sheets: undefined };
    const jsonOf = (id: string): string | undefined =>
      JSON.stringify(book.getSheetBySheetId(id)?.getSheet().getSnapshot());
    return {
      head: {
        version: STORE_VERSION,
        revision: generateRandomId(),
        book: JSON.stringify({
          ...snapshot,
          resources: resources.getResources(book.getId(), UniverInstanceType.UNIVER_SHEET),
        }),
        settings: this.settings.json,
        onlySamples: this.onlySamples,
      },
      sheets: new Map((sheetIds ?? snapshot.sheetOrder).map((id) => [id, jsonOf(id)])),
    };
  }

  private saveView(): void {
    if (!this.isStored || this.problem) return;
    const sheet = this.spreadsheet.book.getActiveSheet();
    // Losing the selection loses no work, and a store that fails is reported by the next save.
    saveView({ sheetId: sheet.getSheetId(), area: selectedAreas(sheet)[0] }).catch(() => undefined);
  }

  private report(problem: StoreProblem | undefined): void {
    this.problem = problem;
    this.onStatus();
  }
}
