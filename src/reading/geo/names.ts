import type { RegionalSpend } from "../../geo/panel";
import { refuse } from "../../refusal";
import { type Table, isNonZero, keyOf, textOf } from "../cells";
import { channelKey } from "../channel-names";
import { isOnly, parseHeader } from "../vocabulary/header";
import { meaningOf } from "../weekly/header-words";
import type { Regional } from "./regional-table";

/** As in "Washington, DC, Hagerstown". */
const MOST_COMMAS_IN_A_NAME = 3;

/**
 * The markets that some texts list, as positions in the table. A text holds names with commas, semicolons or line
 * breaks between them, and a name may hold commas itself. `assignment = 2` is every market with that entry.
 */
export function marketsNamed(regional: Pick<Regional, "markets" | "groups">, texts: string[]): number[] {
  const { markets, groups } = regional;
  const keys = markets.map(keyOf);
  const named = (text: string): number[] => {
    const exact = markets.indexOf(text.trim());
    if (exact >= 0) return [exact];
    const alike = [keyOf(text), keyOf(`market ${text}`)].map((key) => positionsOf(keys, key));
    const [column, entry] = text.split("=").map(keyOf);
    const group = groups.find(({ name }) => keyOf(name) === column);
    if (group && entry !== undefined) return positionsOf(group.values.map(keyOf), entry);
    return alike.find(({ length }) => length === 1) ?? [];
  };
  const found = texts.flatMap((text) =>
    named(text).length > 0 ? named(text) : text.split(/[;|\n]/).flatMap((list) => listed(list.split(","))),
  );
  return [...new Set(found)].sort((a, b) => a - b);

  function listed(pieces: string[]): number[] {
    const all: number[] = [];
    for (let at = 0; at < pieces.length;) {
      let length = Math.min(1 + MOST_COMMAS_IN_A_NAME, pieces.length - at);
      const next = (): string => pieces.slice(at, at + length).join(",");
      while (length > 1 && named(next()).length === 0) length--;
      const parts = named(next()).length > 0 ? [next()] : next().split(/(?:^|\s)(?:and|&|\+)\s/);
      for (const part of parts.filter((each) => each.trim() !== "")) {
        if (named(part).length === 0) refuseUnknown(part.trim());
        all.push(...named(part));
      }
      at += length;
    }
    return all;
  }

  function refuseUnknown(market: string): never {
    const start = keyOf(market).slice(0, 4);
    const near = markets.find((_, i) => start.length > 2 && keys[i].startsWith(start));
    refuse({ code: "geoUnknownMarket", market, near });
  }
}

/** The spend that names this channel, or else the only one that names none. */
export function spendOfChannel({ spends }: Pick<Regional, "spends">, channel: string): RegionalSpend | undefined {
  const subjectOf = (name: string): string => meaningOf(name).subject;
  const only = (some: RegionalSpend[]): RegionalSpend | undefined => (some.length === 1 ? some[0] : undefined);
  return (
    spends.find(({ name }) => channelKey(name) === channelKey(channel)) ??
    only(spends.filter(({ name }) => subjectOf(name) === subjectOf(channelKey(channel)))) ??
    only(spends.filter(({ name }) => subjectOf(name) === subjectOf(channel))) ??
    only(spends.filter(({ name }) => subjectOf(name) === ""))
  );
}

/** The spend with this header, or that of the channel with this name. */
export function spendHeaded(regional: Pick<Regional, "spends">, header: string): RegionalSpend {
  const spend = spendOfChannel(regional, header);
  const isNamed = spend && (keyOf(spend.name) === keyOf(header) || meaningOf(spend.name).subject !== "");
  return isNamed
    ? spend
    : refuse({ code: "geoUnknownSpend", column: header, spends: regional.spends.map(({ name }) => name) });
}

function positionsOf(keys: string[], key: string): number[] {
  return [...keys.keys()].filter((i) => keys[i] === key);
}

/** The filled cells of a list of markets, without its header. */
export function marketTexts(list: Table | undefined): string[] {
  const texts = (list?.rows.flat() ?? []).filter(isNonZero).map(textOf);
  const header = parseHeader(texts[0] ?? null);
  return isOnly(header, ["market"], "name") || /^excluded?$/.test(keyOf(texts[0] ?? null)) ? texts.slice(1) : texts;
}
