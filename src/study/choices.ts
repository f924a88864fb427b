import * as v from "valibot";
import { ownValue } from "../own-value";
import { COLUMN_MEANINGS } from "../reading/column-meanings";
import { PERIODS, type Period } from "../reading/vocabulary/units";

const figure = v.pipe(v.number(), v.finite());
const meanings = v.record(v.string(), v.picklist(COLUMN_MEANINGS));
const size = v.pipe(figure, v.gtValue(0));

/** What a user can say about one table, whichever part it plays. */
export const TABLE_CHOICES = v.partial(
  v.object({
    /** What a column means, by its id. */
    meanings,
    /** The same, for tables of details that stand in the range of a model. */
    detailMeanings: meanings,
    /** The model, date or region to use, by column id. */
    picks: v.record(v.string(), v.string()),
    /** What the figures are, where their headers do not say. */
    measure: v.picklist(["roi", "cost"]),
    /** "perThousand" is an outcome per thousand of spend. */
    units: v.picklist(["multiples", "percent", "perThousand"]),
    /** The same for a model's marginal ROIs, where they are not in the unit of its ROIs. */
    marginalUnits: v.picklist(["multiples", "percent"]),
    /** What the ROIs of a regression are multiplied by, where it stands beside a model. */
    regressionScale: size,
    // `ReadingChoices` describes the rest.
    scales: v.record(v.string(), size),
    rates: v.record(v.string(), size),
    periods: v.record(v.picklist(Object.keys(PERIODS) as Period[]), size),
    words: v.record(v.string(), v.picklist(["raise", "cut", "hold", "whole", "marginal"])),
    signs: v.record(v.string(), v.picklist(["gain", "loss"])),
    currentSpends: v.record(v.string(), v.pipe(figure, v.minValue(0))),
    leftOut: v.array(v.string()),
    confirmed: v.array(v.string()),
    /** The largest figure that each column had when the rest was said, by its id. See answer-basis.ts. */
    sizes: v.record(v.string(), size),
  }),
);

/**
 * Everything that a user can say about an analysis, including each answer to a doubt. Workbooks store it.
 * A sheet that the pane writes holds it too, and the functions check that against it.
 */
export const CHOICES = v.partial(
  v.object({
    /** By the id of the source. */
    tables: v.record(v.string(), TABLE_CHOICES),
    /** Of any interval whose table states none. */
    level: figure,
    /** How to read a model's mean with an sd. */
    shape: v.picklist(["normal", "lognormal"]),
    /** For channels with no margin or break-even of their own. Where `targetCost` is absent, it is a cost's target too. */
    breakEven: v.union([figure, v.literal("any")]),
    /** Null where the user has a field for it and has left that empty. */
    targetCost: v.nullable(figure),
    /** It comes from a saved review that held one target for ROIs and costs alike, so ROIs need not ask about it. */
    targetMayBeIdle: v.boolean(),
    /** For channels with none of their own. */
    margin: figure,
    /** By channel name. Beside a table's margin or break-even, the stricter counts. */
    margins: v.record(v.string(), figure),
    /** The channel that each unmatched name stands for. */
    aliases: v.record(v.string(), v.string()),
    /** By channel name. */
    typedBenchmarks: v.record(v.string(), figure),
    /** A bias of this model that was measured apart from its channels' tests. */
    measured: v.object({ direction: figure, spread: figure }),
    /** The names, titles and notes whose doubt the user has waved aside. */
    dismissed: v.array(v.string()),
    /** For each of those, a mark of the channels that the model then had. See `answer-basis.ts`. */
    dismissedAmong: v.record(v.string(), v.string()),
    /** The channels to judge without a prior that cannot be read. */
    withoutPrior: v.array(v.string()),
    /** The channels that an allocation leaves as they are. No verdict depends on it. */
    locked: v.array(v.string()),
    /** The weekly data has no confounder, and is there to be searched for natural experiments. */
    withoutBenchmarks: v.boolean(),
  }),
);

export type TableChoices = v.InferOutput<typeof TABLE_CHOICES>;
export type Choices = v.InferOutput<typeof CHOICES>;

/** What a face keeps by a channel's name apart from the choices: typed tests, what not to share, and a contest's sides. */
export type KeptByName = "typedTests" | "unshared" | "contest";

/** A change to choices. Objects merge, lists grow, and what is undefined is taken back, as is a name listed under `unlist`. */
export type Change = Changed<Choices> & {
  /** For the face to remove. */
  dropped?: { from: KeptByName; name: string };
  unlist?: Pick<Choices, "dismissed" | "withoutPrior" | "locked">;
};

type Changed<Value> = Value extends unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Changed<Value[Key]> | undefined }
    : Value;

export function withChange(choices: Choices, { unlist = {}, ...change }: Change): Choices {
  const lists = (Object.keys(unlist) as (keyof typeof unlist)[]).map((key) => [
    key,
    choices[key]?.filter((name) => !unlist[key]?.includes(name)),
  ]);
  return merged({ ...choices, ...Object.fromEntries(lists) }, { ...change, dropped: undefined });
}

function merged(before: object | undefined, change: object): Record<string, unknown> {
  const changed = Object.entries(change).map(([key, value]) => {
    const old = ownValue(before as Record<string, never>, key);
    if (Array.isArray(value)) return [key, [...new Set([...(old ?? []), ...value])]];
    return [key, typeof value === "object" && value !== null ? merged(old, value) : value];
  });
  const all = Object.entries({ ...before, ...Object.fromEntries(changed) });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined && !isEmpty(value)));
}

function isEmpty(value: unknown): boolean {
  return typeof value === "object" && value !== null && Object.keys(value).length === 0;
}

/** The choices about the source of this id. */
export function choicesOf({ tables }: Pick<Choices, "tables">, id: string): TableChoices {
  return ownValue(tables, id) ?? {};
}

/**
 * Saved reviews and written sheets once held the model's choices among the others, and one set of meanings for all
 * details. This gives each source its own.
 */
export function withOwnChoices<Others extends Choices>(
  { meanings, detailMeanings, picks, measure, units, ...others }: Others & TableChoices,
  model: string,
  details: string[],
): Choices {
  const own = { meanings, detailMeanings, picks, measure, units };
  const tables = {
    ...(Object.values(own).some(Boolean) && { [model]: own }),
    ...(detailMeanings && Object.fromEntries(details.map((id) => [id, { meanings: detailMeanings }]))),
  };
  return Object.keys(tables).length > 0 ? withChange(others, { tables }) : others;
}
