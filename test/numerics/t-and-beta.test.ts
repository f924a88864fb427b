import { normalQuantile } from "../../src/numerics/distributions";
import { betaQuantile, tQuantile } from "../../src/numerics/t-and-beta";

const SHARES = [1e-9, 0.001, 0.025, 0.3, 0.499, 0.6, 0.95, 0.999];
const worstError = (found, expected) => Math.max(...SHARES.map((p) => Math.abs(found(p) / expected(p) - 1)));

test.each([
  [1, (p) => -1 / Math.tan(Math.PI * p)],
  [2, (p) => (2 * p - 1) / Math.sqrt(2 * p * (1 - p))],
])("t quantiles on %d degrees of freedom match their formula to nine digits", (df, expected) => {
  expect(worstError((p) => tQuantile(p, df), expected)).toBeLessThan(1e-9);
});

test("t quantiles approach the normal's without a jump, however many the degrees of freedom", () => {
  const on = (df) => (p) => tQuantile(p, df);
  expect(worstError(on(999_999), on(1_000_001))).toBeLessThan(1e-9);
  for (const df of [1e12, 1e15, 1e300]) expect(worstError(on(df), normalQuantile)).toBeLessThan(1e-9);
});

test("t quantiles match the printed tables", () => {
  expect([5, 10, 30, 120].map((df) => tQuantile(0.975, df).toFixed(3))).toEqual(["2.571", "2.228", "2.042", "1.980"]);
  expect(tQuantile(0.5, 4)).toBe(0);
});

test.each([0.5, 2.5, 70, 16_000, 1e6])("beta quantiles with shapes of 1 and %d match theirs to eight", (shape) => {
  const errors = [
    worstError(
      (p) => betaQuantile(p, shape, 1),
      (p) => p ** (1 / shape),
    ),
    worstError(
      (p) => betaQuantile(p, 1, shape),
      (p) => -Math.expm1(Math.log1p(-p) / shape),
    ),
  ];
  expect(Math.max(...errors)).toBeLessThan(1e-8);
});

test("a distribution that does not exist has no quantile", () => {
  expect([tQuantile(0.05, 0), betaQuantile(0.5, 0, 1), tQuantile(0, 3)]).toEqual([NaN, NaN, -Infinity]);
});
