import { verdicts } from "../../functions/verdicts";
import { benchmarks, hideEach, regression } from "../../functions/weekly";
import { knownTruthSheet } from "../../src/samples/known-truth";
import { isFormula } from "../../src/sheet-content";
import { records } from "../regression/support";

// docs/tutorial.md quotes these cells and figures.
const { rows } = knownTruthSheet();
const data = rows.slice(39, 196);
const roles = rows.slice(3, 12).map((row) => row.slice(6, 8));
const withDemand = roles.map(([column, role]) => [column, column === "Demand" ? "confounder" : role]);
const judged = (listed: unknown[][]) => records(verdicts(regression(data, listed), 1, 0.9, benchmarks(data, listed)));
const rounded = (table: ReturnType<typeof records>, header: string) =>
  table.map((row) => Number(row[header]).toFixed(2));

test("the formulas point at the data and the roles", () => {
  expect(rows).toHaveLength(196);
  expect(rows[21]).toEqual([{ formula: "=LEEWAY.REGRESSION($A$40:$H$196,$G$4:$H$12)" }]);
});

test("every result has room to spill, also once Demand is a confounder", () => {
  const heights = [
    judged(withDemand).length + 1,
    regression(data, withDemand).length,
    benchmarks(data, withDemand).length,
  ];
  const starts = rows.flatMap((row, i) => (row.length > 0 && isFormula(row[0]) ? [i] : []));
  expect(starts).toHaveLength(3);
  starts.forEach((start, i) => expect(rows.slice(start + 1, start + heights[i]).flat()).toEqual([]));
});

test("a benchmark catches Search and misses Social", () => {
  const channels = judged(roles).slice(0, 3);
  expect(rows.slice(4, 7).map((row) => row[1])).toEqual([2.5, 0.9, 0.8]);
  expect(channels.map(({ Verdict }) => Verdict)).toEqual(["resilient", "overturned", "resilient"]);
  expect(rounded(channels, "ROI")).toEqual(["2.56", "1.34", "2.53"]);
  expect(rounded(channels, "Tips on direction")).toEqual(["0.53", "0.08", "0.48"]);
  expect(rounded(channels, "Benchmark bias")).toEqual(["0.07", "0.91", "0.17"]);
  expect(channels[1].Probability).toBeCloseTo(0.98, 2);
  const bounds = records(benchmarks(data, roles)).filter(({ Benchmark }) => Benchmark === "Discount");
  expect(rounded(bounds, "R2 spend")).toEqual(["0.04", "0.28", "0.04"]);
  expect(rounded(bounds, "k to break-even").slice(1)).toEqual(["0.28", "7.84"]);
});

test("with Demand in the model the truth comes back, and hiding it is not covered for Social", () => {
  const channels = judged(withDemand).slice(0, 3);
  expect(rounded(channels, "ROI")).toEqual(["2.59", "0.90", "0.67"]);
  expect(channels.map(({ Verdict }) => Verdict)).toEqual(["resilient", "not supported", "not supported"]);
  const hidden = records(hideEach(data, withDemand)).filter(({ Hidden }) => Hidden === "Demand");
  expect(hidden.slice(1).map(({ Covered }) => Covered)).toEqual([true, false]);
  expect(rounded(hidden.slice(1), "Shift (ROI)")).toEqual(["0.44", "1.86"]);
  expect(rounded(hidden.slice(1), "Its bound (ROI)")).toEqual(["1.22", "0.43"]);
});
