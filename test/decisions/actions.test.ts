import { errorThatSaves, expectedLoss } from "../../src/bias/expected-loss";
import { normalDensity } from "../../src/numerics/distributions";
import { MODEL, byChannel, rowsOf, without } from "./worksheet";

const AVERAGES = without(MODEL, "Marginal ROI", "Marginal SD");
const benchmark = (bias) => [
  ["Channel", "Benchmark", "Benchmark bias"],
  ["Video", "Price", bias],
];
const tested = (...row) => [["Channel", "Test ROI", "Test SE", "Kind"], row];
const actionsOf = (more) => rowsOf("actions", { roi: MODEL, ...more }).map((row) => row.Action);

test.each([
  ["with no check, nothing is raised", {}, ["keep", "reduce", "test", "reduce"]],
  ["a benchmark that the next unit survives", { details: benchmark(0.2) }, ["raise", "reduce", "test", "reduce"]],
  ["a benchmark that only the next unit fails", { details: benchmark(0.45) }, ["keep", "reduce", "test", "reduce"]],
  ["a benchmark that overturns", { details: benchmark(0.7) }, ["test", "reduce", "test", "reduce"]],
  ["average ROI alone", { roi: AVERAGES, details: benchmark(0.2) }, ["keep", "keep", "test", "reduce"]],
  ["a higher break-even", { breakEven: 2.4 }, ["reduce", "reduce", "reduce", "reduce"]],
  [
    "a marginal test that clears",
    { tests: tested("Search", 1.5, 0.1, "marginal") },
    ["keep", "raise", "test", "reduce"],
  ],
  [
    "the same with no marginal ROI in the model",
    { roi: AVERAGES, tests: tested("Print", 1.5, 0.1, "marginal") },
    ["keep", "keep", "test", "raise"],
  ],
  [
    "a whole test says nothing of the next unit",
    { tests: tested("Search", 2.5, 0.1, "whole") },
    ["keep", "reduce", "test", "reduce"],
  ],
  ["a test that loses", { tests: tested("Radio", 0.7, 0.1, "marginal") }, ["keep", "reduce", "reduce", "reduce"]],
  [
    "a loss that is mostly the prior",
    {
      details: [
        ["Channel", "Prior sd"],
        ["Print", 0.105],
      ],
    },
    ["keep", "reduce", "test", "test"],
  ],
  [
    "a marginal ROI that cannot be read",
    { roi: MODEL.with(2, ["Search", 2.5, 0.2, "tbd", 0.1, 5]) },
    ["keep", "check input", "test", "reduce"],
  ],
  [
    "a row that cannot be read",
    { roi: [...MODEL, ["Cinema", 2, null, null, null, 5]] },
    ["keep", "reduce", "test", "reduce", "check input"],
  ],
])("%s", (_, more, actions) => {
  expect(actionsOf(more)).toEqual(actions);
});

test("a reason speaks in money, and tells a loss from not knowing", () => {
  const { Video, Search, Radio, Print } = byChannel("actions", { roi: MODEL });
  expect(Search.Reason).toContain("each extra 1,000 brings back about 600");
  expect(Video.Reason).toContain("A raise needs");
  expect(Radio.Reason).toMatch(/cannot tell.*could save up to [\d,]+/);
  const verdicts = byChannel("verdicts", { roi: MODEL });
  expect(verdicts.Print.Reading).toContain("Print loses money");
  expect(verdicts.Radio.Reading).not.toContain("loses");
  expect(Print["Checked against"]).toBe("nothing");
});

describe("the worth of a test", () => {
  /** The mean of max(0, -x) for x normal about `distance`, summed directly. */
  const summedLoss = (distance, sd) =>
    Array.from({ length: 40_000 }, (_, i) => (i + 0.5) / 4000).reduce(
      (total, x) => total + (x * normalDensity((x + distance) / sd)) / sd / 4000,
      0,
    );

  test("is the spend times the loss that knowing would save", () => {
    const { Radio } = byChannel("actions", { roi: MODEL, breakEven: 1.1 });
    const sd = Math.hypot(0.4, 0.3 * 1.2);
    expect(Radio["Worth of a test"]).toBeCloseTo((200_000 * summedLoss(0.1, sd)) / 1.1, 1);
    expect(summedLoss(0.1, sd ** 2 / Math.hypot(sd, Radio["Test SE needed"])) / summedLoss(0.1, sd)).toBeCloseTo(
      0.8,
      6,
    );
  });

  test("falls once the channel is tested, and needs a spend", () => {
    const worth = (more) => byChannel("actions", { roi: MODEL, ...more }).Radio["Worth of a test"];
    expect(worth({ tests: tested("Radio", 1.2, 0.1, "whole") })).toBeLessThan(worth({}) / 10);
    expect(worth({ roi: without(MODEL, "Spend") })).toBe("");
  });

  test("is not quoted where only a hopelessly wide estimate makes it large", () => {
    const { Radio } = byChannel("actions", { roi: MODEL.with(3, ["Radio", 1.2, 40, null, null, 200_000]) });
    expect(Radio.Reason).toContain("almost any test is worth running");
  });

  test("stays smooth where the loss underflows", () => {
    expect(expectedLoss(24.9999, 1) / expectedLoss(25.0001, 1)).toBeCloseTo(Math.exp(0.0002 * (25 + 2 / 25)), 5);
    expect(errorThatSaves(0.8, 1000, 1)).toBeCloseTo(Math.sqrt(-2 * Math.log(0.8)) / 1000, 7);
  });
});
