import fc from "fast-check";
import { readCsv } from "../../src/files/csv";

const rowsOf = (text: string) => readCsv(text).rows;

const CLEAN = "channel,roi,spend\nTélé,1.325,1234.5\nSearch,0.912,80000";
const VALUES = [
  ["channel", "roi", "spend"],
  ["Télé", 1.325, 1234.5],
  ["Search", 0.912, 80000],
];
const GERMAN = CLEAN.replaceAll(",", ";").replaceAll(".", ",");

test.each([
  ["commas", CLEAN],
  ["semicolons", CLEAN.replaceAll(",", ";")],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["bars", CLEAN.replaceAll(",", "|")],
  ["decimal commas", GERMAN],
  ["tabs and decimal commas", GERMAN.replaceAll(";", "\t")],
  ["a sep line", `sep=;\r\n${GERMAN}`],
  ["grouped decimal commas", GERMAN.replace("1234,5", "1.234,5").replace("80000", "80.000")],
  ["spaces as separators", GERMAN.replace("1234,5", "1\u202f234,5").replace("80000", "80 000")],
  ["grouped decimal points", CLEAN.replace("1234.5", '"1,234.5"').replace("80000", '"80,000"')],
  ["quoted decimal commas", GERMAN.replace(/[^;\n]+/g, '"$&"').replaceAll(";", ",")],
  ["mixed line ends", CLEAN.replace("\n", "\r\n").replace("\nSearch", "\rSearch")],
  ["empty fields at the end", `${CLEAN.replaceAll("\n", ",,\n")}\n,,,,\n\n`],
])("a file with %s gives the clean file's values", (_, text) => {
  expect(rowsOf(text)).toEqual(VALUES);
});

test("titles and comments stay on their rows and do not decide the delimiter", () => {
  const rows = rowsOf(`ROI, by channel, 2024\nDraft, v2, final\n\n# 0.5;0.25\n${GERMAN}`);
  expect(rows).toEqual([["ROI, by channel, 2024"], ["Draft, v2, final"], [], ["# 0.5;0.25"], ...VALUES]);
});

test("a header may start with #", () => {
  expect(rowsOf("# of clicks,spend\n1,2")).toEqual([
    ["# of clicks", "spend"],
    [1, 2],
  ]);
});

test("quotes keep delimiters and line breaks in a field", () => {
  expect(rowsOf('"TV, ""national""\nspots",1.5')).toEqual([['TV, "national"\nspots', 1.5]]);
});

test.each([
  ["semicolons make three decimals after a comma decimal", "a;b\n1,320;2,500", [1.32, 2.5]],
  ["commas make three decimals after a point decimal", "a,b\n1.320,2.500", [1.32, 2.5]],
  ["another column's decimal comma makes a point thousands", "a;b\n1.320;0,5", [1320, 0.5]],
  ["one column of decimal commas is not split", "ROI\n1,32\n1,450", [1.45]],
  ["nor is one whose name has a comma", "ROI, TV\n1,32\n1,45", [1.45]],
  ["nor is one with no header", "1,32\n1,45", [1.45]],
  ["two columns of whole numbers are", "chain,draw\n1,32\n1,45", [1, 45]],
  ["a comma with no evidence stays text", "a\tb\n1,320\t7", ["1,320", 7]],
  ["so does a point among semicolons", "a;b\n1.320;7", ["1.320", 7]],
  ["and a column that has both marks", "a;b\n1,5;1\n1.5;1\n1,320;1", ["1,320", 1]],
  ["and thousands among small numbers", "a\tb\n1.5\t1\n1.25\t1\n1,320\t1", ["1,320", 1]],
])("%s", (_, text, lastRow) => {
  expect(rowsOf(text).at(-1)).toEqual(lastRow);
});

test("a column left in doubt keeps the numbers that show why, for the table reader to name", () => {
  expect(rowsOf("a;b\n1,5;1\n1.5;1\n1.320;1").map(([cell]) => cell)).toEqual(["a", "1,5", "1.5", "1.320"]);
});

test("one decimal policy covers the whole table, amounts with a currency sign included", () => {
  expect(rowsOf("a\tb\tc\td\n1.050.000\t100.000\t$100.000\t€100.000").at(-1)).toEqual([1050000, 1e5, 1e5, "€100.000"]);
});

test("decimal commas are reported, and are expected only where the numbers prove nothing", () => {
  expect([GERMAN, CLEAN].map((text) => readCsv(text).decimalCommas)).toEqual([true, false]);
  const amongCommas = (text: string) => readCsv(text, { delimiter: "\t", decimalCommas: true }).rows[0];
  expect(["1,450\t2", "1,450\t1,200.5", "1.450\t2"].map(amongCommas)).toEqual([
    [1.45, 2],
    [1450, 1200.5],
    ["1.450", 2],
  ]);
});

test.each([
  ..."5_277_2 5% [0.025 0.975] =1+1 @x -x 007 12345678901234567890 0x1F Infinity $5 NA".split(" "),
  ..."03/04/2024 23.11.2015 2024-02-30 2024-01-01T00:00+02:00".split(" "),
])("%s stays text", (text) => {
  expect(rowsOf(`${text},1.5`)).toEqual([[text, 1.5]]);
});

test("errors, booleans, exponents and a Unicode minus are read as a spreadsheet would", () => {
  expect(rowsOf("#N/A,TRUE,false,1e-05,−0.5, 2 ,,2.425E+00")).toEqual([
    [{ error: "#N/A" }, true, false, 1e-5, -0.5, 2, null, 2.425],
  ]);
});

test("an unclosed quote is refused, because it would swallow the rows below", () => {
  expect(() => readCsv('a,b\n"TV,1\nRadio,2')).toThrow("Row 2");
});

test("a table past the cell limit is refused by name", () => {
  expect(() => readCsv(`${"1,".repeat(2000)}1\n${"1\n".repeat(1000)}`)).toThrow("limit of 2,000,000 cells");
});

test("any table of numbers survives each way of saving it", () => {
  const number = fc
    .tuple(fc.integer({ min: -1e7, max: 1e7 }), fc.nat(5))
    .map(([digits, places]) => digits / 10 ** places);
  const table = fc
    .integer({ min: 2, max: 5 })
    .chain((width) => fc.array(fc.array(number, { minLength: width, maxLength: width }), { minLength: 1 }));
  const dialect = fc.constantFrom([",", "."], [";", ","], ["\t", "."]);
  fc.assert(
    fc.property(table, dialect, (rows, [delimiter, mark]) => {
      const headers = rows[0].map((_, i) => `c${i}`);
      const text = [headers, ...rows].map((row) => row.map((cell) => String(cell).replace(".", mark)).join(delimiter));
      expect(rowsOf(text.join("\n"))).toEqual([headers, ...rows]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
