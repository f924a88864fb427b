import type { Message } from "../../refusal";
import { keyOf } from "../cells";
import { meaningOf } from "./header-words";
import { type ColumnRole, isInRegression } from "./roles";

/** By channel, what its header and the others' leave open. It needs no data, so a form can ask as roles are chosen. */
export function channelDoubts(roles: ColumnRole[]): Map<string, Message> {
  const included = roles.filter(isInRegression).map((listing) => ({ ...listing, ...meaningOf(listing.column) }));
  const doubts = new Map<string, Message>();
  for (const derived of included) {
    const { column, role, subject, spend, isExposure, isTransform } = derived;
    const source = included.find(
      (other) =>
        other !== derived &&
        ((spend !== undefined && keyOf(spend) === keyOf(other.column)) ||
          ((isExposure || isTransform) &&
            (other.isSpend || other.isMedium) &&
            !other.isTransform &&
            other.subject === subject)),
    );
    if (source) {
      for (const each of [derived, source])
        if (each.role === "channel")
          doubts.set(each.column, { code: "countedTwice", columns: [column, source.column] });
    } else if (role === "channel" && isExposure && spend === undefined)
      doubts.set(column, { code: "activityWithNoCost", channel: column });
  }
  return doubts;
}

/**
 * By channel, the other columns of the roles table that stand for it: its cost, and its impressions or clicks. A model
 * may report the channel under any of them, as Robyn does under `facebook_I` for `facebook_S`.
 */
export function pairedChannelNames(roles: ColumnRole[]): Record<string, string[]> {
  const others = roles.filter(({ role }) => role === "ignore" || role === "mediator");
  const channels = roles.filter(({ role }) => role === "channel");
  const pairs = channels.map(({ column, spend }): [string, string[]] => {
    const { subject } = meaningOf(column);
    const isAlone = channels.every((other) => other.column === column || meaningOf(other.column).subject !== subject);
    const alike = others.filter((other) => {
      const meaning = meaningOf(other.column);
      return isAlone && meaning.subject === subject && (meaning.isExposure || meaning.isSpend || meaning.isMedium);
    });
    const names = [...(spend === undefined ? [] : [spend]), ...alike.map((other) => other.column)];
    return [column, [...new Set(names)].filter((name) => name !== column)];
  });
  return Object.fromEntries(pairs.filter(([, names]) => names.length > 0));
}
