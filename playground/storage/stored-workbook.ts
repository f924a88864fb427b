import type { IWorkbookData } from "@univerjs/presets";
import * as v from "valibot";

export const STORE_VERSION = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const fromJson = <Schema extends v.GenericSchema>(schema: Schema): v.GenericSchema<string, v.InferOutput<Schema>> =>
  v.pipe(v.string(), v.parseJson(), schema);

/** All but the sheets, which are stored one by one so that an edit rewrites only its own. */
const Head = v.object({
  version: v.literal(STORE_VERSION),
  /** Changes with every save, so that a tab can tell that another one has saved. */
  revision: v.string(),
  /** Univer's snapshot of the workbook, without its sheets. */
  book: fromJson(
    v.looseObject({
      id: v.string(),
      sheetOrder: v.pipe(v.array(v.string()), v.nonEmpty()),
      styles: v.record(v.string(), v.nullable(v.looseObject({}))),
      // Defined names are among these. Univer would drop them in silence if their JSON were damaged.
      resources: v.array(v.object({ name: v.string(), data: v.pipe(v.string(), v.check(isJsonOrEmpty)) })),
    }),
  ),
  /** The pane's settings, as JSON. */
  settings: v.optional(v.pipe(v.string(), v.check(isJsonOrEmpty))),
  /** True until the user changes a sheet. */
  onlySamples: v.boolean(),
});

/** Univer's snapshot of one sheet. */
const Sheet = fromJson(
  v.looseObject({
    id: v.string(),
    name: v.string(),
    rowCount: count,
    columnCount: count,
    // A nested schema would copy every cell.
    cellData: v.custom<Record<string, Record<string, Record<string, unknown> | null> | null>>(
      (rows) => isObject(rows) && Object.values(rows).every((cells) => typeof cells === "object"),
    ),
  }),
);

/** Where the user was. It is stored apart from the workbook, because looking around is no change to it. */
export const View = v.object({
  sheetId: v.string(),
  area: v.optional(v.object({ row: count, column: count, rowCount: count, columnCount: count })),
});

export type StoredHead = v.InferInput<typeof Head>;
export type StoredView = v.InferOutput<typeof View>;

export interface RestoredWorkbook {
  snapshot: Partial<IWorkbookData>;
  settings?: string;
  onlySamples: boolean;
  view?: StoredView;
}

export const KEYS = { head: "workbook", view: "view", sheet: (id: string) => `sheet:${id}` };

/** The workbook in the store's entries. Undefined when there is none, and the cause when it cannot be opened. */
export function restoreWorkbook(entries: Record<string, unknown>): RestoredWorkbook | "newer" | "damaged" | undefined {
  const stored = entries[KEYS.head];
  if (stored === undefined) return undefined;
  if (isObject(stored) && Number(stored.version) > STORE_VERSION) return "newer";
  const head = v.safeParse(Head, stored);
  if (!head.success) return "damaged";
  const { book, settings, onlySamples } = head.output;
  const sheets = v.safeParse(
    v.array(Sheet),
    book.sheetOrder.map((id) => entries[KEYS.sheet(id)]),
  );
  if (!sheets.success) return "damaged";
  for (const { cellData } of sheets.output) forgetResults(cellData);
  const snapshot = { ...book, sheets: Object.fromEntries(sheets.output.map((sheet) => [sheet.id, sheet])) };
  const view = v.safeParse(View, entries[KEYS.view]);
  return {
    snapshot: snapshot as Partial<IWorkbookData>,
    settings,
    onlySamples,
    view: view.success ? view.output : undefined,
  };
}

/** The revision of whatever is stored, even of a workbook that cannot be opened. */
export function revisionOf(head: unknown): unknown {
  return isObject(head) ? head.revision : head;
}

/** A stored result may come from other cells or from an older Leeway, so every formula is calculated again. */
function forgetResults(rows: v.InferOutput<typeof Sheet>["cellData"]): void {
  for (const cells of Object.values(rows)) {
    for (const column in cells) {
      const { f, si, s } = cells[column] ?? {};
      if (f || si) cells[column] = { f, si, s };
    }
  }
}

function isJsonOrEmpty(text: string): boolean {
  return text === "" || v.is(fromJson(v.unknown()), text);
}
