import { type Report, judgeStudy } from "../../src/decisions/judge";
import { type Cell, type Table, hiddenRowsIn } from "../../src/reading/cells";
import { CHOICES_TITLE, choicesRows, stackTitle } from "../../src/reading/stacked-inputs";
import { namedAddress } from "../../src/references";
import { attempt, isRefused } from "../../src/refusal";
import { SHOCK_COLUMNS } from "../../src/reporting/columns/weekly";
import { FORMATS } from "../../src/reporting/number-formats";
import type { ResultTable } from "../../src/reporting/result-table";
import {
  MOST_LIVE_CELLS,
  type SheetArgument,
  type SheetTable,
  type WrittenSheet,
  formulaSheet,
} from "../../src/reporting/sheets/formula-sheet";
import { verdictTable } from "../../src/reporting/verdict-table";
import type { Address } from "../../src/sheet-content";
import { buildStudy } from "../../src/study/build-study";
import { examineStudy } from "../../src/study/examine-study";
import type { Source, SourceRole } from "../review/review";
import { reviewPlan } from "./budget-steps";
import type { Workings } from "./workings";

/** What a review can give a formula, by the name of the functions' parameter. */
export type ReviewArgument =
  | ("roi" | "breakEven" | "confidence" | "details" | "prior" | "level" | "tests" | "heldSpread" | "plan" | "other")
  | ("data" | "roles" | "k" | "events");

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

const TITLES: Record<SourceRole, string> = {
  roi: "Model",
  details: "Details",
  moreDetails: "More details",
  prior: "Prior",
  weekly: "Weekly data",
  tests: "Lift tests",
  plan: "Plan",
  other: "Other model",
};
const NOT_THE_SAME = "a formula cannot tell this input's zeros from its empty cells, and would give other verdicts";

/** A sheet of formulas on the review's sources, which give what the pane does with every choice and answer. */
export function reviewSheet(workings: Workings, name: string, formulas: ReviewFormula[]): WrittenSheet {
  const usesModel = formulas.some(({ args }) => args.includes("roi"));
  const blank = usesModel ? blankThatAgrees(workings) : 0;
  const argument = reviewArguments(workings, blank === "");
  const results = formulas.map((formula) => ({
    ...formula,
    args: formula.args.map((each) => (typeof each === "string" ? argument(each) : each)),
  }));
  return formulaSheet(name, results, blank === undefined ? NOT_THE_SAME : undefined);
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
function reviewArguments(workings: Workings, marksBlanks: boolean): (name: ReviewArgument) => SheetArgument {
  const { review, standard } = workings;
  const known = new Map<ReviewArgument, SheetArgument>();
  const get = (name: ReviewArgument): SheetArgument => known.set(name, known.get(name) ?? makers[name]()).get(name);
  const source = (role: SourceRole): SheetTable | undefined => {
    const table = workings.table(role);
    if (!table) return undefined;
    const address = addressForFormula(workings, review.sources[role] as Source, table);
    const rows = table.rows.filter((row) => row.length > 0);
    return { title: TITLES[role], rows, address, isCopy: !address, marksBlanks };
  };
  const typed = (title: string, table: Table | undefined): SheetTable | undefined =>
    table && { title, rows: table.rows };
  const result = (
    title: string,
    table: Table | undefined,
    name: string,
    ...args: ReviewArgument[]
  ): SheetTable | undefined => table && { title, rows: table.rows, call: { name, args: args.map(get) } };

  const makers: Record<ReviewArgument, () => SheetArgument> = {
    roi: () =>
      source("roi") ??
      (review.typedEstimate
        ? typed("Estimate", workings.roiTable())
        : result("Regression", workings.roiTable(), "REGRESSION", "data", "roles")),
    breakEven: () => hurdleAndChoices(workings).hurdle,
    confidence: () => ({ label: "Confidence", value: standard.confidence, numberFormat: FORMATS.level }),
    heldSpread: () => ({ label: "Held spread", value: standard.heldSpread, numberFormat: FORMATS.level }),
    level: () => {
      const { level } = review.choices;
      return level === undefined ? undefined : { label: "Interval level", value: level, numberFormat: FORMATS.level };
    },
    details: () => {
      const choices = choicesRows(hurdleAndChoices(workings).choices);
      const tables = [
        result("Benchmarks from weekly data", workings.weeklyResults()?.benchmarks, "BENCHMARKS", "data", "roles", "k"),
        source("moreDetails"),
        source("details"),
      ];
      // The margin is the choice that a reader will want to see, and to change.
      const row = choices.findIndex(([choice]) => choice === "margin");
      const margin = { label: "Margin", value: review.choices.margin ?? 0, numberFormat: FORMATS.level };
      const shown = row < 0 ? undefined : { row, setting: margin };
      return choices.length > 1 ? stacked([{ title: CHOICES_TITLE, rows: choices, shown }, ...tables]) : joined(tables);
    },
    prior: () => source("prior"),
    tests: () =>
      joined([
        source("tests"),
        typed("Typed tests", workings.typedTests()),
        result("Natural experiments", workings.naturalTests()?.table, "SHOCKTESTS", "data", "roles", "events"),
      ]),
    plan: () =>
      source("plan") ?? {
        title: TITLES.plan,
        rows: [
          ["Channel", "Change"],
          ...(reviewPlan(workings)?.moves ?? []).map(({ channel, change }) => [channel, change]),
        ],
      },
    other: () => source("other"),
    data: () => ({ ...(source("weekly") as SheetTable), marksBlanks: workings.formulaRoles().mustMarkBlanks }),
    roles: () => ({ title: "Roles", rows: workings.formulaRoles().rows, isRoles: true }),
    k: () => ({ label: "k (times as strong)", value: review.multiple ?? 1 }),
    events: () => ({
      title: "Events",
      columns: SHOCK_COLUMNS,
      rows: [
        ["Channel", "Start", "End", "Cause", "Market"],
        ...(workings.naturalTests()?.tests ?? []).flatMap(({ event: { channel, start, end, cause, markets } }) =>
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
function hurdleAndChoices(workings: Workings): { hurdle: SheetArgument; choices: Parameters<typeof choicesRows>[0] } {
  const { breakEven, targetCost, ...others } = workings.choices();
  const choices = { ...others, level: undefined };
  const { areCosts } = examineStudy(workings.studyTables(), workings.choices());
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
 * What an empty cell must reach a function as, for it to give the pane's verdicts: the 0 that Excel may pass anyway, or
 * empty text. It is tried, not reasoned about. Undefined when neither serves.
 */
function blankThatAgrees(workings: Workings): 0 | "" | undefined {
  const own = attempt(() => workings.report());
  const { roi, details = [], prior, tests = [] } = workings.studyTables();
  // Several models have no one report, and a range over the limit is written as values anyway.
  if (isRefused(own) || roi.rows.length * (roi.rows[0]?.length ?? 0) > MOST_LIVE_CELLS) return 0;
  const agrees = (blank: Cell): boolean => {
    const passed = ({ rows }: Table): Table => ({
      rows: rows.filter((row) => row.length > 0).map((row) => row.map((cell) => cell ?? blank)),
      blanksMayBeZero: true,
    });
    const tables = {
      roi: passed(roi),
      details: details.map(passed),
      prior: prior && passed(prior),
      tests: tests.map(passed),
    };
    const study = attempt(() => buildStudy(tables, workings.choices()));
    return !isRefused(study) && figuresOf(judgeStudy(study, workings.standard)) === figuresOf(own);
  };
  return agrees(0) && agrees(null) ? 0 : agrees("") ? "" : undefined;
}

/** All of VERDICTS' result but its sentences, which name cells differently. */
function figuresOf(report: Report): string {
  const rows = verdictTable(report, "formula").map((row) => row.slice(0, -1));
  return JSON.stringify(rows, (_, cell) => (typeof cell === "number" ? cell.toPrecision(9) : cell));
}
