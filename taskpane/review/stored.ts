import * as v from "valibot";
import type { Refused } from "../../src/refusal";
import { DEFAULT_PREFERENCES, type Review, preferencesSchema, reviewSchema } from "./review";
import { fromVersion1, version1Schema } from "./version-1";
import { fromVersion2, version2Schema } from "./version-2";

/** Raise it only together with a tested migration: workbooks keep what earlier releases stored. */
const FORMAT_VERSION = 3;

const storedSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  reviews: v.array(reviewSchema),
  openId: v.optional(v.string()),
  /** How often each review has been saved, by its id. An id with no review is one that was deleted. */
  revisions: v.optional(v.record(v.string(), v.number())),
  /** What a new review starts with. */
  preferences: preferencesSchema,
});

/** Everything that the pane keeps in a workbook. */
export type Stored = v.InferOutput<typeof storedSchema>;

export const NOTHING_STORED: Stored = { version: FORMAT_VERSION, reviews: [], preferences: DEFAULT_PREFERENCES };

export function isStorable(stored: unknown): boolean {
  return v.is(storedSchema, stored);
}

/** What a workbook holds, in today's format: all of it, or none. */
export function loadStored(found: unknown): Stored | Refused {
  if (found === undefined) return NOTHING_STORED;
  const first = v.safeParse(version1Schema, found);
  const second = v.safeParse(
    version2Schema,
    first.success ? { ...named(fromVersion1(first.output)), version: 2 } : found,
  );
  const current = v.safeParse(storedSchema, second.success ? fromVersion2(second.output) : found);
  if (current.success) return current.output;
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), found);
  return { refused: { code: "reviewsUnreadable", isNewer } };
}

function named({ preferences, reviews }: Pick<Stored, "preferences" | "reviews">): Stored {
  const all = reviews.reduce(withReview, { ...NOTHING_STORED, preferences });
  return { ...all, openId: reviews.length === 1 ? reviews[0].id : undefined };
}

/** With one more review, open, under a name that no other has. */
export function withReview(stored: Stored, review: Stored["reviews"][number]): Stored {
  const name = freeName(review, stored.reviews);
  return { ...stored, reviews: [...stored.reviews, { ...review, name }], openId: review.id };
}

/** The review's name, numbered if another has it. */
export function freeName({ id, name }: Pick<Review, "id" | "name">, reviews: Review[]): string {
  const plain = (text: string): string => text.trim().toLowerCase();
  const taken = new Set(reviews.flatMap((other) => (other.id === id ? [] : plain(other.name))));
  let free = name;
  for (let copy = 2; taken.has(plain(free)); copy++) free = `${name.trim()} (${copy})`;
  return free;
}
