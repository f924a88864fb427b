import { type Cell, keyOf, textOf } from "../cells";
import { COST_WORDS, speaksOfCosts } from "./cost-words";
import type { Header, Meaning, Measure } from "./meanings";

/** Whole headers, as `keyOf` spells them. Within a meaning, an earlier one is preferred. */
const EXACT: [Meaning, string][] = [
  ["name", "channel channels channelname mediachannel rn media medium tactic name term variable parameter param"],
  ["drawNumber", "chain draw iteration iter sample"],
  ["index", "index level0 #"],
  ["metric", "metric statistic stat"],
  ["distribution", "distribution"],
  [
    "slice",
    "solid modelid model cluster scenario version run trial date week time period month quarter year day ds geo region market dma state country",
  ],
  ["spend", "spend totalspend mediaspend spends cost totalcost investment"],
  ["breakEven", "breakeven breakevenroi breakevenroas target targetcpa targetroi targetroas"],
  ["margin", "margin grossmargin profitmargin contributionmargin"],
  ["benchmark", "benchmark benchmarkname"],
  ["benchmarkBias", "benchmarkbias"],
  ["bias", "bias"],
  ["biasInRoi", "bias(roi) biasroi"],
  ["k", "k"],
  ["notes", "notes"],
  ["priorMean", "priormean priorroi priorroimean"],
  ["priorSd", "priorsd priorstd priorstdev priorstddev priorstandarddeviation priorroisd priorse"],
  ["df", "df dof residualdf dfresid degreesoffreedom"],
  ["olsSe", "olsse"],
  ["ignore", "mcse mcsemean mcsesd mcsemedian semean bootmean bootse"],
];

/** What is left of a header once its measure and any number are taken out. */
const STATISTICS: [Meaning, string][] = [
  ["mean", "total mean average avg estimate est pointestimate coef coeff coefficient coefficients value"],
  ["median", "median"],
  ["sd", "sd std stdev stddev standarddeviation se stderr stderror standarderror esterror"],
  ["low", "low lower lo lb lwr lcl l"],
  ["high", "high upper hi up ub upr ucl u"],
];

const MEASURES: [Measure, RegExp][] = [
  ["other", /^(mroi|mroas|mcpa|marginal.*)|(mroi|mroas)$/],
  ["roi", /^(roi|roas|iroas|returnoninvestment|returnonadspend)|(roi|roas)$/],
  [
    "cost",
    new RegExp(`^(${COST_WORDS}|costper(acquisition|action|conversion|lead|order|sale|incrementalkpi))|(cpa|cpik)$`),
  ],
];

const DRAW_NUMBER = /^(chain|draw|iteration|iter|sample|simulation|sim)(#|id|idx|index|no|nr|num|number)$/;
const SLICE_WORD =
  /(^|[^a-z])(date|dt|timestamp|week|wk|month|year|yr|quarter|period|geo|region|market|dma|store|model|cluster|scenario|seed|fold)([^a-z]|$)/i;
const INTERVAL_WORDS = /abserror|confidence|credible|interval|bound|limit|conf|hdi|eti|hpd|cri|ci/g;
const QUANTILE_WORDS = /^(q|p|pct|(th|st|nd|rd)?(percentile|quantile))$/;
const UNIT = /[([]?(\p{Sc}[km]?|%|usd|eur|gbp)[)\]]?$|\((x|k|m|000s?)\)$/u;
const NUMBER = /\d*[.,]\d+|\d+(_\d(?!\d))?/;

const exact = indexed(EXACT);
const statistics = indexed(STATISTICS);
const UNKNOWN: Header = { rank: 0 };

/** What a header says that its column holds. */
export function readHeader(cell: Cell): Header {
  // Excel turns a header such as 5% into a number.
  if (typeof cell === "number") return cell > 0 && cell < 1 ? quantile(cell) : UNKNOWN;
  if (typeof cell !== "string" || cell.length > 80) return UNKNOWN;
  const text = textOf(cell).toLowerCase();
  if (/__$|^unnamed:|^\.{3}\d+$/.test(text)) return { meaning: "index", rank: 0 };
  const key = keyOf(cell);
  if (DRAW_NUMBER.test(key)) return { meaning: "drawNumber", rank: 9 };
  return exact.get(key) ?? exact.get(key.replace(UNIT, "")) ?? readStatistic(text);
}

/** Whether a longer name, such as `geo_id` or `Week 3`, speaks of a model, a date or a region. */
export function mentionsSlice(name: string): boolean {
  return SLICE_WORD.test(name);
}

/** The measure that a longer name mentions, as `TV CPA` and `mroi_tv` do. */
export function measureWithin(name: string): Measure | undefined {
  const words = name.toLowerCase().split(/[^\p{L}]+/u);
  if (words.some((word) => /^(mroi|mroas|mcpa|marginal)$/.test(word))) return "other";
  return speaksOfCosts(name) ? "cost" : undefined;
}

function readStatistic(text: string): Header {
  const letters = text
    .replace(/\((x|usd|eur|gbp)\)/, "")
    .replace(/[^\p{L}]/gu, "")
    .replace(/^(posterior|incremental(?=ro)|estimated)|of(?=roi$|roas$)/g, "");
  const [measure, pattern] = MEASURES.find(([, pattern]) => pattern.test(letters)) ?? [];
  const word = pattern ? letters.replace(pattern, "") : letters;
  const bare = word.replace(INTERVAL_WORDS, "");
  const digits = NUMBER.exec(text)?.[0];
  if (digits === undefined) {
    if (measure && word === "") return { meaning: "mean", rank: 1.5, measure };
    const found = statistics.get(word) ?? (isLimit(statistics.get(bare)) ? statistics.get(bare) : undefined);
    if (!found || (word === "total" && !measure)) return UNKNOWN;
    return { ...found, measure: measure ?? (/^(coef|est(imate)?$)/.test(word) ? "coefficient" : undefined) };
  }

  const number = Number(digits.replace(/[,_]/, "."));
  const share = text.includes("%") || number >= 1 ? number / 100 : number;
  if (!(share > 0 && share < 1)) return UNKNOWN;
  const limit = statistics.get(bare);
  if (isLimit(limit) && (bare.length > 1 || bare !== word)) return { ...limit, measure, share };
  // "ROI (95% CI)" heads cells such as "1.3 (0.9, 1.8)".
  if (bare === "" && word !== "" && /^\p{L}.*[([]/u.test(text) && measure)
    return { meaning: "mean", rank: 1.5, measure, share };
  const isQuantile =
    QUANTILE_WORDS.test(bare) ||
    (bare === "" && (word !== "" || text.includes("%") || (number < 1 && !measure))) ||
    /^x[\d.]+\.$/.test(text);
  return isQuantile ? { ...quantile(share), measure } : UNKNOWN;
}

function isLimit(header: Header | undefined): header is Header {
  return header?.meaning === "low" || header?.meaning === "high";
}

function quantile(share: number): Header {
  return { meaning: share === 0.5 ? "median" : share < 0.5 ? "low" : "high", rank: 9, share };
}

function indexed(groups: [Meaning, string][]): Map<string, Header> {
  return new Map(
    groups.flatMap(([meaning, keys]) => keys.split(" ").map((key, rank): [string, Header] => [key, { meaning, rank }])),
  );
}
