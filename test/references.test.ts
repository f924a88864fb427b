import fc from "fast-check";
import { faultIn, referencesIn, renamed } from "../playground/formulas/formula-text";
import { formulaReference, freeSheetName, parseReference } from "../src/references";
import { quoteSheet } from "./fake-excel/references";

const piece = fc.constantFrom(..."!'\" ,;#$()-+&={}.Aé1😀", "#REF!", "A1", "!$A$1");
const sheetName = fc.array(piece, { maxLength: 8 }).map((pieces) => freeSheetName(pieces.join(""), []));
const size = fc.integer({ min: 1, max: 900 });
const address = fc.record({
  sheet: sheetName,
  row: fc.nat(9999),
  column: fc.nat(999),
  rowCount: size,
  columnCount: size,
});
const check = (property) => fc.assert(property, { seed: 1, numRuns: 500 });

test("a reference to any sheet reads back, with quotes always or only where Excel needs them", () =>
  check(
    fc.property(address, ({ sheet, ...area }) => {
      const reference = formulaReference({ sheet, ...area });
      const asExcelShows = `=${quoteSheet(sheet)}${reference.slice(reference.lastIndexOf("!"))}`;
      for (const text of [reference, asExcelShows]) expect(parseReference(text)).toEqual({ sheet, area });
    }),
  ));

test("two references are never taken for one, whatever joins them", () =>
  check(
    fc.property(sheetName, sheetName, fc.constantFrom(",", ";", " ", "+"), (first, second, sign) => {
      expect(parseReference(`=${quoteSheet(first)}!$A$1${sign}${quoteSheet(second)}!$B$2`)).toBeUndefined();
    }),
  ));

test("the playground finds and renames a reference to any sheet", () =>
  check(
    fc.property(address, sheetName, (from, sheet) => {
      const formula = `=SUM(${formulaReference(from)})`;
      expect(faultIn(formula, { sheets: [from.sheet], functions: [] })).toBeUndefined();
      const renames = { sheets: new Map([[from.sheet.toUpperCase(), sheet]]), names: new Map() };
      expect(referencesIn(renamed(formula, renames))).toEqual([formulaReference({ ...from, sheet })]);
    }),
  ));

test.each([
  ["Übersicht!b2", { sheet: "Übersicht", area: { row: 1, column: 1, rowCount: 1, columnCount: 1 } }],
  ["C9:B2", { area: { row: 1, column: 1, rowCount: 8, columnCount: 2 } }],
  ["$B:$C", { area: { row: 0, column: 1, rowCount: 1_048_576, columnCount: 2 } }],
  ["2:3", { area: { row: 1, column: 0, rowCount: 2, columnCount: 16_384 } }],
])("%s is read", (text, reference) => {
  expect(parseReference(text)).toEqual(reference);
});

test.each(["=Draws!#REF!", "=#REF!$A$1", "=#BEZUG!$A$1", "=5", "ROI", "A1:B", "A0", "Draws!Rate", "SUM(Draws!A1)", ""])(
  "%j is no block of cells",
  (text) => expect(parseReference(text)).toBeUndefined(),
);
