import * as budget from "../../functions/budget";
import { geoPlan, geoTest } from "../../functions/geo";
import * as library from "../../src/index";
import { actionsResult, geoPlanResult, geoTestResult } from "../../src/analysis/results";
import { Memory } from "../../src/memory";
import { DEFAULT_PREFERENCES, newReview } from "../../taskpane/review/review";
import { Workings } from "../../taskpane/worker/workings";
import "../functions/excel-error";
import { TESTED, WEEK, events, headed, regionalRows } from "../geo/markets";

// Regional tests go through the pane's worker, the library and the functions, and each must say the same.

const MODEL = [
  ["Channel", "ROI", "SD", "Marginal ROI", "Spend"],
  ["TV", 1.3, 0.4, 0.9, 4e6],
  ["Radio", 2.2, 0.3, 1.4, 1e6],
];

function inPane(tables: Record<string, unknown[][]>, geo = {}) {
  const byRole = (value) => Object.fromEntries(Object.keys(tables).map((id) => [id, value(id)]));
  const review = {
    ...newReview(
      DEFAULT_PREFERENCES,
      byRole((id) => ({ id, areas: [] })),
    ),
    geo,
  };
  const context = { review, areas: byRole(() => []), formulasSeeTies: false };
  return new Workings(context, new Map(Object.entries(tables)), new Memory(), () => {}).analysis;
}

const plain = (cell) =>
  typeof cell === "number" ? Number(cell.toPrecision(9)) : typeof cell === "object" || cell === "" ? null : cell;
/** Without the sentences, which speak to their own reader. */
const figures = (rows) =>
  rows.map((row) => row.map(plain).filter((cell) => !/\. |\.$/.test(typeof cell === "string" ? cell : "")));
const ofRecords = (records) => figures(records.map(Object.values));

const SALES = {
  "a holdout": [headed(regionalRows()), "confirmed"],
  "a raise": [headed(regionalRows({ kept: 2 })), "confirmed"],
  "a test with no spend": [headed(regionalRows()).map((row) => row.slice(0, 3)), "not assessable"],
  "a test that changed nothing": [headed(regionalRows({ kept: 1 })), "not assessable"],
} as const;

test.each(Object.keys(SALES))("%s gives every face the same result and the same actions", (name) => {
  const [geo, verdict] = SALES[name];
  const geoEvents = events({ Channel: "tv" });
  const typed = { tests: [{ channel: "tv", markets: [TESTED], start: WEEK(40), end: WEEK(45) }] };
  const result = geoTest(geo, geoEvents);
  const actions = budget.actions(MODEL, null, null, null, null, null, result);
  const records = library.actions(MODEL, { geo, geoEvents });
  expect(records[0].verdict).toBe(verdict);
  expect(ofRecords(records)).toEqual(figures(actions.slice(1)));
  expect(ofRecords(library.geotest(geo, geoEvents))).toEqual(figures(result.slice(1)));
  for (const analysis of [inPane({ roi: MODEL, geo, geoEvents }), inPane({ roi: MODEL, geo }, typed)]) {
    expect(figures(geoTestResult(analysis, "pane").table)).toEqual(figures(result));
    expect(figures(actionsResult(analysis, "pane").table)).toEqual(figures(actions));
  }
});

test("every face gives the same designs", () => {
  const geo = headed(regionalRows({ dark: 0 }));
  const request = { channel: "TV", change: -0.5, exclude: ["R3"], seed: 2 };
  const records = ofRecords(library.geoplan(geo, { ...request, model: MODEL }));
  const [{ testSeNeeded }] = library.actions(MODEL);
  expect(figures(geoPlanResult(inPane({ roi: MODEL, geo }), "pane", request).table.slice(1))).toEqual(records);
  const formula = geoPlan(geo, "Spend", testSeNeeded, -0.5, null, [["R3"]], 2);
  expect(figures(formula.slice(1))).toEqual(records.map((row) => row.slice(0, 6)));
});

test.each([
  ["geoEventsMissing", () => library.verdicts(MODEL, { geo: headed(regionalRows()) })],
  ["geoTableMissing", () => library.verdicts(MODEL, { geoEvents: events() })],
  ["optionNeedsModel", () => library.geoplan(headed(regionalRows()), { spend: 5000, margin: 0.4 })],
  ["geoChannelNeeded", () => library.geoplan(headed(regionalRows()), { model: MODEL })],
  ["optionOfWrongType", () => library.geoplan(headed(regionalRows()), { spend: 5000, change: "half" })],
])("the library refuses with %s", (code, work) => {
  expect(work).toThrow(expect.objectContaining({ code }));
});

test("a model of costs takes a test of conversions, and never one of revenue", () => {
  const model = [
    ["Channel", "CPA", "Lower 90%", "Upper 90%", "Spend"],
    ["TV", 0.6, 0.4, 0.9, 4e6],
  ];
  const orders = headed(regionalRows(), ["Week", "Region", "Orders", "Spend"]);
  const geoRoles = [
    ["Column", "Role", "Value"],
    ["Orders", "outcome", 1],
  ];
  const verdictWith = (more) => library.verdicts(model, { targetCost: 0.8, geoEvents: events(), ...more })[0].verdict;
  expect([verdictWith({ geo: orders, geoRoles }), verdictWith({ geo: headed(regionalRows()) })]).toEqual([
    "confirmed",
    "not assessable",
  ]);
  const inFormula = (...args) => budget.actions(model, 0.8, null, null, null, null, geoTest(...args))[1][2];
  expect([inFormula(orders, events(), geoRoles), inFormula(headed(regionalRows()), events())]).toEqual([
    "confirmed",
    "not assessable",
  ]);
  const errorAt = (targetCost) => library.geoplan(orders, { model, geoRoles, targetCost })[0].testSe;
  expect(errorAt(0.8) / errorAt(0.4)).toBeCloseTo(2);
});
