import { ENDINGS, TERMS } from "./terms";
import { CURRENCIES, MONTHS, PERIODS, type Period, SCALES } from "./units";

/** What a word can say. The last few are given by the parser, from a word's place among others. */
export type Tag =
  keyof typeof TERMS | ("scale" | "currency" | "period" | "rate") | ("time" | "number" | "share" | "worth");

export interface Sense {
  tags: readonly Tag[];
  scale?: number;
  currency?: string;
  period?: Period;
}

/** A word, a phrase, a number or a sign. One that is not known has no tags. */
export interface Term extends Sense {
  text: string;
  isBracketed: boolean;
}

const UNKNOWN: Sense = { tags: [] };
const NUMBER: Sense = { tags: ["number"] };
const PIECES = /\p{L}+|\d{1,3}(?:[,.' ]000)+(?!\d)|\d*[.,]\d+|\d+(?:_\d(?!\d))?|\+\s?\/?\s?[-−]|[%±×/()[\]\p{Sc}]/gu;
const BEYOND_ASCII = /[^ -~]/;
/** One half of a compound word must be such a word, or many names would fall apart by chance. */
const CORES: Tag[] = ["roi", "cost", "spend", "revenue", "margin", "low", "high", "change"];
const LONGEST_WORD = 30;

let lexicon: { senses: Map<string, Sense>; starts: Set<string> } | undefined;

/** The terms of a text, in order: `optmSpend (€k)` is optm, spend, € and k. */
export function termsOf(text: string): Term[] {
  const { senses, starts } = (lexicon ??= buildLexicon());
  const words: string[] = [];
  const bracketed: boolean[] = [];
  let isBracketed = false;
  for (const piece of tidied(text).match(PIECES) ?? []) {
    if ("([])".includes(piece)) isBracketed = "([".includes(piece);
    else
      for (const word of piece[0] === "+" ? ["±"] : wordsIn(piece, senses)) {
        words.push(word);
        bracketed.push(isBracketed);
      }
  }
  const terms: Term[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    for (let phrase = words[start], next = end; next < words.length && starts.has(phrase); next++) {
      if (words[next] === "/") continue;
      phrase += ` ${words[next]}`;
      if (senses.has(phrase)) end = next + 1;
    }
    const phrase = end === start + 1 ? words[start] : words.slice(start, end).join(" ").replace(" / ", " ");
    const { tags, scale, currency, period } = senses.get(phrase) ?? senseOfNew(phrase);
    terms.push({ text: phrase, tags, scale, currency, period, isBracketed: bracketed[start] });
  }
  return terms;
}

export function is(term: Term | undefined, ...tags: Tag[]): boolean {
  return term !== undefined && tags.some((tag) => term.tags.includes(tag));
}

/** A name's words, without its numbers and signs: `paidSearch_2 (€)` is "paid search". */
export function wordsOf(text: string): string {
  return (tidied(text).match(/\p{L}+/gu) ?? []).flatMap(humpsOf).join(" ").toLowerCase();
}

/** Without accents, a possessive's s, or the dots of `S.E.`. */
function tidied(text: string): string {
  const plain = BEYOND_ASCII.test(text) ? text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'") : text;
  return plain
    .replace(/'s\b|\(s\)/gi, "")
    .replace(/(^|[^a-z])([a-z](?:\.[a-z](?![a-z]))+)/gi, (_, before, dotted) => before + dotted.replaceAll(".", ""));
}

function humpsOf(word: string): string[] {
  return word.replace(/\p{Ll}{2}(?=\p{Lu})/gu, "$& ").split(" ");
}

/** Takes apart words that were run together, as in `liftAbs`, `TVSpend` and `roimean`. */
function wordsIn(piece: string, senses: Map<string, Sense>): string[] {
  const word = piece.toLowerCase();
  if (word.length < 4 || word.length > LONGEST_WORD || senses.has(word) || word[0] <= "9") return [word];
  const humps = humpsOf(piece);
  if (humps.length > 1) return humps.flatMap((hump) => wordsIn(hump, senses));
  const isCore = (half: string): boolean =>
    half.length > 2 && CORES.some((tag) => senses.get(half)?.tags.includes(tag));
  for (let cut = 2; cut <= word.length - 2; cut++) {
    const [first, second] = [word.slice(0, cut), word.slice(cut)];
    if (senses.has(first) && senses.has(second) && (isCore(first) || isCore(second) || first === "ci"))
      return [first, second];
  }
  const ending = ENDINGS.find((each) => word.endsWith(each));
  if (ending) return [word.slice(0, -ending.length), ending];
  return piece
    .replace(/\p{Lu}(?=\p{Lu}\p{Ll}{2})/gu, "$& ")
    .toLowerCase()
    .split(" ");
}

function senseOfNew(word: string): Sense {
  if (/^[\d.,]/.test(word)) return NUMBER;
  return /^\p{Sc}$/u.test(word) ? { tags: ["currency"], currency: word } : UNKNOWN;
}

function buildLexicon(): NonNullable<typeof lexicon> {
  const senses = new Map<string, Sense>();
  const starts = new Set<string>();
  const add = (phrases: string, tag: Tag, more?: Partial<Sense>): void => {
    for (const joined of phrases.split(" ")) {
      const phrase = joined.replaceAll("_", " ");
      const known = senses.get(phrase);
      senses.set(phrase, { ...known, ...more, tags: [...(known?.tags ?? []), tag] });
      for (let at = phrase.indexOf(" "); at > 0; at = phrase.indexOf(" ", at + 1)) starts.add(phrase.slice(0, at));
    }
  };
  for (const [tag, phrases] of Object.entries(TERMS)) add(phrases, tag as Tag);
  for (const [scale, words] of SCALES) add(words, "scale", { scale });
  for (const names of CURRENCIES) {
    add(names.join(" ").toLowerCase(), "currency", { currency: names[0] });
    if (!/^[a-z]+$/i.test(names[0])) continue;
    // Accountants write TEUR, kEUR and MSEK.
    for (const [letter, scale] of Object.entries({ t: 1e3, k: 1e3, m: 1e6 }))
      add(letter + names[0].toLowerCase(), "scale", { scale, currency: names[0] });
  }
  for (const [period, [names, rates]] of Object.entries(PERIODS)) {
    add(names, "period", { period: period as Period });
    add(rates, "rate", { period: period as Period });
  }
  add(MONTHS, "time");
  return { senses, starts };
}
