import { type Message, isRefused, refuse } from "../refusal";
import type { Study } from "./study";

/** How far one channel's spend may change. */
export interface Room {
  spend?: number;
  /** The lowest and the highest change, in money. Both lie on one side of 0 where today's spend is outside the limits. */
  low: number;
  high: number;
  setBy: "share" | "table" | "plan" | "lock";
  /** Its minimum is a 0 that may have been an empty cell. */
  mayBeEmpty?: boolean;
}

/** What an allocation must keep to. */
export interface Limits {
  /** One for each of the model's channels, in its order. */
  rooms: Room[];
  /** Today's total, if every spend that counts is known. */
  spend?: number;
  /** In total spend. Absent when the total is free. */
  change?: number;
  notes: Message[];
}

export const DEFAULT_LIMIT = 0.3;
/** Amounts that differ by this share of the spend are equal but for arithmetic. */
export const DUST = 1e-9;

/** A share of the spend either way. */
export function roomAround(spend: number | undefined, limit: number = DEFAULT_LIMIT): Room {
  return { spend, low: -Math.min(1, limit) * (spend ?? 0), high: limit * (spend ?? 0), setBy: "share" };
}

/** Whether two figures for one channel's spend differ by more than rounding. */
export function isOtherSpend(stated: number | undefined, spend: number | undefined): boolean {
  return stated !== undefined && spend !== undefined && Math.abs(stated - spend) > 0.02 * spend;
}

/** A column that may be the spend is asked about, before the user is told to add one. */
export function refuseWithoutSpend(channels: Study["channels"]): never {
  const [doubt] = channels.flatMap((channel) => (isRefused(channel) ? [] : (channel.unreadSpend ?? [])));
  refuse(doubt ?? { code: "allocationNeedsSpend", channels: channels.map(({ name }) => name) });
}
