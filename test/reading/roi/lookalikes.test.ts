import { figuresOf, verdictsOf } from "./verdicts-of";
import { long, search, summary, tv, wide } from "./two-channels";

const beside = (header, cellAt) => wide.map((row, i) => [i === 0 ? header : cellAt(i), ...row]);
const across = (labelAt) => [
  [null, ...tv.map((_, i) => labelAt(i))],
  ["TV", ...tv],
  ["Search", ...search],
];

describe("what is not a draw", () => {
  test.each([
    ["Draw #", (i) => 10 * i],
    ["sample_id", (i) => 1 + (i % 4)],
    ["X", (i) => 1000 + 5 * i],
    ["mroi_TV", (i) => i / 7],
    ["lprior", (i) => -i / 7],
  ])("a column %s is no channel", (header, cellAt) => {
    expect(figuresOf(beside(header, cellAt))).toEqual(figuresOf(wide));
  });

  test("a column left out for its measure is named", () => {
    const table = beside("Affiliate CPA", (i) => i / 7);
    expect(() => verdictsOf(table)).toThrow("speaks of costs");
    expect(verdictsOf(table.with(0, ["Affiliate CPA", "TV ROI", "Search ROI"]))[0].Reading).toContain("Affiliate CPA");
  });

  test.each([
    ["dates with no header", beside(null, (i) => `${1 + (i % 28)} Jan 2024`)],
    ["yyyymmdd", beside("Datum", (i) => 20240101 + (i % 28))],
    ["stores", beside("store", (i) => 101 + (i % 3))],
    ["model ids", beside(null, (i) => `1_2_${i}`)],
    ["weeks across", across((i) => `Week ${i}`)],
  ])("%s are refused", (_, table) => {
    expect(() => verdictsOf(table)).toThrow("not draws");
  });

  test("beside a row per channel, a mean is skipped and a margin refused", () => {
    const ending = (header) => across((i) => `d${i}`).map((row, i) => [...row, i === 0 ? header : 0.5]);
    expect(figuresOf(ending("Mean"))).toEqual(figuresOf(wide));
    expect(() => verdictsOf(ending("Margin"))).toThrow("details");
  });

  test("many channels under unknown headers are not draws", () => {
    const table = [["Channel", "Lift", "Noise"], ...tv.map((draw, i) => [`Campaign ${i}`, draw, search[i]])];
    expect(() => verdictsOf(table)).toThrow("No column is headed ROI");
  });
});

test.each([
  ["with no header", long.slice(1)],
  ["named once for each block", long.map(([name, draw], i) => [name === long[i - 1]?.[0] ? null : name, draw])],
])("long draws %s keep their channels", (_, table) => {
  expect(figuresOf(table)).toEqual(figuresOf(long));
});

describe("what the figures measure", () => {
  test("the upper of two header rows says which mean is the ROI", () => {
    const table = [
      [null, "Sales", null, "ROI"],
      ["Channel", "mean", "sd", "mean", "sd"],
      ["TV", 50, 2, 2.6, 0.3],
    ];
    expect(figuresOf(table)).toEqual(figuresOf(summary.slice(0, 2)));
  });

  test.each([
    [
      "an upper header",
      [
        [null, "CPA"],
        ["Channel", "median", 0.05, 0.95],
        ["TV", 25, 20, 32],
      ],
    ],
    ["a metric column", [["channel", "metric", "value"], ...tv.map((draw) => ["TV", "cpa", draw])]],
    ["CPL", [["TV CPL"], ...tv.map((draw) => [draw])]],
  ])("a cost named by %s needs a target", (_, table) => {
    expect(() => verdictsOf(table)).toThrow("target");
  });

  test.each(["Incremental ROAS", "Estimated ROI", "Return on ad spend"])("%s is an ROI", (header) => {
    expect(figuresOf([["Channel", header, "SD"], ...summary.slice(1)])).toEqual(figuresOf(summary));
  });

  test("two different columns under one header are refused", () => {
    expect(() =>
      verdictsOf([
        ["Channel", "ROI", "SD", "ROI"],
        ["TV", 2.6, 0.3, 1.1],
      ]),
    ).toThrow("Two columns");
  });

  test("a prior may be headed Prior mean and Prior sd", () => {
    const prior = [
      ["Channel", "Prior mean", "Prior sd"],
      ["TV", 2, 0.31],
    ];
    expect(verdictsOf(summary, { prior })[0].Verdict).toBe("prior-driven");
  });

  test("details lose neither a column nor a benchmark in silence", () => {
    expect(
      verdictsOf(summary, {
        details: [
          ["Channel", "Spend", "Reach"],
          ["TV", 5, 3],
        ],
      })[0].Reading,
    ).toContain("Reach");
    const details = [
      ["Channel", "Benchmark", "Benchmark bias"],
      ["TV", "Price", 0.1],
      [null, "Promotions", 0.7],
    ];
    expect(() => verdictsOf(summary, { details })).toThrow("no channel name");
  });
});
