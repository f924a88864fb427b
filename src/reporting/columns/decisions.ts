// These hold nothing but literals, because the library's types are made from this file alone.

export const VERDICT_COLUMNS = {
  channel: { header: "Channel", holds: "text", always: true, about: "Its name. The portfolio comes last" },
  verdict: { header: "Verdict", holds: "verdict", always: true, about: "Whether it pays, allowing for hidden bias" },
  roi: { header: "ROI", holds: "roi", about: "The model's estimate" },
  low: { header: "Low", holds: "roi", about: "The lower end of its 90% interval" },
  high: { header: "High", holds: "roi", about: "The upper end" },
  breakEven: { header: "Break-even", holds: "roi", about: "The ROI at which it pays for itself" },
  probability: { header: "Probability", holds: "probability", about: "Of clearing break-even, with no bias" },
  tipsOnDirection: {
    header: "Tips on direction",
    holds: "bias",
    about: "The overstatement, as a share of the ROI, at which the decision changes",
  },
  tipsOnSpread: { header: "Tips on spread", holds: "bias", about: "The same for a bias that could go either way" },
  benchmark: { header: "Benchmark", holds: "text", about: "The strongest check that was given" },
  benchmarkBias: {
    header: "Benchmark bias",
    holds: "bias",
    about: "The bias that the benchmark implies. It is not available where it has no upper limit",
  },
  rvToBreakEven: {
    header: "RV to break-even",
    holds: "percent",
    about: "The share of both spend and sales that a confounder must explain to bring the ROI to break-even",
  },
  contraction: {
    header: "Contraction",
    holds: "percent",
    about: "The share of the prior's variance that data removed",
  },
  priorProbability: {
    header: "Prior probability",
    holds: "probability",
    about: "Of clearing break-even, before any data",
  },
  spend: { header: "Spend", holds: "money", about: "What it spent" },
  reading: { header: "Reading", holds: "text", always: true, about: "The verdict in words, with any notes" },
} as const;

export const ACTION_COLUMNS = {
  channel: { header: "Channel", holds: "text", always: true, about: "Its name" },
  action: {
    header: "Action",
    holds: ["check input", "reduce", "test", "keep", "raise"],
    always: true,
    about: "What to do with its budget",
  },
  verdict: { header: "Verdict", holds: "verdict", always: true, about: "As VERDICTS gives it" },
  checkedAgainst: {
    header: "Checked against",
    holds: ["experiment", "benchmark", "nothing"],
    always: true,
    about: "The best evidence on its bias",
  },
  roi: { header: "ROI", holds: "roi", about: "The model's estimate" },
  marginalRoi: { header: "Marginal ROI", holds: "roi", about: "The model's return on the next unit of spend" },
  breakEven: { header: "Break-even", holds: "roi", about: "The ROI at which it pays for itself" },
  nextPays: { header: "Next pays", holds: "probability", about: "The probability that the next unit of spend pays" },
  tipsNext: { header: "Tips next", holds: "bias", about: "The overstatement at which that decision changes" },
  spend: { header: "Spend", holds: "money", about: "What it spent" },
  worthOfATest: { header: "Worth of a test", holds: "money", about: "The most that a test of it could save" },
  testSeNeeded: { header: "Test SE needed", holds: "roi", about: "The largest error that such a test may have" },
  reason: { header: "Reason", holds: "text", always: true, about: "Why it has that action" },
  roiAfterTests: {
    header: "ROI after tests",
    holds: "roi",
    about: "The model's ROI and its designed tests, weighed together. With no test it is the model's",
  },
  marginalAfterTests: {
    header: "Marginal after tests",
    holds: "roi",
    about: "The same for the next unit of spend. Actions and plans rest on it",
  },
  change: {
    header: "Change",
    holds: "money",
    about: "By how much to raise or reduce it, as ALLOCATE gives that with a free total. It needs a spend",
  },
} as const;

export const PLAN_COLUMNS = {
  channel: { header: "Channel", holds: "text", always: true, about: "A channel that changes. The plan comes last" },
  change: { header: "Change", holds: "money", always: true, about: "The change in spend" },
  return: { header: "Return", holds: "roi", about: "What each unit of that change brings or loses" },
  gain: { header: "Gain", holds: "money", about: "What the change is worth after its cost" },
  low: { header: "Low", holds: "money", about: "The lower end of the 90% interval of the plan's gain" },
  high: { header: "High", holds: "money", about: "The upper end" },
  probability: { header: "Probability", holds: "probability", about: "That the plan gains, with no bias" },
  tipsOnDirection: {
    header: "Tips on direction",
    holds: "bias",
    about: "The overstatement of the channels that receive money at which the decision changes, up to 100%",
  },
  benchmarkBias: { header: "Benchmark bias", holds: "bias", about: "The bias that their benchmarks imply" },
  verdict: { header: "Verdict", holds: "verdict", about: "Whether the plan survives hidden bias" },
  reading: { header: "Reading", holds: "text", always: true, about: "The row in words" },
} as const;

export const ALLOCATION_COLUMNS = {
  channel: { header: "Channel", holds: "text", always: true, about: "Its name. The plan comes last" },
  spend: { header: "Spend", holds: "money", about: "What it spends today" },
  change: { header: "Change", holds: "money", always: true, about: "The change in spend" },
  plannedSpend: { header: "Planned spend", holds: "money", about: "What it would spend" },
  return: { header: "Return", holds: "roi", about: "What each unit of that change brings or loses" },
  gain: { header: "Gain", holds: "money", about: "What the change is worth after its cost" },
  low: { header: "Low", holds: "money", about: "The lower end of the 90% interval of the plan's gain" },
  high: { header: "High", holds: "money", about: "The upper end" },
  probability: { header: "Probability", holds: "probability", about: "That the plan gains, with no bias" },
  tipsOnDirection: {
    header: "Tips on direction",
    holds: "bias",
    about: "The overstatement of the channels that receive money at which the decision changes, up to 100%",
  },
  verdict: { header: "Verdict", holds: "verdict", about: "As PLAN gives it. It is empty when nothing changes" },
  reading: { header: "Reading", holds: "text", always: true, about: "Why the channel moved or stayed" },
} as const;

export const CONTEST_COLUMNS = {
  probability: { header: "Probability", holds: "probability", always: true, about: "That the first pays better" },
  tipsOnDirection: {
    header: "Tips on direction",
    holds: "bias",
    always: true,
    about: "How much more the first must be overstated than the second for the decision to change",
  },
  reading: { header: "Reading", holds: "text", always: true, about: "The answer in words" },
} as const;

export const COMPARISON_COLUMNS = {
  channel: { header: "Channel", holds: "text", always: true, about: "Its name in the first model that has it" },
  verdict: { header: "Verdict", holds: "verdict", always: true, about: "The worst over the models" },
  models: { header: "Models", holds: "count", always: true, about: "How many models assess it" },
  favourableIn: { header: "Favourable in", holds: "count", always: true, about: "How many find it fragile or better" },
  lowestRoi: { header: "Lowest ROI", holds: "roi", about: "The lowest of their estimates" },
  highestRoi: { header: "Highest ROI", holds: "roi", about: "The highest" },
  consistent: { header: "Consistent", holds: "flag", about: "Whether all their 90% intervals share a point" },
  reading: { header: "Reading", holds: "text", always: true, about: "What the models agree on, and why they differ" },
  firstRoi: { header: "First ROI", holds: "roi", about: "With two models, the first one's own figure" },
  secondRoi: { header: "Second ROI", holds: "roi", about: "The second one's" },
  firstVerdict: { header: "First verdict", holds: "verdict", about: "With two models, its verdict in the first" },
  secondVerdict: { header: "Second verdict", holds: "verdict", about: "And in the second" },
} as const;

export const TEST_COLUMNS = {
  channel: { header: "Channel", holds: "text", always: true, about: "A channel that has tests" },
  kind: {
    header: "Kind",
    holds: ["whole", "marginal"],
    about: "Whether it was turned off or on, or its spend changed",
  },
  tests: { header: "Tests", holds: "count", about: "How many tests are pooled in the row" },
  testRoi: { header: "Test ROI", holds: "roi", about: "What they measured" },
  testSe: { header: "Test SE", holds: "roi", about: "Its standard error" },
  modelRoi: { header: "Model ROI", holds: "roi", about: "The model's figure of the same kind" },
  gap: { header: "Gap", holds: "percent", about: "How far the tests are below the model, as a share of the model" },
  probability: { header: "Probability", holds: "probability", about: "Of clearing break-even, by the tests alone" },
  finding: {
    header: "Finding",
    holds: ["clears", "loses", "below the model", "inconclusive", "not assessable"],
    always: true,
    about: "What the tests settle",
  },
  reading: { header: "Reading", holds: "text", always: true, about: "The finding in words" },
  afterTests: {
    header: "After tests",
    holds: "roi",
    about: "The model's figure and the designed tests, weighed together. It is empty for natural experiments",
  },
} as const;
