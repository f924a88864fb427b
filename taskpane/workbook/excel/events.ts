import type { Workbook } from "../workbook";
import { completion, run } from "./run";

export interface WorkbookEvents extends Pick<Workbook, "onSelectionChanged" | "onCellsChanged"> {
  /** Settles once Excel is reporting changes. Cells read before then could go stale unnoticed. */
  listening(): Promise<unknown>;
}

/**
 * Passes Excel's events on. The page also hosts the functions, so it keeps running while the pane is closed:
 * events then wait until it opens, or every click in the sheet would cost a read.
 */
export function watchWorkbook(startsHidden: boolean): WorkbookEvents {
  const selectionListeners = new Set<() => void>();
  const cellListeners = new Set<(sheet: string) => void>();
  const changedSheetIds = new Set<string>();
  let selectionMoved = false;
  let hidden = startsHidden;

  const deliver = (): void => {
    if (hidden) return;
    if (selectionMoved) for (const listener of [...selectionListeners]) listener();
    selectionMoved = false;
    if (changedSheetIds.size === 0) return;
    const ids = new Set(changedSheetIds);
    changedSheetIds.clear();
    sheetNames(ids).then(
      (names) => names.forEach((name) => [...cellListeners].forEach((listener) => listener(name))),
      // Something changed, and it is unknown where: have the pane start over.
      selectionChanged,
    );
  };
  const selectionChanged = (): void => {
    selectionMoved = true;
    deliver();
  };
  const cellsChanged = async ({ worksheetId }: { worksheetId: string }): Promise<void> => {
    changedSheetIds.add(worksheetId);
    deliver();
  };
  const setHidden = (isHidden: boolean): void => {
    hidden = isHidden;
    deliver();
  };
  // The pane may have opened before Excel was asked to say so.
  for (const sign of ["focus", "pointerover"]) window.addEventListener(sign, () => setHidden(false));

  const registrations = [
    () =>
      Office.addin
        .onVisibilityModeChanged(({ visibilityMode }) => setHidden(visibilityMode === Office.VisibilityMode.hidden))
        .catch(() => setHidden(false)),
    () =>
      completion((done) =>
        Office.context.document.addHandlerAsync(Office.EventType.DocumentSelectionChanged, selectionChanged, done),
      ),
    () =>
      run(async ({ workbook: { worksheets } }) => {
        worksheets.onChanged.add(cellsChanged);
        worksheets.onCalculated.add(cellsChanged);
        worksheets.onRowHiddenChanged.add(cellsChanged);
      }),
  ].map(untilItSucceeds);

  return {
    listening: () => Promise.all(registrations.map((register) => register())),
    onSelectionChanged: (listener) => subscribe(selectionListeners, listener),
    onCellsChanged: (listener) => subscribe(cellListeners, listener),
  };
}

function sheetNames(ids: Set<string>): Promise<string[]> {
  return run(async (context) => {
    const { worksheets } = context.workbook;
    worksheets.load("items/id,items/name");
    await context.sync();
    return worksheets.items.filter((sheet) => ids.has(sheet.id)).map((sheet) => sheet.name);
  });
}

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Does the work on the first call, and again only after a failure. */
function untilItSucceeds(work: () => Promise<unknown>): () => Promise<unknown> {
  let attempt: Promise<unknown> | undefined;
  return () =>
    (attempt ??= work().catch((error: unknown) => {
      attempt = undefined;
      throw error;
    }));
}
