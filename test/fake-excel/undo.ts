import type { Book } from "./book";

/**
 * The user's Undo. Older Excel empties it at any write of an add-in. From ExcelApi 1.20 a changed name is a step of its
 * own. Saving the settings empties it in both.
 */
export class UndoStack {
  keepsAddInSteps = false;
  private steps: (() => void)[] = [];

  constructor(private book: Book) {}

  get canUndo(): boolean {
    return this.steps.length > 0;
  }

  /** Call it before a change that Undo can take back. */
  record() {
    const { book } = this;
    const names = structuredClone(book.names);
    const sheets = book.sheets.map((sheet) => ({ sheet, restore: sheet.remember() }));
    this.steps.push(() => {
      book.names = names;
      const changed = sheets.filter(({ restore }) => restore());
      book.emit("names");
      for (const { sheet } of changed) book.emit("edited", sheet);
    });
  }

  beforeAddInChangesName() {
    if (this.keepsAddInSteps) this.record();
    else this.clear();
  }

  clear() {
    this.steps = [];
  }

  undo() {
    if (!this.canUndo) throw new Error("There is nothing to undo.");
    this.steps.pop()!();
  }
}
