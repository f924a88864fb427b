import { comparisonResult } from "../../src/analysis/results";
import { recordsOf } from "../../src/library/run";
import { fairChoices, flatteredBy } from "../../src/decisions/choose-model";
import { tableOf } from "../../src/reading/cells";
import { withChange } from "../../src/study/choices";
import { changeToPick } from "../../src/study/split-models";
import { analysisOf, studyFrom } from "../analysis/analysis-of";
import { byChannel, rowsOf } from "./worksheet";

const HEADER = ["Channel", "ROI", "SD"];
const SPRING = [HEADER, ["Video", 2.6, 0.9], ["Paid search", 2.5, 0.2], ["Radio", 3, 0.2], ["Print", 2, null]];
const SUMMER = [
  HEADER,
  ["paid_search", 0.8, 0.2],
  ["Video", 2.5, 0.2],
  ["Radio", 3.1, 0.2],
  ["Cinema", 2, 0.1],
  ["Print", 3, 0.2],
];

test("a check that would overturn both models is named as the cause, and not a small move in the estimate", () => {
  const model = (roi: number, bias: number) =>
    tableOf([
      [...HEADER, "Benchmark bias"],
      ["TV", roi, 0.3, bias],
    ]);
  const shift = (roi: number, bias: number) =>
    analysisOf({ roi: model(2.9, 0.2), other: model(roi, bias) }).comparison().channels[0].shift;
  expect([shift(2.8, 0.7), shift(1.6, 0.2)]).toEqual(["evidence", "estimate"]);
});

describe("two tables", () => {
  const compared = byChannel("compare", { roi: SPRING, other: SUMMER });

  test("give the worst verdict, and say whether the estimate or only the interval moved", () => {
    expect(compared.Video).toMatchObject({
      Verdict: "fragile",
      "Favourable in": 2,
      Consistent: true,
      Reading: expect.stringContaining("down to how sure they are"),
    });
    expect(compared["Paid search"]).toMatchObject({
      Verdict: "not supported",
      Models: 2,
      "Favourable in": 1,
      "Lowest ROI": 0.8,
      "Highest ROI": 2.5,
      Consistent: false,
      Reading: expect.stringMatching(/estimate moved: 2.50 against 0.80.*more than it admits/),
    });
  });

  test("do not let agreement pass for a check", () => {
    expect(compared.Radio.Reading).toMatch(/resilient in both models.*can share a bias/);
  });

  test("say when only one model has a channel, or can assess it", () => {
    expect(compared.Cinema).toMatchObject({
      Models: 1,
      Consistent: "",
      Reading: expect.stringContaining("Only the second model"),
    });
    expect(compared.Print).toMatchObject({
      Models: 1,
      Reading: expect.stringContaining("could be worse in the first model"),
    });
  });
});

test("one table with a column that names the model is the same comparison", () => {
  const stacked = [
    ["Quarter", ...HEADER],
    ...SPRING.slice(1).map((row) => ["Q1", ...row]),
    ...SUMMER.slice(1).map((row) => ["Q2", ...row]),
  ];
  const figures = (named) => rowsOf("compare", named).map((row) => ({ ...row, Reading: "" }));
  expect(figures({ roi: stacked })).toEqual(figures({ roi: SPRING, other: SUMMER }));
});

test("many candidates are counted", () => {
  const roi = [
    ["rn", "solID", "total_spend", "roi_total", "boot_mean", "ci_low", "ci_up"],
    ...Array.from({ length: 12 }, (_, i) => ["video_S", `2_${i}_1`, 900, i < 5 ? 0.7 : 2.2, 2.1, 1.7, 2.5]),
  ];
  expect(rowsOf("compare", { roi })[0].Reading).toContain("Favourable in 7 of 12 models, and at worst not supported.");
});

test("one model, or a second that cannot be read, is refused", () => {
  expect(() => rowsOf("compare", { roi: SPRING })).toThrow(/only one model/);
  expect(() => rowsOf("compare", { roi: SPRING, other: [["Notes"], ["none"]] })).toThrow(/other|second/);
});

test("a channel pays in every model only if every model assesses it", () => {
  const { channels } = analysisOf({ roi: tableOf(SPRING), other: tableOf(SUMMER) }).comparison();
  expect(Object.fromEntries(channels.map(({ name, agreement }) => [name, agreement]))).toEqual({
    Video: "pays",
    "Paid search": "disputed",
    Radio: "pays",
    Print: "incomplete",
    Cinema: "incomplete",
  });
});

describe("choosing among candidates", () => {
  const rois = { a: [3, 2.5], b: [2.6, 1.1], c: [2, 0.9], d: [2.4, 0.8], e: [3.4, 1.15], unread: [0.1, null] };
  const rows = Object.entries(rois).flatMap(([model, pair]) =>
    pair.map((roi, i) => [model, ["Video", "Radio"][i], roi, 0.2]),
  );
  const comparison = analysisOf({ roi: tableOf([["Model", ...HEADER], ...rows]) }).comparison();

  test("offers the most typical and the most cautious of those that assess every channel", () => {
    expect(fairChoices(comparison)).toEqual({ typical: "b", cautious: "c" });
  });

  test("finds where the chosen one is kinder than its rivals", () => {
    expect(flatteredBy("a", comparison).map(({ name }) => name)).toEqual(["Radio"]);
    expect(flatteredBy("e", comparison)).toEqual([]);
  });

  test.each([
    [
      "rows",
      [
        ["Vendor", ...HEADER],
        ["North", "Video", 2, 0.2],
        ["South", "Video", 3, 0.2],
      ],
    ],
    [
      "columns",
      [
        ["Channel", "North", "South"],
        ["Video", "2 [1.5, 2.5]", "3 [2.5, 3.5]"],
      ],
    ],
  ])("a choice among models in %s gives that model's study, and can be changed", (_, table) => {
    const tables = { roi: tableOf(table) };
    let choices = {};
    for (const [i, roi] of [2, 3].entries()) {
      const models = analysisOf(tables, choices).models();
      choices = withChange(choices, { tables: { roi: changeToPick(models[i], models) } });
      expect(studyFrom(tables, choices).channels).toMatchObject([{ posterior: { estimate: expect.closeTo(roi, 6) } }]);
      expect(analysisOf(tables, choices).picked()?.name).toBe(models[i].name);
    }
  });
});

test("two vendors' names for a channel are proposed, and compared as one once the user agrees", () => {
  const tables = {
    roi: tableOf([HEADER, ["Video", 3, 0.2], ["Radio", 2, 0.2], ["Search", 2, 0.2]]),
    other: tableOf([HEADER, ["Video", 3, 0.2], ["Paid search", 0.5, 0.2]]),
  };
  const [question, ...more] = analysisOf(tables).questionsOnOther();
  expect(more).toEqual([]);
  expect(question.answers.map(({ change }) => change)).toEqual([
    { aliases: { "Paid search": "Search" } },
    { aliases: { "Paid search": "Radio" } },
    { dismissed: ["Paid search"] },
  ]);
  for (const { change } of question.answers) {
    expect(analysisOf(tables, change).questionsOnOther()).toEqual([]);
  }
  const { channels } = analysisOf(tables, question.answers[0].change).comparison();
  expect(channels.map(({ agreement }) => agreement)).toEqual(["pays", "incomplete", "disputed"]);
});

describe("a model that cannot assess a channel", () => {
  const verdictBeside = (roi) =>
    analysisOf({
      roi: tableOf([HEADER, ["Video", 3, 0.2]]),
      other: tableOf([HEADER, ["Video", roi, null], ["Radio", 2, 0.2]]),
    }).comparison().channels[0].verdict;

  test("withholds a favourable verdict, unless its own figure is as high", () => {
    expect([0.4, "tbd", 3.1].map(verdictBeside)).toEqual(["not assessable", "not assessable", "resilient"]);
  });
});

describe("Robyn's candidates", () => {
  const robyn = (...rows) =>
    tableOf([
      ["rn", "solID", "total_spend", "roi_total", "boot_mean", "ci_low", "ci_up"],
      ...rows.map(([own, cluster], i) => ["tv_S", `1_${i}_1`, 5000, own, cluster, cluster - 0.3, cluster + 0.3]),
    ]);

  test("show their own figures, and say when the cluster moved the verdict", () => {
    const analysis = analysisOf({ roi: robyn([3, 2.9], [3.1, 1]) });
    const [video] = recordsOf(comparisonResult(analysis, "formula"));
    expect(video).toMatchObject({
      firstRoi: 3,
      secondRoi: 3.1,
      lowestRoi: 3,
      firstVerdict: "resilient",
      secondVerdict: "not supported",
    });
    expect(analysis.comparison().channels[0].shift).toBe("cluster");
  });

  test("are compared although one of them cannot be read", () => {
    const [video] = analysisOf({ roi: robyn([3, 2.9], [2.8, 2.9], [400, 400]) }).comparison().channels;
    expect([video.verdict, video.views.map(({ judgement }) => judgement.verdict).at(-1)]).toEqual([
      "resilient",
      "not assessable",
    ]);
  });
});
