import { calculate } from "../../../src/review/formulas/calculate";
import { blank, filledIn, formula, literal } from "../../../src/review/formulas/compose";
import { Book } from "../../../src/review/layout/book";
import { ReviewSheet } from "../../../src/review/layout/sheet";

function resultOf(expression: string) {
  const sheet = new ReviewSheet("Trial", [100, 100]);
  [1, 2, 3].forEach((value, row) => sheet.put(row, 0, value, { label: `value${value}` }));
  const address = sheet.put(0, 1, formula(expression));
  const book = new Book([sheet]);
  calculate(book, () => {});
  return book.valuesAt(address)[0];
}

test.each([
  ["-2^2", 4],
  ["1+2*3&4", "74"],
  ['"a">1e9', true],
  ["ROUND(0.145*100,0)", 15],
  ['IFERROR(1/A9,"empty")', "empty"],
  ["SUMPRODUCT(--(A1:A3>{value1}))", 2],
])("%s is %s, as in a spreadsheet", (expression, result) => {
  expect(resultOf(expression)).toBe(result);
});

test("a function that not every program has, or that needs array entry, cannot get into the file", () => {
  expect(() => resultOf("XLOOKUP(1,A1:A3,A1:A3)")).toThrow("XLOOKUP is not among");
  expect(() => resultOf("A1:A3*2")).toThrow("array entry");
});

test("long text is split into literals that Excel accepts", () => {
  const text = `${'say "so" '.repeat(70)}`;
  expect(literal(text).split('"&"')).toHaveLength(3);
  expect(resultOf(filledIn(text + blank("{value3}")))).toBe(`${text}3`);
});
