import * as v from "valibot";
import { LIMITS } from "../../src/limits";

export const EXTRAS_VERSION = 1;
/** Under the 32,767 characters that a cell can hold. */
const PART_LENGTH = 30_000;

const index = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.cells.most));
const number = v.nullish(v.number());
const colour = v.nullish(v.object({ rgb: v.nullish(v.string()) }));
const line = v.nullish(v.object({ s: v.number() }));
const border = v.nullish(v.object({ s: v.number(), cl: v.object({ rgb: v.nullish(v.string()) }) }));

/** The part of a Univer style that a download keeps, but for the number format, which the file's cells have. */
export const Look = v.object({
  ff: v.nullish(v.string()),
  fs: v.optional(v.number()),
  bl: number,
  it: number,
  ul: line,
  st: line,
  cl: colour,
  bg: colour,
  bd: v.nullish(v.object({ t: border, r: border, b: border, l: border })),
  ht: number,
  vt: number,
  tb: number,
});

const Area = v.object({ row: index, column: index, rowCount: index, columnCount: index });

const SheetExtras = v.object({
  name: v.string(),
  /** The rows and columns from A1 to its last value. Positions hold only while another program has not changed these. */
  size: v.tuple([index, index]),
  /** Each look, with the runs of cells that have it: row, first column and length. */
  looks: v.array(v.tuple([Look, v.array(v.tuple([index, index, index]))])),
  merges: v.array(Area),
  frozen: v.tuple([index, index]),
  decimalCommas: v.boolean(),
  decimalPoints: v.optional(v.boolean()),
});

/** What a download keeps on its hidden sheet: the reviews, and the formatting that the xlsx reader does not give. */
const Extras = v.object({
  version: v.literal(EXTRAS_VERSION),
  settings: v.optional(v.unknown()),
  activeSheet: v.string(),
  sheets: v.array(SheetExtras),
});

export type ExtrasOfSheet = v.InferOutput<typeof SheetExtras>;
export type WorkbookExtras = v.InferOutput<typeof Extras>;

/** One cell's worth each. Only ASCII, and no underscore, which xlsx uses to escape characters. */
export function partsOf(extras: WorkbookExtras): string[] {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = JSON.stringify(extras).replace(/[^!-^`-~]/g, escaped);
  return Array.from({ length: Math.ceil(text.length / PART_LENGTH) }, (_, i) =>
    text.slice(i * PART_LENGTH, (i + 1) * PART_LENGTH),
  );
}

export function parseExtras(text: string): WorkbookExtras | "newer" | "damaged" {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })), text);
  if (json.success && json.output.version > EXTRAS_VERSION) return "newer";
  const extras = v.safeParse(Extras, json.output);
  return extras.success ? extras.output : "damaged";
}
