import { type Tag, type Term, is } from "./lexicon";

/** "interval" heads cells that hold both limits, such as `[1.8, 3.0]`. */
export type Statistic = "mean" | "median" | "sd" | "low" | "high" | "interval";

/** The statistic in a header: `Test ROI lower 95%` is a "low", with a share of 0.95. */
export interface StatisticHeader {
  /** Undefined when it names none, as a plain `ROI` does. */
  statistic?: Statistic;
  /** The level in `Lower 95%`, or the quantile in `hdi_3%`. `levelOf` tells which. */
  share?: number;
  /** A highest-density interval, which is the shortest of its level and has unequal tails. */
  isShortest?: boolean;
  /** The "sd" is a margin of error: half of an interval. */
  isHalfWidth?: boolean;
}

/** In order: `Mean SE` is an sd, and `Lower CI` a limit. */
const NAMED = ["sd", "halfWidth", "low", "high", "median", "mean"] as const;
/** R writes 2.5% as X2.5., and statsmodels as [0.025. */
const BARE_QUANTILE = /^\s*(x[\d.]+\.|\W*0[.,]\d+\W*)$/i;

/** Also tags the terms that give the share, so that the % of `Lower 95%` is no unit. */
export function statisticAmong(terms: Term[], text: string): StatisticHeader {
  const has = (tag: Tag): boolean => terms.some((term) => is(term, tag));
  const isInterval = has("interval");
  // brms writes "l-95% CI".
  for (const term of isInterval ? terms : [])
    if (term.text === "l" || term.text === "u") term.tags = [term.text === "l" ? "low" : "high"];
  const named = NAMED.find(has);
  const isShortest = has("shortest") || undefined;
  const { share, isLast, isQuantile } = markShare(terms, text) ?? {};
  if (named === "halfWidth") return { statistic: "sd", share, isShortest, isHalfWidth: true };
  if (named) return { statistic: named, share, isShortest };
  if (share === undefined) return isInterval ? { statistic: "interval", isShortest } : {};
  // `hdi_97%` is a limit, where `94% HDI` and `ROI (95% CI)` are intervals. A reader checks that against the cells.
  if (isInterval && share > 0.5 && !isLast) return { statistic: "interval", share, isShortest };
  if (!isInterval && !isQuantile) return {};
  return { statistic: share === 0.5 ? "median" : share < 0.5 ? "low" : "high", share, isShortest };
}

/** The level that a pair of headers states: `Lower 95%` with `Upper 95%`, or `2.5%` with `97.5%`. */
export function levelOf(low: { share?: number }, high: { share?: number }): number | undefined {
  if (low.share === undefined || high.share === undefined) return undefined;
  if (low.share === high.share) return low.share;
  return Math.abs(low.share + high.share - 1) < 1e-9 ? Number((high.share - low.share).toFixed(9)) : undefined;
}

/** The first number that is a level or a quantile. The 2 of `Model 2 SD` is neither. */
function markShare(terms: Term[], text: string): { share: number; isLast: boolean; isQuantile: boolean } | undefined {
  const hasLimit = terms.some((term) => is(term, "interval", "low", "high", "halfWidth"));
  for (let i = 0; i < terms.length; i++) {
    if (!is(terms[i], "number")) continue;
    // The dot of `Lower.95` only parts two words.
    const followsWord =
      /^[.,]/.test(terms[i].text) && i > 0 && text.toLowerCase().includes(terms[i - 1].text + terms[i].text);
    const number = Number(terms[i].text.slice(followsWord ? 1 : 0).replace(/[,_]/, "."));
    const isPercent = is(terms[i + 1], "percent");
    const share = isPercent || number >= 1 ? number / 100 : number;
    const isBare = BARE_QUANTILE.test(text);
    const isQuantile = isPercent || isBare || is(terms[i - 1], "quantile") || is(terms[i + 1], "quantile");
    const isLevel = hasLimit && (share >= 0.5 || number % 1 !== 0 || is(terms[i - 1], "interval", "low", "high"));
    if (!(share > 0 && share < 1) || !(isQuantile || isLevel)) continue;
    let end = i;
    while (is(terms[end + 1], "quantile") || (end === i && isPercent)) end++;
    for (const term of terms.slice(isBare ? 0 : is(terms[i - 1], "quantile") ? i - 1 : i, end + 1))
      term.tags = ["share"];
    return { share, isLast: end === terms.length - 1, isQuantile };
  }
  return undefined;
}
