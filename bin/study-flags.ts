import { VERDICTS } from "../src/decisions/verdict";
import { flagOf, hyphenated } from "../src/format";
import type { Options, Rows } from "../src/index";
import { keyOf } from "../src/reading/cells";
import { MEANINGS_IN } from "../src/reading/column-meanings";
import { refuse } from "../src/refusal";
import { type Flag, type ValuesOf, asChoice, asNumber, asText, byName, repeatable, single } from "./flags";
import type { InputFiles } from "./input-files";

const asBreakEven = (text: string, flag: string): number | "any" =>
  keyOf(text) === "any" ? "any" : asNumber(text, flag);
const oneOf = <Choice extends string>(choices: readonly Choice[], help: string): Flag<Choice> =>
  single(choices.map(hyphenated).join("|"), asChoice(choices), help);

const meaningsOf = (table: keyof typeof MEANINGS_IN): string =>
  Object.keys(MEANINGS_IN[table]).map(hyphenated).join(", ");

const UNITS = ["multiples", "percent", "perThousand"] as const;

const DECISION = {
  margin: single(
    "SHARE",
    asNumber,
    "What is left of revenue after costs of goods, such as 35% or 0.35, for channels with no margin or break-even in the tables.",
  ),
  marginOf: byName("CHANNEL=SHARE", asNumber, "One channel's margin. Beside a table's, the stricter counts."),
  breakEven: single(
    "ROI",
    asBreakEven,
    'The ROI at which a channel pays for itself, or "any" for any effect. Default 1.',
  ),
  targetCost: single(
    "COST",
    asNumber,
    "The highest acceptable cost per acquisition, for a model of costs or conversions.",
  ),
  confidence: single("SHARE", asNumber, "The probability required. Default 90%."),
  heldSpread: single("SHARE", asNumber, "The spread of the bias that is held while its direction grows. Default 5%."),
};

const EVIDENCE = {
  details: repeatable(
    "FILE",
    "A row per channel with any of Spend, Margin, Break-even, Benchmark bias, Prior mean and Prior sd.",
  ),
  prior: single("FILE", asText, "The prior's ROI per channel."),
  tests: repeatable("FILE", "Lift tests, a row for each."),
  weekly: single(
    "FILE",
    asText,
    "Weekly sales and spend, from which to measure benchmarks. With no model, its regression is judged.",
  ),
  roles: single("FILE", asText, "The role of each weekly column. `leeway roles` drafts this table."),
  events: single("FILE", asText, "Natural experiments in the weekly table: Channel, Start, End and Cause."),
  geo: single("FILE", asText, "Sales by date and market, in which regional tests ran."),
  geoEvents: single("FILE", asText, "Those tests: Channel, Market, Start and End, and optionally Spend change."),
  geoRoles: single("FILE", asText, "The roles of the regional table's columns, where its headers leave a doubt."),
  k: single("NUMBER", asNumber, "How many times as strong as each measured confounder the hidden one is. Default 1."),
  benchmark: byName("CHANNEL=SHARE", asNumber, "A bias to set against one channel's tipping point."),
  measuredBias: single("SHARE", asNumber, "The direction of a bias that was measured for this model."),
  measuredSpread: single("SHARE", asNumber, "The spread of that bias. Default 0."),
};

const READING = {
  sheet: single("NAME", asText, "The sheet of FILE that holds the model."),
  pick: repeatable(
    "[COLUMN=]VALUE",
    "The model, date or region to judge in a table of several, such as Robyn's solID.",
  ),
  level: single("SHARE", asNumber, "The level of an interval whose headers state none. Default 80%."),
  measure: oneOf(["roi", "cost"], "What the figures are, where their headers do not say."),
  units: oneOf(UNITS, "Twice the spend is 2, 200 or 2000."),
  shape: oneOf(["normal", "lognormal"], "How to read a mean with an sd. Default normal."),
  marginalUnits: oneOf(["multiples", "percent"], "The unit of marginal ROIs that are far above their ROIs."),
  regressionScale: single("FACTOR", asNumber, "What the ROIs of --weekly are multiplied by, beside a model."),
  unitsOf: byName("TABLE=UNITS", asChoice(UNITS), "As --units, for another table."),
  column: byName(
    "[TABLE:]HEADER=MEANING",
    asText,
    `What a column is: ${meaningsOf("model")}. In a plan: ${meaningsOf("plan")}. In tests: ${meaningsOf("tests")}.`,
  ),
  detailsColumn: byName("HEADER=MEANING", asText, "The same, for the details, wherever they stand."),
  scale: byName("[TABLE:]HEADER=FACTOR", asNumber, "What a column of amounts is multiplied by: 1000 for thousands."),
  exchangeRate: byName(
    "[TABLE:]CURRENCY=RATE",
    asNumber,
    "What one unit of a currency is worth in the other amounts' own.",
  ),
  periods: byName("[TABLE:]PERIOD=COUNT", asNumber, "How long an amount for each period runs, as in plan:week=13."),
  currentSpend: byName(
    "[TABLE:]CHANNEL=AMOUNT",
    asNumber,
    "Today's spend, where a response curve or a plan leaves it open.",
  ),
  word: byName(
    "TABLE:TEXT=MEANING",
    asChoice(["raise", "cut", "hold", "whole", "marginal"] as const),
    "What a plan's direction means (raise, cut, hold), or a test's kind (whole, marginal).",
  ),
  sign: byName(
    "TABLE:ROW=SIGN",
    asChoice(["gain", "loss"] as const),
    "Whether the spend in a test brought a gain or a loss.",
  ),
  skipRow: repeatable("TABLE:ROW", "A row of the tests or the plan to leave out."),
  confirm: repeatable("TABLE:ROW", "A test, or plan:all, whose figures are right although they look implausible."),
  match: byName("NAME=CHANNEL", asText, "The model's channel for a name in another table."),
  dismiss: repeatable(
    "TEXT",
    "An unmatched name, a title or a note that does not apply; or a channel that only reads like a subtotal.",
  ),
  withoutPrior: repeatable("CHANNEL", "Judge a channel without a prior that cannot be read."),
};

export const OTHER_FLAGS = {
  otherPick: { ...READING.pick, help: "As --pick." },
  otherMeasure: { ...READING.measure, help: "As --measure." },
  otherUnits: { ...READING.units, help: "As --units." },
  otherColumn: { ...READING.column, help: "As --column." },
} satisfies Partial<Record<keyof Options, Flag>>;
export const OTHER_SECTION = { "How to read the second model's table": OTHER_FLAGS };

/** The options of every subcommand that judges a model. They are the library's, with files in the place of tables. */
export const STUDY_FLAGS = { ...DECISION, ...EVIDENCE, ...READING } satisfies Record<
  Exclude<keyof Options, keyof typeof OTHER_FLAGS> | "sheet",
  Flag
>;
export const STUDY_SECTIONS = { "The decision": DECISION, Evidence: EVIDENCE, "How to read the tables": READING };

export const FILE_REMARKS = [
  "A FILE is CSV or xlsx, or - for CSV on standard input. Name a sheet as book.xlsx:Margins, or as :Margins in the model's own workbook. --details, --tests and the options that name a channel, a column or a text may be repeated.",
  "A TABLE is details, prior, tests, plan, limits or other, and tests2 is the second file of tests. Without one, an option is about the model's. A ROW is a channel's name, or TV#2 for TV's second row.",
  "The exit status is 0 for a result, 1 for a refusal, and 2 when --require is not met.",
];

const REQUIRABLE = VERDICTS.filter((verdict) => verdict !== "not assessable");

export const requireFlag = (subject: string): Flag<(typeof REQUIRABLE)[number]> =>
  single(
    "VERDICT",
    asChoice(REQUIRABLE),
    `Exit with status 2 if ${subject} is below this verdict, or is not assessable. From worst to best: ${REQUIRABLE.map(hyphenated).join(", ")}.`,
  );

/** Reads the files that the options name. */
export async function libraryArguments(
  values: ValuesOf<typeof STUDY_FLAGS>,
  file: string | undefined,
  inputs: InputFiles,
  hasNoModel: boolean = false,
): Promise<[model: Rows | undefined, options: Options]> {
  const own = Object.entries(values).filter(([key]) => key in STUDY_FLAGS || key in OTHER_FLAGS);
  const { sheet, details, prior, tests, weekly, roles, events, geo, geoEvents, geoRoles, ...rest }: typeof values =
    Object.fromEntries(own);
  if (weekly && !roles) refuse({ code: "rolesMissing" });
  const isWeeklyAlone = roles !== undefined && (file === undefined || weekly === undefined);
  const main = hasNoModel && !sheet ? undefined : (file ?? weekly ?? refuse({ code: "fileMissing", of: "model" }));
  const model = main === undefined ? undefined : await inputs.main(main, sheet, isWeeklyAlone ? "weekly" : "roi");
  return [
    model,
    {
      ...rest,
      details: await inputs.all(details, "details"),
      tests: await inputs.all(tests, "tests"),
      prior: await inputs.optional(prior, "prior"),
      weekly: isWeeklyAlone ? undefined : await inputs.optional(weekly, "weekly"),
      roles: await inputs.optional(roles, "roles"),
      events: await inputs.optional(events, "events"),
      geo: await inputs.optional(geo, "geo"),
      geoEvents: await inputs.optional(geoEvents, "geoEvents"),
      geoRoles: await inputs.optional(geoRoles, "roles"),
    },
  ];
}

/** The library's options as they are typed in a shell. */
export function typedAs(options: Options): string {
  const textsOf = (value: unknown): string[] => {
    if (Array.isArray(value)) return value;
    if (typeof value !== "object") return [hyphenated(String(value))];
    return Object.entries(value as object).map((pair) => pair.join("="));
  };
  const quoted = (text: string): string =>
    /^[\p{L}\p{N}_=.,:/-]+$/u.test(text)
      ? text
      : /["$`\\!]/.test(text)
        ? `'${text.replaceAll("'", "'\\''")}'`
        : `"${text}"`;
  return Object.entries(options)
    .flatMap(([key, value]) => textsOf(value).map((text) => `${flagOf(key)} ${quoted(text)}`))
    .join(" ");
}
