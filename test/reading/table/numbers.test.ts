import { readNumbers } from "../../../src/reading/table/numbers";

const read = (cells, kind?) => Array.from(readNumbers(cells, "ROI", kind).values);

test.each([
  ["1,32", 1.32],
  ["1 320,5", 1320.5],
  ["1\u00a0320,5", 1320.5],
  ["1.320,5", 1320.5],
  ["1,320.5", 1320.5],
  ["1'320.5", 1320.5],
  ["$1,200", 1200],
  ["1.200 €", 1200],
  ["132%", 1.32],
  ["1.3x", 1.3],
  ["1,3×", 1.3],
  ["(0.4)", -0.4],
  ["($1,200)", -1200],
  ["−0.4", -0.4],
  ["-$5", -5],
  ["1.5E-3", 0.0015],
  [" 2 ", 2],
  [".5", 0.5],
  ["２．６", 2.6],
  ["2.4***", 2.4],
  ["0,125", 0.125],
  ["12,34,567", 1234567],
])("reads %j", (text, value) => {
  expect(read([text])).toEqual([expect.closeTo(value, 12)]);
});

test.each(["1.2.3", "1,2,3", "tbd", "5_277_2", "1e999", "0x10", "Infinity", "1-2", "--1", "2024-01-05"])(
  "%j is no number",
  (text) => {
    expect(readNumbers([text], "ROI").unreadable).toEqual([0]);
  },
);

test("missing marks are skipped, and errors and booleans are not", () => {
  expect(readNumbers(["NA", null, "", "nan", { error: "#N/A" }, true], "ROI").unreadable).toEqual([4, 5]);
});

test("the whole column decides what a comma means", () => {
  expect(read(["1,320", "2,5"])).toEqual([1.32, 2.5]);
  expect(read(["1,320", "950.5"])).toEqual([1320, 950.5]);
  expect(read(["1.320", "1.250.000"])).toEqual([1320, 1250000]);
  expect(read(["500,000", "200,000"], "money")).toEqual([500000, 200000]);
});

test.each([[["1,320", "2,450"]], [["1,320", "1.5"]], [["1.320", "1,5"]], [["1,320", "1,5", "2.5"]]])(
  "%j is ambiguous",
  (cells) => {
    expect(() => read(cells)).toThrow(/ambiguous.*Store the column as numbers/);
  },
);

test("a comma that Excel dropped while pasting is noticed", () => {
  expect(() => read(["1,32", 1438, "2,6"])).toThrow(/1438.*comma was probably lost/);
});
