import fc from "fast-check";
import { reasonFor } from "../../src/refusal";
import {
  arvizTable,
  detailsTable,
  meridianTable,
  robynTable,
  summaryTable,
  longDrawsTable,
  wideDrawsTable,
} from "../../src/samples/sample-tables";
import { ExcelError } from "../functions/excel-error";
import { worksheetFunctions } from "../functions/shipped";

const FAULT = reasonFor(new Error(""), "formula").slice(0, 30);
const WORDS = [
  "Channel",
  "ROI",
  "SD",
  "mean",
  "Low",
  "High",
  "5%",
  "95%",
  "Spend",
  "Margin",
  "Benchmark",
  "Benchmark bias",
  "Bias (ROI)",
  "df",
  "cpa",
  "date",
  "solID",
  "metric",
  "distribution",
  "prior",
  "posterior",
  "ci_lo",
  "roi_total",
  "rn",
  "Total",
  "Digital total",
  "mroi",
  "chain",
  "r_hat",
  "hdi_3%",
  "boot_mean",
  "ROI (%)",
  "Margin: 30%",
  "2 ± 1",
  "All Channels",
  "roi[TV]",
  "TV",
  "Column",
  "Role",
  "outcome",
  "channel",
  "confounder",
  "direction",
  "risk ratio",
  "# note",
  "NA",
  "1,320",
  "1,5",
  "2 (1, 3)",
  "2024-01-05",
  "__proto__",
  "constructor",
  "",
];

const number = fc.oneof(
  fc.integer({ min: -20, max: 400 }).map((n) => n / 100),
  fc.constantFrom(0, 1, 0.9, 0.5, 30, 45000, 1e-300, 1e300, -1e300, 5e-324, Number.MAX_VALUE),
  fc.double(),
);
const cell = fc.oneof(
  { weight: 4, arbitrary: number },
  { weight: 3, arbitrary: fc.constantFrom(...WORDS) },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      null,
      true,
      new ExcelError("#N/A"),
      { type: "Error", basicValue: "#DIV/0!" },
      { type: "FormattedNumber", basicValue: 1.5 },
      {},
    ),
  },
  fc.string(),
);
const noise = fc
  .integer({ min: 1, max: 5 })
  .chain((width) =>
    fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 30, size: "max" }),
  );
const column = fc.array(
  fc.integer({ min: 50, max: 400 }).map((n) => [n / 100]),
  { minLength: 24, maxLength: 24 },
);
/** Noise seldom gets past the reader, so real tables with a few cells spoilt probe what lies behind it. */
const damaged = fc
  .tuple(
    fc.oneof(
      column,
      fc.constantFrom(
        summaryTable(),
        detailsTable(),
        arvizTable(),
        meridianTable(),
        robynTable().slice(0, 8),
        wideDrawsTable().slice(0, 30),
        longDrawsTable().slice(0, 140),
      ),
    ),
    fc.array(fc.tuple(fc.nat(30), fc.nat(9), cell), { maxLength: 5 }),
  )
  .map(([table, edits]) => {
    const rows: unknown[][] = table.map((row) => [...row]);
    for (const [row, place, value] of edits) rows[row % rows.length][place % rows[0].length] = value;
    return rows;
  });

function argumentFor({ dimensionality, optional }) {
  const given =
    dimensionality === "matrix" ? fc.oneof(noise, damaged, damaged) : fc.oneof({ weight: 6, arbitrary: number }, cell);
  return optional ? fc.oneof({ weight: 5, arbitrary: fc.constant(null) }, given) : given;
}

test("for any grid, every function gives a finite result or a reasoned refusal", async () => {
  const functions = await worksheetFunctions();
  const verdicts = new Map<unknown, number>();
  for (const { name, parameters, call } of functions) {
    fc.assert(
      fc.property(fc.tuple(...parameters.map(argumentFor)), (args) => {
        const result = call(...args);
        if (result instanceof ExcelError) {
          expect([name, result.code, result.message]).toEqual([
            name,
            "#VALUE!",
            expect.stringMatching(/^[^]{20,254}[^…]$/),
          ]);
          expect(result.message).not.toContain(FAULT);
          return;
        }
        const rows = Array.isArray(result) ? result : [[result]];
        expect(new Set(rows.map((row) => row.length)).size).toBe(1);
        if (name === "VERDICTS")
          for (const [, verdict] of rows.slice(1)) verdicts.set(verdict, (verdicts.get(verdict) ?? 0) + 1);
        const isSound = (value) =>
          Number.isFinite(value) ||
          typeof value === "boolean" ||
          value?.code === "#N/A" ||
          (typeof value === "string" && !value.includes(FAULT));
        expect([name, rows.flat().filter((value) => !isSound(value))]).toEqual([name, []]);
      }),
      { seed: 7, numRuns: name === "VERDICTS" ? 1500 : 150 },
    );
  }
  // Refusing everything would satisfy all of the above.
  for (const verdict of ["resilient", "fragile", "not supported", "not assessable"])
    expect([verdict, Math.min(verdicts.get(verdict) ?? 0, 50)]).toEqual([verdict, 50]);
});
