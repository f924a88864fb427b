import { isTotalLabel } from "../annotations";
import { type Cell, keyOf, textOf } from "../cells";
import { COST_WORDS } from "./cost-words";

/** `roi[TV]`, or CmdStan's `roi.1`. */
const PARAMETER = new RegExp(String.raw`^(roi|roas|roi_m|${COST_WORDS})\s*(?:\[\s*(.+?)\s*\]|\.(\d[\d.]*))$`, "i");
const NOT_A_CHANNEL = /^(\(?intercept\)?|bintercept|const|constant|lprior|sigma)$/;

export interface Named<Item> {
  name: string;
  item: Item;
}

/** What channel names match on, across tables. */
export function channelKey(name: Cell): string {
  const [, , inBrackets, afterDot] = PARAMETER.exec(textOf(name)) ?? [];
  return keyOf(inBrackets ?? afterDot ?? name);
}

export function isAllChannels(name: string): boolean {
  return /^(all(paid)?channels|portfolio)$/.test(keyOf(name));
}

/** Keeps the names that are channels. Where some are `roi[...]`, the rest are the model's other parameters. */
export function channelsAmong<Item>(candidates: Named<Item>[]): {
  channels: Named<Item>[];
  others: string[];
  areCosts: boolean;
} {
  const familyOf = (name: string): string | undefined => PARAMETER.exec(name)?.[1].toLowerCase();
  const families = [...new Set(candidates.flatMap(({ name }) => familyOf(name) ?? []))];
  const family = families.find((found) => found.startsWith("ro")) ?? families[0];
  const isChannel = ({ name }: Named<Item>): boolean =>
    family
      ? familyOf(name) === family
      : !NOT_A_CHANNEL.test(keyOf(name)) && !isTotalLabel(name) && !name.endsWith("__");
  return {
    channels: candidates.filter(isChannel).map(({ name, item }) => ({ name: PARAMETER.exec(name)?.[2] ?? name, item })),
    others: candidates.filter((candidate) => !isChannel(candidate)).map(({ name }) => name),
    areCosts: family?.startsWith("c") ?? false,
  };
}
