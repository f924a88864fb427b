import { DEFAULT_DECISION, decisionOf } from "../../src/bias/decision";
import { drawsPosterior } from "../../src/bias/draws";
import { midpointQuantiles, normalPosterior } from "../../src/bias/posterior";
import { probability } from "../../src/bias/probability";
import { lognormalCurve } from "../../src/bias/skewed-curve";
import { highestBreakEven, tippingPoint } from "../../src/bias/tipping-point";

const worked = drawsPosterior(midpointQuantiles(lognormalCurve(1.32, 0.18), 128));
const drawsOf = (...runs: [count: number, value: number][]) =>
  drawsPosterior(Float64Array.from(runs.flatMap(([count, value]) => Array(count).fill(value))));

describe("Reda's worked example", () => {
  test.each([
    [0, 0, 0.977],
    [0, 0.1, 0.931],
    [0, 0.2, 0.842],
    [0, 0.3, 0.769],
    [0.1, 0.05, 0.839],
    [0, 0.09, 0.939],
    [0.09, 0.05, 0.857],
  ])("direction %d, spread %d", (direction, spread, expected) => {
    expect(probability(worked, 1, { direction, spread })).toBeCloseTo(expected, 3);
  });

  test("tips at 14% on spread, 7% at 95% confidence, and 6% on direction", () => {
    expect(tippingPoint(worked, DEFAULT_DECISION, "spread")).toBeCloseTo(0.1354007428, 9);
    expect(tippingPoint(worked, decisionOf({ confidence: 0.95 }), "spread")).toBeCloseTo(0.0742167337, 9);
    expect(tippingPoint(worked, DEFAULT_DECISION, "direction")).toBeCloseTo(0.0628412204, 9);
  });
});

test("finds a first crossing that a scan would step over", () => {
  const dipping = drawsOf([4, 0.996], [4, 1.0005], [92, 3]);
  expect(tippingPoint(dipping, decisionOf({ confidence: 0.95 }), "spread")).toBeCloseTo(0.000261034427, 11);
  expect(probability(dipping, 1, { direction: 0, spread: 0.2 })).toBeGreaterThan(0.95);
});

test("a probability exactly at the confidence is not supported", () => {
  const posterior = drawsOf([2, 0.5], [18, 2]);
  expect(tippingPoint(posterior, DEFAULT_DECISION, "spread")).toBe(0);
  expect(tippingPoint(posterior, DEFAULT_DECISION, "direction")).toBe(0);
});

test("with no held spread, the direction is an order statistic, even where D * (1 - c) rounds wrongly", () => {
  const steps = drawsPosterior(Float64Array.from({ length: 4000 }, (_, i) => 1 + (i + 1) / 1000));
  expect(highestBreakEven(steps, 0.95)).toBe(1.2);
  expect(tippingPoint(steps, decisionOf({ confidence: 0.95, heldSpread: 0 }), "direction")).toBeCloseTo(
    0.2 / 3.0005,
    12,
  );
});

test("an estimate with an sd has closed forms that its own quantiles approach", () => {
  const quantiles = drawsPosterior(midpointQuantiles({ median: 1.32, scale: 0.18, skew: 0 }, 100_000));
  for (const [kind, expected] of [
    ["spread", 0.131103853],
    ["direction", 0.05629],
  ] as const) {
    expect(tippingPoint(normalPosterior(1.32, 0.18), DEFAULT_DECISION, kind)).toBeCloseTo(expected, 8);
    expect(tippingPoint(quantiles, DEFAULT_DECISION, kind)).toBeCloseTo(expected, 5);
  }
});

test.each([0.5000001, 0.999999999])("finds the crossing at a confidence of %d", (confidence) => {
  const spread = tippingPoint(worked, decisionOf({ breakEven: 0.5, confidence }), "spread");
  expect(probability(worked, 0.5, { direction: 0, spread })).toBeCloseTo(confidence, 11);
});

test("refuses a supported conclusion whose estimate is not positive", () => {
  expect(() => tippingPoint(drawsOf([5, -100], [95, 2]), DEFAULT_DECISION, "spread")).toThrow(/mean is -3.10/);
});

test.each([
  [{ confidence: 90 }, /confidence is 90/],
  [{ confidence: 0.5 }, /confidence/],
  [{ confidence: NaN }, /confidence/],
  [{ breakEven: -1 }, /break-even/],
  [{ heldSpread: -0.1 }, /spread/],
])("refuses %j", (given, reason) => {
  expect(() => decisionOf(given)).toThrow(reason);
});
