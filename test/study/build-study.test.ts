import * as v from "valibot";
import { jointDrawsOf, varianceOf } from "../../src/bias/posterior";
import { Memory } from "../../src/memory";
import { tableOf } from "../../src/reading/cells";
import { tableKind } from "../../src/reading/table-kind";
import { isRefused, orRefuse } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import { detailsTable, meridianTable, robynTable, wideDrawsTable } from "../../src/samples/sample-tables";
import { CHOICES, withChange } from "../../src/study/choices";
import { changeFor } from "../../src/study/answers";
import { analysisOf, studyFrom } from "../analysis/analysis-of";
import { search, summary, tv } from "../reading/roi/two-channels";
import { NA, rectangular } from "../reading/roi/verdicts-of";

const table = (rows) => tableOf(rectangular(rows));
const first = (rows, choices?, details?) =>
  orRefuse(studyFrom({ roi: table(rows), details: details && [table(details)] }, choices).channels[0]);

test("a changed choice redoes only the stages after it", () => {
  const tables = { roi: table(wideDrawsTable()), details: [table(detailsTable())] };
  const memory = new Memory();
  const study = studyFrom(tables, { breakEven: 1 }, memory);
  expect(studyFrom({ ...tables }, { breakEven: 1 }, memory)).toBe(study);
  const [before, after] = [study, studyFrom(tables, { breakEven: 2 }, memory)].map(({ channels }) =>
    orRefuse(channels[0]),
  );
  expect(after.breakEven).toBe(2);
  expect(after.posterior).toBe(before.posterior);
});

test("a channel says where its break-even came from, and a study where its table did", () => {
  expect(first(summary)).toMatchObject({ breakEven: 1, isOnRevenue: true });
  expect(first(summary, { margin: 0.5, margins: { TV: 0.25 } })).toMatchObject({ breakEven: 4, margin: 0.25 });
  expect(first(summary, { breakEven: "any" }).breakEven).toBe(0);
  expect(() => first(summary, { breakEven: 0 })).toThrow('"any"');
  const study = studyFrom(
    { roi: table(robynTable()) },
    { picks: { "solid#1": "2_87_6" }, meanings: { "coef#1": "ignore" } },
  );
  expect(study.provenance).toMatchObject({ tool: "Robyn", model: "2_87_6" });
});

test("the account names a bad cell by its address, and counts hidden rows", () => {
  const rows = [summary[0], [], ["TV", "tbd", 0.3], summary[2]];
  const analysis = analysisOf({ roi: { ...tableOf(rows), origin: { sheet: "Q3", row: 9, column: 1 } } });
  const [channel] = analysis.study().channels;
  expect(isRefused(channel) && say(channel.refused, { face: "formula" })).toContain("Q3!C12");
  expect(analysis.accounts().roi?.skipped.map((item) => say(item, { face: "formula" }))).toEqual(["1 hidden row"]);
});

describe("a marginal ROI", () => {
  test.each([
    [
      "a point",
      [
        ["Channel", "ROI", "SD", "mROAS"],
        ["TV", 2, 0.4, 1],
      ],
      0.2,
    ],
    [
      "its own sd",
      [
        ["Channel", "ROI", "SD", "Marginal ROI", "SD"],
        ["TV", 2, 0.4, 1, 0.3],
      ],
      0.3,
    ],
    [
      "a packed cell",
      [
        ["Channel", "ROI", "mROI"],
        ["TV", "2 ± 0.4", "1 ± 0.3"],
      ],
      0.3,
    ],
    [
      "a parameter",
      [
        [null, "mean", "sd"],
        ["mroi[TV]", 1, 0.3],
        ["roi[TV]", 2, 0.4],
      ],
      0.3,
    ],
    [
      "a metric",
      [
        ["channel", "metric", "mean", "sd"],
        ["TV", "ROI", 2, 0.4],
        ["TV", "Marginal ROI", 1, 0.3],
      ],
      0.3,
    ],
    [
      "percentage points",
      [
        ["Channel", "ROI (%)", "SD", "mROI"],
        ["TV", 200, 40, 100],
      ],
      0.2,
    ],
  ])("is read as %s", (_, rows, sd) => {
    const { marginal } = first(rows);
    expect([marginal?.estimate, Math.sqrt(varianceOf(marginal!))]).toEqual([1, expect.closeTo(sd)]);
  });

  test("is read from Meridian, from the details, and as a cost", () => {
    const { posterior, marginal } = first(meridianTable());
    expect(marginal!.estimate / posterior.estimate).toBeCloseTo(0.45, 2);
    expect(
      first(summary, {}, [
        ["Channel", "Marginal ROI"],
        ["TV", 1.3],
      ]).marginal?.estimate,
    ).toBeCloseTo(1.3);
    expect(
      first(
        [
          ["Channel", "CPA", "Low", "High", "Marginal CPA"],
          ["TV", 20, 16, 25, 50],
        ],
        { breakEven: 40 },
      ).marginal?.estimate,
    ).toBeCloseTo(0.8);
  });

  test.each([
    [[["roi[TV]", "mroi[TV]"], ...tv.map((draw, i) => [draw, search[i]])]],
    [[["TV", "TV mROI"], ...tv.map((draw, i) => [draw, search[i]])]],
    [[["draw", "channel", "roi", "mroi"], ...tv.map((draw, i) => [i, "TV", draw, search[i]])]],
  ])("shares its set with the ROI's draws: %#", (rows) => {
    const { posterior, marginal } = first(rows);
    expect(jointDrawsOf(marginal!)?.set).toBe(jointDrawsOf(posterior)!.set);
    expect(jointDrawsOf(marginal!)?.values).toEqual(Float64Array.from(search));
  });

  test.each([
    [
      [
        ["Channel", "ROI", "SD", "mROI"],
        ["TV", 2, 0.4, NA],
      ],
      "#N/A",
    ],
    [[["TV", "Search", "mroi_television"], ...tv.map((draw, i) => [draw, search[i], draw / 2])], "mroi_television"],
  ])("that cannot be read does not look absent: %#", (rows, cause) => {
    expect(say(first(rows).unreadMarginal!, { face: "formula" })).toContain(cause);
  });

  test("columns that were each sorted do not pair up", () => {
    const sorted = tv.toSorted((a, b) => a - b);
    expect(
      jointDrawsOf(first([["TV", "Search"], ...sorted.map((draw) => [draw, draw - 0.01])]).posterior),
    ).toBeUndefined();
  });
});

describe("several models", () => {
  const estimates = (rows, other?, details?) =>
    analysisOf({ roi: table(rows), other: other && table(other), details: details && [table(details)] })
      .models()
      .map(({ name, study }) => [
        name,
        ...orRefuse(study).channels.map((channel) => `${channel.name} ${orRefuse(channel).posterior.estimate}`),
      ]);

  test("two tables share one spelling, and details may name a channel that only one has", () => {
    const details = [
      ["Channel", "Benchmark bias"],
      ["TV", 0.1],
      ["Search", 0.1],
    ];
    expect(estimates(summary, [summary[0], ["tv", 2, 0.3], ["Radio", 3, 0.3]], details)).toEqual([
      ["the first model", "TV 2.6", "Search 1.4"],
      ["the second model", "TV 2", "Radio 3"],
    ]);
  });

  test.each([
    [
      [
        ["Vendor", "Channel", "ROI", "SD"],
        ["A", "TV", 2, 0.2],
        ["B", "TV", 3, 0.2],
      ],
      "A",
      "B",
    ],
    [
      [
        ["Quarter", null, "ROI", "SD"],
        ["Q1", "TV", 2, 0.2],
        ["Q2", "TV", 3, 0.2],
      ],
      "Q1",
      "Q2",
    ],
    [
      [
        ["Channel", "Model 1", "Model 2"],
        ["TV", "2 [1.5, 2.5]", "3 [2.5, 3.5]"],
      ],
      "Model 1",
      "Model 2",
    ],
    [
      [
        ["Channel", "Q1", "Q2"],
        ["TV", "2 [1.5, 2.5]", "3 ± 0.2"],
      ],
      "Q1",
      "Q2",
    ],
    [
      [
        ["Channel", "ROI 2023", "SD", "ROI 2024", "SD"],
        ["TV", 2, 0.2, 3, 0.3],
      ],
      "ROI 2023",
      "ROI 2024",
    ],
  ])("one table holds them: %#", (rows, a, b) => {
    expect(estimates(rows)).toEqual([
      [a, "TV 2"],
      [b, "TV 3"],
    ]);
    expect(() => studyFrom({ roi: table(rows) })).toThrow("COMPARE");
  });

  test("regions are no models, and the limit on channels is for each model", () => {
    expect(() =>
      estimates([
        ["Region", ...summary[0]],
        ["N", ...summary[1]],
        ["S", ...summary[1]],
      ]),
    ).toThrow('"Region"');
    const rows = Array.from({ length: 600 }, (_, i) => [`m${Math.floor(i / 200)}`, `Outlet ${i % 200}`, 2, 0.2]);
    expect(estimates([["model", ...summary[0]], ...rows]).map(({ length }) => length)).toEqual([201, 201, 201]);
  });
});

describe("each doubt is a question that one answer settles", () => {
  const row = (headers, ...cells) => [
    ["Channel", ...headers],
    ["TV", ...cells],
  ];

  test.each(
    [
      [robynTable(), "Use 2_87_6"],
      [row(["coef", "SE"], 2, 0.2), "They are ROIs"],
      [row(["mean", "sd", "CPA"], 2, 0.2, 9), "They are ROIs"],
      [row(["Return", "SD"], 2, 0.2), "They are ROIs"],
      [row(["Contribution", "SD"], 2, 0.2), "They are ROIs"],
      [
        [
          [null, "mean", "sd"],
          ["beta[TV]", 2, 0.2],
        ],
        "They are ROIs",
      ],
      [row(["ROI", "SD"], 200, 20), "Percentage points"],
      [row(["ROI", "SD"], 2000, 200), "Spend was in thousands"],
      [row(["ROI %", "SD"], 2, 0.2), "Multiples"],
      [row(["ROI", "SD", "ROI"], 2, 0.2, 3), "Use the first"],
      [row(["A", "B"], "2 ± 0.2", "3 ± 0.2"), "Use A"],
      [row(["ROI", "SD", "Low", "High"], 2, 0.01, 1.5, 2.5), "Use the interval"],
      [row(["ROI", "SD", "COGS"], 2, 0.2, 0.6), "Leave the column out"],
      [row(["ROI", "SD", "Hurdle"], 2, 0.2, 0.6), "It is a margin"],
      [[["Margins: 30% or 40%"], ...summary], "It does not apply"],
      [
        [
          ["channel", "distribution", "roi"],
          ["TV", "prior", "2 (1, 2)"],
          ["TV", "posterior", "2 (1, 3)"],
        ],
        "Judge without the prior",
      ],
      [row(["CPA", "Low", "High"], 20, 16, 25), 40],
      [[...row(["ROI", "SD", "Margin"], 2, 0.2), ["Search", 2, 0.2, 0.5]], 0.4],
      [
        summary,
        "It is Search",
        [
          ["Channel", "Benchmark bias"],
          ["Paid search", 0.3],
        ],
      ],
      [
        summary,
        "Leave the column out",
        [
          ["Channel", "Spend", "Markup"],
          ["TV", 5, 0.3],
        ],
      ],
    ].map(([rows, reply, details]) => [reply, rows, details]),
  )("%s: %#", (reply, rows, details) => {
    const tables = { roi: table(rows), details: details ? [table(details)] : [] };
    const questions = analysisOf(tables).questions();
    expect(questions).toHaveLength(1);
    const [{ answers, figure }] = questions;
    const answer = answers.find(({ label }) => say(label, { face: "formula" }).startsWith(String(reply)));
    const choices = withChange({}, typeof reply === "number" ? changeFor(figure!, reply) : answer!.change);
    expect(v.parse(CHOICES, choices)).toEqual(choices);
    expect(studyFrom(tables, choices).channels.filter(isRefused)).toEqual([]);
  });
});

test.each([
  ["roi", summary],
  ["roi", wideDrawsTable()],
  ["roi", robynTable()],
  ["details", detailsTable()],
  [
    "prior",
    [
      ["Channel", "Prior mean", "Prior sd"],
      ["TV", 2, 1],
    ],
  ],
  ["weekly", [["Week", "Sales", "TV"], ...tv.map((draw, i) => [45000 + 7 * i, 900 * draw, 10 * draw])]],
  [
    "tests",
    [
      ["Channel", "iROAS", "SE", "Kind"],
      ["TV", 2, 0.3, "whole"],
    ],
  ],
  [
    "plan",
    [
      ["Channel", "Change"],
      ["TV", 500],
    ],
  ],
  [undefined, [["Nothing here"]]],
])("a table is known as %s", (kind, rows) => {
  expect(tableKind(table(rows))).toBe(kind);
});
