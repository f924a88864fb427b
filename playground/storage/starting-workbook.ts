import { type IWorkbookData, LocaleType } from "@univerjs/presets";
import { sampleSheets } from "../../src/samples/sample-sheets";
import { sheetData } from "../workbook/sheet-data";
import type { StoreAtStart, StoreProblem } from "./autosave";
import { readEntries } from "./browser-store";
import { KEYS, type StoredView, restoreWorkbook, revisionOf } from "./stored-workbook";

export interface StartingWorkbook {
  snapshot: Partial<IWorkbookData>;
  settings?: string;
  /** What to select, in turn. The last one's sheet stays on show. */
  views: StoredView[];
  store: StoreAtStart;
}

/** The stored workbook, or the samples when there is none that can be opened. */
export async function startingWorkbook(): Promise<StartingWorkbook> {
  const entries = await readEntries().catch(() => undefined);
  if (!entries) return samples(undefined, "storeUnavailable");
  const revision = revisionOf(entries[KEYS.head]);
  const restored = restoreWorkbook(entries);
  if (restored === undefined) return samples(revision);
  if (typeof restored === "string") return samples(revision, restored === "newer" ? "storeNewer" : "storeDamaged");
  const { snapshot, settings, view, onlySamples } = restored;
  return { snapshot, settings, views: view ? [view] : [], store: { revision, isRestored: true, onlySamples } };
}

function samples(revision: unknown, problem?: StoreProblem): StartingWorkbook {
  const sheets = sampleSheets().map((content, i) => ({ id: `sample${i}`, content }));
  return {
    snapshot: {
      name: "Playground",
      locale: LocaleType.EN_US,
      sheetOrder: sheets.map(({ id }) => id),
      sheets: Object.fromEntries(sheets.map(({ id, content }) => [id, { ...sheetData(content), id }])),
    },
    views: sheets.map(({ id, content }) => ({ sheetId: id, area: content.select })).reverse(),
    store: { revision, isRestored: false, onlySamples: true, problem },
  };
}
