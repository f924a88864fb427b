import fc from "fast-check";
import { biasFromLiftTests, spreadOfPlacebos } from "../../functions/measured-bias";
import { adjusted, bayesBias, benchBias, benchR2, plant } from "../../functions/omitted-variable";
import { cornfieldConditions } from "../../functions/ratios";
import { rv } from "../../functions/robustness-value";
import { shockTests, shocks } from "../../functions/shocks";
import { benchmarks, hideEach, regression } from "../../functions/weekly";
import type { Grid } from "../../src/reading/cells";
import { proposeRoles } from "../../src/reading/weekly/propose-roles";
import { ROLES } from "../../src/reading/weekly/roles";
import { attempt } from "../../src/refusal";
import { ExcelError } from "../functions/excel-error";
import { MARKET_ROLES, NA, grid, market } from "./support";

const RUNS = { seed: 4, numRuns: 400 };
const number = fc.oneof(
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.constantFrom(0, 1, -1, 0.1, 0.5, 0.9, 2, 30, 140),
);
const words = fc.constantFrom(null, "", "NA", "Total", "tv", "1,320", "3/4/2024", "5%", true, NA, ...ROLES);
const cell = fc.oneof(number, words, fc.string());
const anyGrid = fc
  .integer({ min: 1, max: 4 })
  .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 14 }));

/** A good table with some cells, or whole columns, overwritten, so that the fuzz gets past the first refusal. */
const damaged = (rows: unknown[][], most: number) =>
  fc.array(fc.tuple(fc.nat(rows.length), fc.nat(rows[0].length - 1), cell), { maxLength: most }).map((edits) => {
    const copy = rows.map((row) => [...row]);
    for (const [row, column, value] of edits)
      for (const line of row < rows.length ? [copy[row]] : copy.slice(1)) line[column] = value;
    return copy;
  });

/** Returns whether there was a result. */
function expectResultOrRefusal(call: () => unknown): boolean {
  let result: unknown;
  try {
    result = call();
  } catch (error) {
    expect(error).toBeInstanceOf(ExcelError);
    expect((error as ExcelError).message).not.toMatch(/could not finish|…$/);
    return false;
  }
  const isSound = (value) =>
    value instanceof ExcelError || ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
  expect([result].flat(2).filter((value) => !isSound(value))).toEqual([]);
  return true;
}

test("any weekly table and roles give a finite result or a reasoned refusal", () => {
  let results = 0;
  const data = fc.oneof({ arbitrary: damaged(grid(market(11, 24).columns), 4), weight: 4 }, anyGrid);
  const listed = fc.oneof({ arbitrary: damaged(MARKET_ROLES, 1), weight: 6 }, anyGrid);
  fc.assert(
    fc.property(data, listed, (rows, roles) => {
      for (const call of [regression, benchmarks, hideEach])
        results += Number(expectResultOrRefusal(() => call(rows, roles)));
      expectResultOrRefusal(() => shocks(rows, roles));
      expectResultOrRefusal(() =>
        shockTests(rows, roles, [
          ["Channel", "Start", "End", "Cause"],
          ["tv", 45_070, 45_091, "Freeze"],
        ]),
      );
      const [a, b, c, d] = [1, 2, 4, 5].map((column) => rows.map((row) => [row[column % row.length]]));
      expectResultOrRefusal(() => benchBias(a, b, c, d));
      expectResultOrRefusal(() => plant(a, b, rows, 0.1, 0.2));
      expectResultOrRefusal(() => spreadOfPlacebos(a, 0.1));
      expectResultOrRefusal(() => biasFromLiftTests(a, b, c, c));
      const cells = rows.map((row) => row.map((value) => (value === NA ? { error: "#N/A" } : value))) as Grid;
      attempt(() => proposeRoles({ rows: cells, blanksMayBeZero: false }));
    }),
    RUNS,
  );
  expect(results).toBeGreaterThan(100);
});

test("any numbers give a finite result or a reasoned refusal", () => {
  fc.assert(
    fc.property(fc.array(number, { minLength: 7, maxLength: 7 }), ([a, b, c, d, e, f, g]) => {
      expectResultOrRefusal(() => rv(a, b, c, d));
      expectResultOrRefusal(() => benchR2(a, b, c, d));
      expectResultOrRefusal(() => adjusted(a, b, c, d, e, f));
      expectResultOrRefusal(() => cornfieldConditions(a, b, c));
      expectResultOrRefusal(() => bayesBias(a, b, c, d, e, f, g));
    }),
    RUNS,
  );
});
