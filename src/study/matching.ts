import { refuse } from "../refusal";
import type { ChannelIndex, Named } from "./channel-index";
import { areSimilar, isMisspelling } from "./similar-names";

/** A name in another table that matches no channel. */
export interface Stray<Item = unknown> {
  name: string;
  table: "details" | "prior" | "weekly data";
  item: Item;
  /** The channels with a similar name. They are proposed, and never assumed. */
  near: string[];
  /** The channels that it could belong to. */
  candidates: string[];
}

export interface Matches<Item> {
  /** By the channel's own name. An alias can give a channel more than one. */
  byChannel: Map<string, Item[]>;
  strays: Stray<Item>[];
}

/** Past this many unmatched names, none gets a proposal, which would take too long to find. */
const MOST_PROPOSED = 50;

/** Joins another table's rows to the channels. */
export function matched<Item extends Named>(items: Item[], index: ChannelIndex, table: Stray["table"]): Matches<Item> {
  const byChannel = new Map<string, Item[]>();
  const unmatched: Item[] = [];
  for (const item of items) {
    const name = index.find(item.name, item.stem);
    if (name !== undefined) byChannel.set(name, [...(byChannel.get(name) ?? []), item]);
    else if (!index.isSetAside(item.name, item.stem)) unmatched.push(item);
  }
  const taken = index.names.filter((name) => byChannel.has(name));
  const free = index.names.filter((name) => !byChannel.has(name));
  const isProposing = unmatched.length <= MOST_PROPOSED;
  const strays = unmatched.map((item): Stray<Item> => {
    const { name } = item;
    const similar = free.filter((channel) => isProposing && areSimilar(channel, name));
    const misspelt = taken.filter((channel) => isProposing && isMisspelling(channel, name));
    const candidates = [...(similar.length > 0 ? similar : free), ...misspelt];
    return { name, table, item, near: [...similar, ...misspelt], candidates };
  });
  return { byChannel, strays };
}

/** A table in which no name matches was meant for another model, or spells every name differently. */
export function checkSomeMatch(
  { byChannel, strays }: Matches<unknown>,
  index: ChannelIndex,
  bareNames: string[] = [],
): void {
  if (strays.length > 0 && byChannel.size === 0 && !bareNames.some((name) => index.spelt(name)))
    refuse({
      code: "noNameMatches",
      table: strays[0].table,
      names: strays.slice(0, 3).map(({ name }) => name),
      channel: index.names[0],
    });
}
