import { ownValue } from "../own-value";
import { keyOf } from "../reading/cells";
import { channelKey } from "../reading/channel-names";
import type { ChannelReading } from "../reading/roi/estimates";
import { wordsOf } from "../reading/table/statistic-headers";
import { refuse } from "../refusal";
import type { StudyChoices } from "./choices";

/** A name in another table that matches no channel. */
export interface Stray<Item = unknown> {
  name: string;
  table: "details" | "prior";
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

const FILLER = /^(paid|media|ads?|spend|cost|channel|marketing|s|i|p)$/;
const LONGEST_COMPARED = 60;
/** Past this many unmatched names, none gets a proposal, which would take too long to find. */
const MOST_PROPOSED = 50;

/** Joins another table's rows to the channels by name, or by an alias that the user gave. */
export function matched<Item extends { name: string; stem?: string }>(
  items: Item[],
  channels: ChannelReading[],
  table: Stray["table"],
  { aliases = {}, dismissed = [] }: StudyChoices,
): Matches<Item> {
  const names = new Map([
    ...channels.flatMap(({ name, stem }): [string, string][] => (stem ? [[keyOf(stem), name]] : [])),
    ...channels.map(({ name }): [string, string] => [channelKey(name), name]),
  ]);
  const byChannel = new Map<string, Item[]>();
  const unmatched: Item[] = [];
  for (const item of items) {
    const name =
      names.get(channelKey(ownValue(aliases, item.name) ?? item.name)) ??
      names.get(keyOf(item.stem || null) || channelKey(item.name));
    if (name !== undefined) byChannel.set(name, [...(byChannel.get(name) ?? []), item]);
    else if (!dismissed.includes(item.name)) unmatched.push(item);
  }
  const all = channels.map(({ name }) => name);
  const taken = all.filter((name) => byChannel.has(name));
  const free = all.filter((name) => !byChannel.has(name));
  const strays = unmatched.map((item): Stray<Item> => {
    const [similar, misspelt] =
      unmatched.length > MOST_PROPOSED
        ? [[], []]
        : [free.filter((name) => areSimilar(name, item.name)), taken.filter((name) => isMisspelling(name, item.name))];
    return {
      name: item.name,
      table,
      item,
      near: [...similar, ...misspelt],
      candidates: [...(similar.length > 0 ? similar : free), ...misspelt],
    };
  });
  return { byChannel, strays };
}

/** A table in which no name matches was meant for another model, or spells every name differently. */
export function checkSomeMatch(
  { byChannel, strays }: Matches<unknown>,
  channels: ChannelReading[],
  bareNames: string[] = [],
): void {
  const isKnown = (name: string): boolean => channels.some((channel) => channelKey(channel.name) === channelKey(name));
  if (strays.length > 0 && byChannel.size === 0 && !bareNames.some(isKnown))
    refuse({
      code: "noNameMatches",
      table: strays[0].table,
      names: strays.slice(0, 3).map(({ name }) => name),
      channel: channels[0].name,
    });
}

/** The channels, with those that the name could stand for in front. */
export function likeliestFirst(name: string, channels: string[]): string[] {
  return [...new Set([...channels.filter((channel) => areSimilar(name, channel)), ...channels])];
}

/** They share a word, one holds or abbreviates the other, or they differ by a slip. */
function areSimilar(a: string, b: string): boolean {
  const [wordsA, wordsB] = [a, b].map((name) => wordsOf(name).split(" "));
  const [keyA, keyB] = [keyOf(a), keyOf(b)];
  const initials = (words: string[]): string => (words.length > 1 ? words.map(([letter]) => letter).join("") : "");
  const holds = (long: string, short: string): boolean => short.length > 2 && long.includes(short);
  return (
    wordsA.some((word) => word !== "" && !FILLER.test(word) && wordsB.includes(word)) ||
    holds(keyA, keyB) ||
    holds(keyB, keyA) ||
    initials(wordsA) === keyB ||
    initials(wordsB) === keyA ||
    isMisspelling(a, b)
  );
}

/** "Serch" for "Search", but not "Store 2" for "Store 3". */
function isMisspelling(a: string, b: string): boolean {
  const [keyA, keyB] = [keyOf(a), keyOf(b)];
  const length = Math.max(keyA.length, keyB.length);
  const allowed = length < 5 ? 0 : length < 9 ? 1 : 2;
  if (
    length > LONGEST_COMPARED ||
    Math.abs(keyA.length - keyB.length) > allowed ||
    keyA.replace(/\D/g, "") !== keyB.replace(/\D/g, "")
  )
    return false;
  return isWithinEdits(keyA, keyB, allowed);
}

/** An edit adds, drops or changes a letter, or swaps two. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b || edits === 0) return a === b;
  let same = 0;
  while (a[same] === b[same]) same++;
  const skips = [[1, 0], [0, 1], [1, 1], ...(a[same] === b[same + 1] && a[same + 1] === b[same] ? [[2, 2]] : [])];
  return skips.some(([inA, inB]) => isWithinEdits(a.slice(same + inA), b.slice(same + inB), edits - 1));
}
