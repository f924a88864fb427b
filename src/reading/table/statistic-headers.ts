import type { Cell } from "../cells";

/** "interval" heads cells that hold both limits, such as `[1.8, 3.0]`. */
export type Statistic = "mean" | "median" | "sd" | "low" | "high" | "interval";

/** A header taken apart: `Test ROI lower 95%` is the "low" of the subject "test roi", with a share of 0.95. */
export interface StatisticHeader {
  /** Undefined when it names none, as a plain `ROI` does. */
  statistic?: Statistic;
  /** The other words, in lower case and without accents or units. Empty for a bare `SD`. */
  subject: string;
  /** The level in `Lower 95%`, or the quantile in `hdi_3%`. `levelOf` tells which. */
  share?: number;
  /** A highest-density interval, which is the shortest of its level and has unequal tails. */
  isShortest?: boolean;
}

const words = (list: string): RegExp => new RegExp(` (${list})(?= )`, "g");

/** In order: `Mean SE` is an sd, and `Lower CI` a limit. */
const STATISTICS: [Statistic, RegExp][] = [
  [
    "sd",
    words(
      "(standard|std|st|est) ?(deviation|dev|error|err)|margin of error|moe|sd|std|se|standard(abweichung|fehler)|stabw|(ecart|erreur) type|(desviacion|error) (estandar|tipic[ao])|(desvio|erro) padrao|(deviazione|errore) standard|standaard(fout|afwijking|deviatie)",
    ),
  ],
  ["low", words("low|lower|lo|lb|lwr|lcl|lci|ll|untere?|untergrenze|inferieure?|inferiore?|inf|basse?|ondergrens")],
  ["high", words("high|upper|hi|up|ub|upr|ucl|uci|ul|obere?|obergrenze|superieure?|superiore?|sup|haute?|bovengrens")],
  ["median", words("median[ae]?")],
  ["mean", words("mean|average|avg|mittelwert|moyenne|moyen|promedio|medio|gemiddelde")],
];
const INTERVAL = words(
  "abs error|confidence|credible|credibility|interval(le|o)?|bound|limite?|borne|grenze|conf|int|hdi|eti|hpdi?|cri|ci|ic|ki|konfidenzintervall|confian[cz][ea]|range",
);
const QUANTILE = words("q|p|pct|percentile|quantile|th|st|nd|rd");
const SHORTEST = / (hdi|hpdi?|abs error) /;
const FILLER = words("of|the|in|de|du|pour|seuil|x|usd|eur|gbp|percent|pct|posterior");
const NUMBER = /\d*[.,]\d+|\d+(_\d(?!\d))?/;
const LONGEST_HEADER = 80;

/** A header's words: `optmSpend (€)` is "optm spend", and `S.E.` is "se". */
export function wordsOf(header: string): string {
  return header
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(\p{Ll}{2})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/\b([a-z])\.(?=[a-z]\b)/g, "$1")
    .replace(/[^\p{L}]+/gu, " ")
    .trim();
}

export function statisticOf(header: Cell): StatisticHeader {
  // Excel turns a header such as 5% into a number.
  if (typeof header === "number" && header > 0 && header < 1) return quantile(header, "");
  if (typeof header !== "string" || header.length > LONGEST_HEADER) return { subject: "" };
  const all = ` ${wordsOf(header)} `
    .replace(/ (ci|hdi)(low|lo|up|hi)/, " $1 $2")
    .replace(/ (low|upp)er(ci|bound)/, " $1er $2");
  const bare = all.replace(INTERVAL, "");
  const isInterval = bare !== all;
  // brms writes "l-95% CI".
  const spelt = isInterval ? bare.replace(" l ", " low ").replace(" u ", " high ") : bare;
  const [named, pattern] = STATISTICS.find(([, pattern]) => spelt.search(pattern) >= 0) ?? [];
  const rest = pattern ? spelt.replace(pattern, "") : spelt;
  const subject = rest.replace(FILLER, "").trim();
  const share = shareIn(header);
  const isShortest = SHORTEST.test(all) || undefined;
  if (named) return { statistic: named, subject, share, isShortest };
  if (share === undefined) {
    const statistic = isInterval ? "interval" : /±|\+\/-/.test(header) ? "sd" : undefined;
    return { statistic, subject, isShortest };
  }
  if (isInterval)
    return {
      ...quantile(share, subject),
      isShortest,
      ...(share > 0.5 && !endsInShare(header) && { statistic: "interval" }),
    };
  const unmarked = rest.replace(QUANTILE, "");
  // R writes 2.5% as X2.5., and statsmodels as [0.025.
  const isQuantile = unmarked !== rest || header.includes("%") || /^(x[\d.]+\.|\W*0[.,]\d+\W*)$/i.test(header.trim());
  return isQuantile ? quantile(share, unmarked.replace(FILLER, "").trim()) : { subject };
}

/** The level that a pair of headers states: `Lower 95%` with `Upper 95%`, or `2.5%` with `97.5%`. */
export function levelOf(low: { share?: number }, high: { share?: number }): number | undefined {
  if (low.share === undefined || high.share === undefined) return undefined;
  if (low.share === high.share) return low.share;
  return Math.abs(low.share + high.share - 1) < 1e-9 ? Number((high.share - low.share).toFixed(9)) : undefined;
}

function shareIn(header: string): number | undefined {
  const number = Number(NUMBER.exec(header)?.[0].replace(/[,_]/, "."));
  const share = header.includes("%") || number >= 1 ? number / 100 : number;
  return share > 0 && share < 1 ? share : undefined;
}

/** `hdi_97%` is a limit, where `94% HDI` and `ROI (95% CI)` are intervals. A reader checks that against the cells. */
function endsInShare(header: string): boolean {
  return /\d\s*%?\W*$/.test(header);
}

function quantile(share: number, subject: string): StatisticHeader {
  return { statistic: share === 0.5 ? "median" : share < 0.5 ? "low" : "high", subject, share };
}
