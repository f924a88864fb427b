import { formatDate } from "../../src/format";
import type { Analysis } from "../../src/analysis/analysis";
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
  | ("roi" | "breakEven" | "confidence" | "details" | "prior" | "level" | "tests" | "heldSpread" | "plan" | "other")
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
  const usesModel = formulas.some(({ args }) => args.includes("roi"));
  const blank = usesModel ? blankThatAgrees(workings.analysis) : 0;
  const argument = reviewArguments(
    workings,
    blank === "",
    formulas.some(({ args }) => args.includes("limits")),
  );
  const results = formulas.map((formula) => ({
    ...formula,
    args: formula.args.map((each) => (typeof each === "string" ? argument(each) : each)),
  }));
  const restsOn = formulas.some(({ args }) => args.includes("plan") || args.includes("limits"))
    ? "plan"
    : usesModel
      ? "verdicts"
      : undefined;
  return { ...formulaSheet(name, results, blank === undefined ? NOT_THE_SAME : undefined), restsOn };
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
  const result = (title: string, rows: ResultTable, name: string, ...args: ReviewArgument[]): SheetTable => ({
    title,
    rows,
    call: { name, args: args.map(get) },
  });
  const planAsValues = (): SheetTable => {
    const hasOwnSpend = (analysis.inputs.adopted ?? review.sources.plan) !== undefined;
    const moves = (analysis.plan()?.moves ?? []).map(({ channel, change, current }) => [
      channel,
      change,
      current ?? null,
    ]);
    const rows = [["Channel", "Change", "Current spend"], ...moves];
    return { title: TITLES.plan, rows: hasOwnSpend ? rows : rows.map((row) => row.slice(0, 2)) };
  };
  const { typedEstimate, typedTests = [] } = review;
  const weekly = analysis.weekly();

  const makers: Record<ReviewArgument, () => SheetArgument> = {
    roi: () =>
      source("roi") ??
      (typedEstimate
        ? {
            title: "Estimate",
            rows: [
              ["Channel", "ROI", "SD"],
              [analysis.index().names[0], typedEstimate.roi ?? null, typedEstimate.sd ?? null],
            ],
          }
        : result(
            "Regression",
            regressionTable(workings.weekly().model(), fitBreakEven(workings)),
            "REGRESSION",
            "data",
            "roles",
            "fitBreakEven",
          )),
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
        weekly?.benchmarks() &&
          result(
            FROM_WEEKLY.benchmarks,
            benchmarksTable(weekly.model(), [weekly.multiple], fitBreakEven(workings)),
            "BENCHMARKS",
            "data",
            "roles",
            "k",
            "fitBreakEven",
          ),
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
      const areDated = typedTests.some(({ date }) => date);
      const header = [
        "Channel",
        "Kind",
        analysis.areCosts() ? "Test CPA" : "Test ROI",
        "Test SE",
        ...(areDated ? ["End date"] : []),
      ];
      const typed = typedTests.map(({ channel, kind, value, se, date }) => [
        channel,
        kind,
        value,
        se,
        ...(areDated ? [date ? formatDate(date) : ""] : []),
      ]);
      const tables = [
        source("tests"),
        typed.length > 0 ? { title: "Typed tests", rows: [header, ...typed] } : undefined,
        hasRegionalTests(review)
          ? result(
              "Results of regional tests",
              geoTestResult(analysis, "formula").table,
              "GEOTEST",
              "geo",
              "geoEvents",
              "geoRoles",
            )
          : undefined,
        natural.length > 0
          ? result(FROM_WEEKLY.natural, shockTestsTable(natural), "SHOCKTESTS", "data", "roles", "events")
          : undefined,
      ];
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
    other: () => source("other"),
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
  const setting = (label: string, value: number | string): SheetArgument => ({
    label,
    value,
    numberFormat: FORMATS.roi,
  });
  // For conversions, a figure below 1 in that argument is a break-even, and any other is a target.
  if (areCosts && targetCost)
    return targetCost < 1
      ? { hurdle: undefined, choices: { ...choices, targetCost } }
      : { hurdle: setting("Target cost", targetCost), choices };
  const applies = breakEven !== undefined && (!areCosts || breakEven === "any" || breakEven < 1);
  return { hurdle: applies ? setting("Break-even", breakEven) : undefined, choices };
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
