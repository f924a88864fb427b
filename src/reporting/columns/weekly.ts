const channel = { header: "Channel", holds: "text", always: true, about: "Its name" } as const;
const spend = { header: "Spend", holds: "money", about: "What it spent in the rows that were used" } as const;
const roi = { header: "ROI", holds: "roi", about: "The regression's estimate" } as const;
const olsSe = {
  header: "OLS SE",
  holds: "roi",
  about: "The plain least-squares error, which the bounds need",
} as const;
const notes = { header: "Notes", holds: "text", about: "What a reader should know of the row" } as const;
const doubt = { header: "Doubt", holds: "text", about: "Why the channel can have no verdict yet" } as const;
const start = { header: "Start", holds: "date", about: "The first date" } as const;
const end = { header: "End", holds: "date", about: "The last date" } as const;

export const REGRESSION_COLUMNS = {
  channel,
  spend,
  roi,
  se: { header: "SE", holds: "roi", about: "Its standard error, widened for noise that runs from week to week" },
  olsSe,
  df: { header: "df", holds: "count", about: "The residual degrees of freedom" },
  partialR2: {
    header: "Partial R2",
    holds: "percent",
    about: "The share of otherwise unexplained sales that it explains",
  },
  rv: { header: "RV", holds: "percent", about: "The strength of a confounder that would bring the ROI to 0" },
  rvToBreakEven: { header: "RV to break-even", holds: "percent", about: "The same, to break-even" },
  autocorrelation: { header: "Autocorrelation", holds: "roi", about: "How much one period's error follows the last" },
  notes,
  carryover: {
    header: "Carryover",
    holds: "percent",
    about: "The share of its effect that lasts into the next period",
  },
  marginalRoi: {
    header: "Marginal ROI",
    holds: "roi",
    about: "The return on the next unit of spend. It is empty unless a saturation is given",
  },
  rowShift: { header: "Row shift", holds: "percent", about: "How far the ROI falls without a few rows" },
  shiftRows: { header: "Shift rows", holds: "text", about: "Those rows" },
  rowsDropped: { header: "Rows dropped", holds: "count", about: "How many rows the regression left out" },
  doubt,
  roiCounts: {
    header: "ROI counts",
    holds: "text",
    about: "It says conversions when the outcome is a count that has no Value",
  },
} as const;

export const BENCHMARK_COLUMNS = {
  channel,
  benchmark: { header: "Benchmark", holds: "text", about: "A measured confounder, or a group of them" },
  k: { header: "k", holds: "roi", about: "How many times as strong the hidden confounder is taken to be" },
  r2Spend: { header: "R2 spend", holds: "percent", about: "The benchmark's link with the channel's spend" },
  r2Outcome: { header: "R2 outcome", holds: "percent", about: "Its link with the outcome" },
  bias: { header: "Bias", holds: "percent", about: "The most that such a confounder could add, as a share of the ROI" },
  biasInRoi: { header: "Bias (ROI)", holds: "roi", about: "The same on the scale of the ROI" },
  roi,
  olsSe,
  adjustedRoi: { header: "Adjusted ROI", holds: "roi", about: "The ROI less that bias" },
  kToBreakEven: { header: "k to break-even", holds: "roi", about: "The k that would bring the ROI to break-even" },
  spend,
  notes,
  weak: { header: "Weak", holds: "flag", about: "Whether it is too loosely linked with spend to be a real check" },
  doubt,
} as const;

export const HIDE_ONE_COLUMNS = {
  channel,
  hidden: { header: "Hidden", holds: "text", about: "The confounder that was left out" },
  shift: { header: "Shift (ROI)", holds: "roi", about: "How far the ROI moved without it" },
  predicted: { header: "Predicted (ROI)", holds: "roi", about: "The shift that its own strength implies" },
  best: { header: "Best other benchmark", holds: "text", about: "The strongest of those that remain" },
  bound: { header: "Its bound (ROI)", holds: "roi", about: "The bias that this one allows for" },
  covered: { header: "Covered", holds: "flag", about: "Whether that covers the shift" },
  notes,
} as const;

export const SHOCK_COLUMNS = {
  channel,
  start,
  end,
  usualSpend: { header: "Usual spend", holds: "money", about: "Its spend for each period around those dates" },
  spend: { header: "Spend", holds: "money", about: "Its spend for each period between them" },
  cause: { header: "Cause", holds: "text", about: "Empty, for you to say why in a copy" },
  market: { header: "Market", holds: "text", about: "Where it happened, in a table that has markets" },
} as const;

export const SHOCK_TEST_COLUMNS = {
  channel,
  kind: { header: "Kind", holds: ["whole", "marginal"], about: "Whether spend stopped or only changed" },
  natural: { header: "Natural", holds: "flag", about: "Always TRUE, so that it cannot confirm a channel" },
  start,
  end,
  testRoi: { header: "Test ROI", holds: "roi", about: "The return on the spend that moved" },
  testSe: { header: "Test SE", holds: "roi", about: "Its standard error" },
  notes,
} as const;
