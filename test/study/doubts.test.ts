import { seededRandom } from "../../src/numerics/random";
import { attempt, isRefused } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import { NA, verdictsOf } from "../reading/roi/verdicts-of";

const random = seededRandom(5);
const drawsAround = (centre, count = 400) => Array.from({ length: count }, () => centre * (1 + 0.1 * random.normal()));
const wide = (columns: Record<string, unknown[]>) => [
  Object.keys(columns),
  ...Object.values(columns)[0].map((_, i) => Object.values(columns).map((column) => column[i])),
];
const plain = (...extra) => [
  ["Channel", "ROI", "SD", ...extra.map(([header]) => header)],
  ["TV", 2.4, 0.2, ...extra.map(([, tv]) => tv)],
  ["Search", 2.2, 0.2, ...extra.map(([, tv, search = tv]) => search)],
];
const verdicts = (roi, given?) => Object.fromEntries(verdictsOf(roi, given).map((row) => [row.Channel, row.Verdict]));
const BOTH = { TV: "resilient", Search: "resilient" };
const NEITHER = { TV: "not supported", Search: "not supported" };

/** Why the first channel has no verdict, whether its row or the whole table was refused. */
function doubt(roi, given?) {
  const rows = attempt(() => verdictsOf(roi, given));
  if (!isRefused(rows)) return rows[0].Verdict === "not assessable" ? rows[0].Reading : `It is ${rows[0].Verdict}`;
  expect(say(rows.refused, { face: "formula" }).length).toBeLessThanOrEqual(255);
  return say(rows.refused, { face: "formula" });
}

describe("is it an ROI?", () => {
  const spend = [
    ["Channel", "Spend"],
    ["TV", 500],
  ];

  test.each([
    [
      "statsmodels",
      [
        [null, "coef", "std err", "t", "P>|t|", "[0.025", "0.975]"],
        ["holiday", 8, 1, 8, 0.001, 6, 10],
        ["TV", 2.4, 0.2, 12, 0.001, 2, 2.8],
      ],
    ],
    [
      "R's lm",
      [
        [null, "Estimate", "Std. Error", "t value", "Pr(>|t|)", null],
        ["holiday", 8, 1, 8, "<2e-16", "***"],
        ["TV", 2.4, 0.2, 12, "<2e-16", "***"],
      ],
    ],
    [
      "broom",
      [
        ["term", "estimate", "std.error", "statistic", "p.value"],
        ["holiday", 8, 1, 8, 0.001],
        ["TV", 2.4, 0.2, 12, 0.001],
      ],
    ],
    [
      "an intercept",
      [
        [null, "mean", "sd"],
        ["holiday", 8, 1],
        ["Intercept", 9, 1],
        ["TV", 2.4, 0.2],
      ],
    ],
    [
      "a German ToolPak",
      [
        [null, "Koeffizienten", "Standardfehler", "t-Statistik"],
        ["holiday", 8, 1, 8],
        ["TV", 2.4, 0.2, 12],
      ],
    ],
    [
      "brms draws",
      wide({ b_holiday: drawsAround(8), b_Intercept: drawsAround(9), b_TV: drawsAround(2.4), sigma: drawsAround(1) }),
    ],
  ])("coefficients from %s are judged only where they have a spend", (_, table) => {
    expect(doubt(table)).toMatch(/coefficients/);
    expect(verdictsOf(table, { details: spend })).toEqual([
      expect.objectContaining({ Verdict: "resilient", Spend: 500, Reading: expect.stringContaining("holiday") }),
    ]);
  });

  test.each([
    [
      [
        [null, "mean", "sd"],
        ["saturation_beta[TV]", 4, 0.5],
        ["y_sigma", 2, 0.1],
      ],
      /parameters/,
    ],
    [
      [
        [null, "mean", "std", "median", "5.0%", "95.0%", "n_eff", "r_hat"],
        ["coef_media[0]", 4, 0.5, 4, 3.2, 4.8, 900, 1],
      ],
      /parameters/,
    ],
    [wide({ beta_tv: drawsAround(3), adstock_tv: drawsAround(3) }), /parameters/],
    [wide({ "beta.1": drawsAround(3), "beta.2": drawsAround(3) }), /parameters/],
    [wide({ "channel_contribution[TV]": drawsAround(3) }), /contribution/],
    [wide({ "TV contribution": drawsAround(3), "Radio contribution": drawsAround(3) }), /contribution/],
    [wide({ channel: Array(400).fill("TV"), contribution: drawsAround(3) }), /contribution/],
    [
      wide({ channel: Array(400).fill("TV"), variable: Array(400).fill("elasticity"), value: drawsAround(3) }),
      /elasticity/,
    ],
    [
      [
        ["Channel", "contribution_mean", "contribution_sd"],
        ["TV", 9, 1],
      ],
      /contribution/,
    ],
    [
      [
        ["Channel", "Contribution", "SD"],
        ["TV", 9, 1],
      ],
      /Contribution/,
    ],
    [
      [
        ["Channel", "Kennzahl", "mean", "sd"],
        ["TV", "Umsatzbeitrag", 9, 1],
      ],
      /Umsatzbeitrag/,
    ],
    [[["Contribution by channel"], [null, "mean", "sd"], ["TV", 9, 1]], /Contribution/],
    [wide({ TV: drawsAround(147), Radio: drawsAround(23), Sales: drawsAround(14) }), /REGRESSION/],
    [wide({ "TV Kosten": drawsAround(2), Umsatz: drawsAround(9) }), /REGRESSION/],
    [
      wide({ date: drawsAround(1).map((_, i) => 45000 + 7 * i), tv_S: drawsAround(2), revenue: drawsAround(9) }),
      /REGRESSION/,
    ],
    [
      [
        ["channel", "x", "delta_x", "delta_y", "sigma"],
        ["TV", 80, 20, 13, 5],
      ],
      /lift tests.*TESTS/,
    ],
    [
      [
        ["channel", "liftStartDate", "liftAbs", "spend", "confidence", "metric"],
        ["TV", 45300, 600, 200, 0.9, "revenue"],
      ],
      /lift tests.*TESTS/,
    ],
    [
      [
        ["Channel", "Test ROI", "Test SE"],
        ["TV", 2, 0.2],
      ],
      /lift tests.*TESTS/,
    ],
    [
      [
        ["Channel", "Spend", "Incremental revenue", "SE"],
        ["TV", 100, 210, 30],
      ],
      /lift tests.*TESTS/,
    ],
    [
      [
        ["channel", "current_spend", "optimized_spend", "optimized_roi"],
        ["TV", 5, 6, 2.2],
      ],
      /plan.*PLAN/,
    ],
    [
      [
        [null, "solID", "channels", "initSpendUnit", "optmSpendUnit", "optmRoiUnit"],
        ["TV", "1_2_3", "TV", 5, 6, 2.2],
      ],
      /plan.*PLAN/,
    ],
    [
      [
        ["Channel", "Spend", "Margin"],
        ["TV", 5, 0.3],
      ],
      /details/,
    ],
  ])("something else is named as that: %#", (table, cause) => {
    expect(doubt(table)).toMatch(cause);
  });

  test.each([
    ["a t value beside an ROI", plain(["t", 12], ["p-value", 0.001])],
    [
      "revenue and clicks",
      plain(
        ["Revenue", 90000],
        ["Clicks", 4000],
        ["Cost per click", 0.4],
        ["Target audience", "Adults"],
        ["Target GRPs", 900],
      ),
    ],
    ["revenue before the sd", plain().map(([name, roi, sd], i) => [name, roi, i ? 90000 * i : "Revenue", sd])],
    ["a platform's own ROAS", plain(["Platform ROAS", 9])],
    [
      "a probability of breaking even",
      plain(["Probability above break-even", 0.99], ["Margin of error", 0.4], ["Change", 0.1]),
    ],
    ["a cost beside an ROI", plain(["CPA", 0.4])],
    [
      "a metric that says ROAS",
      [
        ["Channel", "Metric", "mean", "sd"],
        ["TV", "ROAS", 2.4, 0.2],
        ["Search", "ROAS", 2.2, 0.2],
      ],
    ],
    [
      "several metrics",
      [
        ["Channel", "Metric", "mean", "sd"],
        ["TV", "contribution", 0.2, 0.1],
        ["TV", "roi", 2.4, 0.2],
        ["Search", "roi", 2.2, 0.2],
      ],
    ],
    [
      "statistics down a column",
      [
        ["Channel", "Metric", "Value"],
        ["TV", "ROI", 2.4],
        ["TV", "SD", 0.2],
        ["Search", "ROI", 2.2],
        ["Search", "SD", 0.2],
      ],
    ],
    [
      "parameters beside ROIs",
      [
        [null, "mean", "sd"],
        ["intercept", 9, 1],
        ["roi_m[TV]", 2.4, 0.2],
        ["roi_rf[Search]", 2.2, 0.2],
        ["beta_m[TV]", 9, 1],
      ],
    ],
    [
      "a title with a percentage in it",
      [["Q3 2024, 90% credible intervals, 12% up on last year. ROI before margin."], ...plain()],
    ],
    ["a baseline", [...plain(), ["Baseline", 9, 1]]],
  ])("%s casts no doubt", (_, table) => {
    expect(verdicts(table)).toEqual(BOTH);
  });

  test.each([
    "Alpha",
    "Sales promotion",
    "Direct sales",
    "retention",
    "Search [Brand]",
    "Target",
    "tv_spend",
    "Upper funnel",
    "All 4",
    "Q1 push",
    "GM Radio",
    "Meta",
    "Total Sports",
  ])("%s may be a channel", (name) => {
    const expected = { [name]: "resilient", Search: "resilient" };
    expect(
      verdicts([
        [null, "mean", "sd"],
        [name, 2.4, 0.2],
        ["Search", 2.2, 0.2],
      ]),
    ).toEqual(expected);
    expect(verdicts(wide({ [name]: drawsAround(2.4), Search: drawsAround(2.2) }))).toEqual(expected);
  });
});

describe("units and costs", () => {
  const points = [
    ["TV", 240, 20],
    ["Search", 15, 2],
  ];

  test.each([
    [[["Channel", "ROI (%)", "SD"], ...points]],
    [[["Channel", "roi_pct", "roi_sd"], ...points]],
    [[["Kanal", "ROI in Prozent", "SD"], ...points]],
    [[["Channel", "ROI", "SD"], [null, "%", "%"], ...points]],
    [[["All figures in percent"], ["Channel", "ROI", "SD"], ...points]],
    [
      [
        ["Channel", "ROI %", "SD"],
        ["TV", "240%", "20%"],
        ["Search", "15%", "2%"],
      ],
    ],
    [
      [
        ["Channel", "ROI (%)"],
        ["TV", "240 ± 20"],
        ["Search", "15 ± 2"],
      ],
    ],
    [wide({ "TV (%)": drawsAround(240), "Search (%)": drawsAround(15) })],
  ])("percentage points are read as such: %#", (table) => {
    expect(verdictsOf(table).map((row) => [row.Channel, row.ROI])).toEqual([
      ["TV", expect.closeTo(2.4, 1)],
      ["Search", expect.closeTo(0.15, 2)],
    ]);
  });

  test("small figures under a percent header may be formatted ratios", () => {
    expect(
      doubt([
        ["Channel", "ROI (%)", "SD"],
        ["TV", 2.4, 0.2],
      ]),
    ).toMatch(/percent.*ROI \(x\)/);
  });

  test("figures far above the break-even are in doubt until something settles them", () => {
    const large = (header, roi) => [
      ["Channel", header, "SD"],
      ["TV", roi, 5],
    ];
    expect(doubt(large("ROI", 85))).toMatch(/units/);
    expect(doubt([...plain(), ["Radio", 400, 9]])).toMatch(/units.*Radio/);
    expect([
      verdicts(large("ROI (x)", 85)),
      verdicts(large("ROI", "85x")),
      verdicts(large("ROI", 85), { breakEven: 30 }),
      verdicts(large("ROI", 85), { breakEven: "any" }),
    ]).toEqual(Array(4).fill({ TV: "resilient" }));
    expect(verdicts([...plain(), ["Email", 38, 4]]).Email).toBe("resilient");
  });

  test.each(["Target CPA", "Max CPO", "Cost per signup", "Kosten pro Bestellung"])(
    "beside %s, unlabelled figures may be costs",
    (header) => {
      const table = [
        ["Channel", "Mean", "Low", "High"],
        ["TV", 15, 14, 16],
      ];
      expect(doubt(table.map((row, i) => [...row, i ? 10 : header]))).toMatch(/costs/);
      if (/CP/.test(header))
        expect(
          doubt(table, {
            details: [
              ["Channel", header],
              ["TV", 10],
            ],
          }),
        ).toMatch(/costs/);
    },
  );

  test("small ROIs beside a cost count conversions", () => {
    const table = [
      ["Channel", "ROI", "SD", "CPA"],
      ["TV", 0.03, 0.002, 33],
    ];
    expect(doubt(table)).toMatch(/target/);
    expect(verdictsOf(table, { breakEven: 75 })[0]).toMatchObject({ ROI: 2.25, Verdict: "resilient" });
    expect(verdictsOf(table, { breakEven: 1 / 75 })[0]).toMatchObject({ ROI: 0.03, Verdict: "resilient" });
  });

  test("a column that is mostly Inf spoils only itself", () => {
    const table = wide({
      "CPA TV": drawsAround(20).map((cost, i) => (i % 9 ? "Inf" : cost)),
      "CPA Radio": drawsAround(20),
    });
    expect(Object.values(verdicts(table, { breakEven: 15 }))).toEqual(["not assessable", "not supported"]);
  });

  test("points that mark thousands anywhere mark them everywhere", () => {
    expect(verdictsOf(plain(["Spend", "100.000", "200.000"], ["Revenue", "1.050.000"]))[0].Spend).toBe(100_000);
    expect(doubt(plain(["Spend", 950, "1.050.000"]))).toMatch(/point was probably lost/);
  });
});

describe("sampling", () => {
  test.each([
    ["r_hat", 1.2],
    ["Rhat", "1,06"],
    ["R-hat", "inf"],
    ["R̂", 1.3],
    ["PSRF", 2],
    ["roi_rhat", 2],
    ["Eff. sample size", 30],
    ["ess_tail", 60],
    ["Bulk_ESS", 99],
    ["n_eff", 12],
    ["N_Eff", 12],
    ["Effective sample size", 40],
  ])("%s of %s", (header, bad) => {
    const table = plain([header, bad, /ess|eff/i.test(header) ? 900 : 1.01]);
    expect(verdicts(table)).toEqual({ TV: "not assessable", Search: "resilient" });
    expect(doubt(table)).toMatch(/converge/);
  });

  test("a rate of effective draws, or a missing R-hat, is no failure", () => {
    expect(verdicts(plain(["N_Eff/s", 12], ["r_hat", "NaN", null]))).toEqual(BOTH);
  });

  const chain = drawsAround(1).map((_, i) => Math.floor(i / 100));
  const apart = drawsAround(2.4).map((draw, i) => draw + chain[i]);

  test("chains that disagree are found in wide draws, and in long draws in any order", () => {
    const good = drawsAround(2.2);
    const expected = { TV: "not assessable", Search: "resilient" };
    expect(verdicts(wide({ ".chain": chain, TV: apart, Search: good }))).toEqual(expected);
    const rows = chain.flatMap((id, i) => [
      [id, i % 100, "TV", apart[i]],
      [id, i % 100, "Search", good[i]],
    ]);
    expect(
      verdicts([["chain", "draw", "channel", "roi"], ...rows.sort((a, b) => Number(a[3]) - Number(b[3]))]),
    ).toEqual(expected);
  });

  test("draws with no chain column may be sorted quantiles", () => {
    expect(verdicts(wide({ TV: apart.toSorted((a, b) => a - b) }))).toEqual({ TV: "resilient" });
  });

  test.each([
    ["divergent__", 1, 0],
    ["diverging", true, false],
    ["diverging", "True", "False"],
  ])("over 5%% of %s", (header, yes, no) => {
    const table = (every) => wide({ [header]: chain.map((_, i) => (i % every ? no : yes)), TV: drawsAround(2.4) });
    expect(doubt(table(10))).toMatch(/10% of the draws are divergent/);
    expect(verdicts(table(50))).toEqual({ TV: "resilient" });
  });
});

describe("break-evens and details", () => {
  test.each([
    ["Net margin", 0.3],
    ["GM%", 30],
    ["GM %", "30%"],
    ["Marge brute", 0.3],
    ["Bruttomarge", 0.3],
    ["Gross profit %", 0.3],
    ["contribution_margin_pct", 30],
    ["CM2", 0.3],
    ["Min ROAS", 3],
    ["Hurdle", 3],
    ["Hurdle rate", 3],
    ["Target iROAS", 3],
    ["Required ROI", 3],
    ["Break even ROAS (x)", 3],
    ["ROAS goal", 3],
    ["Ziel-ROAS", 3],
    ["Client ROAS target", 3],
    ["B/E ROAS", 3],
    ["tROAS", 3],
    ["Target ROI (%)", 300],
  ])("%s of %s is used", (header, value) => {
    expect(verdicts(plain([header, value]))).toEqual(NEITHER);
    expect(verdicts(plain(), { details: plain([header, value]).map(([name, , , cell]) => [name, cell]) })).toEqual(
      NEITHER,
    );
  });

  test.each([
    ["Hurdle rate", 0.15],
    ["COGS %", 0.7],
    ["Markup", 0.5],
    ["Margin", 35],
  ])("%s of %s is asked about", (header, value) => {
    expect(doubt(plain([header, value]))).toContain(header);
  });

  test("a margin in a column of comments is asked about", () => {
    expect(doubt(plain(["Comment", "margin is 30% here"]))).toContain("margin is 30% here");
  });

  test.each([
    ["a title with its figure", [["Gross margin:", 0.3], ...plain()]],
    ["a sentence", [["Q3 2024 results at 90% confidence, assuming a 30% gross margin"], ...plain()]],
    ["a comment", [["# margin = 0.3"], ...plain()]],
    ["a target in a title", [["Currency", "EUR", "Target ROAS", 3], ...plain()]],
    ["a note", [...plain(), [], ["Note: break-even ROAS is 3.3"]]],
    ["a last row", [...plain(), ["Gross margin", 0.3]]],
    ["a table of assumptions", [...plain(), [], ["Assumption", "Value"], ["Margin", "30%"], ["Weeks", 52]]],
    ["a table below", [...plain(), [], ["Channel", "Margin"], ["Search", 0.3], ["TV", 0.3]]],
    ["a table above", [["Channel", "Margin"], ["Search", 0.3], ["TV", 0.3], [], ...plain()]],
    ["a table beside", plain().map((row, i) => [...row, null, ["Channel", "Search", "TV"][i], i ? 0.3 : "Margin"])],
    ["a label beside the header", plain().map((row, i) => (i === 0 ? [...row, null, "Margin", 0.3] : row))],
    [
      "a box of assumptions beside",
      plain().map((row, i) => [...row, null, ["Assumptions", "Weeks", "Gross margin"][i], [null, 52, 0.3][i]]),
    ],
    ["a title over draws", [["Margin", 0.3], ...wide({ TV: drawsAround(2.4), Search: drawsAround(2.2) })]],
    [
      "a table under draws",
      [
        ...wide({ TV: drawsAround(2.4), Search: drawsAround(2.2) }),
        [],
        ["Channel", "Margin"],
        ["Search", 0.3],
        ["TV", 0.3],
      ],
    ],
  ])("a margin in %s is used", (_, table) => {
    expect(verdicts(table)).toEqual(NEITHER);
  });

  test.each([
    [[["Margins: TV 30%, Search 50%"]]],
    [[["ROI is net of a 30% margin"]]],
    [[["Hurdle rate 15%"]]],
    [
      [
        ["Margin", "Currency"],
        [0.3, "EUR"],
      ],
    ],
  ])("the title %j is asked about, and a break-even answers it", (titles) => {
    expect(doubt([...titles, ...plain()])).toMatch(/may set a margin/);
    expect(verdicts([...titles, ...plain()], { breakEven: 1 })).toEqual(BOTH);
  });

  test("a channel that alone lacks a margin waits for one, or for a break-even", () => {
    const table = plain(["Margin", null, 0.9]);
    expect(doubt(table)).toMatch(/margin/);
    expect(verdicts(table, { breakEven: 1.1 }).TV).toBe("resilient");
  });

  test("an unmatched name holds back the channels that it could belong to", () => {
    const roi = [...plain(), ["Paid Social", 2.4, 0.2], ["Radio", 2.4, 0.2]];
    const withheld = (...rows) =>
      Object.entries(
        verdicts(roi, { details: [["Channel", "Benchmark bias", "Spend"], ["TV", 0.1], ...rows] }),
      ).flatMap(([name, verdict]) => (verdict === "not assessable" ? [name] : []));
    expect(withheld(["Social", 0.6])).toEqual(["Paid Social"]);
    expect(withheld(["Search", 0.1], ["Serach", NA], ["Radio", 0.1], ["Paid Social", 0.1])).toEqual(["Search"]);
    expect(withheld(["Facebook", 0.6])).toEqual(["Search", "Paid Social", "Radio"]);
    expect(withheld(["Facebook", null, 500])).toEqual([]);
  });

  test("fractions under an unknown header in the details are asked about, and a margin in the total row is used", () => {
    const details = (header, tv, total?) => ({
      details: [
        ["Channel", "Spend", header],
        ["TV", 5, tv],
        ["Search", 4, tv],
        ["Total", 9, total],
      ],
    });
    expect(doubt(plain(), details("Marża", 0.3))).toContain("Marża");
    expect(verdicts(plain(), details("Share of voice", 0.3))).toMatchObject(BOTH);
    expect(verdicts(plain(), details("Margin", null, 0.3))).toMatchObject(NEITHER);
  });

  test("a row of units may say that figures are costs", () => {
    expect(
      doubt([
        ["Channel", "Mean", "Low", "High"],
        [null, "$ per order", "$ per order"],
        ["TV", 15, 14, 16],
      ]),
    ).toMatch(/costs/);
  });

  test("lift tests are not taken for details", () => {
    expect(
      doubt(plain(), {
        details: [
          ["Channel", "Spend", "Test ROI", "Test SE"],
          ["TV", 5, 0.2, 0.1],
        ],
      }),
    ).toMatch(/lift tests/);
  });

  const header = ["Channel", "ROI", "SD", "Spend"];
  const [tv, search, social] = [
    ["TV", 0.4, 0.05, 1800],
    ["Search", 3.2, 0.1, 200],
    ["Social", 2.8, 0.1, 200],
  ];

  test.each([
    ["Digital Total", [header, tv, search, social, ["Digital Total", 3, 0.1, 400]]],
    ["Total digital", [header, ["Total digital", 3, 0.1, 400], search, social, tv]],
    ["a pivot table's heading", [header, ["Digital", 3, 0.1, 400], search, social, tv]],
    [
      "a block in another order",
      [header, search, social, [], ["Channel", "Spend", "SD", "ROI"], ["TV", 1800, 0.05, 0.4]],
    ],
    ["a block under other words", [header, search, social, ["Offline", "ROAS", "SE", "Cost"], tv]],
    ["a block beside", [[...header, null, ...header], [...search, null, ...tv], social]],
  ])("%s leaves the portfolio as it is", (_, table) => {
    expect(verdictsOf(table).at(-1)).toMatchObject({
      Channel: "Portfolio",
      Spend: 2200,
      ROI: expect.closeTo(1920 / 2200, 9),
    });
  });

  test.each([
    [["Medium", "Rendite", "Streuung", "Etat"]],
    [["Channel", "CPA", "SD", "Spend"]],
    [["Channel", "ROI", null, "Spend"]],
  ])("a block under %j is refused", (second) => {
    expect(doubt([header, search, social, [], second, tv.map((cell, i) => second[i] && cell)])).toMatch(/second table/);
  });

  test("a subtotal under a column of groups is skipped, and one that does not add up is asked about", () => {
    const grouped = [header, tv, search, social, ["Digital Total", 3, 0.1, 400]].map((row, i) => [
      ["Group", "Offline"][i] ?? "Online",
      ...row,
    ]);
    expect(verdictsOf(grouped).at(-1)).toMatchObject({ Channel: "Portfolio", Spend: 2200 });
    expect(doubt([header, ["Digital Total", 3, 0.1, 410], search, social, tv])).toMatch(/subtotal/);
  });

  test("a regression's doubt, or its reason for having no estimate, is the reason", () => {
    const regression = (...row) => [
      ["Channel", "ROI", "SE", "OLS SE", "Notes", "Doubt"],
      ["TV", ...row],
    ];
    expect(doubt(regression(2.4, 0.2, 0.2, "", "Its spend follows sales."))).toContain("Its spend follows sales.");
    expect(doubt(regression(NA, NA, NA, "Its spend never varies.", ""))).toContain("Its spend never varies.");
  });
});

describe("intervals", () => {
  const low = (headers, cells, titles = []) =>
    verdictsOf([...titles, ["Channel", ...headers], ["TV", ...cells]])[0].Low;

  test.each([
    [["ROAS ± SE"], ["2.4 ± 0.365"]],
    [["ROI (SE)"], ["2.4 (0.365)"]],
    [
      ["ROI", "±"],
      [2.4, 0.365],
    ],
    [["ROI ± 90% CI"], ["2,4 +/- 0,6"]],
    [["ROI [90% CI]"], ["2.40 [1.80, 3.00]"]],
    [
      ["ROI", "90% CI"],
      [2.4, "1.8 – 3.0"],
    ],
    [
      ["ROI", "CI 90%"],
      [2.4, "(1.8; 3.0)"],
    ],
    [
      ["ROI", "CI", "CI_low", "CI_high"],
      [2.4, 0.9, 1.8, 3],
    ],
    [
      ["roi", ".lower", ".upper", ".width"],
      [2.4, 1.8, 3, 0.9],
    ],
  ])("%j over %j", (headers, cells) => {
    expect(low(headers, cells)).toBeCloseTo(1.8, 2);
  });

  test("a title may state the level", () => {
    expect(low(["ROI", "Low", "High"], [2.4, 1.8, 3], [["With 90% credible intervals"]])).toBeCloseTo(1.8, 6);
  });

  test.each([
    [0.05, "Low", "High"],
    [4, "Low", "High"],
    [0.05, "2.5%", "97.5%"],
    [0.9, "2.5%", "97.5%"],
  ])("an sd of %d contradicts %s and %s", (sd, ...limits) => {
    expect(
      doubt([
        ["Channel", "ROI", "SD", ...limits],
        ["TV", 2.4, sd, 1.8, 3],
      ]),
    ).toMatch(/cannot both/);
  });
});

describe("Robyn", () => {
  const header = ["rn", "sol_id", "total_spend", "roi_total", "cpa_total", "boot_mean", "ci_low", "ci_up"];
  const row = (roi, mean, up) => ["TV", "1_2_3", 500, roi, roi ? 1 / roi : "Inf", mean, Math.max(0, 2 * mean - up), up];

  test.each([
    [row(2.9, 1.6, 3.56), 1.6, /cluster's 1.60, which is less/],
    [row(2.1, 3, 4.96), 2.1, /this model's 2.10/],
  ])("is centred on the less favourable figure, with the cluster's sd", (cells, centre, which) => {
    expect(verdictsOf([header, cells])[0]).toMatchObject({
      ROI: centre,
      Low: expect.closeTo(centre - 1.645, 3),
      Reading: expect.stringMatching(which),
    });
  });

  test("an ROI of 0 with spend is a real 0", () => {
    expect(verdicts([header, row(0, 0, 0)])).toEqual({ TV: "not supported" });
  });

  test("where boot_mean follows the cost, the dearer figure meets the target", () => {
    const table = [header, row(0.05, 21, 27)];
    expect(doubt(table)).toMatch(/target/);
    expect(verdictsOf(table, { breakEven: 21 + (1.28155 * 6) / 1.96 })[0].Probability).toBeCloseTo(0.9, 3);
  });

  test("a cluster alone is judged on boot_mean, unless the break-even looks like a target cost", () => {
    const table = (mean) => [
      ["rn", "cluster", "boot_mean", "boot_se", "ci_low", "ci_up", "sd"],
      ["TV", 1, mean, 0.05, mean - 0.6, mean + 0.6, 0.3],
    ];
    expect(verdicts(table(2.4))).toEqual({ TV: "resilient" });
    expect(doubt(table(50), { breakEven: 30 })).toMatch(/costs or ROIs/);
  });
});
