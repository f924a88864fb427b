/** What a column can mean, with the label under which the pane offers it. Keys are stored in workbooks. */
export const MEANINGS = {
  name: "Channel name",
  draws: "Draws",
  mean: "ROI (mean)",
  median: "ROI (median)",
  cost: "Cost per acquisition",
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
  ChosenMeaning | "index" | "drawNumber" | "metric" | "distribution" | "k" | "bias" | "biasInRoi" | "notes";

/** "other" is a figure that sits beside the ROI and must not be taken for it, such as a marginal ROI. */
export type Measure = "roi" | "cost" | "coefficient" | "other";

export const DETAIL_MEANINGS: Meaning[] = [
  "spend",
  "breakEven",
  "margin",
  "benchmark",
  "benchmarkBias",
  "bias",
  "biasInRoi",
  "priorMean",
  "priorSd",
  "df",
  "olsSe",
];

export interface Header {
  meaning?: Meaning;
  /** Among columns of one meaning, the lowest rank is used. */
  rank: number;
  /** What the header itself says that it measures. */
  measure?: Measure;
  /** The share in a header such as `hdi_3%` or `Lower 95%`. */
  share?: number;
}

export function isCentre({ meaning }: Header): boolean {
  return meaning === "mean" || meaning === "median";
}

export function isUncertainty({ meaning }: Header): boolean {
  return meaning === "sd" || meaning === "low" || meaning === "high";
}
