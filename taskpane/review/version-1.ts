import * as v from "valibot";
import { parseArea } from "../../src/references";
import type { Address } from "../../src/sheet-content";
import { overlaps } from "../sources/read-areas";
import {
  type Preferences,
  type Review,
  type Source,
  addressSchema,
  columnRoleSchema,
  measuredSchema,
  newReview,
  newSource,
} from "./review";

// Version 1 kept one set of preferences for the workbook, and filed all else under a table's first cell: its "place".

const PLACE = /^(.*)!(\d+),(\d+)$/s;
const TYPED_PLACE = "typed";
/** Where the roles stood on a sheet that version 1 wrote. */
const WRITTEN_ROLES = { row: 8, column: 0, rowCount: 1, columnCount: 7 };

const byName = <Value>(value: v.GenericSchema<Value>): v.GenericSchema<Record<string, Value>> =>
  v.record(v.string(), value);
const place = v.pipe(v.string(), v.regex(PLACE));

const tableSchema = v.object({
  area: v.optional(addressSchema),
  details: v.optional(addressSchema),
  benchmarks: v.optional(addressSchema),
  prior: v.optional(addressSchema),
  writtenFrom: v.optional(v.object({ sheet: v.string(), place })),
  meanings: v.optional(byName(v.string())),
  picks: v.optional(byName(v.string())),
  level: v.optional(v.number()),
  shape: v.optional(v.string()),
  typedBenchmarks: v.optional(byName(v.number())),
  aliases: v.optional(byName(v.string())),
});

export const version1Schema = v.object({
  version: v.literal(1),
  confidence: v.number(),
  breakEven: v.optional(v.number()),
  targetCost: v.optional(v.number()),
  heldSpread: v.number(),
  sort: v.picklist(["verdict", "spend", "table"]),
  measured: v.optional(measuredSchema),
  share: v.optional(
    v.object({
      leftOut: v.array(v.string()),
      includeSpend: v.boolean(),
      valuesOnly: v.boolean(),
      sourceNames: byName(v.string()),
    }),
  ),
  tables: v.record(v.union([place, v.literal(TYPED_PLACE)]), tableSchema),
  weekly: v.optional(v.array(addressSchema)),
  roles: v.record(place, v.array(columnRoleSchema)),
});

type Version1 = v.InferOutput<typeof version1Schema>;
/** With what the sender called it in a review workbook. */
type OldTable = Version1["tables"][string] & { sourceName?: string };

/** A review for each table of ROIs, and one for each weekly table that none of those was benchmarked against. */
export function fromVersion1(old: Version1): { preferences: Preferences; reviews: Review[] } {
  const { confidence, heldSpread, sort, measured, breakEven, targetCost } = old;
  const { leftOut = [], includeSpend = true, valuesOnly = false } = old.share ?? {};
  const preferences: Preferences = {
    confidence,
    heldSpread,
    sort,
    measured,
    choices: { breakEven: breakEven === 0 ? "any" : breakEven, targetCost },
    share: { leftOut, includeSpend, valuesOnly },
  };
  const tables = tablesWithNames(old);
  const weeklyPlaces = new Set([...Object.keys(old.roles), ...(old.weekly?.length ? [placeOf(old.weekly[0])] : [])]);
  for (const [, { writtenFrom }] of tables) if (writtenFrom) weeklyPlaces.delete(writtenFrom.place);
  const reviews = [
    ...tables.map(([at, table]) => reviewOfTable(at, table, old, preferences)),
    ...[...weeklyPlaces].map((at) => ({
      ...newReview(preferences, { weekly: weeklyAt(at, old) }),
      name: cellAt(at).sheet,
      roles: old.roles[at],
    })),
  ];
  return { preferences, reviews };
}

/** Those names were filed apart, by address, and a table that was only ever shared has nothing else. */
function tablesWithNames(old: Version1): [string, OldTable][] {
  const tables = new Map<string, OldTable>(Object.entries(old.tables));
  for (const [described, sourceName] of Object.entries(old.share?.sourceNames ?? {})) {
    const area = areaDescribed(described);
    const isIt = ([at, table]: [string, OldTable]): boolean =>
      area && at !== TYPED_PLACE ? overlaps(area, table.area ?? cellAt(at)) : !area && at === TYPED_PLACE;
    const [at, table] = [...tables].find(isIt) ?? [area ? placeOf(area) : TYPED_PLACE, { area }];
    tables.set(at, { ...table, sourceName });
  }
  return [...tables];
}

/** Of several areas, which were joined by commas, the last. */
function areaDescribed(described: string): Address | undefined {
  const [, sheet, cells = ""] = /^(?:.*![A-Z\d:]+, )?(.*)!(.*)$/s.exec(described) ?? [];
  const area = parseArea(cells);
  return area && { sheet, ...area };
}

function reviewOfTable(at: string, table: OldTable, old: Version1, preferences: Preferences): Review {
  const { area, details, benchmarks, prior, writtenFrom, sourceName, ...choices } = table;
  const roi = at === TYPED_PLACE ? undefined : (area ?? cellAt(at));
  // The settings served any part of their table, so the source is all of it. A lone column widens when it is tied.
  const isLoneColumn = area?.columnCount === 1;
  // A written regression had its own room to grow in, and another table right below that.
  const isOnWrittenSheet = roi?.sheet === writtenFrom?.sheet;
  const sources = {
    roi:
      roi && newSource([roi], isLoneColumn ? ["bottom"] : isOnWrittenSheet ? ["right"] : ["bottom", "right", "left"]),
    details: details && newSource([details], ["bottom", "right"]),
    moreDetails: benchmarks && newSource([benchmarks], ["bottom", "right"]),
    prior: prior && newSource([prior], ["bottom"]),
    weekly: writtenFrom && weeklyAt(writtenFrom.place, old),
  };
  return {
    ...newReview(preferences, sources),
    name: roi?.sheet ?? "Typed estimate",
    typedEstimate: roi ? undefined : {},
    choices: { ...preferences.choices, ...choices } as Review["choices"],
    share: { ...preferences.share, source: sourceName },
    roles: writtenFrom && old.roles[writtenFrom.place],
    writtenRoles: writtenFrom && [newSource([{ sheet: writtenFrom.sheet, ...WRITTEN_ROLES }], ["bottom"])],
  };
}

function weeklyAt(at: string, { weekly = [] }: Version1): Source {
  const isKnown = weekly.length > 0 && placeOf(weekly[0]) === at;
  return isKnown ? newSource(weekly) : newSource([cellAt(at)], ["bottom", "right"]);
}

function placeOf({ sheet, row, column }: Address): string {
  return `${sheet}!${row},${column}`;
}

function cellAt(at: string): Address {
  const [, sheet, row, column] = PLACE.exec(at) ?? [];
  return { sheet, row: Number(row), column: Number(column), rowCount: 1, columnCount: 1 };
}
