import { arvizTable, meridianTable, robynTable } from "../../../src/samples/sample-tables";
import { NA, figuresOf, verdictsOf } from "./verdicts-of";

const normal = [
  ["TV", 2.6, 0.3],
  ["Search", 1.44, 0.17],
];
const cleanNormal = figuresOf([["Channel", "ROI", "SD"], ...normal]);
const skewed = [
  ["TV", 2.6, 2.1, 3.3],
  ["Search", 1.44, 1.15, 1.8],
];
const cleanSkewed = (level) => figuresOf([["Channel", "ROI", "Low", "High"], ...skewed], { level });

test.each([
  [null, "mean", "sd"],
  ["term", "estimate", "std.error"],
  [null, "ROI", "std err"],
  ["Kanal", "Mittelwert", "Standardabweichung"],
  ["Canal", "Retour sur investissement", "Écart-type"],
  ["Medium", "ROAS", "SE"],
  ["channel", "roi_mean", "roi_std"],
  [null, "Estimate", "Est.Error"],
  [" CHANNEL ", "Roi", "Standard Error"],
  ["Unnamed: 0", "Mean ROI", "ROI SD"],
  ["Kanal", "ROI (x)", "StdDev"],
  ["index", "R.O.I.", "S.E."],
])("reads a mean and sd under %j, %j, %j", (...headers) => {
  expect(figuresOf([headers, ...normal])).toEqual(cleanNormal);
});

test.each([
  ["low", "high"],
  ["lower", "upper"],
  ["ci_lo", "ci_hi"],
  ["ROI CI Low", "ROI CI High"],
  ["conf.low", "conf.high"],
  ["Lower bound", "Upper bound"],
  ["Untergrenze", "Obergrenze"],
  ["Min ROI", "Max ROI"],
])("%s and %s are an 80%% interval unless a level is given", (low, high) => {
  const rows = [["Channel", "ROI", low, high], ...skewed];
  expect(figuresOf(rows)).toEqual(cleanSkewed(0.8));
  expect(verdictsOf(rows)[0].Reading).toMatch(/taken as 80%, the cautious/);
  expect(figuresOf(rows, { level: 0.95 })).toEqual(cleanSkewed(0.95));
});

test.each([
  ["CI 2.5%", "CI 97.5%", 0.95],
  ["Untere 95%", "Obere 95%", 0.95],
  ["eti89_lb", "eti89_ub", 0.89],
  ["Q2.5", "Q97.5", 0.95],
  ["q5", "q95", 0.9],
  ["5%", "95%", 0.9],
  [0.05, 0.95, 0.9],
  ["2,5 %", "97,5 %", 0.95],
  ["[0.025", "0.975]", 0.95],
  ["Lower 95%", "Upper 95%", 0.95],
  ["Lower 5%", "Upper 95%", 0.9],
  ["l-95% CI", "u-95% CI", 0.95],
  ["X2.5.", "X97.5.", 0.95],
  ["roi_p10", "roi_p90", 0.8],
])("%j and %j state a level of %d, which wins over the argument", (low, high, level) => {
  expect(figuresOf([["Channel", "mean", low, high], ...skewed], { level: 0.85 })).toEqual(cleanSkewed(level));
});

test.each([
  [
    "titles, notes and a total",
    [
      ["Q3 results"],
      [],
      ["Channel", null, "ROI", "SD"],
      ["TV", null, 2.6, 0.3],
      ["Digital"],
      [],
      ["Search", null, 1.44, 0.17],
      ["Grand Total", null, 4.04],
      [],
      ["Figures are net", " excl. VAT"],
    ],
  ],
  [
    "other measures beside it",
    [
      ["channel", "mroi_mean", "mroi_std", "cpik_mean", "cpik_std", "mcse_mean", "boot_se", "roi_mean", "roi_std"],
      ...normal.map(([name, roi, sd]) => [name, 9, 1, 8, 1, 0.01, 0.02, roi, sd]),
    ],
  ],
  [
    "a bare SD for each of two measures",
    [["Channel", "mROI", "SD", "ROI", "SD"], ...normal.map(([name, roi, sd]) => [name, 9, 0.01, roi, sd])],
  ],
  [
    "Stan's own rows",
    [
      ["name", "Mean", "MCSE", "StdDev"],
      ["lp__", -7, 0.1, 2],
      ...normal.map(([name, roi, sd]) => [name, roi, 0.001, sd]),
    ],
  ],
  [
    "an interval of unknown level beside the sd",
    [
      ["Channel", "ROI", "SD", "Low", "High"],
      ...normal.map((row) => [...row, Number(row[1]) - 0.4, Number(row[1]) + 0.4]),
    ],
  ],
  [
    "statistics down the side",
    [
      [null, "TV", "Search"],
      ["mean", 2.6, 1.44],
      ["std", 0.3, 0.17],
    ],
  ],
  [
    "text figures",
    [
      ["Channel", "ROI", "SD"],
      ["TV", "260%", "0,3"],
      ["Search", "1.44x", "0,17"],
    ],
  ],
])("reads a summary with %s", (_, rows) => {
  expect(figuresOf(rows)).toEqual(cleanNormal);
});

test("reads the ToolPak's whole output", () => {
  const rows = [
    ["SUMMARY OUTPUT"],
    [],
    ["Regression Statistics"],
    ["Multiple R", 0.9],
    ["Standard Error", 12.5],
    ["Observations", 104],
    [],
    ["ANOVA"],
    [null, "df", "SS", "MS", "F"],
    ["Regression", 2, 900, 450, 31],
    ["Total", 103, 1000],
    [],
    [
      null,
      "Coefficients",
      "Standard Error",
      "t Stat",
      "P-value",
      "Lower 95%",
      "Upper 95%",
      "Lower 95.0%",
      "Upper 95.0%",
    ],
    ["Intercept", 9, 1, 9, 0.001, 7, 11, 7, 11],
    ...skewed.map(([name, roi, low, high]) => [
      name,
      roi,
      (Number(high) - Number(low)) / 4,
      8,
      0.001,
      low,
      high,
      low,
      high,
    ]),
    [],
    ["RESIDUAL OUTPUT"],
    [],
    ["Observation", "Predicted Y", "Residuals"],
    [1, 30.5, 0.4],
    [2, 31.5, -0.4],
  ];
  const details = [
    ["Channel", "Spend"],
    ["TV", 5],
    ["Search", 3],
  ];
  expect(figuresOf(rows, { details })).toEqual(
    figuresOf([["Channel", "ROI", "Low", "High"], ...skewed], { level: 0.95, details }),
  );
});

test("the estimate is the mean, and the fit is on the median", () => {
  const [row] = verdictsOf([
    ["channel", "mean", "5%", "25%", "50%", "75%", "95%"],
    ["TV", 1.5, 0.5, 0.8, 1.0001, 1.7, 3.5],
  ]);
  expect(row).toMatchObject({
    ROI: 1.5,
    Low: expect.closeTo(0.5),
    High: expect.closeTo(3.5),
    Probability: expect.closeTo(0.5, 3),
  });
});

test.each([
  ["no sd", ["Search", 1.4, null], /no sd/],
  ["a negative sd", ["Search", 1.4, -0.1], /negative/],
  ["an error", ["Search", NA, 0.2], /#N\/A at row 3/],
  ["text", ["Search", "tbd", "tbd"], /"tbd" at row 3/],
  ["NA", ["Search", "NA", "NA"], /no estimate/],
  ["no name", [null, 1.4, 0.2], /no channel name at row 3/],
])("a row with %s is not assessable, and spoils no other", (_, row, reason) => {
  const rows = [["Channel", "ROI", "SD"], normal[0], row];
  expect(figuresOf(rows)).toEqual([
    cleanNormal[0],
    expect.objectContaining({ Verdict: "not assessable", "Tips on spread": NA }),
  ]);
  expect(verdictsOf(rows)[1].Reading).toMatch(reason);
});

test("a repeated channel is not assessable, and a name with no figures is reported", () => {
  const rows = verdictsOf([["Channel", "ROI", "SD"], ...normal, ["tv", 1.1, 0.3], ["Radio"]]);
  expect(rows.map((row) => row.Verdict)).toEqual(["not assessable", "fragile"]);
  expect(rows[1].Reading).toMatch(/Skipped.*"Radio"/);
});

test.each([
  [
    "estimates alone",
    [["Channel", "ROI"], ...Array.from({ length: 25 }, (_, i) => [`Outlet ${i}`, 2 + i / 9])],
    /no sd or interval/,
  ],
  [
    "an error that belongs to the coefficient",
    [
      ["Channel", "coef", "SE", "ROI"],
      ["TV", 0.3, 0.01, 2.6],
    ],
    /"SE" describes another column/,
  ],
  [
    "several rows with no names",
    [["ROI", "SD"], ...Array.from({ length: 25 }, (_, i) => [2 + i / 9, 0.3 + i / 99])],
    /No column names/,
  ],
  [
    "only a marginal ROI",
    [
      ["Channel", "mroi_mean", "mroi_std"],
      ["TV", 2.6, 0.3],
    ],
    /No (ROI|column is headed ROI)/,
  ],
  [
    "a summary per region",
    [
      ["Channel", "Region", "ROI", "SD"],
      ["TV", "North", 2, 0.3],
      ["TV", "South", 1, 0.3],
    ],
    /"Region"/,
  ],
  [
    "a lopsided pair of quantiles",
    [
      ["Channel", "ROI", "5%", "80%"],
      ["TV", 2, 1, 3],
    ],
    /matching pair/,
  ],
  ["nothing", [[null, null]], /empty/],
])("refuses %s", (_, rows, reason) => {
  expect(() => verdictsOf(rows)).toThrow(reason);
});

test("percentage points and conversions are not taken for ordinary ROIs", () => {
  expect(
    verdictsOf([
      ["Channel", "ROI %", "SD"],
      ["TV", 132, 18],
    ])[0].ROI,
  ).toBe(1.32);
  expect(
    verdictsOf([
      ["Channel", "ROI", "SD"],
      ["TV", 0.02, 0.004],
    ])[0].Reading,
  ).toMatch(/conversions/);
});

test("ArviZ: other parameters are skipped", () => {
  const rows = verdictsOf(arvizTable());
  expect(rows.map((row) => row.Channel)).toEqual(["TV", "Search", "Social", "Online video", "Radio", "Email"]);
});

describe("Meridian", () => {
  test("summary_metrics gives the priors, the spend and the portfolio", () => {
    const rows = verdictsOf(meridianTable());
    expect(rows.map((row) => row.Verdict)).toEqual([
      "resilient",
      "fragile",
      "not supported",
      "fragile",
      "prior-driven",
      "resilient",
      "prior-driven",
    ]);
    expect(rows[4]).toMatchObject({ Spend: 280000, Contraction: expect.closeTo(1 - 0.47 ** 2 / 0.5 ** 2, 2) });
    expect(rows[4].Reading).toMatch(/prior alone already cleared/);
  });

  test("labels that pandas writes only once are filled down", () => {
    const merged = meridianTable().map((row, i) =>
      row.map((cell, c) => (i > 0 && ((c === 0 && i % 8 !== 1) || (c === 1 && i % 2 === 0)) ? null : cell)),
    );
    expect(figuresOf(merged)).toEqual(figuresOf(meridianTable()));
  });

  test("level overrides the usual 90%", () => {
    expect(verdictsOf(meridianTable(), { level: 0.8 })[0].Low).toBeLessThan(verdictsOf(meridianTable())[0].Low - 0.05);
  });

  test.each([
    "2.6 (2.1, 3.3)",
    "2.6 [2.1, 3.3]",
    "2,6 (2,1; 3,3)",
    "2,6 (2,1, 3,3)",
    "2.6 (2.1–3.3)",
    "$2.6 ($2.1, $3.3)",
    "2.6x (2.1x to 3.3x)",
  ])("summary_table's %j", (cell) => {
    const rows = [
      ["channel", "distribution", "roi", "mroi"],
      ["TV", "posterior", cell, "9 (8, 10)"],
    ];
    expect(figuresOf(rows)).toEqual(cleanSkewed(0.9).slice(0, 1));
  });

  test("summary_table's All Channels row is the portfolio, and a rounded prior is asked about", () => {
    const table = (prior) => [
      ["channel", "distribution", "spend", "roi"],
      ["TV", "prior", "$5,000", prior],
      ["TV", "posterior", "$5,000", "2.6 (2.1, 3.3)"],
      ["All Channels", "posterior", "$5,000", "2.5 (2.1, 3.0)"],
    ];
    expect(verdictsOf(table("2 (1, 2)"))[0].Reading).toMatch(/cannot be assessed.*prior.*rounded/);
    expect(verdictsOf(table("1.8 (0.3, 5.4)"))[1]).toMatchObject({ Channel: "Portfolio", ROI: 2.5, Spend: 5000 });
  });

  test("a table of only prior rows is refused", () => {
    expect(() => verdictsOf(meridianTable().filter((row) => row[2] !== "posterior"))).toThrow(/no posterior rows/);
  });
});

describe("Robyn", () => {
  const oneModel = robynTable().slice(0, 8);

  test("without boot_mean, the interval's midpoint stands in, and says what the interval is", () => {
    const rows = verdictsOf(oneModel);
    const [own, low, high] = oneModel[2].slice(5).map(Number);
    const centre = Math.min(own, (low + high) / 2);
    expect(rows[0]).toMatchObject({
      Channel: "TV",
      Spend: 1_800_000,
      ROI: centre,
      Low: expect.closeTo(centre - (1.645 * (high - low)) / 3.92, 3),
    });
    expect(rows[0].Reading).toMatch(/not a posterior/);
    expect(figuresOf(oneModel.map((row) => row.map((cell) => (cell === "NA" ? null : cell))))).toEqual(
      figuresOf(oneModel),
    );
  });

  test("several models are refused by column", () => {
    expect(() => verdictsOf(robynTable())).toThrow(/"solID" takes 3 values/);
  });
});

describe("a cost per acquisition", () => {
  test("a median and its limits invert exactly", () => {
    const [row] = verdictsOf(
      [
        ["Channel", "CPA median", "CPA 5%", "CPA 95%"],
        ["TV", 20, 16, 25],
      ],
      { breakEven: 40 },
    );
    expect(row).toMatchObject({ ROI: 2, Low: expect.closeTo(1.6), High: expect.closeTo(2.5), "Break-even": 1 });
  });

  test("a mean with an sd is not assessable", () => {
    expect(
      verdictsOf(
        [
          ["Channel", "CPA", "SD"],
          ["TV", 20, 3],
        ],
        { breakEven: 40 },
      )[0],
    ).toMatchObject({ Verdict: "not assessable", Reading: expect.stringMatching(/median/) });
  });
});
