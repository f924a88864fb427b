import { DEFAULT_DECISION } from "../../src/bias/decision";
import { contestOf } from "../../src/decisions/beats";
import { judgeChannels } from "../../src/decisions/judge";
import { contestHeadline } from "../../src/reporting/decisions/contest";
import { normalCdf } from "../../src/numerics/distributions";
import { seededRandom } from "../../src/numerics/random";
import { tableOf } from "../../src/reading/cells";
import { type Transfer } from "../../src/study/transfers";
import { analysisOf, studyFrom } from "../analysis/analysis-of";
import { MODEL, byChannel, resultOf, rowsOf, without } from "./worksheet";

const Z = 1.2815515655446004;
const AVERAGES = without(MODEL, "Marginal ROI", "Marginal SD");
const MOVE = [
  ["Channel", "Change"],
  ["Search", -60_000],
  ["Video", 60_000],
];
const planOf = (plan, more = {}) => byChannel("budgetPlan", { roi: MODEL, plan, ...more });

const random = seededRandom(7);
const DRAWS = [
  ["roi[Video]", "roi[Search]", "mroi[Video]", "mroi[Search]"],
  ...Array.from({ length: 500 }, () => {
    const [shared, own] = [0.3 * random.normal(), 0.03 * random.normal()];
    return [3 + shared + own, 2.8 + shared, 1.5 + shared + own, 1.3 + shared];
  }),
];

test("a line that the model lacks is refused only if the plan changes it", () => {
  const withFees = (change) => [...MOVE, ["Agency fees", change]];
  expect(planOf(withFees(0))).toEqual(planOf(MOVE));
  expect(() => planOf(withFees(5000))).toThrow(/"Agency fees", in the plan, is not one/);
});

test("words in place of the first change are named as such, and do not hide the header", () => {
  expect(() => planOf([MOVE[0], ["Search", "stop"], MOVE[2]])).toThrow(/"Change" holds "stop"/);
});

test("a rise far past today's spend carries a caution", () => {
  const rise = (change) => planOf([MOVE[0], ["Video", change]]).Plan.Reading;
  expect(rise(200_001)).toContain("raises Video by over 50%");
  expect(rise(200_000)).not.toContain("by over 50%");
});

describe("transfers", () => {
  const analysis = analysisOf({
    roi: tableOf([...MODEL, ["Cinema", 2, 0.2, 1, 0.1, 5000.6], ["Mail", 2, 0.2, 1, 0.1, null]]),
  });
  const changes = (...transfers: Transfer[]) =>
    analysis
      .varied({ moves: transfers })
      .plan()
      ?.moves.map(({ channel, change }) => [channel, change]);
  const move = { from: "Search", to: "Video", size: 0.2, unit: "share" } as const;

  test("take a share of the giver's spend, or for new money the receiver's, and add up", () => {
    expect(changes(move)).toEqual(MOVE.slice(1));
    expect(
      changes(move, { ...move, from: null, size: 0.1 }, { from: "Print", to: null, size: 1.5e4, unit: "money" }),
    ).toEqual([
      ["Search", -60_000],
      ["Video", 100_000],
      ["Print", -15_000],
    ]);
  });

  test("change nothing while half made, or when they cancel", () => {
    expect(changes({ ...move, to: undefined }, { ...move, size: undefined })).toBeUndefined();
    expect(changes(move, { from: "Video", to: "Search", size: 60_000, unit: "money" })).toBeUndefined();
  });

  test("can take all of a spend but no more, and never read a small amount as a percentage", () => {
    expect(changes({ ...move, from: "Cinema", size: 1 })?.[0]).toEqual(["Cinema", -5000.6]);
    expect(() => changes({ ...move, size: 1.01 })).toThrow(/spends only/);
    expect(changes({ ...move, size: 0.6, unit: "money" })?.[1]).toEqual(["Video", 1]);
    expect(() => changes({ ...move, from: "Mail" })).toThrow(/spend is not known/);
  });
});

describe("a move", () => {
  const [video, search] = [2 / (1 + 0.15 / 3), 0.6 / (1 - 0.76 * 0.2)];
  const gain = 60_000 * (video - search);
  const sd = 60_000 * ((0.2 * video) / 2 + (0.1 * search) / 0.6);

  test("is priced along each channel's curve, with the errors at their worst", () => {
    const rows = rowsOf("budgetPlan", { roi: MODEL, plan: MOVE });
    expect(rows.map((row) => row.Channel)).toEqual(["Video", "Search", "Plan"]);
    expect(rows[0]).toMatchObject({ Return: expect.closeTo(video, 10), Gain: expect.closeTo(60_000 * (video - 1), 6) });
    expect(rows[2]).toMatchObject({
      Change: 0,
      Gain: expect.closeTo(gain, 6),
      Low: expect.closeTo(gain - 1.6448536 * sd, 2),
      Probability: expect.closeTo(normalCdf(gain / sd), 10),
      "Tips on direction": expect.closeTo((gain - Z * Math.hypot(sd, 0.05 * 60_000 * video)) / (60_000 * video), 10),
      Verdict: "resilient",
      Reading: expect.stringMatching(/gains about 71,800.*no sound check.*Draws from one model/),
    });
  });

  test.each([
    [
      "percent as Excel holds it",
      [
        ["Channel", "Change %"],
        ["Video", 0.15],
        ["Search", -0.2],
      ],
    ],
    [
      "percentage points",
      [
        ["Channel", "Change (%)"],
        ["Video", 15],
        ["Search", -20],
      ],
    ],
    [
      "percent as text",
      [
        ["Channel", "Change"],
        ["Video", "+15%"],
        ["Search", "-20%"],
      ],
    ],
    ["a change left empty, and a total", [...MOVE, ["Radio", null], ["Total", 0]]],
    [
      "two budgets",
      [
        ["Channel", "Current budget", "New budget", "Change %"],
        ["Video", "400,000", "460,000", 15],
        ["Search", "300,000", "240,000", -20],
        ["Total", "700,000", "700,000", 0],
      ],
    ],
    [
      "a plain Spend beside the plan",
      [
        ["optimized_spend", "spend", "channel"],
        [460_000, 400_000, "video"],
        [240_000, 300_000, "search"],
      ],
    ],
    [
      "only the planned spend",
      [
        ["Channel", "Planned spend"],
        ["Video", 460_000],
        ["Search", 240_000],
      ],
    ],
  ])("may be given as %s", (_, plan) => {
    expect(planOf(plan).Plan.Gain).toBeCloseTo(gain, 6);
  });

  test("is overturned by the benchmark of the channel that receives money, and not by the other's", () => {
    const details = (channel) => [
      ["Channel", "Benchmark bias"],
      [channel, 0.6],
    ];
    expect(planOf(MOVE, { details: details("Video") }).Plan).toMatchObject({
      Verdict: "overturned",
      "Benchmark bias": 0.6,
    });
    expect(planOf(MOVE, { details: details("Search") }).Plan).toMatchObject({
      Verdict: "resilient",
      "Benchmark bias": "",
    });
  });

  test("fails once a test finds the channel that it cuts far better than the model", () => {
    const tests = [
      ["Channel", "Test ROI", "Test SE", "Kind"],
      ["Search", 2.4, 0.2, "marginal"],
    ];
    expect(planOf(MOVE, { tests }).Plan.Gain).toBeLessThan(0);
  });
});

test("Robyn's outcomes price a move, and its totals and its unbounded plan are passed over", () => {
  const plan = [
    [
      null,
      "solID",
      "channels",
      "initSpendUnit",
      "initSpendUnitTotal",
      "initResponseUnit",
      "optmSpendUnit",
      "optmSpendUnitUnbound",
      "optmResponseUnit",
      "optmResponseUnitUnbound",
    ],
    [1, "1_1_1", "Video", 4000, 7000, 12_000, 5000, 7000, 13_800, 17_000],
    [2, "1_1_1", "Search", 3000, 7000, 7500, 2000, 0, 6700, 0],
  ];
  const { Video, Search, Plan } = planOf(plan, { roi: AVERAGES });
  expect([Video.Return, Search.Return, Plan.Gain]).toEqual([1.8, 0.8, expect.closeTo(1000, 8)]);
  const tests = [
    ["Channel", "Test ROI", "Test SE", "Kind"],
    ["Video", 0.4, 0.1, "marginal"],
  ];
  expect(planOf(plan, { roi: AVERAGES, tests }).Video.Return).toBeCloseTo(0.4 / (1 + (1 - 0.4 / 3) / 4), 10);
});

test("a cost model's plan is in conversions, each worth the target cost", () => {
  const roi = [
    ["Channel", "CPA median", "CPA 5%", "CPA 95%"],
    ["Video", 25, 22, 29],
  ];
  const plan = [
    ["Channel", "Current spend", "Planned spend", "Current conversions", "Planned conversions"],
    ["Video", 10_000, 11_000, 400, 430],
  ];
  expect(planOf(plan, { roi, breakEven: 50 }).Video).toMatchObject({ Return: 1.5, Gain: 500 });
});

test("draws from one model are subtracted row by row", () => {
  const { Plan } = planOf(
    [
      ["Channel", "Current spend", "Change"],
      ["Video", 100_000, 1000],
      ["Search", 100_000, -1000],
    ],
    { roi: DRAWS },
  );
  expect(Plan).toMatchObject({ Probability: 1, Verdict: "fragile" });
  expect(Plan.High - Plan.Low).toBeLessThan(120);
});

test("a plan that only cuts has no tipping point", () => {
  expect(
    planOf([
      ["Channel", "Change"],
      ["Print", -100_000],
    ]).Plan,
  ).toMatchObject({ Gain: expect.closeTo(50_000, 6), Verdict: "resilient", "Tips on direction": "" });
  expect(
    planOf([
      ["Channel", "Change"],
      ["Video", -10_000],
    ]).Plan,
  ).toMatchObject({ Verdict: "not supported", Reading: expect.stringContaining("loses about") });
});

test.each([
  ["average ROI alone", { roi: AVERAGES }, /no marginal ROI/],
  ["any effect", { breakEven: "any" }, /no worth in money/],
])("a plan is not assessable on %s", (_, more, reason) => {
  expect(planOf(MOVE, more).Plan).toMatchObject({ Verdict: "not assessable", Reading: expect.stringMatching(reason) });
});

test.each([
  ["a channel that the model lacks", [...MOVE, ["Cinema", 5]], /"Cinema", in the plan/],
  ["a change of NaN", [...MOVE, ["Radio", "NaN"]], /"NaN"/],
  ["a channel twice", [...MOVE, ["video", 5]], /twice/],
  [
    "a cut beyond the budget",
    [
      ["Channel", "Change"],
      ["Print", -100_001],
    ],
    /cuts "Print" by 100,001/,
  ],
  [
    "no change",
    [
      ["Channel", "Current spend", "Planned spend"],
      ["Print", 5, 5],
    ],
    /changes no channel/,
  ],
  [
    "no column of changes",
    [
      ["Channel", "Spend"],
      ["Print", 5],
    ],
    /Give Channel and Change/,
  ],
  [
    "two plans",
    [
      ["Channel", "Current", "Plan A", "Plan B"],
      ["Print", 5, 6, 7],
    ],
    /one plan at a time/,
  ],
  [
    "a percentage that could be either",
    [
      ["Channel", "Change %"],
      ["Video", 1.5],
    ],
    /1.5% or 150%/,
  ],
  [
    "another period",
    [
      ["Channel", "Planned spend"],
      ["Video", 100_000],
    ],
    /another period/,
  ],
  [
    "a change that its spends contradict",
    [
      ["Channel", "Current", "Planned", "Change"],
      ["Video", 1000, 1500, -500],
    ],
    /Correct one/,
  ],
  [
    "outcomes in thousands",
    [
      ["Channel", "Current spend", "Planned spend", "Current revenue", "Planned revenue"],
      ["Video", 400_000, 300_000, 1200, 1000],
    ],
    /units differ/,
  ],
])("%s is refused", (_, plan, reason) => {
  expect(() => planOf(plan)).toThrow(reason);
});

describe("BEATS", () => {
  const beats = (more) =>
    Object.fromEntries(resultOf("beats", { roi: MODEL, first: "Video", second: "radio", ...more }));

  test("sets each ROI against its own break-even", () => {
    expect(beats({})).toMatchObject({
      Probability: expect.closeTo(normalCdf(1.8 / 0.7), 10),
      "Tips on direction": expect.closeTo((1.8 - Z * Math.hypot(0.7, 0.15)) / 3, 10),
    });
    const details = [
      ["Channel", "Margin"],
      ["Video", 0.2],
      ["Search", 0.5],
      ["Radio", 0.5],
      ["Print", 0.5],
    ];
    expect(beats({ details })).toMatchObject({
      Probability: expect.closeTo(0.5, 10),
      "Tips on direction": 0,
      Reading: expect.stringContaining("cannot tell"),
    });
  });

  test("a first ROI of 0 that leads cannot be overstated, and its figure says so as its sentence does", () => {
    const roi = [
      ["Channel", "ROI", "SD"],
      ["Video", 0, 0.1],
      ["Radio", -2, 0.1],
    ];
    expect(beats({ roi })).toMatchObject({ "Tips on direction": 1, Reading: expect.stringContaining("however far") });
  });

  test("never calls a lead safe that a check, a test or a prior undoes", () => {
    const answer = (details, tests?) => {
      const tables = {
        roi: tableOf(MODEL),
        details: [tableOf([["Channel", "Benchmark bias", "Prior mean", "Prior sd"], details])],
        tests: tests && [tableOf(tests)],
      };
      const [video, , , print] = judgeChannels(studyFrom(tables), DEFAULT_DECISION);
      return contestHeadline(contestOf(video, print, DEFAULT_DECISION), DEFAULT_DECISION);
    };
    const checked = ["Video", 0.1, 2, 2];
    expect(answer(checked)).toBe("Yes");
    expect(answer(["Video", null, 2, 2])).toBe("Yes, if the model is right");
    expect(answer(["Video", 0.7, 2, 2])).toBe("Only in the model");
    expect(answer(["Video", 0.1, 3, 0.31])).toBe("Only in the model");
    expect(
      answer(checked, [
        ["Channel", "Test ROI", "Test SE"],
        ["Print", 2.9, 0.2],
      ]),
    ).toBe("Only in the model");
  });

  test("is sharper on joint draws than their summaries could be", () => {
    expect(beats({ roi: DRAWS, second: "Search" }).Probability).toBe(1);
  });

  test.each([
    [{ second: "Cinema" }, /"Cinema" is not one of the model's channels/],
    [{ second: "VIDEO" }, /two different/],
    [{ second: null }, /second is empty/],
  ])("refuses %j", (more, reason) => {
    expect(() => beats(more)).toThrow(reason);
  });
});
