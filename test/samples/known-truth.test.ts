import { shockTests, shocks } from "../../functions/shocks";
import { formatDate } from "../../src/format";
import { verdicts } from "../../functions/verdicts";
import { benchmarks, hideEach, regression } from "../../functions/weekly";
import { knownTruthSheet } from "../../src/samples/known-truth";
import { isFormula } from "../../src/sheet-content";
import { records } from "../regression/support";

// docs/guide.md quotes these cells and figures.
const { rows } = knownTruthSheet();
const cells = (row: number, column: number, height: number, width: number) =>
  rows.slice(row, row + height).map((line) => line.slice(column, column + width));
const [data, roles] = [cells(39, 0, 157, 8), cells(3, 6, 9, 2)];
const outage = shockTests(data, roles, cells(45, 9, 2, 4));
const withDemand = roles.map(([column, role]) => [column, column === "Demand" ? "confounder" : role]);
const judged = (listed: unknown[][]) => records(verdicts(regression(data, listed), 1, 0.9, benchmarks(data, listed)));
const rounded = (table: ReturnType<typeof records>, header: string) =>
  table.map((row) => Number(row[header]).toFixed(2));

test("the formulas point at the data and the roles", () => {
  expect(rows).toHaveLength(196);
  expect(rows[21]).toEqual([{ formula: "=LEEWAY.REGRESSION($A$40:$H$196,$G$4:$H$12)" }]);
});

test("every result has room to spill, also once Demand is a confounder", () => {
  const spills: [row: number, column: number, result: unknown[][]][] = [
    [14, 0, verdicts(regression(data, withDemand))],
    [21, 0, regression(data, withDemand)],
    [27, 0, benchmarks(data, withDemand)],
    [39, 9, shocks(data, roles)],
    [49, 9, outage],
    [58, 9, verdicts(regression(data, withDemand))],
  ];
  for (const [row, column, result] of spills) {
    const covered = cells(row, column, result.length, result[0].length).flat();
    expect(covered.filter((cell) => cell !== null).map(isFormula)).toEqual([true]);
  }
});

test("a benchmark catches Search and misses Social", () => {
  const channels = judged(roles).slice(0, 3);
  expect(rows.slice(4, 7).map((row) => row[1])).toEqual([2.5, 0.9, 0.8]);
  expect(records(regression(data, roles)).map(({ Carryover }) => Carryover)).toEqual([0.4, 0.05, 0]);
  expect(channels.map(({ Verdict }) => Verdict)).toEqual(["resilient", "overturned", "resilient"]);
  expect(rounded(channels, "ROI")).toEqual(["2.47", "1.34", "2.46"]);
  expect(rounded(channels, "Tips on direction")).toEqual(["0.48", "0.06", "0.35"]);
  expect(rounded(channels, "Benchmark bias")).toEqual(["0.04", "0.81", "0.21"]);
  expect(channels[1].Probability).toBeCloseTo(0.965, 2);
  const bounds = records(benchmarks(data, roles)).filter(({ Benchmark }) => Benchmark === "Discount");
  expect(rounded(bounds, "R2 spend")).toEqual(["0.01", "0.23", "0.06"]);
  expect(rounded(bounds, "k to break-even").slice(1)).toEqual(["0.33", "4.75"]);
  expect(bounds.map(({ Weak }) => Weak)).toEqual([true, false, false]);
});

test("Social's outage is the only shock and overturns it, and a lift test confirms TV", () => {
  const [{ Start, End, "Test ROI": roi, "Test SE": se }] = records(outage);
  expect(records(shocks(data, roles))).toMatchObject([{ Channel: "Social", Start, End, Spend: 0 }]);
  expect([Start, End].map(formatDate)).toEqual(["2023-09-11", "2023-10-16"]);
  expect([roi, se].map((figure) => Number(figure).toFixed(1))).toEqual(["0.9", "0.4"]);
  const tests = cells(53, 9, 3, 4).with(2, ["Social", roi, se, true]);
  const tested = records(
    verdicts(regression(data, roles), 1, 0.9, benchmarks(data, roles), undefined, undefined, tests),
  );
  expect(tested.slice(0, 3).map(({ Verdict }) => Verdict)).toEqual(["confirmed", "overturned", "overturned"]);
});

test("with Demand in the model the truth comes back, and hiding it is not covered for Social", () => {
  const channels = judged(withDemand).slice(0, 3);
  expect(rounded(channels, "ROI")).toEqual(["2.61", "0.82", "1.01"]);
  channels.forEach(({ Low, High }, i) => expect(Low < rows[4 + i][1]! && rows[4 + i][1]! < High).toBe(true));
  expect(channels.map(({ Verdict }) => Verdict)).toEqual(["resilient", "not supported", "not supported"]);
  const hidden = records(hideEach(data, withDemand)).filter(({ Hidden }) => Hidden === "Demand");
  expect(hidden.slice(1).map(({ Covered }) => Covered)).toEqual([true, false]);
  expect(rounded(hidden.slice(1), "Shift (ROI)")).toEqual(["0.46", "1.45"]);
  expect(rounded(hidden.slice(1), "Its bound (ROI)")).toEqual(["1.03", "0.52"]);
});
