import { NA, verdictsOf } from "../reading/roi/verdicts-of";

const roi = [
  ["Channel", "ROI", "SD"],
  ["TV", 2.6, 0.3],
  ["Search", 1.45, 0.18],
];
const withDetails = (headers, ...rows) => verdictsOf(roi, { details: [["Channel", ...headers], ...rows] });

describe("a verdict and its sentence", () => {
  test("overturned", () => {
    expect(withDetails(["Benchmark", "Benchmark bias"], ["search", "Price", 0.22])[1]).toMatchObject({
      Verdict: "overturned",
      Reading: expect.stringContaining(
        "Search still clears break-even if its ROI is overstated by up to 14%. A confounder as strong as Price would overstate it by 22%, which is enough to overturn it.",
      ),
    });
  });

  test("a benchmark that would pass as a spread still overturns, because it is a shift", () => {
    const [, search] = withDetails(["Benchmark bias"], ["Search", 0.17]);
    expect(search["Tips on spread"]).toBeGreaterThan(0.17);
    expect(search.Verdict).toBe("overturned");
  });

  test("a missing check is named, and a made one is not", () => {
    expect(verdictsOf(roi)[0].Reading).toMatch(/up to 45%.*not benchmarked, prior not checked/);
    expect(withDetails(["Benchmark bias", "Prior sd"], ["TV", 0.1, 2])[0].Reading).not.toMatch(/Caution/);
  });

  test("prior-driven", () => {
    const [tv] = withDetails(["Prior mean", "Prior sd"], ["TV", 2.5, 0.32]);
    expect(tv).toMatchObject({ Verdict: "prior-driven", Contraction: expect.closeTo(1 - 0.09 / 0.1024, 10) });
    expect(tv.Reading).toMatch(/prior's tightness and is no evidence about confounding.*prior alone/);
  });

  test("a benchmark too strong to bound overturns", () => {
    expect(withDetails(["Benchmark", "Benchmark bias"], ["TV", "Price", 0.01], ["TV", "Season", NA])[0]).toMatchObject({
      Verdict: "overturned",
      Benchmark: "Season",
      "Benchmark bias": NA,
    });
  });

  test("RV uses the OLS error where there is one, and warns of a posterior's", () => {
    const [tv, search] = withDetails(["df", "OLS SE"], ["TV", 140, null], ["Search", 140, 0.45 / 4.7]);
    expect(search["RV to break-even"]).toBeCloseTo(0.326, 3);
    expect([tv, search].map((row) => /tight prior inflates/.test(row.Reading))).toEqual([true, false]);
  });
});

test("a margin sets the break-even, and the stricter of it and a break-even counts", () => {
  expect(
    withDetails(["Margin", "Break-even"], ["TV", "50%", null], ["Search", 0.8, 1.1]).map((row) => row["Break-even"]),
  ).toEqual([2, 1.25]);
});

test.each([
  ["Margin", 35],
  ["Margin", -0.2],
  ["Spend", -1],
  ["Break-even", -1],
  ["Benchmark bias", -0.1],
  ["Benchmark bias", { error: "#REF!" }],
  ["Benchmark", 0.3],
  ["Prior sd", -1],
  ["df", 0.5],
  ["Spend", "lots"],
])("%s of %j makes the channel not assessable", (header, cell) => {
  const details = [
    ["Channel", header],
    ["TV", cell],
  ];
  expect(verdictsOf(roi, { details, breakEven: 1 }).map((row) => row.Verdict)).toEqual(["not assessable", "fragile"]);
});

test("details for an unknown channel are reported, and refused when none matches", () => {
  expect(withDetails(["Spend"], ["TV", 5], ["Serch", 3])[1].Reading).toMatch(/"Serch" in the details/);
  expect(() => withDetails(["Spend"], ["Cinema", 5])).toThrow(/No channel in the details/);
  expect(() => withDetails(["Colour"], ["TV", 5])).toThrow(/In the details/);
  expect(() =>
    verdictsOf(roi, {
      prior: [
        ["Channel", "ROI", "SD"],
        ["Cinema", 1, 1],
      ],
    }),
  ).toThrow(/No channel in the prior/);
});

describe("a bound carried from a regression", () => {
  const carried = (bias, olsRoi, notes = "") =>
    verdictsOf(
      [
        ["Channel", "ROI", "SD"],
        ["TV", 2, 0.2],
      ],
      {
        details: [
          ["Channel", "Benchmark", "k", "Bias", "Bias (ROI)", "ROI", "OLS SE", "Notes"],
          ["TV", "Price", 2, bias, 0.3, olsRoi, 0.1, notes],
        ],
      },
    )[0];

  test.each([
    [0.12, 2.5, 0.15, true],
    [0.2, 1.5, 0.2, true],
    [0.0375, 8, 0.15, false],
    [6, 0.05, 0.15, false],
    [0.3, -1, 0.15, false],
  ])("Bias %d at an OLS ROI of %d", (bias, olsRoi, expected, survives) => {
    const row = carried(bias, olsRoi);
    expect(row).toMatchObject({ Benchmark: "2× Price", "Benchmark bias": expect.closeTo(expected, 12) });
    expect([/surviv/.test(row.Reading), /may not carry over/.test(row.Reading)]).toEqual([survives, !survives]);
  });

  test("a weak benchmark is called an easy test", () => {
    expect(carried(0.12, 2.5, `Its link with spend is not significant at 5%.`).Reading).toMatch(/easy test/);
  });
});

describe("the portfolio", () => {
  const portfolio = (headers, tv, search) =>
    withDetails(["Spend", ...headers], ["TV", 3, ...tv], ["Search", 1, ...search])[2];

  test("shares one error, so its sd is the weighted sum", () => {
    const [same] = verdictsOf([
      ["Channel", "ROI", "SD", "Break-even"],
      ["Both", 0.75 * 2.6 + 0.25 * 1.45, 0.75 * 0.3 + 0.25 * 0.18, 1.2],
    ]);
    expect(portfolio(["Break-even"], [1.2], [1.2])).toMatchObject({
      Channel: "Portfolio",
      Spend: 4,
      Low: expect.closeTo(same.Low, 12),
      "Tips on direction": expect.closeTo(same["Tips on direction"], 12),
    });
  });

  test("sums the benchmarks in ROI units", () => {
    expect(portfolio(["Benchmark bias"], [0.1], [0.2])["Benchmark bias"]).toBeCloseTo(
      (0.75 * 0.26 + 0.25 * 0.29) / 2.3125,
      12,
    );
  });

  test("a sum over only some channels can overturn it, and otherwise is no benchmark", () => {
    expect(portfolio(["Benchmark bias"], [0.1], [null])).toMatchObject({
      Verdict: "resilient",
      "Benchmark bias": "",
      Reading: expect.stringMatching(/not benchmarked/),
    });
    expect(portfolio(["Benchmark bias"], [0.9], [null]).Verdict).toBe("overturned");
  });

  test("is no better than a channel's unbounded benchmark or tight prior", () => {
    expect(portfolio(["Benchmark bias"], [0.01], [NA]).Verdict).toBe("overturned");
    expect(portfolio(["Prior sd"], [9], [0.18]).Verdict).toBe("prior-driven");
  });

  test("needs every channel to be assessable and to have a spend", () => {
    expect(portfolio(["Margin"], [9], [0.9])).toBeUndefined();
    expect(withDetails(["Spend"], ["TV", 3])).toHaveLength(2);
  });
});
