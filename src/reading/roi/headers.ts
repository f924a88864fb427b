import { type Cell, keyOf } from "../cells";
import { type Header, STATISTIC_TAGS, UNIT_TAGS, has, isOnly, parseHeader, wordsBut } from "../vocabulary/header";
import type { Tag } from "../vocabulary/lexicon";
import type { HeaderMeaning, Measure } from "./meanings";

const MEASURES: Tag[] = ["roi", "cost", "marginal"];
/** What a model also estimates for each channel. */
const OTHER_ESTIMATES: Tag[] = [
  "revenue",
  "count",
  "outcome",
  "contribution",
  "effect",
  "exposure",
  "ratio",
  "transform",
];
/** Words beside a measure that leave it what it is. */
const NEUTRAL: Tag[] = ["neutral", "total", "incremental", "estimate", "channel", "filler", ...UNIT_TAGS];
const BESIDE_HURDLE: Tag[] = [...NEUTRAL, "roi", "cost", "return", "level", "time", "number"];
const BESIDE_SPEND: Tag[] = [
  ...(["total", "advertising", "actual", "current", "amount", "net", "channel"] as const),
  ...(["scale", "currency", "rate", "time", "filler"] as const),
];
const NUMBERED = /^(chain|draw|iteration|iter|sample|simulation|sim)(#|id|idx|index|no|nr|num|number)$/;
/** What samplers, pandas and R add to a table. */
const ADDED_BY_TOOL = /__$|^unnamed:|^\.{3}\d+$|^#$|^level_0$/i;
const UNKNOWN: HeaderMeaning = { rank: 0 };
const LONGEST_HEADER = 80;

const meanings = new WeakMap<Header, HeaderMeaning>();

/** What a header says that its column holds, in a model's table or its details. */
export function readHeader(cell: Cell): HeaderMeaning {
  if (typeof cell === "number") return parseHeader(cell).terms.length > 0 ? readStatistic(parseHeader(cell)) : UNKNOWN;
  if (typeof cell !== "string" || cell.length > LONGEST_HEADER) return UNKNOWN;
  const header = parseHeader(cell);
  if (!meanings.has(header)) meanings.set(header, meaningOf(cell.trim(), header));
  return meanings.get(header) ?? UNKNOWN;
}

function meaningOf(text: string, header: Header): HeaderMeaning {
  const [, numbered] = NUMBERED.exec(keyOf(text)) ?? [];
  if (numbered) return { meaning: numbered === "chain" ? "chain" : "drawNumber", rank: 9 };
  const { whole } = header;
  if (whole && whole.name !== "label") return { meaning: whole.name, rank: whole.rank };
  if (has(header, "rHat") || /^R[\u0302^]$/.test(text.normalize("NFD"))) return { meaning: "rHat", rank: 0 };
  if (has(header, "effectiveSize") && !/\/|per|ratio|%/.test(text)) return { meaning: "effectiveSize", rank: 0 };
  if (ADDED_BY_TOOL.test(text)) return { meaning: "index", rank: 0 };
  return readHurdle(header) ?? readSpend(header) ?? readStatistic(header);
}

/** The measure that a name or a title mentions, as `TV CPA` and `mroi_tv` do, with its other words and numbers. */
export function measureIn(text: string): { measure?: Measure; rest: string } {
  const header = parseHeader(text);
  const measure = measureOf(header);
  const rest = wordsBut(
    header,
    ...MEASURES,
    "currency",
    "percent",
    ...(measure === "marginal" ? ["return" as const] : []),
  );
  return { measure, rest: measure === "coefficient" ? "" : rest.join(" ") };
}

/** Whether a longer name, such as `geo_id` or `Week 3`, speaks of a model, a date or a region. */
export function mentionsSlice(name: string): boolean {
  return has(parseHeader(name), "date", "period", "calendar", "market", "model", "version");
}

export function mentionsSpend(name: string): boolean {
  return has(parseHeader(name), "spend");
}

function measureOf(header: Header): Measure | undefined {
  const { quantity } = header;
  if (quantity === "roi" || quantity === "cost" || quantity === "marginal" || quantity === "marginalCost")
    return quantity;
  if (has(header, ...OTHER_ESTIMATES)) return "other";
  return isOnly(header, ["coefficient"], ...NEUTRAL, ...STATISTIC_TAGS) ? "coefficient" : undefined;
}

/** A margin, or a break-even or target under any of its names. */
function readHurdle(header: Header): HeaderMeaning | undefined {
  const [first, second] = header.terms;
  const isLength = header.terms.some(({ tags, period }) => tags.includes("period") && period !== "year");
  if ((has(header, "comparison") || isLength) && !has(header, "goods")) return undefined;
  const measure = has(header, "roi") ? "roi" : has(header, "cost") ? "cost" : undefined;
  // A bare "min" is a statistic, and a lowest cost sets no target.
  const isLowest = measure !== "roi" && isOnly(header, ["least"], ...BESIDE_HURDLE);
  // Beside a measure, other words only say whose target it is: "Client ROAS target".
  const isNamed = measure !== undefined && has(header, "target") && !has(header, "spend") && !header.statistic;
  const setsLimit = has(header, "hurdle") || (measure === "cost" && has(header, "most"));
  const isOtherWord = !measure && ["be", "b e", "meta"].includes(first?.text);
  if (setsLimit && !isLowest && !isOtherWord && (isNamed || isOnly(header, ["hurdle", "most"], ...BESIDE_HURDLE)))
    return { meaning: "breakEven", rank: has(header, "breakEven") ? 0 : 1, measure };
  if (has(header, "breakEven", "goods") || header.terms.some(({ text }) => text === "hurdle"))
    return { meaning: "unclearHurdle", rank: 0 };
  const saysFraction = has(header, "percent", "level") || header.terms.some(({ text }) => text === "ratio");
  const isMargin = has(header, "margin") || (has(header, "profit") && saysFraction);
  // "GM video" may be a channel, where "DB II" is a German margin.
  const isCode = first?.text.length === 2 && first.tags.includes("margin") && /^(?!i+$)\p{L}/u.test(second?.text ?? "");
  return isMargin && !measure && (!isCode || saysFraction) ? { meaning: "margin", rank: 0 } : undefined;
}

function readSpend(header: Header): HeaderMeaning | undefined {
  if (!isOnly(header, ["spend"], ...BESIDE_SPEND) || has(header, "change")) return undefined;
  const isPlainest = header.terms.some(({ text }) => text.includes("spen"));
  const rank = has(header, "budget") ? 2 : isPlainest ? 0 : 1;
  return { meaning: "spend", rank: rank + (header.rate ? 3 : 0) - (has(header, "actual") ? 0.5 : 0) };
}

function readStatistic(header: Header): HeaderMeaning {
  const { statistic, share, isShortest } = header;
  const measure = measureOf(header);
  const said: Tag[] = measure === "coefficient" ? ["coefficient"] : measure === "marginal" ? ["return"] : [];
  const rest = wordsBut(header, ...MEASURES, ...NEUTRAL, ...STATISTIC_TAGS, ...said);
  if (rest.join() === "prior" && measure !== "marginal") {
    const meaning =
      statistic === "sd" ? "priorSd" : (statistic ?? (measure && "mean")) === "mean" ? "priorMean" : "ignore";
    return statistic || measure ? { meaning, rank: 0 } : UNKNOWN;
  }
  const subject = rest.join(" ");
  if (statistic)
    return {
      meaning: statistic,
      rank: share === undefined ? 0 : 9,
      measure: measure ?? (subject ? "other" : undefined),
      subject,
      share,
      isShortest,
    };
  if (measure) return { meaning: "mean", rank: has(header, "total") ? -0.5 : 1.5, measure, subject };
  return isOnly(header, ["estimate"], ...UNIT_TAGS) ? { meaning: "mean", rank: 2, subject: "" } : UNKNOWN;
}
