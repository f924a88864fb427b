import { seededRandom } from "../../src/numerics/random";
import { MODEL, byChannel, rowsOf, without } from "./worksheet";

const AVERAGES = without(MODEL, "Marginal ROI", "Marginal SD");
const tested = (...rows) => [
  ["Channel", "Test ROI (x)", "Test SE", "Kind", "Natural"],
  ...rows.map((row) => [...row, ...["whole", false].slice(row.length - 3)]),
];
const changes = (...rows) => [["Channel", "Change"], ...rows];
const planOf = (plan, more = {}) => byChannel("budgetPlan", { roi: MODEL, plan, ...more });
const near = (value) => expect.closeTo(value, 8);

/** The model's weight, straight from its definition. */
const weightOf = (model, sd, se) => se ** 2 / (se ** 2 + sd ** 2 + (0.3 * Math.max(model, 1)) ** 2);

describe("the figure after tests", () => {
  const video = (more) => byChannel("actions", { roi: MODEL, ...more }).Video;

  test("weighs a whole test against the model, and scales the marginal ROI with it", () => {
    const weight = weightOf(3, 0.3, 0.25);
    const roi = weight * 3 + (1 - weight) * 2;
    const tests = tested(["Video", 2, 0.25]);
    expect(video({ tests })).toMatchObject({
      ROI: 3,
      "ROI after tests": near(roi),
      "Marginal after tests": near((roi * 2) / 3),
    });
    expect(rowsOf("liftTests", { roi: MODEL, tests })[0]).toMatchObject({
      "Model ROI": 3,
      "Test ROI": 2,
      "After tests": near(roi),
    });
  });

  test("is the model's with no test or a natural experiment, and the test's with no marginal ROI", () => {
    const untested = { "ROI after tests": 3, "Marginal after tests": 2 };
    expect(video({})).toMatchObject(untested);
    expect(video({ tests: tested(["Video", 1.5, 0.1, "marginal", true]) })).toMatchObject(untested);
    expect(video({ roi: AVERAGES })["Marginal after tests"]).toBe("");
    expect(video({ roi: AVERAGES, tests: tested(["Video", 1.5, 0.1, "marginal"]) })["Marginal after tests"]).toBe(1.5);
  });

  test("is not shielded from a failed whole test by a vague marginal one", () => {
    const tests = tested(["Video", 0.3, 0.1], ["Video", 2, 3, "marginal"]);
    expect(video({ tests })).toMatchObject({ Action: "reduce", "Marginal after tests": expect.closeTo(0.22, 2) });
  });

  test.each([
    ["a whole test that lifts a losing margin", ["Search", 6, 0.2], "Search", "keep"],
    ["a whole test that pays, but leaves the margin losing", ["Video", 1.2, 0.05], "Video", "reduce"],
    ["a marginal test that clears, but is outweighed", ["Print", 2, 0.7, "marginal"], "Print", "test"],
    ["a natural experiment that loses", ["Video", 0.3, 0.1, "marginal", true], "Video", "test"],
  ])("decides the action after %s", (_, row, channel, action) => {
    expect(byChannel("actions", { roi: MODEL, tests: tested(row) })[channel].Action).toBe(action);
  });

  test("leaves natural experiments out of the worth of a test", () => {
    const worth = (tests) => byChannel("actions", { roi: MODEL, tests }).Radio["Worth of a test"];
    expect(worth(tested(["Radio", 1.2, 0.1, "whole", true]))).toBe(worth(undefined));
  });
});

describe("a plan after tests", () => {
  const raise = changes(["Video", 40_000]);

  test("is priced on it, tips on its open share alone, and names all three figures", () => {
    const weight = weightOf(2, 0.2, 0.4);
    const next = weight * 2 + (1 - weight) * 1.6;
    const roi = next / (1 + (1 - next / 3) * 0.1);
    const [gain, sd] = [40_000 * (roi - 1), ((40_000 * roi) / next) * Math.hypot(weight * 0.2, (1 - weight) * 0.4)];
    const exposure = (40_000 * roi * weight * 2) / next;
    const { Video, Plan } = planOf(raise, { tests: tested(["Video", 1.6, 0.4, "marginal"]) });
    expect(Video.Return).toBeCloseTo(roi, 10);
    expect(Plan["Tips on direction"]).toBeCloseTo(
      (gain - 1.2815515655 * Math.hypot(sd, 0.05 * exposure)) / exposure,
      8,
    );
    expect(Plan.Reading).toMatch(/2\.00 in the model, 1\.60 in its test and 1\.71 after tests/);
    expect(Plan.Reading).not.toMatch(/no sound check/);
  });

  test("cannot be overturned once its tipping point is 100%, nor be prior-driven on a tested figure", () => {
    const details = [
      ["Channel", "Benchmark bias", "Prior sd"],
      ["Video", 0.95, 0.31],
    ];
    expect(planOf(raise, { details }).Plan.Verdict).toBe("overturned");
    expect(planOf(raise, { details, tests: tested(["Video", 1.8, 0.05, "marginal"]) }).Plan).toMatchObject({
      Verdict: "resilient",
      "Tips on direction": 1,
    });
  });

  test("has no tipping point when only a test prices it", () => {
    const { Plan } = planOf(raise, { roi: AVERAGES, tests: tested(["Video", 1.8, 0.1, "marginal"]) });
    expect(Plan).toMatchObject({ Verdict: "resilient", "Tips on direction": "" });
    expect(Plan.Reading).not.toMatch(/only cuts/);
  });

  test("still adds the untested channels' draws row by row", () => {
    const random = seededRandom(3);
    const roi = [
      ["roi[A]", "roi[B]", "roi[C]", "mroi[A]", "mroi[B]", "mroi[C]"],
      ...Array.from({ length: 400 }, () => {
        const shared = 0.3 * random.normal();
        return [4, 3, 3, 2, 1.8, 2].map((mean) => mean + shared + 0.01 * random.normal());
      }),
    ];
    const plan = [
      ["Channel", "Current spend", "Change"],
      ["A", 1e6, 1000],
      ["B", 1e6, -1000],
      ["C", 1e6, 100],
    ];
    const { Plan } = planOf(plan, { roi, tests: tested(["C", 2, 0.1, "marginal"]) });
    expect(Plan.High - Plan.Low).toBeLessThan(100);
  });
});

describe("what a change returns", () => {
  test("with no curve, is the less favourable figure, and such a cut is never said to lose", () => {
    const flat = MODEL.with(1, ["Video", 3, 0.3, -0.2, 0.1, 400_000]);
    for (const roi of [AVERAGES, flat]) {
      const { Video, Plan } = planOf(changes(["Video", -1000]), { roi });
      expect([Video.Return, Plan.Verdict]).toEqual([3, "not supported"]);
      expect(Plan.Reading).toMatch(/At worst/);
    }
    expect(planOf(changes(["Video", 1000]), { roi: flat }).Video.Return).toBe(-0.2);
  });

  test("cannot be told with no spend", () => {
    expect(planOf(changes(["Video", -1000]), { roi: without(MODEL, "Spend") }).Plan).toMatchObject({
      Verdict: "not assessable",
      Reading: expect.stringContaining("no current spend"),
    });
  });

  const own = (change, roi, more = {}) =>
    planOf(
      [
        ["Channel", "Current spend", "Planned spend", "Current revenue", "Planned revenue"],
        ["Video", 400_000, 400_000 + change, 1_200_000, 1_200_000 + change * roi],
      ],
      more,
    ).Video.Return;

  test.each([
    [120_000, 2.2, 2.2],
    [120_000, 2.3, 2 / 1.1],
    [120_000, 0.5, 0.5],
    [-120_000, 1.7, 1.7],
    [-120_000, 1.6, 2 / 0.9],
  ])("on a change of %d, the plan's own %d counts as %d", (change, stated, counted) => {
    expect(own(change, stated)).toBeCloseTo(counted, 8);
  });

  test("is the plan's own, scaled as a test scaled the model", () => {
    expect(own(120_000, 1.8, { roi: AVERAGES, tests: tested(["Video", 1.5, 1e-6]) })).toBeCloseTo(0.9, 8);
  });

  test("makes a rise of over 50% fragile at best", () => {
    const verdict = (change) => planOf(changes(["Video", change]), { breakEven: 0.5 }).Plan.Verdict;
    expect([200_000, 200_001].map(verdict)).toEqual(["resilient", "fragile"]);
  });

  test("blames a loss on its cause, and not on a sound cut", () => {
    const reading = (...rows) => planOf(changes(...rows)).Plan.Reading;
    expect(reading(["Search", -10_000], ["Print", 50_000])).toMatch(/comes from adding to Print\./);
    expect(reading(["Search", -300_000])).toMatch(/cutting Search this deeply.*smaller cut in Search would gain/);
  });
});

test("a change in spend tests a straight line's slope, though that is no marginal ROI", () => {
  const roi = [
    ["Channel", "Spend", "ROI", "SE", "OLS SE", "df"],
    ["Video", 1000, 3, 0.3, 0.2, 100],
  ];
  expect(byChannel("actions", { roi, tests: tested(["Video", 1.1, 0.3, "marginal", true]) }).Video).toMatchObject({
    Verdict: "overturned",
    "Marginal after tests": "",
  });
});

describe("tests that conflict", () => {
  const verdict = (header, ...dates) =>
    byChannel("verdicts", {
      roi: MODEL,
      tests: [
        ["Channel", "Test ROI", "Test SE", header],
        ["Video", 3.4, 0.15, dates[0]],
        ["Video", 0.4, 0.15, dates[1]],
      ],
    }).Video;

  test.each([
    ["End date", 44_000, 45_000, "overturned"],
    ["liftEndDate", "2025-03-31", "2024-06-30", "confirmed"],
    ["Start", "31/01/2024", "15/02/2024", "overturned"],
    ["Year", 2025, 2023, "confirmed"],
  ])("give way to the latest, by %s", (header, first, second, reached) => {
    expect(verdict(header, first, second).Verdict).toBe(reached);
  });

  test.each([
    [44_000, null],
    [44_000, 44_000],
    ["03/04/2024", "04/03/2024"],
  ])("are asked about when dated %s and %s", (...dates) => {
    expect(verdict("Date", ...dates)).toMatchObject({
      Verdict: "not assessable",
      Reading: expect.stringContaining("conflict"),
    });
  });
});

describe("the gap that others borrow", () => {
  const borrowed = (...rows) => byChannel("verdicts", { roi: MODEL, tests: tested(...rows) }).Video["Benchmark bias"];
  const failed = ["Search", 0.9, 0.2];

  test("is not diluted by a natural experiment, and is a natural one's where that is larger", () => {
    expect(borrowed(failed, ["Radio", 1.6, 0.15, "whole", true])).toBeCloseTo(0.64, 10);
    expect(borrowed(["Search", 2, 0.1], ["Radio", 0.3, 0.1, "whole", true])).toBeCloseTo(0.75, 10);
  });

  test("counts while it is above 0, when any one test is below the model", () => {
    expect(borrowed(failed, ["Print", 0.55, 0.05])).toBeGreaterThan(0.25);
    expect(borrowed(failed, ["Print", 1.2, 0.05])).toBe("");
  });
});
