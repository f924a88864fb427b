/** A table as it was exported, with its headers: an array of rows, each an array of cells. */
export type Rows = readonly (readonly (number | string | boolean | Date | { error: string } | null | undefined)[])[];

/** Each has the name of the command's option: `breakEven` is `--break-even`. Shares are fractions, such as 0.35. */
export interface Options {
  /** The share of revenue that is left after costs of goods, for channels with no margin or break-even of their own. */
  margin?: number;
  /** By channel. Beside a table's margin or break-even, the stricter counts. */
  marginOf?: Record<string, number>;
  /** The ROI at which a channel pays for itself, or "any" for any effect. Default 1. */
  breakEven?: number | "any";
  /** The highest acceptable cost per acquisition, for a model of costs or conversions. */
  targetCost?: number;
  /** The probability required. Default 0.9. */
  confidence?: number;
  /** The spread of the bias that is held while its direction grows. Default 0.05. */
  heldSpread?: number;

  /** One table or several, with a row per channel: Spend, Margin, Break-even, Benchmark bias, Prior mean, Prior sd. */
  details?: Rows | readonly Rows[];
  /** The prior's ROI per channel. */
  prior?: Rows;
  /** One table of lift tests, or several. */
  tests?: Rows | readonly Rows[];
  /** Weekly sales and spend, from which to measure benchmarks. It needs `roles`. */
  weekly?: Rows;
  /** A table headed Column and Role. Without `weekly`, the main table is the weekly one, and its regression is judged. */
  roles?: Rows;
  /** Natural experiments in the weekly table: Channel, Start, End and Cause. */
  events?: Rows;
  /** Sales by date and market, in which regional tests ran. It needs `geoEvents`. */
  geo?: Rows;
  /** Those tests: Channel, Market, Start and End, and optionally Until, Spend change, Kind, Exclude and Accept. */
  geoEvents?: Rows;
  /** A table headed Column and Role, where the headers of `geo` leave a doubt. */
  geoRoles?: Rows;
  /** How many times as strong as each measured confounder the hidden one is. Default 1. */
  k?: number;
  /** By channel: a bias to set against its tipping point, as a share of its ROI. */
  benchmark?: Record<string, number>;
  /** The direction of a bias that was measured for this model. */
  measuredBias?: number;
  /** The spread of that bias. Default 0. */
  measuredSpread?: number;

  /** The model, date or region to judge in a table of several: its value, or "column=value". */
  pick?: string | readonly string[];
  /** The level of an interval whose headers state none. Default 0.8. */
  level?: number;
  /** What the figures are, where their headers do not say. */
  measure?: "roi" | "cost";
  /** "perThousand" is an outcome per thousand of spend. */
  units?: "multiples" | "percent" | "perThousand";
  /** How to read a mean with an sd. Default "normal". */
  shape?: "normal" | "lognormal";
  /** The unit of the marginal ROIs, where they are far above the ROIs. */
  marginalUnits?: "multiples" | "percent";
  /** What the ROIs of the weekly table's regression are multiplied by, beside a model: 0.001 if spend was in thousands. */
  regressionScale?: number;
  /** What `units` says of the main table, for "tests", "plan" or "prior". */
  unitsOf?: Record<string, NonNullable<Options["units"]>>;
  /**
   * What a column means, by its header. "ROI#2" is the second of two with that header. Here and in the options below, a
   * key is about the main table unless it starts with another's name: "plan:Shift", "tests:Cost" or "tests2:Cost".
   */
  column?: Record<string, string>;
  /** What a column of amounts is multiplied by, by its header: 1000 for thousands. */
  scale?: Record<string, number>;
  /** What one unit of a currency is worth in the other amounts' own, such as `{ "tests:SEK": 0.09 }`. */
  exchangeRate?: Record<string, number>;
  /** How many periods an amount for each period runs for, such as `{ "plan:week": 13 }`. */
  periods?: Record<string, number>;
  /** By channel: today's spend, where a response curve or a plan leaves it open. */
  currentSpend?: Record<string, number>;
  /** What a plan's direction or a test's kind means, such as `{ "plan:Ned": "cut" }`. */
  word?: Record<string, "raise" | "cut" | "hold" | "whole" | "marginal">;
  /** Whether the spend in a test brought a gain or a loss, by its row: "tests:TV", or "tests:TV#2" for TV's second. */
  sign?: Record<string, "gain" | "loss">;
  /** Rows of the tests or the plan to leave out. */
  skipRow?: string | readonly string[];
  /** Rows of the tests, or "plan:all", whose figures are right although they look implausible. */
  confirm?: string | readonly string[];
  /** As `column`, for the details, wherever they stand. */
  detailsColumn?: Record<string, string>;
  /** The model's channel for a name in another table. */
  match?: Record<string, string>;
  /** Unmatched names, titles or notes that do not apply, and channels that only read like subtotals. */
  dismiss?: string | readonly string[];
  /** Channels to judge without a prior that cannot be read. */
  withoutPrior?: string | readonly string[];

  /** What is said of the main table says nothing of a second model's. These do. */
  otherPick?: Options["pick"];
  otherMeasure?: Options["measure"];
  otherUnits?: Options["units"];
  otherColumn?: Options["column"];
}

export interface AllocationOptions extends Options {
  /** The new total spend, a share of today's such as "90%", or "same". Left out, the total is free. */
  total?: number | string;
  /** How far a channel may move either way, as a share of its spend. Default 0.3. */
  limit?: number;
  /** A table of Min spend and Max spend, or a plan to stay within. */
  limits?: Rows;
  /** Channels to leave as they are. */
  lock?: string | readonly string[];
}

/** What to design. The other options are about the model. */
export interface GeoPlanOptions extends Omit<Options, "geo"> {
  /** The header of the channel's spend, or its national spend for a week. By default, the spend that names `channel`. */
  spend?: string | number;
  /** The error to meet. With a model, it is by default the channel's `testSeNeeded`. */
  needed?: number;
  /** The change in the test markets' spend. Default -1, which turns it off. */
  change?: number;
  /** Markets that cannot be tested. */
  exclude?: string | readonly string[];
  /** Another whole number draws other markets. Default 1. */
  seed?: number;
  channel?: string;
  /** A model with that channel. It gives each design's cost and worth, and the one to run. */
  model?: Rows;
}

/** One possible answer to a doubt about the input. Only the user knows which is true. */
export interface Suggestion {
  /** What the answer says, such as "Use 1_92_12". */
  label: string;
  /** What to add to the options to give it. */
  options: Options;
}
