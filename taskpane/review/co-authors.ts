import { ownValue } from "../../src/own-value";
import { withoutSource } from "./changes";
import { type Review, SOURCE_ROLES } from "./review";
import { isRecord, isSame } from "./same";
import { type Stored, withReview } from "./stored";

// Each co-author's pane has its own copy of the reviews, and a save writes all of them. So before it saves, a pane
// compares three copies: the one that it last read or saved (`base`), its own, and the one in the workbook (`theirs`).

/** What the workbook holds, except where that is older than `base`: Excel may answer with a stale or empty copy. */
export function newest(base: Stored, theirs: Stored): Stored {
  const isOlder = (id: string): boolean => {
    const lead = revisionOf(theirs, id) - revisionOf(base, id);
    return reviewIn(theirs, id) ? lead < 0 : lead <= 0;
  };
  const holder = (id: string): Stored => (isOlder(id) ? base : theirs);
  const ids = idsIn(base, theirs);
  return {
    ...base,
    reviews: ids.flatMap((id) => reviewIn(holder(id), id) ?? []),
    revisions: Object.fromEntries(ids.map((id) => [id, revisionOf(holder(id), id)])),
  };
}

/** `mine` with what others have changed since `base`. A deleted review stays if someone has changed it or has it open. */
export function withTheirChanges(base: Stored, mine: Stored, theirs: Stored): Stored {
  const reviews = idsIn(mine, theirs).flatMap((id) => {
    const [was, own, other] = [base, mine, theirs].map((stored) => reviewIn(stored, id));
    if (own && other) return mergedReview(was ?? own, own, other);
    const left = own ?? other;
    return left && ((own && id === mine.openId) || !isSame(was, left)) ? left : [];
  });
  const known = reviews.filter(({ id }) => reviewIn(mine, id));
  const arrived = reviews.filter(({ id }) => !reviewIn(mine, id));
  return { ...arrived.reduce(withReview, { ...mine, reviews: known }), openId: mine.openId };
}

/** `mine` as it is to be saved, with a higher revision for each review that it changes, adds or deletes. */
export function revised(base: Stored, mine: Stored): Stored {
  const next = (id: string): number => revisionOf(base, id) + Number(!isSame(reviewIn(base, id), reviewIn(mine, id)));
  return { ...mine, revisions: Object.fromEntries(idsIn(base, mine).map((id) => [id, next(id)])) };
}

/** Where one side has put another table in a source's place, the other side's answers were about the old one. */
function mergedReview(base: Review, mine: Review, theirs: Review): Review {
  for (const role of SOURCE_ROLES) {
    const [was, own, other] = [base, mine, theirs].map(({ sources }) => sources[role]?.id);
    if (own === other) continue;
    const unanswered = (review: Review): Review => ({ ...review, choices: withoutSource(review, role).choices });
    base = unanswered(base);
    if (own === was) mine = unanswered(mine);
    else theirs = unanswered(theirs);
  }
  return merged(base, mine, theirs) as Review;
}

/** Both sides' changes. Where both changed one thing, `mine` is the later. */
function merged(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  if (isSame(base, mine)) return theirs;
  if (Array.isArray(mine) && Array.isArray(theirs)) return mergedList(Array.isArray(base) ? base : [], mine, theirs);
  if (!isRecord(mine) || !isRecord(theirs) || mine.id !== theirs.id) return mine;
  const keys = Object.keys({ ...mine, ...theirs });
  const was = isRecord(base) ? base : {};
  return Object.fromEntries(
    keys.map((key) => [key, merged(ownValue(was, key), ownValue(mine, key), ownValue(theirs, key))]),
  );
}

function mergedList(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const has = (list: unknown[], item: unknown): boolean => list.some((other) => isSame(other, item));
  // An item that both have changed would be there twice.
  if (base.some((item) => !has(mine, item) && !has(theirs, item))) return mine;
  const kept = mine.filter((item) => has(theirs, item) || !has(base, item));
  return [...kept, ...theirs.filter((item) => !has(base, item) && !has(mine, item))];
}

function idsIn(...copies: Stored[]): string[] {
  const ids = copies.flatMap(({ reviews, revisions }) => [
    ...reviews.map(({ id }) => id),
    ...Object.keys(revisions ?? {}),
  ]);
  return [...new Set(ids)];
}

function reviewIn({ reviews }: Stored, id: string): Review | undefined {
  return reviews.find((review) => review.id === id);
}

function revisionOf({ revisions }: Stored, id: string): number {
  return revisions?.[id] ?? 0;
}
