import { typedNumber } from "../../playground/workbook/typed-number";

const HABITS = [{}, { decimalCommas: true }, { decimalCommas: true, decimalPoints: true }];
/** The spreadsheet's own reading, with a decimal point, is right. */
const own = undefined;

test.each([
  ["950.000", [own, 950_000, own]],
  ["1,450", [own, 1.45, 1.45]],
  ["1,32", [1.32, 1.32, 1.32]],
  ["112,5%", [1.125, 1.125, 1.125]],
  ["1.234,5", [1234.5, 1234.5, 1234.5]],
  ["1.200.000", [1_200_000, 1_200_000, 1_200_000]],
  ["0.950", [own, own, own]],
  ["1.5", [own, own, own]],
  ["1,234.5", [own, own, own]],
  ["007", [own, own, own]],
  ["31.01.2024", [own, own, own]],
  ["TV, local", [own, own, own]],
])("%s among points, among commas and among both is %j", (text, values) => {
  expect(HABITS.map((habit) => typedNumber(text, habit)?.value)).toEqual(values);
});
