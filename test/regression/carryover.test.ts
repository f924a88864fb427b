import { panel } from "../../bench/inputs";
import { type MarketOptions, simulatedMarket } from "../../bench/markets";
import { hideEach, regression } from "../../functions/weekly";
import { mean, sum } from "../../src/numerics/moments";
import { seededRandom } from "../../src/numerics/random";
import { dot } from "../../src/numerics/vectors";
import { tableOf } from "../../src/reading/cells";
import { readWeekly } from "../../src/reading/weekly/weekly-table";
import { carryoverGrid } from "../../src/regression/carryover";
import { fitOverTime } from "../../src/regression/fit-over-time";
import { stockOf } from "../../src/regression/response";
import { varianceOfSum, whitenedProducts, whitener } from "../../src/regression/serial-noise";
import { fitWeekly } from "../../src/regression/weekly-model";
import { acrossCarryovers } from "../../src/reporting/regression/across-carryovers";
import { expectClose, records, refusal, withColumn } from "./support";

const STRONG = { rois: [8, 8, 8], carryovers: [0, 0.3, 0.6] };
const { data, roles } = simulatedMarket(1, STRONG);
const fitted = records(regression(data, roles));

test("the worked examples hold", () => {
  expect([...stockOf(Float64Array.of(10, 0, 20), 0.5, [0, 3])]).toEqual([20, 10, 25]);
  expect(varianceOfSum(Float64Array.of(1, 1), 0.5)).toBe(3);
  expect([1, 7, 30.4].map((step) => carryoverGrid(step).at(-1))).toEqual([0.97, 0.8, 0.4]);
});

test("whitened inner products are those of the Prais-Winsten transform, with each market's baseline removed", () => {
  const { normal } = seededRandom(1);
  const [bounds, rho] = [[0, 7, 8, 20], 0.7];
  const markets = (column: Float64Array) => bounds.slice(1).map((end, i) => column.slice(bounds[i], end));
  const columns = [0, 1].map(() =>
    Float64Array.from(markets(new Float64Array(20).map(normal)).flatMap((own) => [...own].map((v) => v - mean(own)))),
  );
  const whiten = (own: Float64Array) => own.map((v, i) => (i ? v - rho * own[i - 1] : v * Math.sqrt(1 - rho ** 2)));
  const expected = sum(
    markets(columns[0]).map((own, i) => {
      const [a, b, one] = [own, markets(columns[1])[i], own.map(() => 1)].map(whiten);
      return dot(a, b) - (dot(a, one) * dot(b, one)) / dot(one, one);
    }),
  );
  expectClose(whitenedProducts(columns, bounds)(rho)[1][0], expected);
  expectClose(dot(whitener(columns[0], bounds, rho), columns[1]), expected);
});

test.each<[string, MarketOptions]>([
  ["weeks", {}],
  ["slowly drifting weeks", { persistence: 0.9 }],
  ["days", { step: 1, rows: 730, carryovers: [0, 0.1, 0.5] }],
  ["months", { step: 30, rows: 72, carryovers: [0, 0.6, 0.75] }],
  ["regions", { regions: 6, rows: 104 }],
])("carryover is recovered from %s", (_, options) => {
  const market = simulatedMarket(2, { ...STRONG, ...options });
  records(regression(market.data, market.roles)).forEach(({ Carryover }, i) =>
    expect(Math.abs(Carryover - market.truth[i].carryover)).toBeLessThanOrEqual(0.1),
  );
});

test("typing the fitted values in gives the same figures, with an error that does not allow for fitting", () => {
  const typed = Object.fromEntries(fitted.map(({ Channel, Carryover }) => [Channel, Carryover || "none"]));
  records(regression(data, withColumn(roles, "Carryover", typed))).forEach((row, i) => {
    for (const figure of ["ROI", "OLS SE", "df", "RV", "Carryover", "Marginal ROI"])
      expect(row[figure]).toBe(fitted[i][figure]);
    expect(row.SE).toBeLessThan(fitted[i].SE);
  });
});

test("a 0 is an empty cell, and there is no carryover with none or with no date", () => {
  const outdoor = (listed: unknown[][]) => records(regression(data, listed))[2].Carryover;
  expect(outdoor(withColumn(roles, "Carryover", { Outdoor: 0 }))).toBe(fitted[2].Carryover);
  expect(outdoor(withColumn(roles, "Carryover", { Outdoor: "None" }))).toBe(0);
  expect(outdoor(roles.with(1, ["Date", "ignore"]))).toBe(0);
});

test("channels that move as one are not told apart by their carryovers", () => {
  const twin = data.map((row, i) => [...row, i ? Math.round(Number(row[5]) / 3) : "Radio"]);
  const [, , outdoor, radio] = records(regression(twin, [...roles, ["Radio", "channel"]]));
  for (const { ROI, SE } of [outdoor, radio]) expect(SE).toBeGreaterThan(Math.abs(ROI) / 3);
  expect(outdoor.Carryover).toBe(radio.Carryover);
});

test.each<[string, MarketOptions, number]>([
  ["weeks", {}, 40],
  ["slowly drifting weeks", { persistence: 0.9 }, 40],
  ["days", { step: 1, rows: 500 }, 20],
  ["regions of different sizes", { regions: 5, rows: 80 }, 20],
])("over %s, 90%% intervals mostly hold the truth", (_, options, markets) => {
  const covered = Array.from({ length: markets }, (_, seed) => {
    const market = simulatedMarket(100 + seed, options);
    return records(regression(market.data, market.roles)).map(({ ROI, SE }, i) =>
      Number(Math.abs(ROI - market.truth[i].roi) < 1.645 * SE),
    );
  }).flat();
  expect(mean(covered)).toBeGreaterThan(0.8);
});

test("busy weekends are not credited to the channel that spends more on them", () => {
  const daily = simulatedMarket(3, {
    step: 1,
    rows: 400,
    rois: [0.5, 2, 2],
    carryovers: [0, 0, 0],
    shock: (day) => (day % 7 > 4 ? 2 : 1),
  });
  const rows = daily.data.map((row, i) => (i > 0 && (i - 1) % 7 > 4 ? row.with(2, Number(row[2]) + 2e5) : row));
  const [video] = records(regression(rows, daily.roles));
  expect(video.ROI).toBeLessThan(1);
  expect(video.Notes).toMatch(/day of the week/);
});

test("with too few rows to fit carryovers there is a question, and with few the error is widened", () => {
  expect(records(regression(data.slice(0, 14), roles))[0].Doubt).toMatch(/too few rows.*Carryover/);
  const [few] = records(regression(data.slice(0, 12), roles.with(1, ["Date", "ignore"])));
  expect(few.df).toBe(5);
  expectClose(few.SE / few["OLS SE"], 2.015048 / 1.644854, 1e-5);
});

test("text columns that cross in over 1,500 levels are refused by name", () => {
  const rows = Array.from({ length: 4000 }, (_, i) => [Math.sin(i), 2 + Math.cos(i), `a${i % 1700}`, `b${i % 1501}`]);
  const listed = [
    ["Column", "Role"],
    ["y", "outcome"],
    ["x", "channel"],
    ["a", "control"],
    ["b", "control"],
  ];
  expect(refusal(() => regression([["y", "x", "a", "b"], ...rows], listed))).toMatch(/limit of 1,500 levels/);
});

test("HIDEONE refuses more text confounders than it can hide quickly", () => {
  const names = Array.from({ length: 60 }, (_, j) => `text ${j}`);
  const rows = data.map((row, i) => [
    ...row,
    ...names.map((name, j) => (i ? `level ${Math.sign(Math.sin(i * i * (j + 1)))}` : name)),
  ]);
  const listed = [...roles, ...names.map((name) => [name, "confounder"])];
  expect(refusal(() => hideEach(rows, listed))).toMatch(/60 confounders of text.*limit/);
});

describe("for drawing", () => {
  const modelOf = (market: { data: typeof data; roles: typeof data }) =>
    fitWeekly(readWeekly(tableOf(market.data), tableOf(market.roles)));

  test("the fit over time is summed over markets, or is one market's", () => {
    const panel = simulatedMarket(1, { rows: 60, regions: 3 });
    const model = modelOf(panel);
    const [all, one] = [fitOverTime(model)!, fitOverTime(model, "Region 2")!];
    expect(one.actual).toEqual(panel.data.slice(61, 121).map((row) => row[2]));
    expect(all.actual[0]).toBe(sum([1, 61, 121].map((row) => Number(panel.data[row][2]))));
    expectClose(sum(one.fitted), sum(one.actual));
    const misses = all.actual.map((value, t) => Math.abs(all.fitted[t] / value - 1));
    expect(mean(misses)).toBeGreaterThan(0.001);
    expect(mean(misses)).toBeLessThan(0.05);
  });

  test("the carryovers that the data allow lie near the truth, each with the ROI of typing it and no smaller an error", () => {
    const points = acrossCarryovers(modelOf({ data, roles }), 2);
    expect(points.every(({ carryover }) => Math.abs(carryover - 0.6) <= 0.2)).toBe(true);
    expect(points.length).toBeGreaterThan(1);
    expect(points.length).toBeLessThan(6);
    expect(points.filter(({ isUsed }) => isUsed)).toMatchObject([{ roi: fitted[2].ROI, se: fitted[2].SE }]);
    const typed = { Video: fitted[0].Carryover || "none", Search: fitted[1].Carryover, Outdoor: points[0].carryover };
    const whenTyped = records(regression(data, withColumn(roles, "Carryover", typed)))[2];
    expect(points[0].roi).toBe(whenTyped.ROI);
    expect(points[0].se).toBeGreaterThan(whenTyped.SE);
  });
});

test("more carryovers than a very large table can have fitted in time are refused by name", () => {
  const [wide, listed] = panel({ weeks: 100, regions: 40, channels: 110, confounders: 30 });
  expect(() => fitWeekly(readWeekly(tableOf(wide), tableOf(listed)))).toThrow(
    /110 carryovers.*limit of 107.*Type a Carryover/,
  );
});
