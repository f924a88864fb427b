import { benchmarks, regression } from "../../functions/weekly";
import type { Grid } from "../../src/reading/cells";
import { readWeekly } from "../../src/reading/weekly/weekly-table";
import { measureBenchmarks } from "../../src/regression/benchmarks";
import { fitWeekly } from "../../src/regression/weekly-model";
import { bruteForce, bruteStrength } from "./brute-force";
import { MARKET_ROLES, PLAIN_ROLES, expectClose, grid, market, records } from "./support";

const WEEKS = 60;
const { columns, column, normal } = market(6, 3 * WEEKS);
const week = column((i) => 45_000 + 7 * (i % WEEKS));
const geo = week.map((_, i) => `geo ${Math.floor(i / WEEKS)}`);
const seasons = [1, 2].flatMap((k) =>
  [Math.sin, Math.cos].map((wave) => week.map((day) => wave((2 * Math.PI * k * day) / 365.25))),
);
const trend = week.map((day) => (day - 45_000) / 100);
const total = (values: number[]) => values.reduce((a, b) => a + b);

test("a shuffled panel with carryover, saturation, a cost column and a missing week", () => {
  const { sales, tv, price } = columns;
  const cost = column(() => 5 + normal());
  const stock: number[] = [];
  tv.forEach((value, i) => stock.push(value + (i % WEEKS ? 0.5 * stock[i - 1] : total(tv.slice(i, i + 8)) / 8)));
  const response = stock.map((a) => a ** 2 / (a ** 2 + 40 ** 2));
  const used = <T>(values: T[]) => values.filter((_, i) => i !== 70);
  const [header, ...body] = grid({ geo, week, sales: sales.map((v, i) => (i === 70 ? null : v)), tv, cost, price });
  const data = [header, ...body.map((_, i) => body[(i * 77) % body.length])];
  const listed = [
    ["Column", "Role", "Carryover", "Half saturation", "Slope", "Spend"],
    ["tv", "channel", 0.5, 40, 2, "cost"],
    ...["sales outcome", "week date", "week confounder", "geo market", "geo confounder", "price control"].map(
      (entry) => [...entry.split(" "), 0, 0, 0, 0],
    ),
  ];

  const [y, d, controls] = [used(sales), used(response), [used(price), used(trend)]];
  const expected = bruteForce(y, [d, ...controls, ...seasons.map(used), used(geo)]);
  const [fit] = records(regression(data, listed));
  expect(fit).toMatchObject({ df: expected.df, Notes: expect.stringContaining("1 row dropped") });
  expectClose(fit.Spend, total(used(cost)));
  expectClose(fit.ROI, (expected.estimate * total(d)) / total(used(cost)), 1e-7);
  const raised = used(stock).map((a) => (1.01 * a) ** 2 / ((1.01 * a) ** 2 + 40 ** 2));
  expectClose(fit["Marginal ROI"], (expected.estimate * (total(raised) - total(d))) / (0.01 * fit.Spend), 1e-7);
  const [season, region] = records(benchmarks(data, listed));
  expect([season.Benchmark, region.Benchmark]).toEqual(["Seasonality", "geo"]);
  expectClose(season["R2 outcome"], bruteStrength(y, d, seasons.map(used), [...controls, used(geo)]).r2Outcome, 1e-6);
  expectClose(region["R2 spend"], bruteStrength(y, d, [used(geo)], [...controls, ...seasons.map(used)]).r2Spend, 1e-6);
});

test("SE is at least the Newey-West error on scores summed by date", () => {
  const tv = column((i) => 20 + 3 * Math.sin((i % WEEKS) / 2) + normal());
  const sales = column((i) => 100 + 2 * tv[i] + 6 * Math.sin((i % WEEKS) / 1.6) + normal());
  const others = [trend, ...seasons, geo];
  // A row's dummy has the coefficient residual / (1 - leverage), and takes residual² / (1 - leverage) from the RSS.
  const residuals = (target: number[], regressors: typeof others) => {
    const { rss } = bruteForce(target, regressors);
    return target.map((_, row) => {
      const without = bruteForce(target, [column((i) => Number(i === row)), ...regressors]);
      return (rss - without.rss) / without.estimate;
    });
  };
  const [d, e] = [residuals(tv, others), residuals(sales, [tv, ...others])];
  const scores = Array.from({ length: WEEKS }, (_, t) =>
    total([0, 1, 2].map((g) => d[g * WEEKS + t] * e[g * WEEKS + t])),
  );
  const meat = total(scores.flatMap((a, s) => scores.map((b, t) => a * b * Math.max(0, 1 - Math.abs(s - t) / 4))));
  const listed = [...PLAIN_ROLES.slice(0, 4), ["geo", "market", null]];
  const [fit] = records(regression(grid({ geo, week, sales, tv }), listed));
  const neweyWest = Math.sqrt((meat * tv.length) / fit.df) / bruteForce(tv, others).rss;
  expect(neweyWest).toBeGreaterThan(fit["OLS SE"]);
  expect(fit.SE).toBeGreaterThanOrEqual(neweyWest * (1 - 1e-6));
  expect(fit.Autocorrelation).toBeGreaterThan(0.5);
});

test("a fitted model survives being sent to a worker", () => {
  const [data, listed] = [grid(market(7).columns), MARKET_ROLES].map((rows) => ({
    rows: rows as Grid,
    blanksMayBeZero: false,
  }));
  const model = fitWeekly(readWeekly(data, listed));
  expect(measureBenchmarks(structuredClone(model))).toEqual(measureBenchmarks(model));
});
