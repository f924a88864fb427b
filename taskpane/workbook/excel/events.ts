import { oneAtATime } from "../one-at-a-time";
import type { Workbook } from "../workbook";
import { completion, run, untilItSucceeds } from "./run";
import { type TieFormulas, loadTieFormulas } from "./ties";

export interface WorkbookEvents extends Pick<Workbook, "onSelectionChanged" | "onCellsChanged" | "onTiesMoved"> {
  /** Settles once Excel is reporting changes. Cells read before then could go stale unnoticed. */
  listening(): Promise<unknown>;
  /** The pane reads cells under this name, so it must hear if the name stops being that sheet's. */
  watchSheet(name: string): void;
  /** The pane has found its ties here, so it must hear if they turn up anywhere else. */
  watchTies(formulas: TieFormulas): void;
}

type SheetIds = Map<string, string>;

/**
 * Passes Excel's events on. Excel raises none when a defined name changes, and before ExcelApi 1.17 none when a sheet
 * is renamed. So every sign of the user starts a survey, which compares sheets and ties with how they were last seen.
 *
 * The page also hosts the functions, so it keeps running while the pane is closed. Events then wait until it opens, or
 * every click would cost a read. Edits do not wait once there is a tie, which must grow for its formulas to be right.
 */
export function watchWorkbook(startsHidden: boolean): WorkbookEvents {
  const selectionListeners = new Set<() => void>();
  const cellListeners = new Set<(sheet: string) => void>();
  const tieListeners = new Set<() => void>();
  const sheetsRead = new Set<string>();
  const ties: TieFormulas = new Map();
  const editedIds = new Set<string>();
  let sheetIds: SheetIds = new Map();
  let selectionMoved = false;
  let hidden = startsHidden;

  const watchTies = (formulas: TieFormulas): void => {
    const haveMoved = [...formulas].some(([tie, formula]) => ties.has(tie) && ties.get(tie) !== formula);
    for (const [tie, formula] of formulas) ties.set(tie, formula);
    if (haveMoved) notify(tieListeners);
  };

  const survey = oneAtATime(async () => {
    const edited = new Set(editedIds);
    editedIds.clear();
    const found = await sheetsAndTies([...ties.keys()]).catch(() => undefined);
    if (!found) {
      // Something may have changed and it is unknown where, so anything read may be stale.
      if (ties.size > 0) notify(tieListeners);
      for (const name of [...sheetsRead]) notify(cellListeners, name);
      return;
    }
    const { ids, formulas } = found;
    const lost = [...sheetsRead].filter(
      (name) => !ids.has(name) || ids.get(name) !== (sheetIds.get(name) ?? ids.get(name)),
    );
    for (const name of lost) if (!ids.has(name)) sheetsRead.delete(name);
    sheetIds = ids;
    watchTies(formulas);
    const changed = [...ids].filter(([, id]) => edited.has(id)).map(([name]) => name);
    for (const name of new Set([...changed, ...lost])) notify(cellListeners, name);
  });

  const deliver = (): void => {
    if (hidden) return;
    if (selectionMoved) notify(selectionListeners);
    selectionMoved = false;
    if (editedIds.size + sheetsRead.size + ties.size > 0) survey();
  };
  const selectionChanged = (): void => {
    selectionMoved = true;
    deliver();
  };
  const cellsChanged = async ({ worksheetId }: { worksheetId: string }): Promise<void> => {
    editedIds.add(worksheetId);
    if (!hidden || ties.size > 0) survey();
  };
  const setHidden = (isHidden: boolean): void => {
    hidden = isHidden;
    deliver();
  };
  // Reaching for the pane shows that it is open, which Excel may not have said, and may follow a change with no event.
  window.addEventListener("focus", () => setHidden(false));
  document.documentElement.addEventListener("pointerenter", () => setHidden(false));

  const steps: (() => Promise<unknown>)[] = [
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
    async () => {
      if (!Office.context.requirements.isSetSupported("ExcelApi", "1.17")) return;
      // It only brings the next survey forward, so its failure need not stop the pane.
      await Promise.allSettled([run(async ({ workbook }) => workbook.worksheets.onNameChanged.add(cellsChanged))]);
    },
    async () => {
      sheetIds = (await sheetsAndTies([])).ids;
    },
  ];
  const registrations = steps.map((step) => untilItSucceeds(async () => void (await step())));

  return {
    listening: () => Promise.all(registrations.map((register) => register())),
    watchSheet: (name) => void sheetsRead.add(name),
    watchTies,
    onSelectionChanged: (listener) => subscribe(selectionListeners, listener),
    onCellsChanged: (listener) => subscribe(cellListeners, listener),
    onTiesMoved: (listener) => subscribe(tieListeners, listener),
  };
}

function sheetsAndTies(ties: string[]): Promise<{ ids: SheetIds; formulas: TieFormulas }> {
  return run(async (context) => {
    const { worksheets } = context.workbook;
    worksheets.load("items/id,items/name");
    const formulas = await loadTieFormulas(context, ties);
    return { ids: new Map(worksheets.items.map(({ name, id }) => [name, id])), formulas };
  });
}

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function notify<News extends unknown[]>(listeners: Set<(...news: News) => void>, ...news: News): void {
  for (const listener of [...listeners]) listener(...news);
}
