import fc from "fast-check";
import * as budget from "../../functions/budget";
import { shockTests } from "../../functions/shocks";
import * as judging from "../../functions/verdicts";
import { benchmarks, regression } from "../../functions/weekly";
import * as results from "../../src/analysis/results";
import { SOURCE_TITLES, choicesRows } from "../../src/analysis/written-choices";
import * as library from "../../src/index";
import { Memory } from "../../src/memory";
import { tableOf } from "../../src/reading/cells";
import { readTotal } from "../../src/reading/plan/read-total";
import { stackTitle } from "../../src/reading/stacked-inputs";
import { readEventRows } from "../../src/reading/weekly/events";
import { readRoles } from "../../src/reading/weekly/roles-table";
import { attempt, isRefused } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import { DEFAULT_PREFERENCES, newReview } from "../../taskpane/review/review";
import { Workings } from "../../taskpane/worker/workings";
import { ExcelError } from "../functions/excel-error";
import { EVENTS, ROLES, WEEKLY } from "../library/tables";

// The same review goes through the pane's worker, the library and the functions, and each must say the same.

const NAMES = ROLES.filter(([, role]) => role === "channel").map(([name]) => name);
const [A, B] = NAMES;
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const seldom = (arbitrary) => fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const spelling = fc.constantFrom(A, A, A.toLowerCase(), B.toUpperCase(), B, B, B, "Cinema");
const each = (header, ...cells) =>
  fc
    .tuple(...NAMES.map((name) => fc.tuple(fc.constant(name), ...cells)))
    .map((rows) => [["Channel", ...header], ...rows]);
const one = (header, ...cells) => fc.tuple(spelling, ...cells).map((row) => [["Channel", ...header], row]);

const rois = each(
  ["ROI", "SD", "Marginal ROI", "Spend"],
  between(1, 4),
  between(0.1, 0.6),
  between(0.5, 1),
  fc.constant(500_000),
);
const inPoints = (rows) => rows.map((row, i) => (i > 0 ? [row[0], 100 * row[1], 100 * row[2]] : row.slice(0, 3)));
const models = fc.oneof(
  { weight: 4, arbitrary: rois.map((table) => ({ table })) },
  fc.record({ table: rois.map(inPoints), units: fc.constantFrom("percent", "percent", undefined) }),
  fc.record({
    table: each(["CPA", "Lower 90%", "Upper 90%"], between(20, 24), between(15, 18), between(27, 30)),
    targetCost: fc.constant(30),
  }),
  fc.record({
    table: fc
      .tuple(rois, rois)
      .map(([[header, ...spring], [, ...summer]]) => [
        ["Model", ...header],
        ...spring.map((row) => ["Spring", ...row]),
        ...summer.map((row) => ["Summer", ...row]),
      ]),
    pick: fc.constantFrom("Spring", "Summer", undefined),
  }),
);
const details = fc.oneof(
  each(["Margin"], between(0.4, 0.9)),
  one(["Benchmark bias"], between(0.1, 0.6)),
  each(["Spend"], between(4000, 9000)),
);
const reviews = fc.record({
  model: fc.oneof({ weight: 5, arbitrary: models }, fc.record({ units: fc.constantFrom(undefined, "perThousand") })),
  other: maybe(fc.record({ table: fc.oneof(rois, rois.map(inPoints)), units: maybe(fc.constant("percent")) })),
  details: fc.array(details, { maxLength: 2 }),
  prior: seldom(each(["ROI", "SD"], between(1, 2), between(0.2, 1))),
  tests: maybe(one(["Test ROI", "Test SE"], between(0.3, 3), between(0.1, 0.4))),
  plan: one(["Change"], fc.constantFrom(-2000, 3000)),
  total: fc.constantFrom(undefined, "same", "95%", "200%"),
  limits: fc.oneof(
    fc.constantFrom(undefined, 0.2),
    one(["Min spend ($k)", "Max spend ($k)"], between(400, 520), between(500, 700)),
    one(["Change"], fc.constant(-50_000)),
  ),
  lock: seldom(spelling),
  weekly: seldom(fc.record({ hasEvents: fc.boolean(), k: maybe(fc.constant(2)) })),
  margin: seldom(between(0.4, 0.9)),
  marginOf: seldom(fc.dictionary(spelling, between(0.3, 0.9), { minKeys: 1, maxKeys: 1, noNullPrototype: true })),
  benchmark: maybe(fc.dictionary(spelling, between(0.1, 0.7), { minKeys: 1, maxKeys: 1, noNullPrototype: true })),
  match: seldom(fc.constant({ Cinema: B })),
  dismiss: seldom(fc.constant(["Cinema"])),
  confidence: fc.constantFrom(0.8, 0.9),
  heldSpread: fc.constantFrom(0.05, 0.1),
});

const ASKED = ["verdicts", "actions", "tests", "plan", "allocate", "beats", "compare"];
const weeklyOf = ({ model, weekly }) => weekly ?? (model.table ? undefined : { hasEvents: true });

const budgetOf = ({ limits }) => (typeof limits === "number" ? { limit: limits } : { limits });

function choicesOf({ model, other, margin, marginOf, benchmark, match, dismiss, lock }, ids) {
  const picks = model.pick && { "model#1": model.pick };
  const tables = { [ids.model]: { units: model.units, picks }, [ids.other]: { units: other?.units } };
  return {
    tables,
    margin,
    margins: marginOf,
    typedBenchmarks: benchmark,
    aliases: match,
    dismissed: dismiss,
    locked: lock && [lock],
  };
}

/** One memory for every review, as in a pane that stays open. */
const memory = new Memory();

function inPane(review, asked) {
  const { model, prior, tests, plan, confidence, heldSpread } = review;
  const weekly = weeklyOf(review);
  const [first, moreDetails] = review.details;
  const given = {
    roi: model.table,
    other: review.other?.table,
    details: first,
    moreDetails,
    prior,
    tests,
    plan,
    limits: budgetOf(review).limits,
    weekly: weekly && WEEKLY,
  };
  const grids = new Map(Object.entries(given).filter(([, rows]) => rows));
  const byRole = (value) => Object.fromEntries([...grids.keys()].map((id) => [id, value(id)]));
  const saved = {
    ...newReview(
      DEFAULT_PREFERENCES,
      byRole((id) => ({ id, areas: [] })),
    ),
    ...{ confidence, heldSpread, multiple: weekly?.k },
    choices: {
      ...choicesOf(review, { model: model.table ? "roi" : "weekly", other: "other" }),
      targetCost: model.targetCost,
    },
    budget: { total: readTotal(review.total ?? null), limit: budgetOf(review).limit },
    roles: weekly && readRoles(tableOf(ROLES)).roles,
    events: weekly?.hasEvents ? readEventRows(tableOf(EVENTS)) : undefined,
  };
  const { analysis } = new Workings(
    { review: saved, areas: byRole(() => []), formulasSeeTies: false },
    grids,
    memory,
    () => {},
  );
  const resultOf = {
    compare: results.comparisonResult,
    allocate: results.allocationResult,
    beats: () => results.contestResult(analysis, A, B),
  };
  return attempt(() => (resultOf[asked] ?? results[`${asked}Result`])(analysis, "formula").table);
}

function inLibrary({ model, other, plan, total, limits, lock, ...review }, asked, weekly) {
  const options = {
    ...review,
    weekly: undefined,
    ...{ units: model.units, pick: model.pick, targetCost: model.targetCost },
    ...(asked === "allocate" && { ...budgetOf({ limits }), total, lock }),
    ...(asked === "compare" && { otherUnits: other?.units }),
    ...(weekly && {
      weekly: model.table && WEEKLY,
      roles: ROLES,
      k: weekly.k,
      events: weekly.hasEvents ? EVENTS : undefined,
    }),
  };
  const further = { tests: [review.tests], plan: [plan], beats: [A, B], compare: [other?.table] }[asked] ?? [];
  try {
    return [library[asked](model.table ?? WEEKLY, ...further, options)].flat();
  } catch (error) {
    if (error instanceof library.LeewayRefusal) return error;
    throw error;
  }
}

/** As a sheet that the pane writes lays them out. */
function stacked(tables) {
  const rows = Object.entries(tables).flatMap(([title, table]) => (table ? [[stackTitle(title)], ...table, []] : []));
  return rows.length > 0 ? rows.map((row) => Array.from({ length: 25 }, (_, i) => row[i] ?? null)) : null;
}

const FROM_WEEKLY = {
  regression: regression(WEEKLY, ROLES),
  benchmarks: { 1: benchmarks(WEEKLY, ROLES), 2: benchmarks(WEEKLY, ROLES, [[2]]) },
  natural: shockTests(WEEKLY, ROLES, EVENTS),
};

function inFormula(review, asked) {
  const { model, prior = null, plan, confidence: c, heldSpread } = review;
  const weekly = weeklyOf(review);
  const roi = model.table ?? FROM_WEEKLY.regression;
  const choices = choicesOf(review, { model: SOURCE_TITLES.roi, other: SOURCE_TITLES.other });
  const details = stacked({
    Choices: choicesRows({ ...choices, targetCost: model.targetCost }),
    Benchmarks: weekly && FROM_WEEKLY.benchmarks[weekly.k ?? 1],
    Details: review.details[0],
    "More details": review.details[1],
  });
  const tests = stacked({ Tests: review.tests, Natural: weekly?.hasEvents && FROM_WEEKLY.natural });
  const shared = [null, c, details, prior, null, tests, heldSpread];
  const last = [null, c, details, null, prior, tests, heldSpread];
  try {
    if (asked === "beats") return [0, 1].map((i) => budget.beats(roi, A, B, ...last).map((row) => row[i]));
    return {
      verdicts: () => judging.verdicts(roi, ...shared),
      actions: () => budget.actions(roi, ...shared),
      tests: () => judging.liftTests(roi, tests, null, c, details, null, prior, heldSpread),
      plan: () => budget.budgetPlan(roi, plan, ...shared),
      allocate: () => budget.allocate(roi, review.total ?? null, review.limits ?? null, ...shared),
      compare: () => judging.compare(roi, review.other?.table ?? null, ...last),
    }[asked]();
  } catch (error) {
    if (error instanceof ExcelError) return error;
    throw error;
  }
}

/** Sentences speak to their own reader, so only the rest is compared. */
function figuresIn([header, ...rows]) {
  const plain = (cell) =>
    typeof cell === "number" ? Number(cell.toPrecision(9)) : typeof cell === "object" || cell === "" ? null : cell;
  return rows.map((row) => header.flatMap((name, i) => (/^(Reading|Reason)$/.test(name) ? [] : [plain(row[i])])));
}

test("the pane, the library and the functions give the same results or the same refusal", () => {
  const seen = new Set();
  for (const review of fc.sample(reviews, { seed: 18, numRuns: 70 }))
    // The library fits the weekly table afresh for each result, which is slow.
    for (const asked of weeklyOf(review) ? ["actions"] : ASKED) {
      const [pane, records, formula] = [
        inPane(review, asked),
        inLibrary(review, asked, weeklyOf(review)),
        inFormula(review, asked),
      ];
      seen.add(isRefused(pane) ? pane.refused.code : asked);
      const expected = isRefused(pane)
        ? { library: pane.refused.code, formula: say(pane.refused, { face: "formula" }).slice(0, 60) }
        : { library: figuresIn(pane), formula: figuresIn(pane) };
      const found = {
        library: records.code ?? figuresIn([pane[0] ?? [], ...records.map(Object.values)]),
        formula: formula.message?.slice(0, 60) ?? figuresIn(formula),
      };
      expect({ review, asked, ...found }).toEqual({ review, asked, ...expected });
    }
  const doubts = [
    "choiceFitsNoChannel",
    "marginForCost",
    "unitsInDoubt",
    "severalSlices",
    "channelNotInModel",
    "modelUnreadable",
    "totalBeyondLimits",
  ];
  expect([...ASKED, ...doubts].filter((each) => !seen.has(each))).toEqual([]);
});
