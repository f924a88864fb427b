import { type Cell, keyOf } from "../cells";
import { saysPercent } from "../table/labels";
import { statisticOf, wordsOf } from "../table/statistic-headers";
import type { HeaderMeaning, Meaning, Measure } from "./meanings";

/** Whole headers, with only their letters. Within a meaning, an earlier one is preferred. */
const EXACT: [Meaning, string][] = [
  [
    "name",
    "channel channels channelname mediachannel marketingchannel kanal mediakanal canal canale kanaal rn media medium tactic name term variable parameter param",
  ],
  ["chain", "chain chains kette"],
  ["drawNumber", "draw draws iteration iter sample"],
  ["divergent", "divergent diverging divergence divergences diverged isdivergent"],
  [
    "rHat",
    "rhat r̂ psrf splitrhat rhatsplit maxrhat rhatmax rhatrank rankrhat gelmanrubin potentialscalereductionfactor",
  ],
  [
    "effectiveSize",
    "ess essbulk bulkess esstail tailess essmean essmin miness neff neffective effectiven effectivesize effectivesamplesize effsamp effsample",
  ],
  ["index", "index lp energy treedepth stepsize nsteps acceptancerate"],
  ["metric", "metric statistic stat measure kennzahl"],
  ["distribution", "distribution"],
  ["level", "level cilevel confidencelevel conflevel intervallevel credibilitylevel width hdiprob"],
  [
    "slice",
    "solid modelid model modell modele modelo cluster scenario version run trial date week time period month quarter quartal year day ds geo region market dma state country",
  ],
  [
    "significance",
    "t z p tstat tstatistic tvalue tratio zvalue zscore pvalue pval pt pz prt prz sig signif tstatistik pwert",
  ],
  ["benchmark", "benchmark benchmarkname confounder"],
  ["benchmarkBias", "benchmarkbias confounderbias confoundingbias hiddenbias maxbias biasbound overstatement"],
  ["bias", "bias"],
  ["biasInRoi", "biasroi"],
  ["k", "k"],
  ["weak", "weak"],
  ["rowShift", "rowshift"],
  ["shiftRows", "shiftrows"],
  ["rowsDropped", "rowsdropped"],
  ["doubt", "doubt"],
  ["notes", "notes"],
  ["df", "df dof residualdf dfresid degreesoffreedom"],
  ["olsSe", "olsse"],
  ["ignore", "mcse mcsemean mcsesd mcsemedian semean bootse bootci esssd rvtobreakeven ktobreakeven adjustedroi"],
];

const anyOf = (list: string): RegExp => new RegExp(`(^| )(${list})(?= |$)`, "g");
const has = (words: string, pattern: RegExp): boolean => words.search(pattern) >= 0;
const without = (words: string, ...patterns: RegExp[]): string =>
  patterns.reduce((rest, pattern) => rest.replace(pattern, ""), words).trim();

const RETURNS = anyOf(
  "[im]{0,2}(roi|roas)s?|romi|return on (marketing |media )?(investment|ad(vertising)? spend|spend)|retour sur investissement|retorno( (de|sobre)( la| o)? (inversion|investimento))?",
);
const COSTS = anyOf(
  "[imet]?(cpa|cpik|cpl|cac|cpo|cpi|cps|cpia)s?|(acquisition|customer acquisition) costs?|cost (conversion|order|acquisition|lead|sale|signup|install|customer|action|purchase)|(costs?|kosten|cout|coste?o?|custo|spend) (per|pro|je|par|por)(?! (mille|thousand|click|impression|point|grp|view|week|day|month))( incremental| new)?( [a-z]+)?",
);
const MARGINAL = anyOf("marginale?|marg|grenz|next( dollar| euro| pound| unit|(?= ro[ia]))|m(?= (roi|roas|cpa))");
const MARGINAL_PREFIX = anyOf("i?mi?(roi|roas|cpa|cpik|cpo|cac)");
const COEFFICIENT = anyOf("coefs?|coeffs?|coefficients?|koeffizient(en)?|coeficientes?|beta");
/** What a model also estimates for each channel. */
const OTHER_ESTIMATES = anyOf(
  "contributions?|contrib|beitrag|contribucion|elasticity|elasticities|effectiveness|effects?|clicks|impressions|decomp|revenue|sales|outcome|conversions|umsatz|response|uplift|adstock|saturation|decay|half life",
);
const SPEND = anyOf(
  "spends?|spent|costs?|investments?|budget|ausgaben|kosten|mediakosten|investition|invest|depenses?|investissements?|inversion|gastos?|spesa|investimento|uitgaven|adspend|totalspend|mediaspend",
);
const AMOUNT = anyOf(
  "total|media|ad|advertising|marketing|actual|amount|net|gross|annual|channel|k|m|mn|s|thousands?|millions?|usd|eur|gbp|chf|in|teur|tsd",
);
/** Words beside a measure that leave it what it is. */
const NEUTRAL = anyOf(
  "total|incremental|estimated|estimate|est|point|value|robust|hac|m|rf|channel|draws?|samples?|multiple|ratio|points",
);
const MARGIN = anyOf(
  "margins?|marges?|margen|margine|margem|gm|gpm|gp|cm|[a-z]+marge|[a-z]+margin|deckungsbeitrag|handelsspanne|rohertrag|db",
);
const PROFIT = anyOf("profit|profitability");
const HURDLE = anyOf(
  "break ?even|b ?e|hurdle|target|min|minimum|required|threshold|goal|floor|cut ?off|payback|ziel|mindest|schwelle|gewinnschwelle|seuil|rentabilite|objectif|cible|objetivo|umbral|minimo|meta(?= )|troas|tcpa",
);
const PLAIN_HURDLE = anyOf("target|threshold|goal|required|minimum|floor");
const CEILING = anyOf("max|maximum|allowable|acceptable|cap|ceiling");
const HURDLE_FILLER = anyOf("rate|point|level|value|de|channel|x|acceptable|usd|eur|gbp|return|finance|incremental");
const BEARS_ON_HURDLE = anyOf("break ?even|hurdle|cogs|costs? of (goods|sales)|mark ?up|wareneinsatz");
/** "Probability above break-even" is a result, and sets nothing. */
const COMPARISON = anyOf(
  "to|vs|versus|above|below|over(?! cogs| cost)|prob|probability|p|pr|chance|weeks?|days?|months?|gap|error|safety",
);

const R_HAT = anyOf("r ?hat|psrf");
const EFFECTIVE_SIZE = anyOf("ess|n ?eff|eff(ective)? (samples?|size|draws)");
const NUMBERED = /^(chain|draw|iteration|iter|sample|simulation|sim)(#|id|idx|index|no|nr|num|number)$/;
const SLICE_WORD = anyOf(
  "date|dt|timestamp|week|wk|month|year|yr|quarter|period|geo|region|market|dma|store|model|cluster|scenario|seed|fold|vendor|agency|provider",
);
const UNKNOWN: HeaderMeaning = { rank: 0 };
const LONGEST_HEADER = 80;

const exact = new Map(
  EXACT.flatMap(([meaning, keys]) => keys.split(" ").map((key, rank) => [key, { meaning, rank }] as const)),
);

/** What a header says that its column holds. */
export function readHeader(cell: Cell): HeaderMeaning {
  if (typeof cell === "number") return readStatistic(cell);
  if (typeof cell !== "string" || cell.length > LONGEST_HEADER) return UNKNOWN;
  const text = cell.trim();
  const words = wordsOf(text);
  const [, numbered] = NUMBERED.exec(keyOf(text)) ?? [];
  if (numbered) return { meaning: numbered === "chain" ? "chain" : "drawNumber", rank: 9 };
  if (/^R(\u0302|\^)$/.test(text.normalize("NFD"))) return { meaning: "rHat", rank: 0 };
  const whole = /\d/.test(text) ? undefined : exact.get(words.replace(/ (percent|pct)$| /g, ""));
  if (whole) return whole;
  if (has(words, R_HAT)) return { meaning: "rHat", rank: 0 };
  if (has(words, EFFECTIVE_SIZE) && !/\/|per|ratio|%/.test(text)) return { meaning: "effectiveSize", rank: 0 };
  if (/__$|^unnamed:|^\.{3}\d+$|^#$|^level_0$/i.test(text)) return { meaning: "index", rank: 0 };
  return readHurdle(text, words) ?? readSpend(text, words) ?? readStatistic(text);
}

/** The measure that a name or a title mentions, as `TV CPA` and `mroi_tv` do, with its other words. */
export function measureIn(text: string): { measure?: Measure; rest: string } {
  const words = wordsOf(text);
  const isMarginal = has(words, MARGINAL) || has(words, MARGINAL_PREFIX);
  const rest = without(words, MARGINAL, RETURNS, COSTS);
  if (has(words, RETURNS)) return { measure: isMarginal ? "marginal" : "roi", rest };
  if (has(words, COSTS)) return { measure: isMarginal ? "marginalCost" : "cost", rest };
  if (isMarginal) return { measure: "marginal", rest: without(rest, anyOf("return")) };
  if (has(words, OTHER_ESTIMATES)) return { measure: "other", rest };
  return has(words, COEFFICIENT) && without(words, COEFFICIENT, NEUTRAL) === ""
    ? { measure: "coefficient", rest: "" }
    : { rest };
}

/** Whether a longer name, such as `geo_id` or `Week 3`, speaks of a model, a date or a region. */
export function mentionsSlice(name: string): boolean {
  return has(wordsOf(name), SLICE_WORD);
}

export function mentionsSpend(name: string): boolean {
  return has(wordsOf(name), SPEND);
}

/** A margin, or a break-even or target under any of its names. */
function readHurdle(text: string, words: string): HeaderMeaning | undefined {
  if (has(words, COMPARISON)) return undefined;
  const measure =
    has(words, RETURNS) || words === "troas" ? "roi" : has(words, COSTS) || words === "tcpa" ? "cost" : undefined;
  const rest = without(words, RETURNS, COSTS, HURDLE_FILLER);
  // A bare "min" is a statistic, and a lowest cost sets no target.
  const isLowest = /^min(imum)?$/.test(rest) && measure !== "roi";
  // Beside a measure, other words only say whose target it is: "Client ROAS target".
  const isNamed =
    measure !== undefined && has(rest, PLAIN_HURDLE) && !has(rest, SPEND) && statisticOf(text).statistic === undefined;
  const setsLimit = has(rest, HURDLE) || (measure === "cost" && has(words, CEILING));
  if (
    setsLimit &&
    !isLowest &&
    (isNamed || without(rest, HURDLE, CEILING) === "") &&
    !(/^b ?e$/.test(rest) && !measure)
  )
    return { meaning: "breakEven", rank: /break ?even/.test(words) ? 0 : 1, measure };
  if (has(words, BEARS_ON_HURDLE)) return { meaning: "unclearHurdle", rank: 0 };
  const isMargin = has(words, MARGIN) || (has(words, PROFIT) && (saysPercent(text) || /rate|ratio/.test(words)));
  const isCode = /^(gm|gp|cm|db) ./.test(words) && !/ (pct|percent|rate|ratio|i+)$/.test(words);
  return isMargin && !isCode && !measure ? { meaning: "margin", rank: 0 } : undefined;
}

function readSpend(text: string, words: string): HeaderMeaning | undefined {
  if (!has(words, SPEND) || saysPercent(text) || without(words, SPEND, AMOUNT, anyOf("fy|q|h")) !== "")
    return undefined;
  return { meaning: "spend", rank: /spen/.test(words) ? 0 : /budget/.test(words) ? 2 : 1 };
}

function readStatistic(header: string | number): HeaderMeaning {
  // A quarter is no quantile, and some tools run their words together.
  const [quarter = ""] = /\bq[1-4]\b(?![.,]\d)/i.exec(String(header).replaceAll("_", " ")) ?? [];
  const text =
    typeof header === "string"
      ? header.replace(quarter, "").replace(/^(m?roi|m?roas|cpa)(?=mean|med|s[det]|lo|hi|up|total)/i, "$1 ")
      : header;
  const { statistic, subject: words, share, isShortest } = statisticOf(text);
  const { measure, rest } = measureIn(words);
  if (/^prior( |$)|( |^)prior$/.test(rest) && without(rest, anyOf("prior"), NEUTRAL) === "" && measure !== "marginal") {
    const meaning =
      statistic === "sd" ? "priorSd" : (statistic ?? (measure && "mean")) === "mean" ? "priorMean" : "ignore";
    return statistic || measure ? { meaning, rank: 0 } : UNKNOWN;
  }
  const digits = share === undefined ? (/\d+/.exec(String(text))?.[0] ?? "") : "";
  const subject = `${without(rest, NEUTRAL)}${quarter}${digits}`;
  if (statistic)
    return {
      meaning: statistic,
      rank: share === undefined ? 0 : 9,
      measure: measure ?? (subject ? "other" : undefined),
      subject,
      share,
      isShortest,
    };
  if (measure) return { meaning: "mean", rank: /total/.test(words) ? -0.5 : 1.5, measure, subject };
  return /^(point )?(estimate|est|value|schatzung|schatzwert|estimation|estimacion|wert|valeur|valor)$/.test(words) &&
    !digits
    ? { meaning: "mean", rank: 2, subject: "" }
    : UNKNOWN;
}
