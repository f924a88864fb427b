import type { Cell } from "../cells";
import { type Tag, type Term, is, termsOf } from "./lexicon";
import { type StatisticHeader, statisticAmong } from "./statistics";
import { type Period, RELATIVE_TIMES, RELATIVE_YEARS } from "./units";
import { type WholeHeader, wholeHeader } from "./whole-headers";

/** "ratio" is any other quotient, such as a cost per click. */
export type Quantity =
  ("roi" | "marginal" | "cost" | "marginalCost") | ("ratio" | "margin" | "spend" | "outcome" | "exposure");

/** A header taken apart. A title, a unit or a label in a cell is read in the same way. */
export interface Header extends StatisticHeader {
  terms: Term[];
  tags: ReadonlySet<Tag>;
  /** What it is as a whole, such as `rn` or `lp__`. */
  whole?: WholeHeader;
  quantity?: Quantity;
  /** What its figures are multiplied by: 1,000 for `$k`. */
  scale?: number;
  currency?: string;
  /** Its figures are for each such period. */
  rate?: Period;
  /** The year or quarter that it names. Two on one calendar can be put in order. */
  time?: { calendar: string; order: number };
}

/** The terms that say what unit the figures are in. */
export const UNIT_TAGS: Tag[] = ["scale", "currency", "percent", "times"];
export const STATISTIC_TAGS: Tag[] = ["sd", "halfWidth", "low", "high", "median", "mean", "interval", "share"];
export const OUTCOME_TAGS: Tag[] = ["revenue", "count", "outcome", "contribution"];

const LONGEST_TEXT = 300;
const MOST_REMEMBERED = 5000;
const NOTHING: Header = { terms: [], tags: new Set() };
const remembered = new Map<string, Header>();

/** The one parser of headers. Each reader says which terms it understands, and `wordsBut` gives what is left over. */
export function parseHeader(cell: Cell): Header {
  // Excel turns a header such as 5% or 2026 into a number.
  const text = typeof cell !== "number" ? cell : cell > 0 && cell < 1 ? String(cell) : isYear(cell) ? `${cell}` : null;
  if (typeof text !== "string" || text.length > LONGEST_TEXT) return NOTHING;
  let header = remembered.get(text);
  if (!header) {
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(text, (header = parse(text)));
  }
  return header;
}

export function has({ tags }: Header, ...wanted: Tag[]): boolean {
  return wanted.some((tag) => tags.has(tag));
}

/** The header's words that have none of these tags. */
export function wordsBut({ terms }: Header, ...understood: Tag[]): string[] {
  return terms.filter(({ tags }) => !tags.some((tag) => understood.includes(tag))).map(({ text }) => text);
}

/** Whether it has one of the `wanted` tags, and no words but those and the `allowed`. */
export function isOnly(header: Header, wanted: Tag[], ...allowed: Tag[]): boolean {
  return has(header, ...wanted) && wordsBut(header, ...wanted, ...allowed).length === 0;
}

/** Whether some word of it is in no list at all. */
export function hasUnknownWords({ terms }: Header): boolean {
  return terms.some(({ tags }) => tags.length === 0);
}

/** "ROI (%)" or "in percent". The sign in "Lower 95%" belongs to its number. */
export function saysPercent(text: Cell): boolean {
  return has(parseHeader(text), "percent");
}

function parse(text: string): Header {
  const all = termsOf(text);
  const key = all.some((term) => is(term, "number"))
    ? ""
    : all.map((term) => (is(term, "percent") || term.text === "/" ? "" : term.text.replaceAll(" ", ""))).join("");
  const time = markTimes(all);
  const rate = markQuotients(all);
  const terms = all.filter((term) => term.text !== "/" || term.tags.length > 0);
  markScales(terms);
  const statistic = statisticAmong(terms, text);
  const tags = new Set(terms.flatMap((term) => term.tags));
  const scales = terms.flatMap((term) => (is(term, "scale") && term.scale) || []);
  const currencies = terms.flatMap((term) => (is(term, "currency", "scale") && term.currency) || []);
  return {
    ...statistic,
    terms,
    tags,
    whole: wholeHeader(key),
    quantity: quantityOf(tags),
    scale: scales[0],
    // "$ CAD" is the more exact of the two.
    currency: currencies.sort((a, b) => b.length - a.length)[0],
    rate,
    time,
  };
}

function quantityOf(tags: Set<Tag>): Quantity | undefined {
  const isMarginal = tags.has("marginal");
  if (tags.has("roi")) return isMarginal ? "marginal" : "roi";
  if (tags.has("cost")) return isMarginal ? "marginalCost" : "cost";
  if (isMarginal) return "marginal";
  if (tags.has("worth")) return "ratio";
  for (const quantity of ["ratio", "margin", "spend", "exposure"] as const) if (tags.has(quantity)) return quantity;
  return tags.has("traffic") ? "exposure" : OUTCOME_TAGS.some((tag) => tags.has(tag)) ? "outcome" : undefined;
}

function retag(terms: Term[], from: number, to: number, ...tags: Tag[]): void {
  for (const term of terms.slice(from, to + 1)) term.tags = tags;
}

function isYear(value: number): boolean {
  return Number.isInteger(value) && value >= 1990 && value < 2100;
}

/** Finds `2026`, `FY26`, `2025/26`, `Q4` and `last year`. */
function markTimes(terms: Term[]): Header["time"] {
  let [year, part, relative]: (number | undefined)[] = [];
  let calendar = "";
  terms.forEach(({ text, tags }, i) => {
    const next = terms.at(i + 1);
    const number = is(next, "number") ? Number(next?.text) : NaN;
    if (tags.includes("number") && isYear(Number(text))) {
      year ??= Number(text);
      const second = next?.text === "/" ? i + 2 : i + 1;
      const spansTwo = [1, 1 - 2000].includes(Number(terms[second]?.text) - Number(text));
      retag(terms, i, spansTwo ? second : i, "time");
    } else if ((text === "fy" || text === "cy") && (isYear(number) || isYear(2000 + number))) {
      year ??= number < 100 ? 2000 + number : number;
      retag(terms, i, i + 1, "time");
    } else if ((text === "q" || text === "h") && /^[1-4]$/.test(next?.text ?? "")) {
      [part, calendar] = [number, text];
      retag(terms, i, i + 1, "time");
    } else if (Object.hasOwn(RELATIVE_TIMES, text) && is(next, "period")) {
      [relative, calendar] = [RELATIVE_TIMES[text], `this ${next?.period}`];
      retag(terms, i, i + 1, "time");
    } else if (Object.hasOwn(RELATIVE_YEARS, text)) {
      [relative, calendar] = [RELATIVE_YEARS[text], "this year"];
      retag(terms, i, i, "time");
    }
  });
  if (year !== undefined) return { calendar: `year ${calendar}`, order: year + (part ?? 0) / 10 };
  const order = relative ?? part;
  return order === undefined ? undefined : { calendar, order };
}

/** Reads each "per", and returns the period of a rate. `Cost per order` is a cost, and `Revenue per £1` an ROI. */
function markQuotients(terms: Term[]): Period | undefined {
  let rate = terms.find((term) => is(term, "rate"))?.period;
  terms.forEach((term, i) => {
    const [before, after] = [terms[i - 1], terms.at(i + 1)];
    const isMoney = (each: Term | undefined): boolean =>
      is(each, "currency", "spend") || each?.text === "1" || each?.text === "unit";
    const endOfMoney = (): number => {
      let end = i + 1;
      while (isMoney(terms[end + 1]) || (is(terms[end + 1], "filler", "advertising") && isMoney(terms[end + 2]))) end++;
      return end;
    };
    const isNext =
      ["next", "last"].includes(term.text) ||
      (["extra", "additional"].includes(term.text) && ["per", "on", "of"].includes(before?.text));
    if (isNext && isMoney(after) && !is(after, "spend")) return retag(terms, i, endOfMoney(), "marginal");
    // "Cost/conversion" arrives as "cost conversion" from some exports.
    if (term.text === "cost" && is(after, "count") && !after?.text.endsWith("s")) return retag(terms, i, i + 1, "cost");
    const isSlash = term.text === "/";
    if (!(isSlash || is(term, "per")) || !after) return;
    if (is(after, "period")) {
      rate = after.period;
      return retag(terms, i, i + 1, "rate");
    }
    // "Spend / 1000" may be in thousands or for each thousand, so its number is left over.
    if (isSlash && is(after, "number") && after.text !== "1") return;
    const divisor = terms.findIndex((each, at) => at > i && !is(each, "incremental") && each.text !== "new");
    const isEach = divisor > i && (is(terms[divisor], "count", "outcome") || terms[divisor].text === "sale");
    if (is(before, "return", "revenue", "roi") && ["next", "extra", "additional", "marginal"].includes(after.text))
      return retag(terms, i - 1, i, "roi");
    if (is(before, "return", "revenue", "roi") && isMoney(after) && after.text !== "unit")
      return retag(terms, i - 1, endOfMoney(), "roi");
    const isOfMedia = is(after, "exposure", "traffic", "number", "scale") || ["mille", "point"].includes(after.text);
    if (is(before, "spend") && (isEach || (!isSlash && !isOfMedia)))
      return retag(terms, i - 1, Math.max(i, divisor), "cost");
    if (term.text !== "per" && !(isSlash && (isEach || isOfMedia))) return;
    const isWorth = !isOfMedia && ["revenue", "value", "worth"].includes(before?.text);
    retag(terms, i, is(after, "number", "scale") ? i + 1 : i, isWorth ? "worth" : "ratio");
  });
  return rate;
}

/** A lone letter or a 1000 is a scale only where its place says so, and the k of `$100k` belongs to its amount. */
function markScales(terms: Term[]): void {
  terms.forEach((term, i) => {
    const [before, after] = [terms[i - 1], terms.at(i + 1)];
    const isByCurrency = is(before, "currency") || is(after, "currency");
    const isLedIn = before?.text === "in" || is(before, "times");
    const zeros = is(term, "number") ? /^(1?)((?:[,.' ]?000){1,3})$/.exec(term.text) : null;
    if (zeros) {
      const isPlural = after?.text === "s";
      const isPlaced = isLedIn || isPlural || (term.isBracketed && (isByCurrency || !before?.isBracketed));
      if (zeros[1] && !isPlaced) return;
      term.scale = 10 ** zeros[2].replace(/\D/g, "").length;
      retag(terms, is(before, "times") ? i - 1 : i, isPlural ? i + 1 : i, "scale");
    } else if (term.text === "t" && is(after, "currency")) Object.assign(term, { tags: ["scale"], scale: 1e3 });
    else if (is(term, "scale") && term.scale) {
      const followsMoney = is(before, "spend", "change", "amount", "effect", "time", ...OUTCOME_TAGS) && !after;
      const isAlone = terms.length === 1 || (term.isBracketed && !before?.isBracketed && !after?.isBracketed);
      const isPlaced =
        term.text.length > 2 || isByCurrency || isLedIn || (term.text !== "b" && (isAlone || followsMoney));
      if (!isPlaced || is(before, "number")) term.tags = term.tags.filter((tag) => tag !== "scale");
    }
  });
  // Two scales that differ, as in "$000 millions", are left over for the reader to ask about.
  const scales = terms.filter((term) => is(term, "scale") && term.scale);
  if (scales.some(({ scale }) => scale !== scales[0].scale)) for (const term of scales) term.tags = [];
}
