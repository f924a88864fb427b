import fc from "fast-check";
import { VERDICTS } from "../../src/decisions/verdict";
import { rowsOf } from "../decisions/worksheet";

fc.configureGlobal({ seed: 20261231, numRuns: 120 });

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((step) => min + ((max - min) * step) / 1000);
const NAMES = ["Video", "Search", "Radio"];
const TEST_HEADER = ["Channel", "Test ROI", "Test SE", "Kind", "Natural", "End date"];
const rows = (name, named) => rowsOf(name, named, [null]);

const channel = fc.tuple(
  between(0.5, 5),
  between(0.05, 0.6),
  between(0.3, 1),
  fc.integer({ min: 10_000, max: 900_000 }),
  fc.option(between(0.01, 0.7), { freq: 2 }),
);
const model = fc
  .tuple(channel, channel, channel)
  .map((channels) => [
    ["Channel", "ROI", "SD", "Marginal ROI", "Spend", "Benchmark bias"],
    ...channels.map(([roi, sd, elasticity, spend, bias], i) => [NAMES[i], roi, sd, roi * elasticity, spend, bias]),
  ]);
const liftTest = (se) =>
  fc.tuple(fc.constantFrom(...NAMES), between(-0.5, 4), se, fc.constantFrom("whole", "marginal"), fc.boolean());
const liftTests = fc
  .array(liftTest(between(0.05, 1)), { minLength: 1, maxLength: 5 })
  .map((tests) => tests.map((test, i) => [...test, 45_000 + i]));
const shares = fc.tuple(...NAMES.map(() => fc.integer({ min: -90, max: 90 }))).filter((points) => points.some(Boolean));
const planOf = (roi, points, scale = 1) => [
  ["Channel", "Change"],
  ...points.map((point, i) => [NAMES[i], (scale * point * roi[i + 1][4]) / 100]),
];

/** Runs a property that returns whether its case was a telling one, and fails unless enough were. */
function holdsInEarnest(...args) {
  const predicate = args.pop();
  let telling = 0;
  fc.assert(fc.property(...args, (...values) => void (telling += Number(predicate(...values)))));
  expect(telling).toBeGreaterThanOrEqual(10);
}

test("a test never raises a verdict, except to confirmed", () => {
  holdsInEarnest(model, liftTests, (roi, tests) => {
    const [before, after] = [rows("verdicts", { roi }), rows("verdicts", { roi, tests: [TEST_HEADER, ...tests] })];
    after.forEach(({ Verdict }, i) => {
      if (Verdict !== "confirmed")
        expect(VERDICTS.indexOf(Verdict)).toBeLessThanOrEqual(VERDICTS.indexOf(before[i].Verdict));
    });
    return after.some(({ Verdict }, i) => Verdict !== before[i].Verdict);
  });
});

test("the order of the tests' rows and columns changes nothing", () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 });
  fc.assert(
    fc.property(model, liftTests, order, (roi, tests, columns) => {
      const shuffled = [TEST_HEADER, ...tests.toReversed()].map((row) => columns.map((column) => row[column]));
      for (const name of ["verdicts", "liftTests"])
        expect(rows(name, { roi, tests: shuffled })).toEqual(rows(name, { roi, tests: [TEST_HEADER, ...tests] }));
    }),
    { numRuns: 60 },
  );
});

test("scaling all money scales the gain and nothing else", () => {
  fc.assert(
    fc.property(model, shares, fc.constantFrom(0.125, 4, 1024), (roi, points, factor) => {
      const scaled = roi.map((row, i) => (i === 0 ? row : row.with(4, row[4] * factor)));
      const [one, other] = [roi, scaled].map((table) =>
        rows("budgetPlan", { roi: table, plan: planOf(table, points) }).at(-1),
      );
      const money = Object.fromEntries(
        ["Change", "Gain", "Low", "High"].map((column) => [column, one[column] * factor]),
      );
      expect({ ...other, Reading: "" }).toEqual({ ...one, ...money, Reading: "" });
    }),
  );
});

test("a plan and its reverse are never both supported", () => {
  holdsInEarnest(model, shares, (roi, points) => {
    const supported = [1, -1].filter(
      (sign) => rows("budgetPlan", { roi, plan: planOf(roi, points, sign) }).at(-1).Verdict !== "not supported",
    );
    expect(supported.length).toBeLessThan(2);
    return supported.length === 1;
  });
});

test("no channel is raised without a check", () => {
  holdsInEarnest(model, fc.option(liftTests, { freq: 2 }), (roi, tests) => {
    const raised = rows("actions", { roi, tests: tests && [TEST_HEADER, ...tests] }).filter(
      ({ Action }) => Action === "raise",
    );
    for (const { Channel, ...row } of raised) {
      const hasBenchmark = roi.some(([name, ...figures]) => name === Channel && figures.at(-1) !== null);
      const hasTest = tests?.some(
        ([name, , , kind, isNatural]) => name === Channel && kind === "marginal" && !isNatural,
      );
      expect(hasBenchmark || hasTest).toBe(true);
      expect(row["Checked against"]).not.toBe("nothing");
    }
    return raised.length > 0;
  });
});
