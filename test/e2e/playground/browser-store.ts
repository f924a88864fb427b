import type { Page } from "@playwright/test";

/** Puts entries in the browser's store, and returns all that it then holds. */
export function store(page: Page, entries: Record<string, unknown> = {}): Promise<Record<string, unknown>> {
  return page.evaluate(async (entries) => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open("leeway-playground");
    opening.onupgradeneeded = () => opening.result.createObjectStore("workbook");
    const values = (await done(opening)).transaction("workbook", "readwrite").objectStore("workbook");
    for (const [key, value] of Object.entries(entries)) values.put(value, key);
    const [keys, all] = await Promise.all([done(values.getAllKeys()), done(values.getAll())]);
    return Object.fromEntries(keys.map((key, i) => [key, all[i]]));
  }, entries);
}

/** A stored workbook of one sheet. The playground starts on it, and saves it, much sooner than it does its samples. */
export const ONE_SHEET = {
  workbook: {
    version: 1,
    revision: "first",
    book: JSON.stringify({ id: "book", sheetOrder: ["only"], styles: {}, resources: [] }),
    onlySamples: false,
  },
  "sheet:only": JSON.stringify({ id: "only", name: "Blank", rowCount: 50, columnCount: 20, cellData: {} }),
};
