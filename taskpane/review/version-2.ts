import * as v from "valibot";
import { CHOICES, TABLE_CHOICES, withOwnChoices } from "../../src/study/choices";

// Version 2 kept what was said of the model's table among a review's other choices, and no source had its own.

const choices = v.object({ ...v.omit(CHOICES, ["tables", "measured"]).entries, ...TABLE_CHOICES.entries });

/** Only what has changed since. The rest is checked once it has been migrated. */
export const version2Schema = v.looseObject({
  version: v.literal(2),
  preferences: v.looseObject({ choices }),
  reviews: v.array(
    v.looseObject({ choices, sources: v.record(v.string(), v.unknown()), typedEstimate: v.optional(v.unknown()) }),
  ),
});

type Version2 = v.InferOutput<typeof version2Schema>;

export function fromVersion2(old: Version2): object {
  const { preferences, reviews } = old;
  return {
    ...old,
    version: 3,
    preferences: { ...preferences, choices: migrated(preferences.choices, {}) },
    reviews: reviews.map((review) => ({
      ...review,
      choices: migrated(review.choices, { ...review.sources, roi: review.sources.roi ?? review.typedEstimate }),
    })),
  };
}

function migrated(old: Version2["preferences"]["choices"], sources: Record<string, unknown>): object {
  const details = ["details", "moreDetails"].filter((role) => sources[role]);
  const own = withOwnChoices(old, sources.weekly && !sources.roi ? "weekly" : "roi", details);
  return old.targetCost ? { ...own, targetMayBeIdle: true } : own;
}
