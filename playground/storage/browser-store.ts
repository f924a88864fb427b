import { clear, createStore, entries, promisifyRequest, set } from "idb-keyval";
import { KEYS, type StoredHead, type StoredView, revisionOf } from "./stored-workbook";

/** What one save writes. */
export interface Save {
  head: StoredHead;
  /** The JSON of each sheet that changed, by its id. Undefined for one that was deleted. */
  sheets: Map<string, string | undefined>;
}

const DATABASE = "leeway-playground";
const store = createStore(DATABASE, "workbook");
const tabs = new BroadcastChannel(DATABASE);

export async function readEntries(): Promise<Record<string, unknown>> {
  return Object.fromEntries(await entries<string>(store));
}

/** Saves all or nothing. False, with nothing saved, when the stored revision is not the `expected` one. */
export function saveOver(expected: unknown, save: Save): Promise<boolean> {
  return store("readwrite", async (values) => {
    if (revisionOf(await promisifyRequest(values.get(KEYS.head))) !== expected) return false;
    return write(values, save);
  });
}

/** Saves in place of whatever is stored. `save` must hold every sheet. */
export function saveInstead(save: Save): Promise<boolean> {
  return store("readwrite", (values) => {
    values.clear();
    return write(values, save);
  });
}

export function saveView(view: StoredView): Promise<void> {
  return set(KEYS.view, view, store);
}

export async function clearStore(): Promise<void> {
  await clear(store);
  tabs.postMessage("cleared");
}

/** Calls `listener` whenever another tab saves or clears the workbook. */
export function onChangedElsewhere(listener: () => void): void {
  tabs.addEventListener("message", listener);
}

async function write(values: IDBObjectStore, { head, sheets }: Save): Promise<true> {
  try {
    for (const [id, json] of sheets) {
      if (json === undefined) values.delete(KEYS.sheet(id));
      else values.put(json, KEYS.sheet(id));
    }
    values.put(head, KEYS.head);
  } catch (error) {
    // The earlier writes would otherwise be committed without the rest.
    values.transaction.abort();
    throw error;
  }
  await promisifyRequest(values.transaction);
  tabs.postMessage("saved");
  return true;
}
