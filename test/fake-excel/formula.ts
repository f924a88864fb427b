import type { Cell } from "../../src/reading/cells";
import { BROKEN_REFERENCE, CELLS, SHEET_NAME } from "./references";

export type Expression =
  | { kind: "call"; name: string; args: Expression[] }
  | { kind: "reference"; reference: string; spilled: boolean }
  | { kind: "name"; name: string }
  | { kind: "constant"; rows: Cell[][] }
  | { kind: "omitted" };

const REFERENCE = new RegExp(`(?:(?:${SHEET_NAME})!)?${CELLS}`, "y");
const BROKEN = new RegExp(BROKEN_REFERENCE, "y");
const NAME = /(?!(TRUE|FALSE)\b)[A-Za-z_]\w*(?![\w(.])/y;

/** Parses LEEWAY calls, references, names and constants. The host models no operators and no native functions. */
export function parseFormula(formula: string): Expression {
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    while (formula[at] === " ") at++;
    pattern.lastIndex = at;
    const match = pattern.exec(formula)?.[0];
    at += match?.length ?? 0;
    return match;
  };
  const fail = (): never => {
    throw new Error(`The fake host does not model the formula ${formula}, from character ${at + 1}.`);
  };
  const list = <T>(item: () => T, separator: RegExp): T[] => {
    const items = [item()];
    while (take(separator)) items.push(item());
    return items;
  };
  const constant = (): Cell => {
    const text = take(/"(?:[^"]|""){0,255}"/y);
    if (text) return text.slice(1, -1).replaceAll('""', '"');
    const word = take(/TRUE|FALSE/y);
    if (word) return word === "TRUE";
    return Number(take(/-?[\d.]+(e[-+]?\d+)?/iy) ?? fail()) / (take(/%/y) ? 100 : 1);
  };
  const expression = (): Expression => {
    if (take(/(?=[,)])/y) !== undefined) return { kind: "omitted" };
    const call = take(/LEEWAY\.[A-Z0-9.]+\(/y);
    if (call) {
      const args = list(expression, /,/y);
      return take(/\)/y) ? { kind: "call", name: call.slice("LEEWAY.".length, -1), args } : fail();
    }
    if (take(/\{/y)) {
      const rows = list(() => list(constant, /,/y), /;/y);
      return take(/\}/y) ? { kind: "constant", rows } : fail();
    }
    if (take(BROKEN)) return { kind: "constant", rows: [[{ error: "#REF!" }]] };
    const reference = take(REFERENCE);
    if (reference) return { kind: "reference", reference, spilled: take(/#/y) !== undefined };
    const name = take(NAME);
    return name ? { kind: "name", name } : { kind: "constant", rows: [[constant()]] };
  };
  const parsed = take(/=/y) ? expression() : fail();
  return at === formula.length ? parsed : fail();
}
