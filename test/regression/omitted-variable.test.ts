import { adjusted, benchBias, benchR2, plant } from "../../functions/omitted-variable";
import { rv, rvInFull } from "../../functions/robustness-value";
import { hideEach } from "../../functions/weekly";
import { boundConfounder, multipleToBreakEven } from "../../src/regression/bounds";
import { adjustedEstimate, biasOf } from "../../src/regression/omitted-variable";
import { bruteForce, bruteStrength } from "./brute-force";
import { NA, expectClose, grid, labels, market, range, records, refusal, roles } from "./support";

const SEEDS = Array.from({ length: 25 }, (_, seed) => seed);

describe("Cinelli and Hazlett's published figures for Darfur", () => {
  test("robustness values", () => {
    expect(rv(4.18445, 783)).toBeCloseTo(0.13878, 4);
    expect(rvInFull(4.18445, 783, 1, 0.05)).toBeCloseTo(0.07626, 4);
  });

  test("a confounder as strong as female", () => {
    const [[r2Spend, r2Outcome]] = benchR2(0.00908107, 0.109034) as number[][];
    expect(r2Spend).toBeCloseTo(0.00916, 5);
    expect(r2Outcome).toBeCloseTo(0.12464, 5);
    const result = labels(adjusted(0.0973158, 0.0232565, 783, r2Spend, r2Outcome));
    const published = { Bias: 0.0221, Estimate: 0.0752, SE: 0.0219, t: 3.4389, Low: 0.0323, High: 0.1182 };
    for (const [label, value] of Object.entries(published)) expect(result[label]).toBeCloseTo(value, 4);
  });
});

describe("the predicted bias is the realised one", () => {
  test.each(SEEDS)("for a planted column, design %i", (seed) => {
    const { columns, text } = market(seed);
    const { sales, tv, price } = columns;
    const store = text(6);
    const strength = { r2Spend: 0.02 + 0.03 * seed, r2Outcome: 0.9 - 0.03 * seed };
    const sign = seed % 2 ? -1 : 1;
    const z = plant(
      range(sales),
      range(tv),
      range(price, store),
      strength.r2Spend,
      strength.r2Outcome,
      sign,
    ).flat() as number[];
    const short = bruteForce(sales, [tv, price, store]);
    const long = bruteForce(sales, [tv, price, store, z]);
    expectClose(short.estimate - long.estimate, sign * biasOf(short, strength));
    expectClose(long.se, labels(adjusted(short.estimate, short.se, short.df, strength.r2Spend, strength.r2Outcome)).SE);
  });

  test.each(SEEDS)("for a naturally omitted column, design %i", (seed) => {
    const { sales, tv, radio, price, rain } = market(seed).columns;
    const listed = roles("sales outcome", "tv channel", "radio control", "price confounder", "rain confounder");
    const [hidden] = records(hideEach(grid({ sales, tv, radio, price, rain }), listed));
    const short = bruteForce(sales, [tv, radio, rain]);
    expectClose(hidden["Predicted (ROI)"], Math.abs(hidden["Shift (ROI)"]));
    expectClose(hidden["Shift (ROI)"], short.estimate - bruteForce(sales, [tv, radio, rain, price]).estimate, 1e-8);
    expectClose(
      hidden["Its bound (ROI)"],
      biasOf(short, boundConfounder(bruteStrength(sales, tv, [rain], [radio]))),
      1e-7,
    );
  });
});

test("the bound holds whenever the hidden column is no stronger than k times the benchmark", () => {
  let [weaker, strongerAndUncovered, closest] = [0, 0, 0];
  for (let seed = 0; seed < 300; seed++) {
    const { column, normal } = market(seed, 60);
    const k = 1 + (seed % 3);
    const [benchmark, raw] = [column(normal), column(normal)];
    // The bound is about the part of a confounder that the measured columns do not already explain.
    const slope = bruteForce(raw, [benchmark]).estimate;
    const hidden = raw.map((value, i) => value - slope * benchmark[i]);
    const [onSpend, onSales] = [0.5 * normal(), 0.7 * normal()];
    const spend = column((i) => 0.35 * benchmark[i] + onSpend * hidden[i] + normal());
    const sales = column((i) => 2 * spend[i] + 0.5 * benchmark[i] + onSales * hidden[i] + normal());
    const [seen, unseen] = [benchmark, hidden].map((each) => bruteStrength(sales, spend, [each], []));
    if (seen.r2Spend >= 1 / (1 + k)) continue;
    const short = bruteForce(sales, [spend, benchmark]).estimate;
    const realised = Math.abs(1 - bruteForce(sales, [spend, benchmark, hidden]).estimate / short);
    const bound = benchBias(range(sales), range(spend), range(benchmark), undefined, k);
    if (unseen.r2Spend <= k * seen.r2Spend && unseen.r2Outcome <= k * seen.r2Outcome) {
      weaker++;
      closest = Math.max(closest, realised / bound);
    } else if (realised > bound) strongerAndUncovered++;
  }
  expect(closest).toBeLessThanOrEqual(1);
  expect(closest).toBeGreaterThan(0.6);
  expect(weaker).toBeGreaterThan(50);
  expect(strongerAndUncovered).toBeGreaterThan(10);
});

describe("bounds", () => {
  test("an impossible multiple names the largest admissible one, rounded down", () => {
    expect(refusal(() => benchR2(0.6, 0.1))).toMatch(/is 0\.66\./);
    expect(benchR2(0.6, 0.1, 0.66)[0][0]).toBeCloseTo(0.99);
    expect(refusal(() => benchR2(0.5, 0.1))).toMatch(/0\.99, just under 1\.00/);
  });

  test("the outcome's R² is capped at 1", () => {
    expect(boundConfounder({ r2Spend: 0.1, r2Outcome: 0.6 })).toMatchObject({ r2Outcome: 1, capped: true });
    expect(labels(adjusted(2, 0.3, 100, 0.1, 1)).t).toEqual(NA);
  });

  test.each([1e-9, 0.01, 0.3, 0.9])("k to break-even lands on break-even at an R² of %d", (r2Spend) => {
    const fit = { estimate: 3, se: 0.4, df: 120 };
    const benchmark = { r2Spend, r2Outcome: 0.05 };
    expectClose(adjustedEstimate(fit, boundConfounder(benchmark, multipleToBreakEven(fit, benchmark, 1))), 1);
    expect(multipleToBreakEven(fit, benchmark, 3)).toBe(0);
  });

  test("a negative estimate moves up toward 0", () => {
    expect(labels(adjusted(-2, 0.3, 100, 0.1, 0.1)).Estimate).toBeCloseTo(-2 + 3 * Math.sqrt(0.01 / 0.9), 12);
  });

  test.each([
    [() => benchR2(0.1, 0.1, 0), /kd is 0/],
    [() => benchR2(10, 0.1), /r2Spend is 10/],
    [() => adjusted(2, 0, 100, 0.1, 0.1), /se is 0/],
    [() => adjusted(2, 0.3, 1, 0.1, 0.1), /df is 1/],
    [() => rv(3, 50, 1, 5), /alpha is 5/],
  ])("refuses what makes no sense (%#)", (call, message) => expect(refusal(call)).toMatch(message));
});
