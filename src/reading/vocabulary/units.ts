/** The words for each scale. A word that may be either, as "mil" may, is left out so that it is asked about. */
export const SCALES: [scale: number, words: string][] = [
  [1e3, "k thousand thousands ths thsd tsd tausend milliers miles migliaia duizend duizenden tusen"],
  [1e5, "lakh lakhs"],
  [1e6, "m mm mn mln mio million millions millionen millones milioni milhoes miljoen"],
  [1e7, "crore crores"],
  [1e9, "b bn billion billions mrd milliarden milliards"],
];

/** Each currency's code, then its other names. `$` and `kr` stand for any of several. */
export const CURRENCIES = [
  "$ dollar dollars",
  "EUR € euro euros",
  "GBP £ pound pounds sterling",
  "INR ₹ rupee rupees",
  "PLN zł",
  "kr",
  "¥",
  ..."USD CAD AUD NZD SGD HKD MXN BRL CHF JPY CNY SEK NOK DKK CZK HUF ZAR AED KRW".split(" "),
].map((names) => names.split(" "));

const SHARED_SIGNS: Record<string, string> = {
  $: "USD CAD AUD NZD SGD HKD MXN BRL",
  kr: "SEK NOK DKK",
  "¥": "JPY CNY",
};

export function areOneCurrency(a: string, b: string): boolean {
  return a === b || SHARED_SIGNS[a]?.includes(b) === true || SHARED_SIGNS[b]?.includes(a) === true;
}

/** For each period, its names, and then the words that say "for each" of it. */
export const PERIODS = {
  day: ["day days tag tage jour jours dia dias", "daily taglich"],
  week: [
    "week weeks wk wks woche wochen semaine semaines semana semanas",
    "weekly pw wochentlich hebdomadaire semanal",
  ],
  month: ["month months mo mth monat monate mois mes meses maand", "monthly pcm monatlich mensuel mensual"],
  quarter: ["quarter quarters qtr quartal trimestre", "quarterly"],
  year: [
    "year years yr annum jahr annee ano jaar",
    "annual annually yearly annualised annualized pa jahrlich annuel anual",
  ],
} as const;

export type Period = keyof typeof PERIODS;

/** Periods named by where they stand from now. */
export const RELATIVE_TIMES: Record<string, number> = {
  last: -1,
  previous: -1,
  prior: -1,
  this: 0,
  current: 0,
  next: 1,
};
export const RELATIVE_YEARS: Record<string, number> = { ly: -1, py: -1, vorjahr: -1, ty: 0, cy: 0, ny: 1 };

export const MONTHS =
  "jan january feb february mar march apr april may jun june jul july aug august sep sept september oct october nov november dec december ytd";
