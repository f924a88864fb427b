import { formatDate } from "../../src/format";
import type { Analysis } from "../../src/analysis/analysis";
import type { TypedTest } from "../../src/analysis/inputs";
import { geoTestResult, verdictsResult } from "../../src/analysis/results";
import { SOURCE_TITLES, choicesRows } from "../../src/analysis/written-choices";
import { type Cell, type Table, cellsIn, hiddenRowsIn } from "../../src/reading/cells";
import { CHOICES_TITLE, stackTitle } from "../../src/reading/stacked-inputs";
import { rolesTableRows } from "../../src/reading/weekly/roles-table";
import { namedAddress } from "../../src/references";
import { attempt, isRefused } from "../../src/refusal";
import { SHOCK_COLUMNS } from "../../src/reporting/columns/weekly";
import { eventRows } from "../../src/reporting/geo/media-brief";
import { FORMATS } from "../../src/reporting/number-formats";
import { benchmarksTable } from "../../src/reporting/regression/benchmarks-table";
import { regressionTable } from "../../src/reporting/regression/regression-table";
import { shockTestsTable } from "../../src/reporting/regression/shock-tables";
import type { ResultTable } from "../../src/reporting/result-table";
import {
  MOST_LIVE_CELLS,
  type SheetArgument,
  type SheetTable,
  type WrittenSheet,
  formulaSheet,
} from "../../src/reporting/sheets/formula-sheet";
import type { Address } from "../../src/sheet-content";
import type { Choices } from "../../src/study/choices";
import { DEFAULT_LIMIT } from "../../src/study/rooms";
import { type Source, type SourceRole, hasRegionalTests } from "../review/review";
import { fitBreakEven } from "../weekly/in-review";
import type { Workings } from "./workings";

/** What a review can give a formula, by the name of the functions' parameter. */
export type ReviewArgument =
  | ("roi" | "breakEven" | "confidence" | "details" | "prior" | "level" | "tests" | "heldSpread" | "plan")
  | ("limits" | "data" | "roles" | "k" | "events" | "fitBreakEven")
  | ("geo" | "geoEvents" | "geoRoles");

/** Those of VERDICTS, ACTIONS and PLAN, after their tables. */
export const STUDY_ARGUMENTS = ["breakEven", "confidence", "details", "prior", "level", "tests", "heldSpread"] as const;

export interface ReviewFormula {
  title: string;
  /** The function, such as "PLAN". */
  name: string;
  /** In the function's order. Beside the review's own, one may be a labelled value or a table to write on the sheet. */
  args: (ReviewArgument | SheetArgument)[];
  /** What it gives today. */
  table: ResultTable;
}

const TITLES: Record<SourceRole, string> = { ...SOURCE_TITLES, moreDetails: "More details" };
const FROM_WEEKLY = { benchmarks: "Benchmarks from weekly data", natural: "Natural experiments" };
const NOT_THE_SAME = "a formula cannot tell this input's zeros from its empty cells, and would give other verdicts";

/** A sheet of formulas on the review's sources, which give what the pane does with every choice and answer. */
export function reviewSheet(workings: Workings, name: string, formulas: ReviewFormula[]): WrittenSheet {
  const takes = (name: ReviewArgument): boolean => formulas.some(({ args }) => args.includes(name));
  const blank = takes("roi") ? blankThatAgrees(workings.analysis) : 0;
  const argument = reviewArguments(workings, blank === "", takes("limits"));
  const results = formulas.map((formula) => ({
    ...formula,
    args: formula.args.map((each) => (typeof each === "string" ? argument(each) : each)),
  }));
  const restsOn = takes("plan") || takes("limits") ? "plan" : takes("roi") ? "verdicts" : undefined;
  return { ...formulaSheet(name, results, blank === undefined ? NOT_THE_SAME : undefined), restsOn };
}

/** The review's verdicts, as the formula that opens a sheet. */
export function verdictsFormula({ analysis }: Workings): ReviewFormula {
  const { table } = verdictsResult(analysis, "formula");
  return { title: "Verdicts", name: "VERDICTS", args: ["roi", ...STUDY_ARGUMENTS], table };
}

/** The reference by which a formula sees the cells that the pane read, if any: it sees hidden rows, and cannot join areas. */
export function addressForFormula(
  { context }: Workings,
  { id, areas: [{ tie }] }: Source,
  { rows }: Table,
): Address | undefined {
  const [address, ...more] = context.areas[id];
  if (more.length > 0 || hiddenRowsIn(rows) > 0) return undefined;
  return tie && context.formulasSeeTies ? namedAddress(address, tie) : address;
}

/** Returns what gives each argument, the same object each time, so that a sheet holds it once. */
function reviewArguments(
  workings: Workings,
  marksBlanks: boolean,
  hasLocks: boolean,
): (name: ReviewArgument) => SheetArgument {
  const { review, analysis } = workings;
  const { standard } = analysis;
  const known = new Map<ReviewArgument, SheetArgument>();
  const get = (name: ReviewArgument): SheetArgument => known.set(name, known.get(name) ?? makers[name]()).get(name);
  const source = (role: SourceRole): SheetTable | undefined => {
    const table = workings.table(role);
    if (!table) return undefined;
    const address = addressForFormula(workings, review.sources[role] as Source, table);
    const rows = table.rows.filter((row) => row.length > 0);
    return { title: TITLES[role], rows, address, isCopy: !address, marksBlanks };
  };
  const call = (name: string, ...args: ReviewArgument[]): SheetTable["call"] => ({ name, args: args.map(get) });
  const planAsValues = (): SheetTable => {
    const hasOwnSpend = (analysis.inputs.adopted ?? review.sources.plan) !== undefined;
    const moves = analysis.plan()?.moves ?? [];
    const rows = [
      ["Channel", "Change", "Current spend"],
      ...moves.map(({ channel, change, current }) => [channel, change, current ?? null]),
    ];
    return { title: TITLES.plan, rows: hasOwnSpend ? rows : rows.map((row) => row.slice(0, 2)) };
  };
  const { typedEstimate, typedTests = [] } = review;
  const weekly = analysis.weekly();

  const makers: Record<ReviewArgument, () => SheetArgument> = {
    roi: () => {
      if (review.sources.roi) return source("roi");
      if (typedEstimate) {
        const typed = [analysis.index().names[0], typedEstimate.roi ?? null, typedEstimate.sd ?? null];
        return { title: "Estimate", rows: [["Channel", "ROI", "SD"], typed] };
      }
      const rows = regressionTable(workings.weekly().model(), fitBreakEven(workings));
      return { title: "Regression", rows, call: call("REGRESSION", "data", "roles", "fitBreakEven") };
    },
    breakEven: () => hurdleAndChoices(analysis).hurdle,
    confidence: () => ({ label: "Confidence", value: standard.confidence, numberFormat: FORMATS.level }),
    heldSpread: () => ({ label: "Held spread", value: standard.heldSpread, numberFormat: FORMATS.level }),
    level: () => {
      const { level } = review.choices;
      return level === undefined ? undefined : { label: "Interval level", value: level, numberFormat: FORMATS.level };
    },
    details: () => {
      const choices = choicesRows({ ...hurdleAndChoices(analysis).choices, ...(!hasLocks && { locked: undefined }) });
      const tables = [
        weekly?.benchmarks() && {
          title: FROM_WEEKLY.benchmarks,
          rows: benchmarksTable(weekly.model(), [weekly.multiple], fitBreakEven(workings)),
          call: call("BENCHMARKS", "data", "roles", "k", "fitBreakEven"),
        },
        source("details"),
        source("moreDetails"),
      ];
      // The margin is the choice that a reader will want to see, and to change.
      const row = choices.findIndex(([choice]) => choice === "margin");
      const margin = { label: "Margin", value: review.choices.margin ?? 0, numberFormat: FORMATS.level };
      const shown = row < 0 ? undefined : { row, setting: margin };
      return choices.length > 1 ? stacked([{ title: CHOICES_TITLE, rows: choices, shown }, ...tables]) : joined(tables);
    },
    prior: () => source("prior"),
    tests: () => {
      const natural = weekly?.naturalTests() ?? [];
      const tables = [source("tests")];
      if (typedTests.length > 0)
        tables.push({ title: "Typed tests", rows: typedTestRows(typedTests, analysis.areCosts()) });
      if (hasRegionalTests(review)) {
        const rows = geoTestResult(analysis, "formula").table;
        tables.push({
          title: "Results of regional tests",
          rows,
          call: call("GEOTEST", "geo", "geoEvents", "geoRoles"),
        });
      }
      if (natural.length > 0) {
        const rows = shockTestsTable(natural);
        tables.push({ title: FROM_WEEKLY.natural, rows, call: call("SHOCKTESTS", "data", "roles", "events") });
      }
      // Only in a stack does a table keep its title, by which its choices find it.
      return natural.length > 0 && review.choices.tables?.weekly ? stacked(tables) : joined(tables);
    },
    plan: () => (analysis.inputs.adopted ? undefined : source("plan")) ?? planAsValues(),
    limits: () => {
      const { limit, isWithinPlan } = analysis.inputs.budget ?? {};
      if (isWithinPlan && analysis.plan()) return review.choices.tables?.plan ? planAsValues() : get("plan");
      return (
        source("limits") ?? { label: "Limit either way", value: limit ?? DEFAULT_LIMIT, numberFormat: FORMATS.level }
      );
    },
    geo: () => source("geo"),
    geoEvents: () => {
      if (!review.geo?.tests?.length && Object.keys(review.geo?.accepted ?? {}).length === 0)
        return source("geoEvents");
      const regional = analysis.regional();
      const tests = regional.tests().map(({ stated }) => stated);
      const rows = eventRows(tests, regional.table().isNumbered);
      return { title: TITLES.geoEvents, rows, isCopy: review.sources.geoEvents !== undefined };
    },
    geoRoles: () => review.geo?.roles && { title: "Regional roles", rows: rolesTableRows(review.geo.roles) },
    data: () => ({ ...(source("weekly") as SheetTable), marksBlanks: workings.formulaRoles().mustMarkBlanks }),
    roles: () => ({ title: "Roles", rows: workings.formulaRoles().rows, isRoles: true }),
    k: () => ({ label: "k (times as strong)", value: review.multiple ?? 1 }),
    fitBreakEven: () => ({
      label: "Highest break-even, for the regression",
      value: fitBreakEven(workings) || "any",
      numberFormat: FORMATS.roi,
    }),
    events: () => ({
      title: "Events",
      columns: SHOCK_COLUMNS,
      rows: [
        ["Channel", "Start", "End", "Cause", "Market"],
        ...workings
          .weekly()
          .naturalTests()
          .flatMap(({ event: { channel, start, end, cause, markets } }) =>
            (markets.length > 0 ? markets : [null]).map((market) => [channel, start, end, cause, market]),
          ),
      ],
    }),
  };
  return get;
}

function typedTestRows(tests: TypedTest[], areCosts: boolean): SheetTable["rows"] {
  const rows = [
    ["Channel", "Kind", areCosts ? "Test CPA" : "Test ROI", "Test SE", "End date"],
    ...tests.map(({ channel, kind, value, se, date }) => [channel, kind, value, se, date ? formatDate(date) : ""]),
  ];
  return tests.some(({ date }) => date) ? rows : rows.map((row) => row.slice(0, -1));
}

function stacked(tables: (SheetTable | undefined)[]): SheetArgument {
  return { stack: tables.flatMap((table) => (table ? { ...table, title: stackTitle(table.title) } : [])) };
}

function joined(tables: (SheetTable | undefined)[]): SheetArgument {
  const given = tables.filter((table) => table !== undefined);
  return given.length > 1 ? stacked(given) : given[0];
}

/** A formula has one argument for the break-even or the target cost, and one for the level. The other choices go in a table. */
function hurdleAndChoices(analysis: Analysis): { hurdle: SheetArgument; choices: Choices } {
  const { breakEven, targetCost, tables = {}, ...others } = analysis.choices;
  const titlesOf = (id: string): string[] =>
    id === analysis.modelId ? [TITLES.roi] : id === "weekly" ? Object.values(FROM_WEEKLY) : [TITLES[id as SourceRole]];
  const index = analysis.index();
  const paired = (analysis.weekly()?.pairedNames().flat() ?? []).flatMap((name) => {
    const channel = index.spelt(name) ? undefined : index.find(name);
    return channel ? [[name, channel]] : [];
  });
  const choices: Choices = {
    ...others,
    ...{ level: undefined, withoutBenchmarks: undefined, targetMayBeIdle: undefined },
    aliases: { ...Object.fromEntries(paired), ...others.aliases },
    tables: Object.fromEntries(
      Object.entries(tables).flatMap(([id, own]) =>
        titlesOf(id).map((title) => [title, title === FROM_WEEKLY.natural ? { ...own, sizes: undefined } : own]),
      ),
    ),
  };
  const areCosts = analysis.areCosts();
  const numberFormat = FORMATS.roi;
  // For conversions, a figure below 1 in that argument is a break-even, and any other is a target.
  if (areCosts && targetCost)
    return targetCost < 1
      ? { hurdle: undefined, choices: { ...choices, targetCost } }
      : { hurdle: { label: "Target cost", value: targetCost, numberFormat }, choices };
  const applies = breakEven !== undefined && (!areCosts || breakEven === "any" || breakEven < 1);
  return { hurdle: applies ? { label: "Break-even", value: breakEven, numberFormat } : undefined, choices };
}

/**
 * Excel may pass an empty cell to a function as 0, which can change how a table is read. So the verdicts are worked out
 * both with that and with the empty text that a formula can put in its place. Undefined when neither gives the pane's.
 */
function blankThatAgrees(analysis: Analysis): 0 | "" | undefined {
  const own = attempt(() => figuresOf(analysis));
  const { sources } = analysis.inputs;
  // Several models have no one report, and a range over the limit is written as values anyway.
  if (isRefused(own) || sources.some(({ table }) => !isRefused(table) && cellsIn(table.rows) > MOST_LIVE_CELLS))
    return 0;
  const agrees = (blank: Cell): boolean => {
    const passed = ({ rows }: Table): Table => ({
      rows: rows.filter((row) => row.length > 0).map((row) => row.map((cell) => cell ?? blank)),
      blanksMayBeZero: true,
    });
    const asArguments = sources.map(({ table, ...source }) => ({
      ...source,
      table: isRefused(table) || source.role === "weekly" ? table : passed(table),
    }));
    return attempt(() => figuresOf(analysis.varied({ sources: asArguments }))) === own;
  };
  return agrees(0) && agrees(null) ? 0 : agrees("") ? "" : undefined;
}

/** All of VERDICTS' result but its sentences, which name cells differently. */
function figuresOf(analysis: Analysis): string {
  const { table, columns } = verdictsResult(analysis, "formula");
  const sentence = Object.keys(columns).indexOf("reading");
  const rows = table.map((row) => row.filter((_, i) => i !== sentence));
  return JSON.stringify(rows, (_, cell) => (typeof cell === "number" ? cell.toPrecision(9) : cell));
}
