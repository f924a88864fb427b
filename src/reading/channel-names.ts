import { type Cell, keyOf, textOf } from "./cells";

/** `roi[TV]`, or CmdStan's `roi.1`. */
const PARAMETER = /^([a-z_][\w.]*?)\s?(?:\[\s*(.+?)\s*\]|\.(\d[\d.]*))$/i;
const RETURN_OR_COST = /(^|_)(m|i)?(roi|roas|cpa|cpik|cpl|cac|cpo)(_|$)/i;

/** A model's parameter taken apart: `roi[TV]` is the "roi" of "TV". Undefined for any other name. */
export function parameterOf(name: string): { family: string; index: string } | undefined {
  const [, family, inBrackets, afterDot] = PARAMETER.exec(name) ?? [];
  return family ? { family, index: (inBrackets ?? afterDot).replace(/^(["'])(.*)\1$/, "$2") } : undefined;
}

/** What channel names match on, across tables: `roi[Paid_Search]` and `paid search` are one channel. */
export function channelKey(name: Cell): string {
  const parameter = parameterOf(textOf(name));
  return keyOf(parameter && RETURN_OR_COST.test(parameter.family) ? parameter.index : name);
}
