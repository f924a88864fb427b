import { isFormula } from "../../../src/sheet-content";
import {
  detailsTable,
  longDrawsTable,
  meridianTable,
  robynTable,
  summaryTable,
  wideDrawsTable,
} from "../../../src/samples/sample-tables";
import { verdictTable } from "../../../src/reporting/verdict-table";
import { sheetFor } from "../../../taskpane/verdicts/worker/write";
import { reportFor } from "../../../taskpane/verdicts/worker/study";
import { rectangular } from "../../reading/roi/verdicts-of";

const at = (sheet, rows) => ({ sheet, row: 0, column: 0, rowCount: rows.length, columnCount: rows[0].length });

function write(grids, changes = {}) {
  const addresses = Object.fromEntries(Object.entries(grids).map(([role, rows]) => [role, at(`Bob's ${role}`, rows)]));
  const request = {
    choices: {},
    aliases: {},
    typedBenchmarks: {},
    standard: { confidence: 0.9, heldSpread: 0.05 },
    addresses,
    source: "the model",
    ...changes,
  };
  const { content, explanation } = sheetFor(request, grids);
  return {
    content,
    explanation,
    formulas: content.rows
      .flat()
      .filter(isFormula)
      .map(({ formula }) => formula),
    shown: verdictTable(reportFor(request, grids).report),
  };
}

test("refers to the user's own ranges when a formula reads them as the pane does", () => {
  const { formulas, explanation } = write({ roi: wideDrawsTable(), details: detailsTable() });
  expect(formulas).toEqual(["=LEEWAY.VERDICTS('Bob''s roi'!$A$1:$H$1001,$B$5,$B$6,'Bob''s details'!$A$1:$F$7)"]);
  expect(explanation).toBe("The formula is live on Bob's roi!A1:H1001.");
});

test("passes a level that the user gave", () => {
  expect(write({ roi: meridianTable() }, { choices: { level: 0.8 } }).formulas[0]).toMatch(/\$B\$6,,,0\.8\)$/);
});

test.each([
  ["a picked model", { roi: robynTable() }, { choices: { picks: { "solid#1": "2_87_6" } } }],
  [
    "a corrected column",
    {
      roi: [
        ["Channel", "Return", "Wobble"],
        ["TV", 2.6, 0.3],
        ["Search", "tbd", 0.2],
      ],
    },
    { choices: { meanings: { "return#1": "mean", "wobble#1": "sd" } } },
  ],
  ["a lognormal reading", { roi: summaryTable() }, { choices: { shape: "lognormal" } }],
  ["hidden rows", { roi: meridianTable().map((row) => (row[0] === "TV" ? [] : row)) }, { addresses: {} }],
])("writes a tidied copy for %s", (_, grids, changes) => {
  const { formulas, explanation } = write(grids, changes);
  expect(explanation).toMatch(/live on a tidied copy of the model/);
  expect(formulas).toEqual([expect.stringMatching(/^=LEEWAY\.VERDICTS\(\$R\$8:/)]);
});

test("a caveat about the original table stays on a sheet that uses a tidied copy", () => {
  expect(
    write({ roi: robynTable() }, { choices: { picks: { "solid#1": "2_87_6" } } })
      .content.rows.flat()
      .join(),
  ).toMatch(/not a posterior/);
});

test.each([
  ["a typed benchmark", { roi: summaryTable() }, { typedBenchmarks: { Email: 0.5 } }],
  [
    "matched names in a bound that may not carry over",
    {
      roi: wideDrawsTable(),
      details: detailsTable(),
      benchmarks: [
        ["Channel", "Benchmark", "Bias", "Bias (ROI)", "ROI", "OLS SE"],
        ["tv_S", "Price", 0.05, 0.45, 9, 1],
      ],
    },
    { aliases: { tv_S: "TV" } },
  ],
])("tidies only the details for %s", (_, grids, changes) => {
  expect(write(grids, changes).explanation).toMatch(/live on Bob's roi.*tidied copy of the details/);
});

test.each([
  [
    "another held spread",
    { roi: summaryTable() },
    { standard: { confidence: 0.9, heldSpread: 0.1 } },
    /holds it at 10%/,
  ],
  [
    "a very large range",
    { roi: [["TV", "Search"], ...Array.from({ length: 100_001 }, (_, i) => [2 + Math.sin(i), 2 + Math.cos(i)])] },
    {},
    /over 200,000 cells/,
  ],
  [
    "true zeros that a function would take for padding",
    {
      roi: rectangular([
        ["TV"],
        ...wideDrawsTable()
          .slice(1, 90)
          .map((row) => [row[2]]),
        [0],
        [0],
      ]),
    },
    {},
    /would not read/,
  ],
])("writes values for %s, and says why", (_, grids, changes, reason) => {
  const { content, formulas, explanation, shown } = write(grids, changes);
  expect(formulas).toEqual([]);
  expect(explanation).toMatch(reason);
  expect(content.rows.slice(7)).toEqual(shown);
});

describe("one channel's formulas", () => {
  test("refer to its own column of a wide table", () => {
    expect(write({ roi: wideDrawsTable() }, { channel: 1 }).formulas).toContain(
      `=LEEWAY.TIPPINGPOINT('Bob''s roi'!$D$1:$D$1001,$B$5,$B$6,"direction",$B$7)`,
    );
  });

  test("use the .NORM functions for an estimate with an sd", () => {
    expect(write({ roi: summaryTable() }, { channel: 1 }).formulas).toContain(
      "=LEEWAY.PROBABILITY.NORM($B$5,$B$6,$B$7,$B$10,$B$9)",
    );
  });

  test.each([
    ["long draws", longDrawsTable()],
    ["a fitted interval", meridianTable()],
  ])("give way to VERDICTS for %s", (_, roi) => {
    expect(write({ roi }, { channel: 1 }).formulas).toEqual([expect.stringContaining("VERDICTS")]);
  });
});
