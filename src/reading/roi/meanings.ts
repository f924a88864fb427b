/** What a column can mean, with the label under which the pane offers it. Keys are stored in workbooks. */
export const MEANINGS = {
  name: "Channel name",
  draws: "Draws",
  mean: "ROI (mean)",
  median: "ROI (median)",
  cost: "Cost per acquisition",
  marginal: "Marginal ROI",
  sd: "Sd or standard error",
  low: "Lower limit",
  high: "Upper limit",
  spend: "Spend",
  breakEven: "Break-even",
  margin: "Margin",
  benchmark: "Benchmark name",
  benchmarkBias: "Benchmark bias",
  priorMean: "Prior mean",
  priorSd: "Prior sd",
  df: "Degrees of freedom",
  olsSe: "OLS standard error",
  slice: "Model, date or region",
  ignore: "Not used",
} as const;

export type ChosenMeaning = keyof typeof MEANINGS;

/** The rest belong to particular exports, and are known only by their headers. */
export type Meaning =
  | ChosenMeaning
  | ("interval" | "level" | "index" | "metric" | "distribution")
  | ("chain" | "drawNumber" | "divergent" | "rHat" | "effectiveSize")
  | ("k" | "bias" | "biasInRoi" | "weak" | "rowShift" | "shiftRows" | "rowsDropped" | "doubt" | "notes" | "roiCounts")
  /** A t or p value, which marks a regression's coefficients. */
  | "significance"
  /** It bears on the break-even, but not in a way that is known. */
  | "unclearHurdle";

/** What an estimate is of. "other" stands beside the ROI and must not be taken for it, as a contribution does. */
export type Measure = "roi" | "cost" | "marginal" | "marginalCost" | "coefficient" | "other";

export interface HeaderMeaning {
  meaning?: Meaning;
  /** Among columns of one meaning, the lowest rank is used. */
  rank: number;
  /** What the header itself says that it measures. */
  measure?: Measure;
  /** The words that tell two estimates of one measure apart, as in `Vendor A ROI`. */
  subject?: string;
  /** The share in a header such as `hdi_3%` or `Lower 95%`. */
  share?: number;
  isShortest?: boolean;
}

const DETAILS: (Meaning | undefined)[] = [
  "spend",
  "breakEven",
  "margin",
  "unclearHurdle",
  "benchmark",
  "benchmarkBias",
  "bias",
  "biasInRoi",
  "priorMean",
  "priorSd",
  "df",
  "olsSe",
];

export function isCentre({ meaning }: HeaderMeaning): boolean {
  return meaning === "mean" || meaning === "median";
}

export function isUncertainty({ meaning }: HeaderMeaning): boolean {
  return meaning === "sd" || meaning === "low" || meaning === "high" || meaning === "interval";
}

export function isDetail({ meaning }: HeaderMeaning): boolean {
  return DETAILS.includes(meaning);
}

export function isHurdle({ meaning }: HeaderMeaning): boolean {
  return meaning === "margin" || meaning === "breakEven" || meaning === "unclearHurdle";
}

export function isMarginal({ measure }: Pick<HeaderMeaning, "measure">): boolean {
  return measure === "marginal" || measure === "marginalCost";
}
