import * as v from "valibot";
import { DEFAULT_DECISION } from "../../src/bias/decision";
import { ROLES } from "../../src/reading/weekly/roles";
import type { Address } from "../../src/sheet-content";
import { CHOICES } from "../../src/study/choices";

// Workbooks keep what is stored here. Once released, any change needs a new format version, or an older
// Leeway would drop what it does not know when it next saves.

/** What a table can be to a review. `other` is a second model. */
export const SOURCE_ROLES = [
  "roi",
  "details",
  "weekly",
  "tests",
  "prior",
  "plan",
  "limits",
  "other",
  "moreDetails",
  "geo",
  "geoEvents",
] as const;
export type SourceRole = (typeof SOURCE_ROLES)[number];

/** A filter chooses among a model's rows or the weeks. On any other table it must not drop evidence. */
export function isFiltered(role: SourceRole | undefined): role is "roi" | "prior" | "weekly" | "other" {
  return role === "roi" || role === "prior" || role === "weekly" || role === "other";
}

const EDGES = ["bottom", "right", "left"] as const;
export type Edge = (typeof EDGES)[number];

const number = v.pipe(v.number(), v.finite());
const atLeast = (least: number): v.GenericSchema<number> => v.pipe(number, v.minValue(least));
const whole = (least: number): v.GenericSchema<number> => v.pipe(atLeast(least), v.integer());

export const addressSchema = v.object({
  sheet: v.string(),
  row: whole(0),
  column: whole(0),
  rowCount: whole(1),
  columnCount: whole(1),
});

const sourceSchema = v.object({
  id: v.string(),
  /** Each address is where the cells were last seen. An area has no tie until the workbook has made one. */
  areas: v.pipe(v.array(v.object({ address: addressSchema, tie: v.optional(v.string()) })), v.nonEmpty()),
  /** The edges past which it follows its table. Absent until its surroundings have been looked at. */
  grows: v.optional(v.array(v.picklist(EDGES))),
  countsHiddenRows: v.optional(v.boolean()),
  /** A written sheet refers to its tie, which must therefore outlive it. */
  isInFormulas: v.optional(v.boolean()),
});

export const columnRoleSchema = v.object({
  column: v.string(),
  role: v.picklist(ROLES),
  group: v.optional(v.string()),
  spend: v.optional(v.string()),
  carryover: v.optional(number),
  halfSaturation: v.optional(number),
  slope: v.optional(number),
  value: v.optional(v.union([number, v.string()])),
  zeros: v.optional(v.picklist(["real", "empty"])),
  leaveOut: v.optional(v.array(number)),
  scale: v.optional(number),
});

export const measuredSchema = v.object({
  direction: number,
  spread: number,
  from: v.picklist(["lift tests", "placebos"]),
});

const names = v.array(v.string());

/** Regional tests: how their table is read, those that have run, and the one that is being designed or is to run. */
const geoSchema = v.partial(
  v.object({
    roles: v.array(columnRoleSchema),
    tests: v.array(
      v.object({
        ...{ channel: v.string(), markets: names, exclude: v.optional(names) },
        ...{ start: number, end: number, until: v.optional(number) },
        /** The header of its spend. Without one, the change and the kind are typed. */
        spend: v.optional(v.string()),
        spendChange: v.optional(number),
        kind: v.optional(v.picklist(["whole", "marginal"])),
      }),
    ),
    /** The answers to each test's doubts. */
    accepted: v.record(v.string(), names),
    request: v.object({
      channel: v.string(),
      ...v.partial(
        v.object({ column: v.string(), hasNoColumn: v.boolean(), weeklySpend: number, change: number, exclude: names }),
      ).entries,
    }),
    design: v.object({
      channel: v.string(),
      column: v.optional(v.string()),
      markets: v.array(v.object({ name: v.string(), weeklySpend: number })),
      ...{ weeks: number, change: number, share: number, spendChange: number, se: number, start: number, end: number },
    }),
  }),
);

/** What goes into a review workbook. It is saved, so that nothing that was left out slips back in. */
const shareSchema = v.object({
  leftOut: v.array(v.string()),
  includeSpend: v.boolean(),
  valuesOnly: v.boolean(),
  partsLeftOut: v.optional(v.array(v.picklist(["actions", "tests", "plan", "comparison"]))),
  /** What the sender wrote in place of the model's address. */
  source: v.optional(v.string()),
  comment: v.optional(v.string()),
});

/** The part of a review that is about no table in particular. */
export const preferencesSchema = v.object({
  confidence: v.pipe(number, v.gtValue(0.5), v.ltValue(1)),
  heldSpread: atLeast(0),
  sort: v.picklist(["action", "verdict", "spend", "table"]),
  /** How the tables are read and joined, with every answer and typed figure. A source's id there is its role. */
  choices: v.omit(CHOICES, ["measured"]),
  /** A bias that was measured apart from the channels' own tests. */
  measured: v.optional(measuredSchema),
  share: shareSchema,
});

export const reviewSchema = v.object({
  ...preferencesSchema.entries,
  id: v.string(),
  name: v.string(),
  sources: v.record(v.picklist(SOURCE_ROLES), v.optional(sourceSchema)),
  /** Single channels' columns of draws that written formulas use. They are kept so that they grow. */
  writtenColumns: v.optional(v.array(sourceSchema)),
  /** The title cell of each sheet of results, with a digest of the choices that it was written from. */
  writtenSheets: v.optional(v.array(v.object({ ...sourceSchema.entries, digest: v.string(), hasPlan: v.boolean() }))),
  /** Stands in for the model's table. */
  typedEstimate: v.optional(v.object({ roi: v.optional(number), sd: v.optional(number) })),
  /** The sender's words, over what the tables say of themselves. */
  provenance: v.optional(
    v.object({ model: v.optional(v.string()), period: v.optional(v.string()), currency: v.optional(v.string()) }),
  ),

  /** The weekly table's roles, once confirmed. Until then there are no verdicts. */
  roles: v.optional(v.array(columnRoleSchema)),
  /** How many times as strong as each confounder the hidden one is taken to be. 1 when absent. */
  multiple: v.optional(v.pipe(number, v.gtValue(0))),
  /** The roles tables on written sheets, which are watched so that they cannot differ from `roles` unnoticed. */
  writtenRoles: v.optional(v.array(sourceSchema)),
  /** Each Beta prior on a hidden confounder's strength as its mean, and the sum of its shapes. */
  strengthPriors: v.optional(v.object({ spend: number, outcome: number, certainty: number, overstated: number })),
  /** Weeks in which spend moved, as serial dates, with why it did. */
  events: v.optional(
    v.array(
      v.object({ channel: v.string(), start: number, end: number, market: v.optional(v.string()), cause: v.string() }),
    ),
  ),
  /** For a cost model, `value` and `se` are costs. */
  typedTests: v.optional(
    v.array(
      v.object({
        channel: v.string(),
        kind: v.picklist(["whole", "marginal"]),
        value: number,
        se: number,
        date: v.optional(number),
      }),
    ),
  ),
  geo: v.optional(geoSchema),
  /** A plan made by hand, as transfers. It counts when the review has no plan table. */
  moves: v.optional(
    v.array(
      v.object({
        from: v.nullish(v.string()),
        to: v.nullish(v.string()),
        size: v.optional(atLeast(0)),
        unit: v.picklist(["share", "money"]),
      }),
    ),
  ),
  /** What is asked of "Suggest a plan". Its locks are among the choices. */
  budget: v.optional(
    v.object({
      total: v.optional(v.object({ size: atLeast(0), unit: v.picklist(["share", "money"]) })),
      limit: v.optional(number),
      isWithinPlan: v.optional(v.boolean()),
    }),
  ),
  /** A suggestion that was made the review's plan. It stands in the place of the moves, and of the table of this id. */
  adopted: v.optional(
    v.object({
      moves: v.array(v.object({ channel: v.string(), current: v.optional(number), change: number })),
      isPerPeriod: v.boolean(),
      insteadOf: v.optional(v.string()),
    }),
  ),
  /** The two channels of "is one better than the other?". */
  contest: v.optional(v.object({ first: v.string(), second: v.string() })),
});

/** A named set of sources and choices. Every view works on the open one. */
export type Review = v.InferOutput<typeof reviewSchema>;
export type Source = v.InferOutput<typeof sourceSchema>;
export type Preferences = v.InferOutput<typeof preferencesSchema>;
export type Budget = NonNullable<Review["budget"]>;
export type SavedBias = v.InferOutput<typeof measuredSchema>;

export const DEFAULT_PREFERENCES: Preferences = {
  confidence: DEFAULT_DECISION.confidence,
  heldSpread: DEFAULT_DECISION.heldSpread,
  sort: "action",
  choices: {},
  share: { leftOut: [], includeSpend: true, valuesOnly: false },
};

/** A plan's table that was added later takes the suggestion's place. */
export function adoptedPlanOf({ adopted, sources: { plan } }: Review): Review["adopted"] {
  return !plan || plan.id === adopted?.insteadOf ? adopted : undefined;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

export function newReview(preferences: Preferences, sources: Review["sources"] = {}): Review {
  return { ...preferences, id: newId(), name: "", sources };
}

export function newSource(addresses: Address[], grows?: Edge[]): Source {
  return { id: newId(), areas: addresses.map((address) => ({ address })), grows };
}

export function addressesOf(source: Source): Address[] {
  return source.areas.map(({ address }) => address);
}

export function sourcesByRole({ sources }: Review): [SourceRole, Source][] {
  return SOURCE_ROLES.flatMap((role): [SourceRole, Source][] => (sources[role] ? [[role, sources[role]]] : []));
}

/** Its sources, and the ranges that its written sheets use. */
export function allSourcesOf(review: Review): Source[] {
  return [
    ...sourcesByRole(review).map(([, source]) => source),
    ...(review.writtenRoles ?? []),
    ...(review.writtenColumns ?? []),
    ...(review.writtenSheets ?? []),
  ];
}

export function mapSources(review: Review, change: (source: Source) => Source): Review {
  return {
    ...review,
    sources: Object.fromEntries(sourcesByRole(review).map(([role, source]) => [role, change(source)])),
    writtenRoles: review.writtenRoles?.map(change),
    writtenColumns: review.writtenColumns?.map(change),
    writtenSheets: review.writtenSheets?.map((sheet) => ({ ...sheet, ...change(sheet) })),
  };
}

/** Regional sales with no test in them change no verdict. */
export function hasRegionalTests({ sources, geo }: Review): boolean {
  return sources.geoEvents !== undefined || Boolean(geo?.tests?.length);
}

/** Whether it has a model other than Leeway's own fit to the weekly data. */
export function hasOwnModel({ sources, typedEstimate }: Review): boolean {
  return Boolean(sources.roi ?? typedEstimate);
}

/** The role in which to ask for margins or spend, so that a table of the one does not replace a table of the other. */
export function roleForDetails({ sources }: Review): SourceRole {
  return sources.details ? "moreDetails" : "details";
}
