import { readFileSync } from "node:fs";
import { Analysis } from "../../src/analysis/analysis";
import { tableOf } from "../../src/reading/cells";
import { contentOf } from "../../src/memory";
import { readRoles } from "../../src/reading/weekly/roles-table";
import { attempt } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import { robynTable } from "../../src/samples/sample-tables";
import { changeFor } from "../../src/study/answers";
import { withChange } from "../../src/study/choices";
import { ROLES, WEEKLY } from "../library/tables";

/** Rows are parted by semicolons, and cells by commas. */
const rowsOf = (text) =>
  text
    .split(";")
    .map((row) => row.split(",").map((cell) => (cell.trim() === "" ? null : isNaN(cell) ? cell.trim() : Number(cell))));
const MODEL = "Channel,ROI,SD,Spend,Marginal ROI; TV,2.6,0.2,1000000,1.8; Search,2.2,0.2,500000,1.2";
const COSTS = "Channel,CPA,Lower 90%,Upper 90%; TV,40,35,46; Search,58,50,70";
const PLAN = "Channel,Change; TV,100000; Search,-100000";
const [HEADERS, ...CANDIDATES] = robynTable();
const ROBYN = [...new Set(CANDIDATES.map((row) => row[HEADERS.indexOf("solID")]))];
const isSpend = (at) => ROLES.some(([column, role]) => column === WEEKLY[0][at] && role === "channel");

function analysisOf({ choices = {}, roles = ROLES, ...tables }) {
  const sources = Object.entries({ roi: MODEL, ...tables }).map(([role, rows]) => ({
    id: role,
    role,
    table: tableOf(typeof rows === "string" ? rowsOf(rows) : rows),
  }));
  return new Analysis({ sources, choices, weekly: readRoles(tableOf(roles)) });
}

/** An example of each doubt that has answers, and a figure to type where it takes one. */
const DOUBTS: Record<string, [tables: object, typed?: number]> = {
  inTable: [{ other: "Channel,ROI (%),SD; TV,2.4,0.2" }],
  modelUnreadable: [{ other: "Channel,ROI,SD; TV,240,20; Search,200,20" }, 100],
  severalSlices: [{ roi: robynTable(40) }],
  severalEstimates: [{ roi: "Channel,Acme ROI,Acme ROI SD,Zenith ROI,Zenith ROI SD; TV,2,0.2,3,0.2" }],
  noRoiColumn: [
    {
      roi: [
        ["Channel", "Foo", "Bar"],
        ...Array.from({ length: 900 }, (_, i) => [i % 2 ? "TV" : "Search", 2 + Math.sin(i) / 4, 3 + Math.cos(i) / 4]),
      ],
    },
  ],
  twinColumns: [{ details: "Channel,Margin,Margin; TV,0.5,0.6; Search,0.5,0.7" }],
  estimateUnlabelled: [{ roi: "Channel,Foo,SD; TV,2,0.2; Search,3,0.2" }, 50],
  otherMeasure: [{ roi: "Channel,Contribution,SD; TV,2,0.2; Search,3,0.2" }],
  coefficientsWithoutSpend: [{ roi: "Term,Coefficient,Standard error; TV,2,0.2; Search,3,0.2" }],
  onlyParameters: [{ roi: ",mean,sd; beta[TV],2,0.2; beta[Search],3,0.2" }],
  mayBeCosts: [
    {
      roi: "Channel,Mean,Lower 90%,Upper 90%; TV,4,3.5,4.6; Search,5,4,7",
      details: "Channel,Target CPA; TV,5; Search,5",
    },
  ],
  percentOrRatio: [{ roi: "Channel,ROI (%),SD; TV,2.4,0.2" }],
  unitsInDoubt: [{ roi: "Channel,ROI,SD; TV,240,20" }, 100],
  targetNeeded: [{ roi: COSTS }, 50],
  marginMissing: [{ details: "Channel,Margin; TV,0.5" }, 0.5],
  unclearRemark: [{ roi: `Margin is between 30% and 40%; ${MODEL}` }, 0.5],
  unclearHurdle: [{ details: "Channel,Spend,Foo; TV,1000000,0.6; Search,500000,0.7" }],
  hurdleBelowOne: [{ details: "Channel,Hurdle; TV,0.5; Search,0.5" }],
  impossibleDetail: [{ details: "Channel,Gross margin,Spend; TV,35,1000000; Search,50,500000" }],
  benchmarkIsNumber: [{ details: "Channel,Benchmark,Spend; TV,0.2,1000000; Search,0.1,500000" }],
  sdAgainstInterval: [{ roi: "Channel,ROI,SD,Lower 90%,Upper 90%; TV,2,0.01,1.5,2.5" }],
  nameUnmatched: [{ details: "Channel,Benchmark bias; Telly,0.5; Search,0.1" }],
  mayBeSubtotal: [{ roi: `${MODEL}; Digital total,2,0.2,1400000,1` }],
  priorUnread: [{ prior: "Channel,ROI,SD; TV,2,-1; Search,2,1" }],
  channelNotInModel: [{ tests: "Channel,Test ROI,Test SE; TV+Search,2,0.3" }],
  choiceFitsNoChannel: [{ choices: { typedBenchmarks: { Telly: 0.5 } } }],
  answerOutdated: [{ choices: { tables: { roi: { units: "percent", sizes: { "roi#1": 260 } } } } }],
  marginForCost: [{ roi: COSTS, choices: { margin: 0.5, targetCost: 50 } }],
  targetCostForRois: [{ choices: { targetCost: 50 } }],
  noConfounder: [
    { weekly: WEEKLY, roles: ROLES.map(([column, role]) => [column, role === "confounder" ? "control" : role]) },
  ],
  channelNotAssessable: [
    { details: "Channel,Hurdle; TV,0.5; Search,0.5", plan: "Channel,Change; TV,100000; Search,-100000" },
  ],

  meaningNotOffered: [{ plan: PLAN, choices: { tables: { plan: { meanings: { "change#1": "pValue" } } } } }],
  wordsLeftOver: [{ plan: PLAN.replace("Change", "Change zorg") }],
  columnUnclear: [{ plan: "Channel,Change,Zorg,Blip; TV,100000,a,c; Search,100000,b,d" }],
  unitsByRow: [{ plan: "Channel,Change,Unit; TV,100000,$; Search,-100000,%" }],
  scaleUnclear: [{ plan: "Amounts in thousands; Channel,Change ($); TV,100; Search,-100" }, 1000],
  twoCurrencies: [
    { plan: "Channel,Current spend ($),Planned spend (€); TV,1000000,1100000; Search,500000,400000" },
    1.1,
  ],
  periodsNeeded: [{ tests: "Channel,Weekly spend,Incremental revenue,SE; TV,10000,200000,30000" }, 8],
  planColumnTwice: [{ plan: "Channel,Change,Delta; TV,100000,50000; Search,-100000,-50000" }],
  testColumnTwice: [{ tests: "Channel,Test ROI,iROAS,Test SE; TV,2,2.4,0.3" }],
  planSidesUnclear: [{ plan: "Channel,Budget,Spend; TV,1000000,1100000; Search,500000,400000" }],
  directionUnclear: [{ plan: "Channel,Direction,Amount; TV,Increase,100000; Search,Zorg,100000" }],
  planPercentAmbiguous: [{ plan: "Channel,Change %; TV,1; Search,-1" }],
  planTooSmall: [{ plan: "Channel,Change; TV,100; Search,-100" }, 1000],
  planWithoutCurrent: [{ plan: "Channel,Planned spend; TV,1100; Search,400" }],
  currentSpendEmpty: [{ plan: "Channel,Current spend,Planned spend; TV,,1100000; Search,500000,400000" }, 1000000],
  curveWithoutCurrent: [
    {
      roi: "Channel,Spend,Incremental outcome,Lower 90%,Upper 90%; TV,100,300,250,350; TV,200,500,420,580; TV,300,600,500,700",
    },
    200,
  ],
  planOutcomeUnits: [
    {
      plan: "Channel,Current spend,Planned spend,Current revenue,Planned revenue; TV,1000000,1100000,2600,2780; Search,500000,400000,1100,980",
    },
  ],
  planReturnImplausible: [{ plan: "Channel,Change,Revenue change; TV,100000,5000000; Search,-100000,-120000" }],
  fromOtherModel: [
    {
      roi: robynTable(),
      details: "Channel,Marginal ROI; TV,1.5; Search,1.2",
      plan: [
        ["solID", "channels", "initSpendUnit", "optmSpendUnit"],
        [ROBYN[1], "TV", 1000, 1100],
        [ROBYN[1], "Search", 1000, 900],
      ],
      choices: { tables: { roi: { picks: { "solid#1": ROBYN[0] } } } },
    },
  ],
  testSpendUnclear: [{ tests: "Channel,Spend before,Spend,Incremental revenue,SE; TV,100000,150000,100000,20000" }],
  testIsAverage: [{ tests: "Channel,ATT,SE,Spend; TV,200000,30000,100000" }],
  testErrorInPercent: [{ tests: "Channel,Incremental revenue,SE (%),Spend,P-value; TV,200000,15,100000,0.01" }],
  testSignUnclear: [{ tests: "Channel,Design,Spend,Incremental revenue,SE; TV,go dark,100000,-200000,30000" }],
  unknownTestKind: [{ tests: "Channel,Kind,Test ROI,Test SE; TV,zorg,2,0.3" }],
  testMayBeTotal: [{ tests: "Channel,Region,Test ROI,Test SE; TV,North,2,0.4; TV,South,2.4,0.4; TV,National,2.2,0.3" }],
  testImplausible: [{ tests: "Channel,Test ROI,Test SE; TV,240,30" }],
  testErrorImplausible: [{ tests: "Channel,Test ROI,Test SE; TV,2.4,0.001" }],
  testInOtherMeasure: [{ tests: "Channel,Test CPA,Test SE; TV,40,5" }],
  testLevelNeeded: [{ tests: "Channel,Test ROI,Low,High; TV,0.6,0.1,1.1" }, 0.9],
  mayBeMarginal: [{ roi: "Channel,ROI,SD,Acme marginal ROI,Zenith marginal ROI; TV,2.6,0.2,1.8,1.2" }],
  mayBeSpend: [{ roi: "Channel,ROI,SD,Zorg ($); TV,2.6,0.2,100000; Search,2,0.2,50000" }],
  marginalImplausible: [{ roi: "Channel,ROI,SD,Marginal ROI; TV,2.6,0.2,180" }],
  regressionInOtherUnits: [
    {
      roi: `${MODEL}; Social,2,0.2,500000,1`,
      weekly: WEEKLY.map((row, i) => row.map((cell, at) => (i > 0 && isSpend(at) ? cell / 1000 : cell))),
    },
  ],
};

const causesOf = (doubt) => (doubt ? [doubt.code, ...causesOf(doubt.reason ?? doubt.because)] : []);

/** The refusals of its results, and every question that it has. */
function stateOf(analysis) {
  const hasOther = analysis.inputs.sources.some(({ role }) => role === "other");
  const results = [
    () => analysis.study(),
    () => analysis.judgedPlan()?.outcome,
    () => hasOther && analysis.comparison(),
  ];
  const refusals = results.flatMap((result) => attempt(result)?.refused ?? []);
  return {
    refusals,
    questions: [...analysis.questions(), ...refusals.flatMap((each) => analysis.questionsAbout(each))],
  };
}

const changesOf = ({ answers, figure }, typed) => [
  ...answers.map(({ change }) => change),
  ...(figure && typed ? [changeFor(figure, typed)] : []),
];
const answered = (analysis, change) => analysis.varied({ choices: withChange(analysis.choices, change) });

function canBeSettled(analysis, typed, depth = 3) {
  const { refusals, questions } = stateOf(analysis);
  if (questions.length === 0) return refusals.length === 0 && analysis.channels().some(({ tipping }) => tipping);
  return (
    depth > 0 &&
    changesOf(questions[0], typed).some((change) => canBeSettled(answered(analysis, change), typed, depth - 1))
  );
}

test.each(Object.keys(DOUBTS))("%s is a question that every answer moves on from, and some answer settles", (code) => {
  const [tables, typed] = DOUBTS[code];
  const analysis = analysisOf(tables);
  const { questions, refusals } = stateOf(analysis);
  expect([
    ...questions.flatMap(({ doubt }) => causesOf(doubt)),
    ...refusals.map((each) => `no answer to ${each.code}`),
  ]).toContain(code);
  const question = questions.find(({ doubt }) => causesOf(doubt).includes(code));
  expect(Boolean(question.figure) && !typed).toBe(false);
  const after = changesOf(question, typed).map((change) => answered(analysis, change));
  const asksAgain = (next) =>
    stateOf(next).questions.some(({ doubt }) => contentOf(doubt) === contentOf(question.doubt));
  expect(
    after
      .slice(0, 6)
      .filter(asksAgain)
      .map(({ choices }) => choices),
  ).toEqual([]);
  expect(after.some((next) => canBeSettled(next, typed))).toBe(true);
});

test("every doubt that has answers has an example here", () => {
  const source = ["questions", "reading-answers"].map((file) => readFileSync(`src/study/${file}.ts`, "utf8")).join();
  const codes = [...source.matchAll(/case "(\w+)":/g)].map(([, code]) => code);
  expect(codes.length).toBeGreaterThan(40);
  expect(codes.filter((code) => !DOUBTS[code])).toEqual([]);
});

describe("the answers cover what could be true", () => {
  const labelsOf = ({ answers }) => answers.map(({ label }) => label.name ?? label.kind);

  test("a margin of 35 may be 35%", () => {
    const analysis = analysisOf(DOUBTS.impossibleDetail[0]);
    const { channels } = answered(analysis, analysis.questions()[0].answers[0].change).study();
    expect(channels.map(({ margin }) => margin)).toEqual([0.35, 0.5]);
  });

  test("a name may be any channel, however unlike, and is said to be in the source that the user added", () => {
    const weekly = WEEKLY.map((row) => row.map((cell) => (cell === "TV" ? "tv_S" : cell)));
    const roles = ROLES.map((row) => row.map((cell) => (cell === "TV" ? "tv_S" : cell)));
    const roi = "Channel,ROI,SD; Connected TV,2,0.2; Television,2,0.2; Search,2,0.2; Social,2,0.2";
    const [question] = analysisOf({ roi, weekly, roles }).questions();
    expect(labelsOf(question)).toEqual(["Connected TV", "Television", "Search", "Social", "noChannel"]);
    expect(say(question.doubt, { face: "pane" })).toContain("in the weekly data");
  });

  test("each of 40 models is offered", () => {
    expect(analysisOf(DOUBTS.severalSlices[0]).questions()[0].answers).toHaveLength(40);
  });

  test("the second model's region can be picked", () => {
    const other = "Region,Channel,ROI,SD; North,TV,2,0.2; North,Search,2,0.2; South,TV,3,0.2; South,Search,3,0.2";
    expect(labelsOf(stateOf(analysisOf({ other })).questions[0])).toEqual(["North", "South"]);
  });
});
