import type { StatedMove } from "../reading/plan/read-plan";
import { refuse } from "../refusal";
import type { ChannelFinder } from "./channel-index";
import { type Plan, planOf } from "./plan";
import type { Study } from "./study";

/** Money moved by hand. A side that is null lies outside the budget, and one that is absent has yet to be chosen. */
export interface Transfer {
  from?: string | null;
  to?: string | null;
  size?: number;
  /** A share is of today's spend on the channel that `measuredOn` names. */
  unit: "share" | "money";
}

/** What a new transfer starts at, so that choosing its two sides is enough to see a result. */
export const FIRST_SHARE = 0.1;

/** From this spend on, a move is rounded to whole units of money. */
const LARGE_SPEND = 1000;

export function isWhole(transfer: Transfer): transfer is Required<Transfer> {
  const { from, to, size } = transfer;
  return from !== undefined && to !== undefined && from !== to && size !== undefined;
}

/** The channel that gives the money, or for new money the one that receives it. */
export function measuredOn({ from, to }: Transfer): string | undefined {
  return (from === null ? to : from) ?? undefined;
}

/** In money. Undefined for a share of a spend that is not known. */
export function amountOf({ size, unit }: Transfer, spend: number | undefined): number | undefined {
  const amount = unit === "money" ? size : size !== undefined && spend ? size * spend : undefined;
  if (amount === undefined || spend === undefined || spend < LARGE_SPEND) return amount;
  // Whole units, though all of it is still all of it.
  return Math.abs(amount - spend) < 1 ? spend : Math.round(amount);
}

/**
 * What the transfers come to for each channel. Those that are not whole yet count for nothing.
 *
 * @example // 15% of Social's 700,000 to TV, and 20,000 of new money to TV: Social -105,000 and TV +125,000
 */
function netChanges(transfers: Transfer[], find: ChannelFinder): StatedMove[] {
  const changes = new Map<string, number>();
  const add = (name: string | null, amount: number): void => {
    if (name !== null) changes.set(find(name).name, (changes.get(find(name).name) ?? 0) + amount);
  };
  for (const transfer of transfers.filter(isWhole)) {
    const { name, spend } = find(measuredOn(transfer) as string);
    const amount = amountOf(transfer, spend) ?? refuse({ code: "shareWithoutSpend", channel: name });
    add(transfer.from, -amount);
    add(transfer.to, amount);
  }
  return [...changes].flatMap(([channel, change]) => (change === 0 ? [] : { channel, change }));
}

/** Undefined while the transfers change nothing. */
export function planOfTransfers(study: Study, transfers: Transfer[], find: ChannelFinder): Plan | undefined {
  const moves = netChanges(transfers, find);
  return moves.length > 0 ? planOf(study, { moves, isPerPeriod: false }, find) : undefined;
}
