import referenceBeta from "@stdlib/stats-base-dists-beta-quantile";
import referenceT from "@stdlib/stats-base-dists-t-quantile";
import { betaQuantile, tQuantile } from "../../src/numerics/t-and-beta";

const SHARES = [1e-9, 0.001, 0.025, 0.3, 0.499, 0.6, 0.95, 0.999];
const worstError = (pairs) => Math.max(...pairs.map(([found, expected]) => Math.abs(found / expected - 1)));

test("t quantiles agree with an independent library to nine digits", () => {
  const dfs = [1, 1.5, 2, 3, 7, 30, 782, 20_000, 99_999, 100_001, 5e6];
  expect(
    worstError(dfs.flatMap((df) => SHARES.map((share) => [tQuantile(share, df), referenceT(share, df)]))),
  ).toBeLessThan(1e-9);
  expect(tQuantile(0.5, 4)).toBe(0);
});

test("beta quantiles agree with it to eight digits", () => {
  const shapes = [0.5, 1, 3, 40].flatMap((a) => [0.5, 2.5, 70, 16_000, 1e6].map((b) => [a, b]));
  const pairs = shapes.flatMap(([a, b]) =>
    SHARES.map((share) => [betaQuantile(share, a, b), referenceBeta(share, a, b)]),
  );
  expect(worstError(pairs)).toBeLessThan(1e-8);
});

test("a distribution that does not exist has no quantile", () => {
  expect([tQuantile(0.05, 0), betaQuantile(0.5, 0, 1), tQuantile(0, 3)]).toEqual([NaN, NaN, -Infinity]);
});
