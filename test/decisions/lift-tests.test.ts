import { MODEL, byChannel, rowsOf, without } from "./worksheet";

const HEADER = ["Channel", "Test ROI", "Test SE"];
const verdictsWith = (tests, more = {}) => byChannel("verdicts", { roi: MODEL, tests, ...more });
const testOf = (tests, more = {}) => rowsOf("liftTests", { roi: MODEL, tests, ...more })[0];

describe("a test's finding", () => {
  test.each([
    ["Radio", 1.9, 0.2, "clears", "confirmed"],
    ["Video", 0.4, 0.2, "loses", "overturned"],
    ["Video", 1.3, 0.5, "below the model", "overturned"],
    ["Video", 2, 4, "inconclusive", "resilient"],
    ["Print", 0.4, 0.1, "loses", "not supported"],
  ])("%s at %d ± %d %s, so it is %s", (channel, roi, se, finding, verdict) => {
    const tests = [HEADER, [channel, roi, se]];
    expect(testOf(tests).Finding).toBe(finding);
    expect(verdictsWith(tests)[channel].Verdict).toBe(verdict);
  });

  test("tests that disagree are pooled with a wider error", () => {
    // Weights 25 and 25, so Q = 12.5, the variance between them is 11.5 / 25, and each then has a variance of 0.5.
    const pooled = testOf([HEADER, ["Video", 2, 0.2], ["Video", 3, 0.2]]);
    expect(pooled).toMatchObject({
      Tests: 2,
      "Test ROI": expect.closeTo(2.5, 12),
      "Test SE": expect.closeTo(0.5, 12),
      Gap: expect.closeTo(1 / 6, 12),
    });
  });

  test("a natural experiment overturns, never confirms, and is pooled apart", () => {
    const natural = (roi) => [
      [...HEADER, "Natural"],
      ["Video", roi, 0.2, true],
    ];
    expect(verdictsWith(natural(3)).Video.Verdict).toBe("resilient");
    expect(verdictsWith(natural(0.5)).Video.Verdict).toBe("overturned");
    expect(
      rowsOf("liftTests", { roi: MODEL, tests: [...natural(3), ["Video", 2, 0.2, null]] }).map((row) => row.Tests),
    ).toEqual([1, 1]);
  });

  test("a marginal test confirms unless a whole one fails, and its loss bears only on the next unit", () => {
    const kinds = (...rows) => [[...HEADER, "Kind"], ...rows];
    expect(verdictsWith(kinds(["Radio", 1.8, 0.2, "marginal"])).Radio.Verdict).toBe("confirmed");
    expect(verdictsWith(kinds(["Radio", 1.8, 0.2, "marginal"], ["Radio", 0.3, 0.1, null])).Radio.Verdict).toBe(
      "not supported",
    );
    const { Search } = verdictsWith(kinds(["Search", 0.55, 0.1, "Marginal"]));
    expect(Search).toMatchObject({ Verdict: "resilient", Reading: expect.stringContaining("next unit") });
  });
});

describe("a measured gap", () => {
  const farBelow = [HEADER, ["Search", 0.9, 0.2]];

  test("is a benchmark for the untested channels, which says where it was measured", () => {
    expect(verdictsWith(farBelow).Video).toMatchObject({
      Verdict: "overturned",
      "Benchmark bias": expect.closeTo(0.64, 12),
      Reading: expect.stringContaining("tests of Search"),
    });
  });

  test("is no pass for a channel that survives it", () => {
    const tests = [HEADER, ["Search", 2, 0.1]];
    expect(verdictsWith(tests).Video).toMatchObject({
      Verdict: "resilient",
      "Benchmark bias": expect.closeTo(0.2, 12),
      Reading: expect.stringContaining("not benchmarked"),
    });
    expect(byChannel("actions", { roi: MODEL, tests }).Video).toMatchObject({
      Action: "keep",
      "Checked against": "nothing",
    });
  });

  test("is not lifted by a test that settles nothing", () => {
    expect(verdictsWith([...farBelow, ["Video", 3, 50]]).Video.Verdict).toBe("overturned");
  });

  test("does not count while it could be 0", () => {
    expect(verdictsWith([HEADER, ["Search", 2.3, 0.3]]).Video["Benchmark bias"]).toBe("");
  });
});

describe("layouts", () => {
  test.each([
    [
      "columns in any order",
      [
        ["SE", "iROAS", "Channel"],
        [0.25, 2, "video"],
      ],
    ],
    [
      "an interval",
      [
        ["Channel", "ROAS", "Lower 95%", "Upper 95%"],
        ["Video", 2, 1.510009, 2.489991],
      ],
    ],
    [
      "a level in its own column",
      [
        ["Channel", "ROAS", "Low", "High", "Confidence"],
        ["Video", 2, 1.510009, 2.489991, 95],
      ],
    ],
    [
      "one cell",
      [
        ["Channel", "Test ROI"],
        ["Video", "2.00 ± 0.25"],
      ],
    ],
    [
      "one cell with an interval",
      [
        ["Channel", "iROAS (95% CI)"],
        ["Video", "2.0 [1.510009, 2.489991]"],
      ],
    ],
    [
      "percent",
      [
        ["Channel", "Test ROI (%)", "SE (%)"],
        ["Video", 200, 25],
      ],
    ],
    [
      "beside the model's figures",
      [
        ["Channel", "Model ROI", "Model SD", "Test ROI", "Test SE"],
        ["Video", 3, 0.3, 2, 0.25],
      ],
    ],
    [
      "with the model's figures last",
      [
        ["Channel", "Test ROI", "SE", "Model ROI", "SD"],
        ["Video", 2, 0.25, 3, 0.3],
      ],
    ],
    [
      "revenue",
      [
        ["Channel", "Spend", "Incremental revenue", "SE"],
        ["Video", "$40,000", "$80,000", "$10,000"],
      ],
    ],
    [
      "spend withheld",
      [
        ["Channel", "Lift", "Spend change", "Std. error"],
        ["Video", -80_000, -40_000, 10_000],
      ],
    ],
    [
      "revenue with an error, beside an ROI without",
      [
        ["Channel", "iROAS", "Cost", "Incremental sales", "Incremental sales SE"],
        ["Video", 2, 40_000, 80_000, 10_000],
      ],
    ],
    ["under a title", [["Tests in 2026", null, null], [null, null, null], HEADER, ["Video", 2, 0.25]]],
    [
      "PyMC-Marketing's, going dark",
      [
        [null, "channel", "x", "delta_x", "delta_y", "sigma"],
        [0, "Video", 400, -400, -800, 100],
      ],
    ],
  ])("%s", (_, tests) => {
    expect(testOf(tests)).toMatchObject({
      Channel: "Video",
      Kind: "whole",
      "Test ROI": 2,
      "Test SE": expect.closeTo(0.25, 5),
    });
  });

  test("PyMC-Marketing's change in spend is set against the marginal ROI", () => {
    const tests = [
      ["channel", "x", "delta_x", "delta_y", "sigma"],
      ["Video", 400, 100, 150, 25],
    ];
    expect(testOf(tests)).toMatchObject({
      Kind: "marginal",
      "Test ROI": 1.5,
      "Test SE": 0.25,
      "Model ROI": 2,
      Gap: 0.25,
    });
    expect(testOf(tests, { roi: without(MODEL, "Marginal ROI", "Marginal SD") })).toMatchObject({
      "Model ROI": "",
      Gap: "",
    });
  });

  test("Robyn's confidence gives the error", () => {
    const tests = [
      ["channel", "liftStartDate", "liftAbs", "spend", "confidence"],
      ["Video", 46_000, 80_000, 40_000, 0.975],
    ];
    expect(testOf(tests)["Test SE"]).toBeCloseTo(2 / 1.959964, 6);
  });

  test.each([
    [
      ["Channel", "Spend", "Incremental conversions", "SE"],
      ["Video", 10_000, 400, 40],
    ],
    [
      ["Channel", "Test CPA", "SE"],
      ["Video", 25, 2.5],
    ],
  ])("a cost model's tests go on the scale of target / cost: %j", (...tests) => {
    const roi = [
      ["Channel", "CPA median", "CPA 5%", "CPA 95%"],
      ["Video", 30, 24, 38],
    ];
    expect(testOf(tests, { roi, breakEven: 50 })).toMatchObject({
      "Test ROI": expect.closeTo(2, 9),
      "Test SE": expect.closeTo(0.2, 9),
    });
  });
});

describe("what is refused", () => {
  test.each([
    ["a channel that the model lacks", [HEADER, ["Cinema", 2, 0.2]], /"Cinema".*not one of the model's/],
    [
      "no error",
      [
        ["Channel", "Test ROI"],
        ["Video", 2],
      ],
      /no error.*Test SE/,
    ],
    ["no headers", [["Video", 2, 0.2]], /header/],
    [
      "a lift without its spend",
      [
        ["Channel", "Lift", "SE"],
        ["Video", 900, 90],
      ],
      /Add a Spend column/,
    ],
    [
      "a lift in percent",
      [
        ["Channel", "Spend", "Lift %", "SE"],
        ["Video", 900, 4, 1],
      ],
      /lift in percent/,
    ],
    ["a row with no channel", [HEADER, ["Video", 2, 0.2], [null, 0.4, 0.2]], /no channel/],
    ["percentage points", [HEADER, ["Video", 180, 20]], /units differ/],
    [
      "conversions beside a model of revenue",
      [
        ["Channel", "Spend", "Incremental orders", "SE"],
        ["Video", 9000, 90, 9],
      ],
      /in conversions/,
    ],
    [
      "an unknown kind",
      [
        [...HEADER, "Kind"],
        ["Video", 2, 0.2, "hole"],
      ],
      /"whole".*"marginal"/,
    ],
  ])("%s", (_, tests, reason) => {
    expect(() => testOf(tests)).toThrow(reason);
  });

  test.each([
    ["ROIs with their sds", MODEL],
    ["one channel", MODEL.slice(0, 2)],
    [
      "skewed intervals",
      [
        ["Channel", "ROI", "Lower 90%", "Upper 90%"],
        ["Video", 3, 2.2, 4.9],
        ["Search", 2.5, 2, 3.4],
      ],
    ],
    [
      "even intervals",
      [
        ["Channel", "ROI", "Lower 90%", "Upper 90%"],
        ["Video", 3, 2, 4],
        ["Search", 2.5, 2, 3],
      ],
    ],
  ])("the model's own table, as its tests: %s", (_, model) => {
    expect(() => verdictsWith(model, { roi: model })).toThrow("cannot confirm itself");
  });

  test("some of the model's rows under the headers of tests, but not tests that merely agree with it", () => {
    const agreeing = (se) => [HEADER, ["Video", 3, se], ["Search", 2.5, 0.2]];
    expect(() => verdictsWith(agreeing(0.3))).toThrow("cannot confirm itself");
    expect(verdictsWith(agreeing(0.5)).Video.Verdict).toBe("confirmed");
  });

  test("another table under a header that has no tests yet", () => {
    const tests = [
      [...HEADER, null, null],
      [null, null, null, null, null],
      ["Last quarter's model", null, null, null, null],
      ["Channel", "Quarter", "Spend", "ROI", "SD"],
      ["Video", "Q1", 400_000, 2.8, 0.3],
      ["Search", "Q1", 300_000, 2.4, 0.2],
    ];
    expect(() => verdictsWith(tests)).toThrow(/second table/i);
    const narrow = tests.map(([name, ...rest], row) => [name, ...(row === 0 ? rest.slice(0, 2) : rest.slice(2))]);
    expect(() => verdictsWith(narrow)).toThrow(/second table|"Channel"/i);
  });

  test("a test that cannot be read leaves only its own channel without a verdict", () => {
    const { Video, Search } = verdictsWith([HEADER, ["Video", 0.4, null], ["Search", 2.5, 0.2]]);
    expect(Video).toMatchObject({ Verdict: "not assessable", Reading: expect.stringContaining("no error") });
    expect(Search.Verdict).toBe("confirmed");
  });

  test("an interval's level is asked for when the test would fail at a higher one", () => {
    const tests = [
      ["Channel", "Test ROI", "Low", "High"],
      ["Video", 1.7, 0.3, 3.1],
    ];
    expect(verdictsWith(tests).Video).toMatchObject({
      Verdict: "not assessable",
      Reading: expect.stringContaining("no level"),
    });
    expect(verdictsWith(tests, { level: 0.8 }).Video.Verdict).toBe("resilient");
    expect(verdictsWith(tests, { level: 0.95 }).Video.Verdict).toBe("overturned");
  });
});

test("VERDICTS takes another held spread", () => {
  const tips = (heldSpread) => verdictsWith(null, { heldSpread }).Video["Tips on direction"];
  expect(tips(0.2)).toBeCloseTo((2 - 1.2815516 * Math.hypot(0.3, 0.6)) / 3, 6);
  expect(tips(null)).toBe(tips(0.05));
});
