import fc from "fast-check";
import { actions, allocate, plan } from "../../src/index";

const HEADER = ["Channel", "ROI", "SD", "Marginal ROI", "Marginal SD", "Spend"];
const MODEL = [
  HEADER,
  ["TV", 3.4, 0.3, 2.2, 0.2, 500_000],
  ["Search", 2.6, 0.25, 0.7, 0.1, 300_000],
  ["Social", 1.3, 0.4, 0.9, 0.3, 200_000],
  ["Print", 0.6, 0.1, 0.4, 0.08, 100_000],
];
const changes = (options, model = MODEL) => allocate(model, options).map(({ change }) => Math.round(change) + 0);
const whole = (options, model = MODEL) => allocate(model, options).at(-1);
const ranges = (...rows) => [["Channel", "Min spend", "Max spend"], ...rows];
const without = (...headers) => MODEL.map((row) => row.filter((_, i) => !headers.includes(HEADER[i])));
function refusalOf(options, model = MODEL) {
  try {
    allocate(model, options);
  } catch (error) {
    expect(error.message.length).toBeLessThanOrEqual(255);
    return error.code;
  }
}

describe("the best plan that survives", () => {
  test("with a free total, cuts until the next unit pays, and raises only what has been checked", () => {
    const search = 300_000 * ((Math.sqrt(0.7) - 1) / (1 - 0.7 / 2.6));
    expect(changes({}).slice(0, 4)).toEqual([0, Math.round(search), 0, -30_000]);
    expect(changes({ benchmark: { TV: 0.2 } })[0]).toBe(150_000);
    expect(actions(MODEL).map(({ change }) => Math.round(change))).toEqual(changes({}).slice(0, 4));
  });

  test("leaves the channels that stop short of a limit worth the same", () => {
    const [, search, social] = allocate(MODEL, { total: "same" });
    const worth = (roi, marginal, { change, spend }) => marginal / (1 + ((1 - marginal / roi) * change) / spend) ** 2;
    expect(worth(2.6, 0.7, search)).toBeCloseTo(worth(1.3, 0.9, social), 9);
  });

  test.each([990_000, "990k", "$990,000", "90%", "-10%", 0.9, -0.1])("reads a total of %s", (total) =>
    expect(whole({ total }).plannedSpend).toBeCloseTo(990_000, 4),
  );

  test("changes nothing where no plan survives, and names the test that would free one", () => {
    const options = { total: "same", benchmark: { TV: 0.75 } };
    expect(changes(options)).toEqual([0, 0, 0, 0, 0]);
    expect(whole(options)).toMatchObject({ verdict: null, gain: 0, reading: expect.stringContaining("test of TV") });
  });

  test("meets another total all the same, with its real verdict", () => {
    expect(whole({ total: "70%" })).toMatchObject({ plannedSpend: 770_000, verdict: "not supported" });
  });

  test("raises by over half only where the total needs it", () => {
    expect(changes({ total: "120%", limit: 2 })[0]).toBe(250_000);
    expect(whole({ total: "170%", limit: 2 }).change).toBeCloseTo(770_000, 4);
  });

  test("leaves a channel alone that is locked, prior-driven or not assessable", () => {
    const prior = [
      ["Channel", "ROI", "SD"],
      ["Print", 0.6, 0.105],
    ];
    const broken = MODEL.map((row) => (row[0] === "Social" ? ["Social", 1.3, -1, 0.9, 0.3, 200_000] : row));
    expect(changes({ total: "same", lock: "search" })).toEqual([90_000, 0, -60_000, -30_000, 0]);
    expect(changes({ total: "same", prior })[3]).toBe(0);
    expect(changes({ total: "same" }, broken)).toEqual([120_000, -90_000, 0, -30_000, 0]);
  });

  test("only cuts where there is no marginal ROI, and shares no cut that one channel can bear", () => {
    const averages = without("Marginal ROI", "Marginal SD");
    expect(changes({ total: "-5%" }, averages)).toEqual([0, 0, -25_000, -30_000, -55_000]);
    expect(refusalOf({ total: "105%" }, averages)).toBe("totalBeyondLimits");
  });

  test("gives a cost model the plan of the ROIs that it stands for", () => {
    const costs = [
      ["Channel", "CPA", "Lower 90%", "Upper 90%", "Marginal CPA", "Spend"],
      ["TV", 10, 9, 11, 13, 500_000],
      ["Print", 50, 45, 56, 80, 100_000],
    ];
    expect(changes({ total: "same", targetCost: 30 }, costs)).toEqual([30_000, -30_000, 0]);
  });

  test("works on draws", () => {
    const wobble = (i, step) => 1 + 0.2 * Math.sin(i * step);
    const rows = Array.from({ length: 400 }, (_, i) => [
      3 * wobble(i, 1),
      wobble(i, 2),
      2 * wobble(i, 1),
      0.5 * wobble(i, 2),
    ]);
    const details = [
      ["Channel", "Spend"],
      ["TV", 500_000],
      ["Print", 100_000],
    ];
    const draws = [["roi[TV]", "roi[Print]", "mroi[TV]", "mroi[Print]"], ...rows];
    expect(changes({ total: "same", details }, draws)).toEqual([30_000, -30_000, 0]);
  });
});

describe("limits", () => {
  test("a table's scale applies, and what it leaves out keeps the share", () => {
    const limits = [
      ["Channel", "Minimum budget ($k)", "Cap ($k)", "Notes"],
      ["TV", null, 520, "Contract"],
      ["Search", 290, null, ""],
    ];
    expect(changes({ total: "same", limits })).toEqual([20_000, 0, 10_000, -30_000, 0]);
    expect(changes({ limits })).toEqual([0, -10_000, 0, -30_000, -40_000]);
  });

  test("hold even where today's spend is outside them", () => {
    expect(changes({ limits: ranges(["TV", null, 200_000]) })[0]).toBe(-300_000);
    expect(changes({ total: "same", limits: ranges(["Print", 150_000, null]) })[3]).toBe(50_000);
  });

  test("a plan for another period keeps its own spends", () => {
    const limits = [
      ["Channel", "Current spend", "Planned spend"],
      ["TV", 5000, 5500],
      ["Search", 3000, 2000],
    ];
    expect(changes({ total: "same", limits })).toEqual([500, -500, 0, 0, 0]);
    expect(whole({ total: "same", limits }).spend).toBe(8000);
  });

  test.each([
    ["totalBeyondLimits", { total: "150%" }],
    ["totalBeyondLimits", { total: "same", limits: ranges(["TV", 900_000, null]) }],
    ["totalUnclear", { total: "more" }],
    ["totalUnclear", { total: -5000 }],
    ["limitOutOfRange", { limit: 30 }],
    ["minimumAboveMaximum", { limits: ranges(["TV", 600_000, 550_000]) }],
    ["limitsOtherUnits", { limits: ranges(["TV", 400, 600]) }],
    ["limitsNotInMoney", { limits: ranges(["TV", "80%", "120%"]) }],
    [
      "limitsNotInMoney",
      {
        limits: [
          ["Channel", "Max change"],
          ["TV", 50_000],
        ],
      },
    ],
    ["limitBelowZero", { limits: ranges(["TV", -50_000, 50_000]) }],
    ["channelTwiceInLimits", { limits: ranges(["TV", 400_000, null], ["tv", null, 600_000]) }],
    ["channelNotInModel", { limits: ranges(["Cinema", 400_000, null]) }],
    [
      "wordsLeftOver",
      {
        limits: [
          ["Channel", "Max spend (indexed)"],
          ["TV", 600_000],
        ],
      },
    ],
    [
      "columnUnclear",
      {
        limits: [
          ["Channel", "Max spend", "Fixed"],
          ["TV", 600_000, "yes"],
        ],
      },
    ],
    [
      "limitsWithoutColumns",
      {
        limits: [
          ["Channel", "Spend"],
          ["TV", 600_000],
        ],
      },
    ],
    [
      "limitsOtherSpend",
      {
        limits: [
          ["Channel", "Current spend", "Max spend"],
          ["TV", 125_000, 150_000],
        ],
      },
    ],
    [
      "limitBesidePlan",
      {
        limit: 0.2,
        limits: [
          ["Channel", "Change"],
          ["Print", -5000],
        ],
      },
    ],
    ["choiceFitsNoChannel", { lock: "Cinema" }],
    ["gainNeedsBreakEven", { breakEven: "any" }],
    ["optionUnknown", { totl: "same" }],
  ])("%s is refused for %j", (code, options) => expect(refusalOf(options)).toBe(code));

  test("a spend that is in doubt is asked about, and so are limits in another currency", () => {
    const headed = (header) => [[...HEADER.slice(0, -1), header], ...MODEL.slice(1)];
    expect(refusalOf({}, headed("Zork"))).toBe("mayBeSpend");
    const limits = [
      ["Channel", "Max spend (€)"],
      ["TV", 600_000],
    ];
    expect(refusalOf({ limits }, headed("Spend ($)"))).toBe("twoCurrencies");
  });

  test("a missing spend is refused, and leaves an action without its amount", () => {
    const model = MODEL.map((row) => (row[0] === "Search" ? [...row.slice(0, -1), null] : row));
    expect(refusalOf({ total: "same" }, model)).toBe("allocationNeedsSpend");
    expect(actions(model).map(({ change }) => change)).toEqual([0, null, 0, -30_000]);
  });
});

describe("in any market", () => {
  const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((hundredths) => hundredths / 100);
  const channel = fc.record({
    roi: between(0.3, 4),
    noise: between(0.05, 0.4),
    elasticity: fc.oneof(between(0.2, 1.2), between(0.2, 1), between(-0.2, 0.1)),
    spend: fc.integer({ min: 5000, max: 900_000 }),
    bias: between(0.01, 0.9),
  });
  const markets = fc.record({
    channels: fc.array(channel, { minLength: 2, maxLength: 6 }),
    total: fc.constantFrom(undefined, "same", "92%", "109%"),
    limit: between(0.1, 1.5),
    tested: fc.option(between(0.2, 3)),
  });
  const name = (i) => `Channel ${"ABCDEF"[i]}`;

  test("the limits hold, the total is met, a plan that was not forced survives, and PLAN agrees", () => {
    const seen = new Set();
    for (const { channels, total, limit, tested } of fc.sample(markets, { seed: 21, numRuns: 80 })) {
      const model = [
        [...HEADER, "Benchmark bias"],
        ...channels.map(({ roi, noise, elasticity, spend, bias }, i) => [
          ...[name(i), roi, roi * noise, roi * elasticity || 0.01, roi * noise * 0.5, spend, bias],
        ]),
      ];
      const tests = tested
        ? [
            ["Channel", "Test ROI", "Test SE"],
            [name(0), tested, 0.2],
          ]
        : undefined;
      const records = allocate(model, { total, limit, tests, units: "multiples" });
      const [rows, all] = [records.slice(0, -1), records.at(-1)];
      const isForced = total?.endsWith("%");
      seen.add(`${Boolean(isForced)} ${all.verdict === "resilient"}`);
      for (const { change, spend } of rows) {
        expect(change).toBeGreaterThanOrEqual(-Math.min(1, limit) * spend - 1e-6);
        expect(change).toBeLessThanOrEqual(Math.min(0.5, limit) * spend + 1e-6);
      }
      if (total) expect(all.plannedSpend / all.spend).toBeCloseTo(isForced ? parseInt(total) / 100 : 1, 9);
      else
        actions(model, { tests, units: "multiples" }).forEach(({ action }, i) =>
          expect([0, { raise: 1, reduce: -1 }[action]]).toContain(Math.sign(rows[i].change) + 0),
        );
      if (rows.every(({ change }) => change === 0)) continue;
      if (!isForced) expect(all.verdict).toBe("resilient");
      const headers =
        "Channel,Spend,Change,Planned spend,Return,Gain,Low,High,Probability,Tips on direction,Verdict,Reading";
      const table = [headers.split(","), ...records.map((record) => Object.values(record).slice(0, -1))];
      const judged = plan(model, table, { tests, units: "multiples" }).at(-1);
      expect(judged.verdict).toBe(all.verdict);
      expect(judged.gain).toBeCloseTo(all.gain, 4);
    }
    expect(seen.size).toBe(4);
  });
});
