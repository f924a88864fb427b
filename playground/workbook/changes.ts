import { CommandType } from "@univerjs/presets";
import type { Spreadsheet } from "../spreadsheet";

const SELECTS = /^sheet\.(operation\.set-(selections|worksheet-active)|mutation\.(set-worksheet-name|remove-sheet))$/;
const CHANGES_CELLS =
  /^sheet\.mutation\.(set-range-values|(move|reorder)-range|(insert|remove|move)-(row|col|column|sheet)s?|set-row-(hidden|visible)|set-worksheet-name)$/;
/** Mutations of what is stored. A row's fitted height is worked out again when its sheet is shown. */
const EDITS =
  /^(sheet\.mutation\.(?!set-worksheet-row-auto-height|empty|mark-dirty)|formula\.mutation\.(set|remove)-defined-name)/;

/** Calls `listener` with the ids of the sheets that each edit touches, which may be none. A result is no edit. */
export function onEdited({ api }: Spreadsheet, listener: (sheetIds: string[]) => void): void {
  api.addEvent(api.Event.CommandExecuted, ({ id, type, params, options }) => {
    if (type !== CommandType.MUTATION || !EDITS.test(id) || options?.applyFormulaCalculationResult) return;
    const ids = [params.subUnitId, params.from?.subUnitId, params.to?.subUnitId, params.sheet?.id];
    listener(ids.filter(Boolean));
  });
}

/** Calls `listener` once for each settled change of selection or of sheet. Returns the function that stops it. */
export function onSelectionChanged({ api, book }: Spreadsheet, listener: () => void): () => void {
  const describe = (): string => {
    const sheet = book.getActiveSheet();
    const ranges = sheet.getSelection()?.getActiveRangeList() ?? [];
    return JSON.stringify([sheet.getSheetName(), sheet.getActiveCell()?.getRange(), ranges.map((r) => r.getRange())]);
  };
  let last = describe();
  let dragging = false;
  let timer: number | undefined;
  // Univer reports one change several times, sometimes with nothing selected.
  const check = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      const now = describe();
      if (dragging || now === last) return;
      last = now;
      listener();
    });
  };
  const onPointer = ({ type, target }: Event): void => {
    dragging = type === "pointerdown" && target instanceof HTMLCanvasElement;
    check();
  };
  const listening = new AbortController();
  for (const type of ["pointerdown", "pointerup", "pointercancel"])
    addEventListener(type, onPointer, { capture: true, signal: listening.signal });
  const subscriptions = [
    api.addEvent(api.Event.SelectionChanged, check),
    api.addEvent(api.Event.CommandExecuted, ({ id }) => SELECTS.test(id) && check()),
  ];
  return () => {
    clearTimeout(timer);
    listening.abort();
    for (const subscription of subscriptions) subscription.dispose();
  };
}

/** Calls `listener` with the name of each sheet whose values changed. Returns the function that stops it. */
export function onCellsChanged({ api, book }: Spreadsheet, listener: (sheet: string) => void): () => void {
  const changed = new Set<string>();
  let timer: number | undefined;
  // Before the change, so that a sheet that is renamed or deleted is reported under the name its readers know.
  const subscription = api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
    if (!CHANGES_CELLS.test(id)) return;
    for (const target of [params, params.from, params.to]) {
      const sheet = target?.subUnitId && book.getSheetBySheetId(target.subUnitId);
      if (sheet) changed.add(sheet.getSheetName());
    }
    // Redo brings back a sheet that its readers have lost.
    if (params.sheet?.name) changed.add(params.sheet.name);
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      const names = [...changed];
      changed.clear();
      for (const name of names) listener(name);
    });
  });
  return () => {
    clearTimeout(timer);
    subscription.dispose();
  };
}
