import type { Review } from "../review/review";

/** Weeks in which spend moved, with the cause that the user gave. */
export type CausedEvent = NonNullable<Review["events"]>[number];
export type Weeks = Omit<CausedEvent, "cause">;
/** One channel's spend, in one market or in all. */
export type Series = Pick<Weeks, "channel" | "market">;

export function keyOfWeeks({ channel, market, start, end }: Weeks): string {
  return JSON.stringify([channel, market, start, end]);
}

export function withoutEvent(events: CausedEvent[] | undefined, weeks: Weeks): CausedEvent[] {
  return (events ?? []).filter((event) => keyOfWeeks(event) !== keyOfWeeks(weeks));
}
