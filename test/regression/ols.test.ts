import { benchmarks, hideEach, regression } from "../../functions/weekly";
import { type Column, bruteForce, bruteStrength } from "./brute-force";
import { MARKET_ROLES, NA, PLAIN_ROLES, expectClose, grid, market, records, refusal, roles } from "./support";

/** Fits tv with these benchmarks and controls, and compares every figure with brute force. */
function expectBruteForce(sales: number[], tv: number[], group: Column[], controls: Column[]) {
  const named = (prefix: string, columns: Column[]) => Object.fromEntries(columns.map((each, i) => [prefix + i, each]));
  const data = grid({ sales, tv, ...named("b", group), ...named("c", controls) });
  const listed = [
    ["Column", "Role", "Group"],
    ["sales", "outcome", null],
    ["tv", "channel", null],
    ...group.map((_, i) => [`b${i}`, "confounder", "Group"]),
    ...controls.map((_, i) => [`c${i}`, "control", null]),
  ];
  const expected = bruteForce(sales, [tv, ...group, ...controls]);
  const strength = bruteStrength(sales, tv, group, controls);
  const [[fit], [bound], [hidden]] = [regression, benchmarks, hideEach].map((call) => records(call(data, listed)));
  expect(fit.df).toBe(expected.df);
  expectClose(fit.ROI, expected.estimate, 1e-8);
  expectClose(fit["OLS SE"], expected.se, 1e-8);
  expect(bound["R2 spend"]).toBeCloseTo(strength.r2Spend, 8);
  expect(bound["R2 outcome"]).toBeCloseTo(strength.r2Outcome, 8);
  expect(hidden["Shift (ROI)"]).toBeCloseTo(bruteForce(sales, [tv, ...controls]).estimate - expected.estimate, 8);
  expect(hidden["Predicted (ROI)"]).toBeGreaterThanOrEqual(Math.abs(hidden["Shift (ROI)"]) * (1 - 1e-9));
}

describe.each([1, 2, 3])("against brute force, seed %i", (seed) => {
  const { columns, text, column } = market(seed, 150);
  const { sales, tv, radio, price, rain } = columns;
  const [store, weekday, event] = [text(40), text(25), text(3)];
  const region = store.map((name) => `region ${Number(name.slice(6)) % 4}`);
  const apart = weekday.map((day, i) => day + region[i].slice(-1).replace(/[23]/, "1"));
  const dummies = [0, 1, 2].map((level) => column((i) => Number(i % 3 === level)));
  const both = column((i) => price[i] + rain[i]);

  test.each<[string, Column[], Column[]]>([
    ["numbers", [price], [radio, rain]],
    ["a group", [price, rain], [radio]],
    ["crossed text columns", [price], [store, weekday, event]],
    ["nested text columns", [price], [region, store]],
    ["text columns that fall into separate sets", [price], [store, apart]],
    ["the largest text column as the benchmark", [store], [region, event, price]],
    ["a smaller text column as the benchmark", [event], [store, price]],
    ["text and numbers in one group", [event, price], [store]],
    ["a full set of dummies as the benchmark", dummies, [price]],
    ["redundant controls", [price], [...dummies, radio, radio, column(() => 7)]],
    ["a group that the controls partly span", [price, rain], [both]],
    ["a control that only the text benchmark spans", [event], [event.map((level) => Number(level === "level 1"))]],
  ])("%s", (_, group, controls) => expectBruteForce(sales, tv, group, controls));
});

describe("degenerate designs", () => {
  const { columns, column } = market(4);
  const { sales, tv, price } = columns;
  const double = (values: number[]) => values.map((value) => 2 * value + 1);

  test("a spanned channel is refused alone, and the rest are unaffected", () => {
    const listed = [...PLAIN_ROLES.with(3, ["tv", "channel", null]), ["copy", "channel", null]];
    const data = grid({ ...columns, copy: double(tv) });
    const rows = records(regression(data, listed));
    expect(rows.map(({ ROI }) => typeof ROI)).toEqual(["object", "number", "object"]);
    expect(rows[0].Notes).toMatch(/not identified/);
    expectClose(rows[1].ROI, records(regression(grid(columns), PLAIN_ROLES))[1].ROI);
    expect(records(benchmarks(data, listed))[0].Bias).toEqual(NA);
    expect(records(hideEach(data, listed))[0].Covered).toEqual(NA);
  });

  test("a spanned benchmark is uninformative, never a bias of 0", () => {
    const [spanned, other] = records(
      benchmarks(grid({ ...columns, copy: double(price) }), [...MARKET_ROLES, ["copy", "control"]]),
    );
    expect(spanned).toMatchObject({
      Bias: "",
      "R2 spend": "",
      Notes: expect.stringMatching(/Uninformative.*redundant: "copy"/),
    });
    expect(other.Bias).toBeGreaterThan(0);
  });

  test("an impossible k refuses only its own row", () => {
    const [fine, impossible] = records(benchmarks(grid(columns), MARKET_ROLES, [[1, 0, 500]]));
    expect(fine.Bias).toBeGreaterThan(0);
    const largest = Math.floor((100 * (1 - fine["R2 spend"])) / fine["R2 spend"]) / 100;
    expect(impossible).toMatchObject({
      k: 500,
      Bias: NA,
      ROI: fine.ROI,
      Notes: expect.stringContaining(largest.toFixed(2)),
    });
  });

  test("a benchmark is weak exactly when its t on spend is not significant", () => {
    const labelled = Array.from({ length: 40 }, (_, seed) => {
      const { sales, tv, rain } = market(seed, 62).columns;
      const link = bruteForce(tv, [rain]);
      const [row] = records(
        benchmarks(grid({ sales, tv, rain }), roles("sales outcome", "tv channel", "rain confounder")),
      );
      const weak = row.Weak;
      expect(weak).toBe(Math.abs(link.estimate / link.se) < 2.0003);
      return weak;
    });
    expect(new Set(labelled).size).toBe(2);
  });

  test("units do not matter", () => {
    const scaled = { ...columns, sales: sales.map((v) => v * 1e150), price: price.map((v) => v * 1e-150 + 1e-144) };
    const [before, after] = [columns, scaled].map((each) => records(benchmarks(grid(each), MARKET_ROLES))[0]);
    expectClose(after.Bias, before.Bias, 1e-7);
  });

  test.each([
    ["a perfect fit", grid({ ...columns, sales: double(tv) }), /perfectly/],
    ["a constant outcome", grid({ ...columns, sales: column(() => 5) }), /constant/],
    ["too few rows", grid(columns).slice(0, 7), /Too few rows/],
  ])("refuses %s", (_, data, message) => expect(refusal(() => regression(data, MARKET_ROLES))).toMatch(message));

  test("5,000 levels are absorbed, and one more is refused", () => {
    const panel = (levels: number) => {
      const big = market(5, 2 * levels).columns;
      return grid({ ...big, store: big.tv.map((_, i) => `store ${i >> 1}`) });
    };
    const listed = roles("sales outcome", "tv channel", "store control");
    expect(records(regression(panel(5000), listed))[0].df).toBe(4999);
    expect(refusal(() => regression(panel(5001), listed))).toMatch(/5,000 fixed-effect levels/);
  });
});
