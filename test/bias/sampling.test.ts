import { effectiveSize, splitRHat } from "../../src/bias/convergence";
import { equalTailed } from "../../src/bias/shortest-interval";
import { curveOfInverse, valueAt } from "../../src/bias/skewed-curve";
import { normalQuantile } from "../../src/numerics/distributions";
import { seededRandom } from "../../src/numerics/random";

test("split R-hat sees a chain that drifts", () => {
  expect(splitRHat([Float64Array.of(1, 2, 1, 2, 3, 4, 3, 4)])).toBeCloseTo(Math.sqrt((0.25 + 2) * 3), 12);
});

test.each([
  [0, 500],
  [0.9, 1000],
  [0.9, 10_000],
])("the effective size of chains that keep %d of each deviation, over %d draws, is the theory's", (kept, length) => {
  const random = seededRandom(3);
  const chains = Array.from({ length: 4 }, () => {
    let last = 0;
    return Float64Array.from({ length }, () => (last = kept * last + random.normal()));
  });
  const ratio = effectiveSize(chains) / ((4 * length * (1 - kept)) / (1 + kept));
  expect(Math.abs(ratio - 1)).toBeLessThan(0.25);
});

test.each([
  ["a normal", (share) => 2 + 0.3 * normalQuantile(share), 0.002],
  ["a narrow lognormal", (share) => Math.exp(0.3 * normalQuantile(share)), 0.015],
  ["a mirrored lognormal", (share) => 4 - Math.exp(-0.3 * normalQuantile(share)), 0.015],
  ["a half-normal", (share) => normalQuantile(0.5 + share / 2), 0.03],
  ["a wide lognormal", (share) => Math.exp(0.9 * normalQuantile(share)), 0.12],
])("the HDI of %s gives back its 10%% quantile, or errs low", (_, quantile, shortfall) => {
  const values = Array.from({ length: 10_000 }, (_, i) => quantile((i + 0.5) / 10_000));
  const widths = values.slice(0, 600).map((value, i) => values[i + 9400] - value);
  const start = widths.indexOf(Math.min(...widths));
  const mean = values.reduce((a, b) => a + b) / values.length;
  const { low } = equalTailed({ mean }, { low: values[start], high: values[start + 9400], level: 0.94 });
  expect((low - quantile(0.1)) / mean).toBeLessThan(0.005);
  expect((low - quantile(0.1)) / mean).toBeGreaterThan(-shortfall);
});

test("the inverse of a normal cost is exact where the cost is high", () => {
  const z = normalQuantile(0.9);
  for (const score of [0, z, 2 * z])
    expect(valueAt(curveOfInverse(20, 3), -score)).toBeCloseTo(1 / (20 + 3 * score), 12);
});
