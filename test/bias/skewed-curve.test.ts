import { midpointQuantiles } from "../../src/bias/posterior";
import { curveFromMean, curveFromMedian, curveVariance, lognormalCurve, valueAt } from "../../src/bias/skewed-curve";
import { normalQuantile } from "../../src/numerics/distributions";
import { mean, sampleVariance } from "../../src/numerics/moments";

const z = normalQuantile(0.95);
const meanOf = (curve) => mean(midpointQuantiles(curve, 200_000));

test.each([2.7, 3.5, 5])("a fit on the median %d passes through it and both limits", (median) => {
  const curve = curveFromMedian(median, { low: 1.2, high: 5.8, level: 0.9 });
  expect([-z, 0, z].map((score) => valueAt(curve, score))).toEqual(
    [1.2, median, 5.8].map((value) => expect.closeTo(value, 10)),
  );
});

test.each([
  [3.1, 1],
  [3.5, 0],
  [3.9, -1],
])("a fit on the mean %d has that mean and the right skew", (centre, sign) => {
  const curve = curveFromMean(centre, { low: 1.2, high: 5.8, level: 0.9 });
  expect(meanOf(curve)).toBeCloseTo(centre, 4);
  expect(Math.sign(Number(curve.skew.toFixed(9)))).toBeCloseTo(sign);
  expect(valueAt(curve, z)).toBeCloseTo(5.8, 10);
});

test("a mean that no curve reaches gets the closest one, and never the reverse skew", () => {
  const interval = { low: 0.9, high: 3, level: 0.95 };
  const curve = curveFromMean(1.1, interval);
  expect(curve.skew).toBeGreaterThan(0);
  for (const median of [curve.median - 0.02, curve.median + 0.02])
    expect(meanOf(curveFromMedian(median, interval))).toBeGreaterThan(meanOf(curve));
});

test("a lognormal has the mean and sd that it was given", () => {
  const curve = lognormalCurve(2, 0.5);
  expect(meanOf(curve)).toBeCloseTo(2, 4);
  expect(curveVariance(curve)).toBeCloseTo(0.25, 12);
  expect(sampleVariance(midpointQuantiles(curve, 200_000))).toBeCloseTo(0.25, 3);
});

test("refuses what fixes no curve", () => {
  expect(() => curveFromMean(2, { low: 1, high: 4, level: 0.5 })).toThrow(/at least 80%/);
  expect(() => curveFromMedian(2, { low: 1, high: 2, level: 0.9 })).toThrow(/rounded/);
  expect(() => curveFromMedian(2, { low: 3, high: 1, level: 0.9 })).toThrow(/in that order/);
  expect(() => curveFromMedian(2, { low: 1, high: 3, level: 90 })).toThrow(/level is 90/);
});
