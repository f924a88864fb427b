export const GEO_TEST_COLUMNS = {
  channel: { header: "Channel", holds: "text", always: true, about: "The channel that was tested" },
  kind: { header: "Kind", holds: ["whole", "marginal"], about: "Whether spend went off or on, or only changed" },
  start: { header: "Start", holds: "date", always: true, about: "The test's first date" },
  end: { header: "End", holds: "date", always: true, about: "Its last date" },
  markets: { header: "Markets", holds: "count", about: "How many markets were tested" },
  controls: { header: "Controls", holds: "count", about: "How many they were compared with" },
  spendChange: { header: "Spend change", holds: "money", about: "Negative for spend that was withheld" },
  effect: { header: "Effect", holds: "money", about: "The test markets' sales, less what they would have sold" },
  effectSe: { header: "Effect SE", holds: "money", about: "Its standard error" },
  lift: { header: "Lift", holds: "percent", about: "The effect as a share of what they would have sold" },
  testRoi: { header: "Test ROI", holds: "roi", about: "The effect over the change in spend" },
  testSe: { header: "Test SE", holds: "roi", about: "Its standard error, from placebos" },
  reading: { header: "Reading", holds: "text", always: true, about: "The row in words, or why it has no figure" },
  roiCounts: {
    header: "ROI counts",
    holds: ["revenue", "conversions"],
    about: "What the outcome is, where its header or the roles say",
  },
} as const;

export const GEO_CHOICE_COLUMNS = {
  share: { header: "Share", holds: "percent", always: true, about: "The test markets' share of the outcome" },
  weeks: { header: "Weeks", holds: "count", always: true, about: "How long spend changes" },
  spendChange: { header: "Spend change", holds: "money", always: true, about: "Over those weeks, in those markets" },
  testSe: {
    header: "Test SE",
    holds: "roi",
    about: "The error that the test's ROI would have had at the end of the history",
  },
  enough: { header: "Enough", holds: "flag", about: "Whether that meets the error needed" },
  markets: { header: "Markets", holds: "text", always: true, about: "The test markets, largest first" },
  reading: { header: "Reading", holds: "text", always: true, about: "The row in words, or why it has no figure" },
  cost: { header: "Cost", holds: "money", about: "What the test loses if the model is right" },
  worth: { header: "Worth", holds: "money", about: "The part of the worth of a test that it delivers" },
  recommended: { header: "Recommended", holds: "flag", always: true, about: "Whether it is the one to run" },
} as const;

/** The worksheet function has no model, and so ends at the sentence. */
export const GEO_PLAN_COLUMNS = Object.fromEntries(Object.entries(GEO_CHOICE_COLUMNS).slice(0, -3)) as Omit<
  typeof GEO_CHOICE_COLUMNS,
  "cost" | "worth" | "recommended"
>;
