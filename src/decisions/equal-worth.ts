import { sum } from "../numerics/moments";

/** What one channel's next unit of spend is worth, as a multiple of its break-even, and how far it may move. */
export interface Offer {
  spend: number;
  /** The lowest and the highest change, in money. */
  low: number;
  high: number;
  /** What the first unit of a raise is sure to bring. It is no more than `cutFrom`. */
  raiseFrom: number;
  /** What the first unit of a cut may lose. */
  cutFrom: number;
  /** 1 - e: at a change of q times its spend, a unit is worth its start / (1 + bend × q)². */
  bend: number;
}

const MOST_HALVINGS = 200;

/** The change at which a channel's next unit is worth `worth`, or the limit that it meets first. */
export function changeAt({ spend, low, high, raiseFrom, cutFrom, bend }: Offer, worth: number): number {
  const start = worth < raiseFrom ? raiseFrom : worth > cutFrom ? cutFrom : undefined;
  const share =
    start === undefined
      ? 0
      : bend > 0 && start > 0 && worth > 0
        ? (Math.sqrt(start / worth) - 1) / bend
        : Math.sign(start - worth) * Number.MAX_VALUE;
  return Math.min(high, Math.max(low, share * spend));
}

/**
 * The changes that add up to `total` and leave every channel's next unit worth the same, within its limits.
 * They are the best there are, since moving money from a unit worth less to one worth more would gain.
 */
export function changesAddingTo(offers: Offer[], total: number): number[] {
  const at = (worth: number): number[] => offers.map((offer) => changeAt(offer, worth));
  // Halving the angle whose tangent is the worth covers every worth, however large, and the negative ones too.
  let [cheap, dear] = [-Math.PI / 2, Math.PI / 2];
  let [most, least] = [offers.map(({ high }) => high), offers.map(({ low }) => low)];
  for (let step = 0; step < MOST_HALVINGS; step++) {
    const middle = (cheap + dear) / 2;
    if (middle === cheap || middle === dear) break;
    const changes = at(Math.tan(middle));
    const excess = sum(changes) - total;
    if (excess === 0) return changes;
    if (excess > 0) [cheap, most] = [middle, changes];
    else [dear, least] = [middle, changes];
  }
  // A channel whose returns do not diminish jumps to its limit at one worth, so it takes whatever is left over.
  const jump = sum(most) - sum(least);
  const part = jump > 0 ? Math.min(1, Math.max(0, (total - sum(least)) / jump)) : 0;
  return least.map((change, i) => change + part * (most[i] - change));
}
