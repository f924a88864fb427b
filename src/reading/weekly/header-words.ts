import { OUTCOME_TAGS, has, isOnly, parseHeader, wordsBut } from "../vocabulary/header";
import type { Tag } from "../vocabulary/lexicon";

const DECORATION: Tag[] = ["advertising", "total", "rate", "net", "currency", "scale"];
/** The likeliest outcome first. */
const OUTCOMES: Tag[] = ["outcome", "revenue", "count"];
/** Robyn's suffixes for spend, impressions and paid media. */
const SUFFIXES = { spend: "s", exposure: "i", paid: "p" };

/** What a column's header suggests that it holds. */
export interface HeaderHints {
  /** The channel that a spend or exposure header is about: "tv" for both "tv_spend" and "TV impressions". */
  subject: string;
  isSpend: boolean;
  isExposure: boolean;
  /** Nothing but the name of a medium, such as "Paid search". */
  isMedium: boolean;
  /** Lower is likelier to be the outcome. Undefined when it names no outcome. */
  outcomeRank?: number;
  /** A ratio or cost worked out from spend or from the outcome. */
  isDerived: boolean;
  /** An outcome in money, as opposed to a count. */
  isMoney: boolean;
  /** An outcome that is surely a count, such as orders. */
  isCount: boolean;
  /** What one conversion is worth. */
  isWorth: boolean;
  /** Another column after carryover, saturation or a lag. */
  isTransform: boolean;
  isPromotion: boolean;
  /** Something that planners often follow, and so a likely confounder. */
  isDriver: boolean;
  isTraffic: boolean;
  isMarket: boolean;
  isDatePart: boolean;
  isCounter: boolean;
}

export function meaningOf(label: string): HeaderHints {
  const header = parseHeader(label);
  const { terms } = header;
  const last = terms.at(-1)?.text ?? "";
  const says = (...words: string[]): boolean => terms.some(({ text }) => words.includes(text));
  const isOwn = !has(header, "outside");
  const isOrderValue = says("aov") || (has(header, "mean") && says("order", "basket") && says("revenue", "value"));
  const isDerived = isOwn && (has(header, "roi", "cost", "ratio", "worth", "goods") || isOrderValue);
  const isSpend = isOwn && !isDerived && (has(header, "spend") || last === SUFFIXES.spend);
  const transform = terms.findIndex(({ tags }) => tags.includes("transform"));
  const notSubject: Tag[] = [...DECORATION, "spend", "exposure", "transform"];
  // The number in "tv_lag_2" belongs to the lag, and the one in "channel_2_lag" to the channel.
  const subject = terms.filter(
    ({ text, tags }, i) =>
      !tags.some((tag) => notSubject.includes(tag)) &&
      !Object.values(SUFFIXES).includes(text) &&
      !(transform >= 0 && i > transform && tags.includes("number") && (transform > 0 || i === 1)),
  );
  const outcome = says("y") ? OUTCOMES.length : OUTCOMES.findIndex((tag) => has(header, tag));
  const isOutcome = isOwn && !isDerived && !isSpend && outcome >= 0;
  const isInMoney = has(header, "currency", "profit", "margin") || says("value", "amount");
  return {
    subject: subject.map(({ text }) => text).join(""),
    isSpend,
    isExposure: isOwn && !isDerived && !isSpend && (has(header, "exposure") || last === SUFFIXES.exposure),
    isMedium: isOnly(header, ["medium", "channel"], ...DECORATION, "number"),
    outcomeRank: isOutcome ? wordsBut(header, ...DECORATION).length * OUTCOME_TAGS.length + outcome : undefined,
    isDerived,
    isMoney: has(header, "revenue"),
    isCount: has(header, "count", "traffic") && !isInMoney && !says("revenue"),
    isWorth: isOwn && (isOrderValue || has(header, "worth")),
    isTransform: transform >= 0,
    isPromotion: has(header, "promotion"),
    isDriver: has(header, "driver", "promotion"),
    isTraffic: isOwn && has(header, "traffic"),
    isMarket: isOnly(header, ["market"], "counter", "name", "number"),
    isDatePart: isOnly(header, ["period", "calendar"], "counter", "name", "filler", "number"),
    isCounter: terms.length === 0 || isOnly(header, ["counter"], "number"),
  };
}
