import { Analysis } from "../../src/analysis/analysis";
import { tableOf } from "../../src/reading/cells";
import { readEventRows } from "../../src/reading/weekly/events";
import { readRoles } from "../../src/reading/weekly/roles-table";
import { attempt } from "../../src/refusal";
import { withChange } from "../../src/study/choices";
import { EVENTS, MODEL, OTHER, ROLES, WEEKLY } from "../library/tables";
import { analysisOf } from "./analysis-of";

const roi = tableOf(MODEL);
const forAll = (header, value) => tableOf([["Channel", header], ...MODEL.slice(1).map(([name]) => [name, value])]);
const verdictOf = (analysis) => analysis.channels()[0].verdict;
const refusalOf = (work) => attempt(work).refused?.code;
const answered = (analysis, { change }) => analysis.varied({ choices: withChange(analysis.choices, change) });

test("a typed choice follows its channel's spelling", () => {
  expect(verdictOf(analysisOf({ roi }))).toBe("resilient");
  expect(verdictOf(analysisOf({ roi }, { typedBenchmarks: { tv: 0.7 } }))).toBe("overturned");
  expect(verdictOf(analysisOf({ roi }, { margins: { "T.V.": 0.3 } }))).toBe("not supported");
});

test.each([
  [{ typedBenchmarks: { Telly: 0.7 } }, "overturned"],
  [{ margins: { Telly: 0.3 } }, "not supported"],
  [{ withoutPrior: ["Telly"] }, "resilient"],
  [{ aliases: { Spots: "Telly" } }, "resilient"],
])("%j fits no channel, and is a question that either answer settles", (choices, verdict) => {
  const analysis = analysisOf({ roi }, choices);
  expect(refusalOf(() => analysis.study())).toBe("choiceFitsNoChannel");
  const [{ answers }] = analysis.questions();
  expect(verdictOf(answered(analysis, answers[0]))).toBe(verdict);
  expect(answered(analysis, answers.at(-1)).choices).toEqual({});
});

test("the strictest margin counts, from whichever source and in whichever order", () => {
  const [low, high, hurdle] = [forAll("Margin", 0.25), forAll("Margin", 0.8), forAll("Break-even", 5)];
  const breakEven = (details, choices?) => analysisOf({ roi, details }, choices).study().channels[0].breakEven;
  expect([breakEven([low, high]), breakEven([high, low]), breakEven([hurdle, low])]).toEqual([4, 4, 5]);
  expect([breakEven([low], { margins: { TV: 0.6 } }), breakEven([high], { margins: { TV: 0.5 } })]).toEqual([4, 2]);
});

test("a margin on costs, and a target cost on ROIs, are each asked about", () => {
  const costs = tableOf([
    ["Channel", "CPA", "Lower 90%", "Upper 90%"],
    ["TV", 20, 16, 25],
  ]);
  for (const [table, code] of [
    [costs, "marginForCost"],
    [roi, "targetCostForRois"],
  ]) {
    const analysis = analysisOf({ roi: table }, { margin: 0.9, targetCost: 50 });
    const [{ doubt, answers }] = analysis.questions();
    expect([doubt.code, verdictOf(answered(analysis, answers[0]))]).toEqual([code, "resilient"]);
  }
});

test("an answer goes to the source whose doubt it is", () => {
  const inPoints = tableOf(OTHER.map((row, i) => (i > 0 ? [row[0], 100 * row[1], 100 * row[2]] : row)));
  const two = analysisOf({ roi, other: inPoints });
  const [{ answers }] = two.questionsAbout(attempt(() => two.comparison()).refused);
  expect(answers[1].change).toEqual({ tables: { other: { units: "percent" } } });
  expect(answered(two, answers[1]).comparison().channels[0].verdict).toBe("resilient");

  const hurdles = analysisOf({ roi, details: [forAll("Hurdle", 1.2), forAll("Hurdle", 0.5)] });
  expect(hurdles.questions()[0].answers[0].change).toEqual({
    tables: { "details 2": { meanings: { "hurdle#1": "margin" } } },
  });
});

test("a test of a channel that only one of two models has counts in that one", () => {
  const tests = tableOf([
    ["Channel", "Test ROI", "Test SE"],
    ["Social", 0.2, 0.1],
    ["TV", 0.4, 0.2],
  ]);
  const { channels } = analysisOf({ roi, other: tableOf(OTHER.slice(0, 2)), tests: [tests] }).comparison();
  expect(channels[0].assessed.map(({ judgement }) => judgement.verdict)).toEqual(["overturned", "overturned"]);
});

describe("weekly data", () => {
  const weekly = (rows, roles, others = {}) =>
    new Analysis({
      sources: [{ id: "weekly", role: "weekly", table: tableOf(rows) }, ...(others.sources ?? [])],
      choices: others.choices ?? {},
      weekly: { ...readRoles(tableOf(roles)), events: others.events },
    });

  test("gives the same benchmarks and experiments when its spend is in thousands and the user says so", () => {
    const isSpend = WEEKLY[0].map((header) => ROLES.some(([column, role]) => column === header && role === "channel"));
    const inThousands = WEEKLY.map((row, i) => row.map((cell, at) => (i > 0 && isSpend[at] ? cell / 1000 : cell)));
    const events = readEventRows(tableOf(EVENTS));
    const figures = (analysis) =>
      analysis
        .channels()
        .flatMap(({ channel, tests }) => [
          channel.posterior.estimate,
          channel.benchmark.bias,
          ...tests.map(({ roi }) => roi),
        ]);
    const expected = figures(weekly(WEEKLY, ROLES, { events }));
    expect(
      figures(weekly(inThousands, ROLES, { events, choices: { tables: { weekly: { units: "perThousand" } } } })),
    ).toEqual(expected.map((figure) => expect.closeTo(figure, 6)));
  });

  test("with no confounder, beside a model, is a question", () => {
    const roles = ROLES.map(([column, role]) => [column, role === "confounder" ? "control" : role]);
    const analysis = weekly(WEEKLY, roles, { sources: [{ id: "roi", role: "roi", table: roi }] });
    const [{ doubt, answers }] = analysis.questions();
    expect([doubt.code, verdictOf(answered(analysis, answers[0]))]).toEqual(["noConfounder", "resilient"]);
  });
});
