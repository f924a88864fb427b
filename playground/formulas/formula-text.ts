import { keyOf } from "../../src/reading/cells";
import { quotedSheet, unquotedSheet } from "../../src/references";
import type { Message } from "../../src/refusal";
import { PREFIX } from "./shipped-functions";

/** What a formula may refer to. */
export interface FormulaNames {
  sheets: string[];
  /** Leeway's, with their prefix. */
  functions: string[];
}

/** New names by their old ones in upper case, since formulas ignore case. */
export interface Renames {
  sheets: Map<string, string>;
  names: Map<string, string>;
}

const WORD = String.raw`[\p{L}\p{N}_.\\$]+`;
const WHOLE_WORD = new RegExp(`^${WORD}$`, "u");
/** Text, an error, a sheet with its `!`, a word with any opening bracket, or one other character. */
const TOKEN = new RegExp(
  String.raw`"(?:[^"]|"")*"|#[A-Z/0]+[!?]?|(?:'(?:[^']|'')+'|${WORD}(?: ${WORD})*)!|${WORD}[(#]?|[^]`,
  "gu",
);

/** What is wrong with how the formula is written, if that can be told without calculating it. */
export function faultIn(formula: string, vocabulary: FormulaNames): Message | undefined {
  return quotingFault(formula, vocabulary) ?? syntaxFault(formula) ?? namingFault(formula, vocabulary);
}

/** A sheet such as draws-wide without its quotes, which would be read as a subtraction. */
function quotingFault(formula: string, { sheets }: FormulaNames): Message | undefined {
  const needQuotes = sheets.filter((name) => tokensOf(`${name}!`).length > 1);
  for (const { index } of formula.matchAll(TOKEN)) {
    const sheet = needQuotes.find((name) => formula.slice(index).toUpperCase().startsWith(`${name.toUpperCase()}!`));
    if (sheet !== undefined) return { code: "formulaSheetNeedsQuotes", quoted: quotedSheet(sheet) };
  }
  return undefined;
}

/** Why the formula cannot be parsed. Univer accepts such a formula, and gives an error that points elsewhere. */
function syntaxFault(formula: string): Message | undefined {
  const tokens = tokensOf(formula);
  if (tokens.some((token) => /^[“”„]$/.test(token))) return { code: "formulaCurlyQuote" };
  if (tokens.some((token) => token === '"' || token === "'")) return { code: "formulaOpenQuote" };
  const open: string[] = [];
  for (const token of tokens) {
    if (token.endsWith("(")) open.push(")");
    else if (token === "{") open.push("}");
    else if ((token === ")" || token === "}") && open.pop() !== token) return { code: "formulaExtraBracket" };
    // Between braces, a semicolon starts a row.
    else if (token === ";" && open.at(-1) !== "}") return { code: "formulaSemicolon" };
    else if (/\d#$/.test(token)) return { code: "formulaSpillReference" };
  }
  if (open.length > 0) return { code: "formulaOpenBracket" };
  const parts = tokens.filter((token) => token.trim() !== "");
  const isUnfinished = parts.some((token, i) => /^[-+*/^&=<>:]$/.test(token) && /^[),]?$/.test(parts[i + 1] ?? ""));
  return isUnfinished ? { code: "formulaUnfinished" } : undefined;
}

/** The first sheet or Leeway function in the formula that does not exist. */
export function namingFault(formula: string, { sheets, functions }: FormulaNames): Message | undefined {
  for (const token of tokensOf(formula)) {
    const sheet = sheetIn(token);
    if (sheet !== undefined && !sheets.some((name) => name.toUpperCase() === sheet.toUpperCase()))
      return { code: "formulaNoSuchSheet", sheet, sheets: sheets.filter((name) => isNear(name, sheet)) };
    if (!token.endsWith("(")) continue;
    const name = token.slice(0, -1).toUpperCase();
    if (functions.includes(PREFIX + name)) return { code: "formulaNeedsPrefix", name: PREFIX + name };
    if (name.startsWith(PREFIX) && !functions.includes(name)) return { code: "formulaNoSuchFunction", name };
  }
  return undefined;
}

/** The formula with other names for its sheets and defined names. Text in it is left alone. */
export function renamed(formula: string, { sheets, names }: Renames): string {
  return formula.replace(TOKEN, (token) => {
    const sheet = sheets.get(sheetIn(token)?.toUpperCase() ?? "");
    return sheet === undefined ? (names.get(token.toUpperCase()) ?? token) : `${quotedSheet(sheet)}!`;
  });
}

/** Each reference or name in the formula, with its sheet if it gives one: "Draws!A1:B9", "Rate". */
export function referencesIn(formula: string): string[] {
  const found: string[] = [];
  let continues = false;
  for (const token of tokensOf(formula)) {
    const isPart = token === ":" || sheetIn(token) !== undefined || WHOLE_WORD.test(token);
    if (isPart) found.push((continues ? found.pop() : "") + token);
    continues = isPart;
  }
  return found;
}

export function tokensOf(formula: string): string[] {
  return formula.match(TOKEN) ?? [];
}

function sheetIn(token: string): string | undefined {
  if (token.length < 2 || !token.endsWith("!") || token.startsWith("#")) return undefined;
  return unquotedSheet(token.slice(0, -1));
}

/** Whether the names agree at their two ends in all but a couple of letters, as a slip in typing leaves them. */
function isNear(name: string, typed: string): boolean {
  const [a, b] = [keyOf(name), keyOf(typed)];
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return start + end >= Math.max(a.length - 2, b.length - 2, 2);
}
