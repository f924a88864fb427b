const vocabulary = (words: string): string[] => words.split(" ");

/** `S` and `I` are Robyn's suffixes for spend and impressions. `mdsp` and `mdip` are common prefixes for the same. */
const SPEND = vocabulary(
  "spend spends spending spent cost costs budget investment invest adspend mdsp s " +
    "kosten ausgaben gasto inversion depenses",
);
const EXPOSURE = vocabulary(
  "impression impressions imp imps impr click clicks grp grps trp trps tvr tvrs reach frequency views sends opens mdip i",
);
const MEDIA = vocabulary(
  "tv television ctv radio audio podcast print press newspaper magazine ooh outdoor billboard cinema search sem ppc " +
    "social display banner video online digital programmatic affiliate affiliates influencer influencers sponsorship " +
    "facebook fb meta instagram google youtube tiktok snapchat pinterest linkedin twitter bing amazon mail channel",
);
const DECORATION = vocabulary("paid media ad ads advertising total weekly net gross usd eur gbp k p");
/** Best first. */
const OUTCOMES = vocabulary(
  "outcome kpi revenue revenues sales turnover gmv conversions conversion orders bookings purchases transactions " +
    "units signups installs leads subscriptions umsatz ventas ingresos ventes y",
);
const MONEY = vocabulary("revenue revenues sales turnover gmv umsatz ventas ingresos ventes");
const WORTH = vocabulary("revenue value worth");
const TRANSFORMS = vocabulary(
  "adstock adstocked adstocks carryover decay decayed lag lagged log ln sqrt saturated saturation sat hill transformed " +
    "scaled smoothed rolling cumulative",
);
const PROMOTIONS = vocabulary(
  "promo promos promotion promotions discount discounts coupon coupons markdown markdowns mrkdn offer deal rebate rabatt holiday event",
);
const DRIVERS = vocabulary(
  "price prices pricing demand sentiment competitor competitors rival rivals distribution preis",
);
const OUTSIDE = vocabulary(
  "competitor competitors competition competitive comp rival rivals substitute substitutes category " +
    "industry control consumer living tax price capita",
);
const RATES = vocabulary("per cpc cpm cpa ctr cvr roi roas aov cogs");
const TRAFFIC = vocabulary("visits visitors sessions traffic pageviews footfall");
const MARKETS = vocabulary("geo region market dma state country city territory area store location province");
const DATE_PARTS = vocabulary("year yr fy quarter qtr month mth week wk day weekday dow period prd");
const COUNTERS = vocabulary("id index idx row no nbr num number unnamed obs");
const DATE_FILLER = vocabulary("in of iso fiscal calendar name");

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

export function meaningOf(header: string): HeaderHints {
  const words = wordsOf(header);
  const has = (list: string[]): boolean =>
    words.some((word, i) => list.includes(word) && (word.length > 1 || i === words.length - 1));
  const without = (...lists: string[][]): string[] =>
    words.filter((word) => !lists.some((list) => list.includes(word)));
  const isOnly = (list: string[], ...fillers: string[][]): boolean =>
    has(list) && without(list, ...fillers).every((word) => /^\d+$/.test(word));
  const isOwn = !has(OUTSIDE);
  const isOrderValue = has(["aov"]) || (has(["average", "avg"]) && has(["order", "basket"]) && has(WORTH));
  const isDerived = isOwn && (has(RATES) || isOrderValue || (has(["goods"]) && has(SPEND)));
  const transform = words.findIndex((word) => TRANSFORMS.includes(word));
  // The number in "tv_lag_2" belongs to the lag, and the one in "channel_2_lag" to the channel.
  const isSubject = (word: string, i: number): boolean =>
    ![SPEND, EXPOSURE, DECORATION, TRANSFORMS].some((list) => list.includes(word)) &&
    !(transform >= 0 && i > transform && /^\d/.test(word) && (transform > 0 || i === 1));
  const isSpend = isOwn && !isDerived && has(SPEND);
  const outcome = OUTCOMES.findIndex((word) => has([word]));
  const isOutcome = isOwn && !isDerived && !isSpend && outcome >= 0;
  return {
    subject: words.filter(isSubject).join(""),
    isSpend,
    isExposure: isOwn && !isDerived && !isSpend && has(EXPOSURE),
    isMedium: isOnly(MEDIA, DECORATION),
    outcomeRank: isOutcome ? without(DECORATION).length * OUTCOMES.length + outcome : undefined,
    isDerived,
    isMoney: has(MONEY),
    isWorth:
      isOwn &&
      (isOrderValue ||
        (has(["per"]) && WORTH.includes(words[words.indexOf("per") - 1]) && !has(EXPOSURE) && !has(TRAFFIC))),
    isTransform: transform >= 0,
    isPromotion: has(PROMOTIONS),
    isDriver: has(DRIVERS) || has(PROMOTIONS),
    isTraffic: isOwn && has(TRAFFIC),
    isMarket: isOnly(MARKETS, COUNTERS, ["name", "code"]),
    isDatePart: isOnly(DATE_PARTS, COUNTERS, DATE_FILLER),
    isCounter: words.length === 0 || isOnly(COUNTERS),
  };
}

/** "Channel0_paidSearch" is channel, 0, paid, search. Brand names and plurals such as "GRPs" stay whole. */
function wordsOf(header: string): string[] {
  const spaced = header
    .replace(/['’]s\b|\(s\)/gi, "")
    .replace(/YouTube|TikTok|LinkedIn/g, (brand) => brand[0] + brand.slice(1).toLowerCase())
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1 $2");
  return spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}
