import type { Workbook } from "../workbook";
import { completion, run } from "./run";

export interface WorkbookEvents extends Pick<Workbook, "onSelectionChanged" | "onCellsChanged"> {
  /** Settles once Excel is reporting changes. Cells read before then could go stale unnoticed. */
  listening(): Promise<unknown>;
}

/**
 * Passes Excel's events on. The page also hosts the functions, so it keeps running while the pane is closed:
 * events then wait until it opens, or every click in the sheet would cost a read.
 * @param sheetsRead The names under which the pane has read cells.
 */
export function watchWorkbook(sheetsRead: Set<string>, startsHidden: boolean): WorkbookEvents {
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
    void affectedSheets(ids, sheetsRead).then((names) => {
      for (const name of names) for (const listener of [...cellListeners]) listener(name);
    });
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
        worksheets.onDeleted.add(cellsChanged);
      }),
  ].map(untilItSucceeds);

  return {
    listening: () => Promise.all(registrations.map((register) => register())),
    onSelectionChanged: (listener) => subscribe(selectionListeners, listener),
    onCellsChanged: (listener) => subscribe(cellListeners, listener),
  };
}

/** The names of the changed sheets, and any name that was read and has since been renamed or deleted. */
async function affectedSheets(changedIds: Set<string>, sheetsRead: Set<string>): Promise<string[]> {
  try {
    return await run(async (context) => {
      const { worksheets } = context.workbook;
      worksheets.load("items/id,items/name");
      await context.sync();
      const gone = [...sheetsRead].filter((name) => !worksheets.items.some((sheet) => sheet.name === name));
      for (const name of gone) sheetsRead.delete(name);
      return [...worksheets.items.filter((sheet) => changedIds.has(sheet.id)).map((sheet) => sheet.name), ...gone];
    });
  } catch {
    // Something changed and it is unknown where, so anything read may be stale.
    return [...sheetsRead];
  }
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
