import { allocate } from "../../functions/budget";
import "./excel-error";

const MODEL = [
  ["Channel", "ROI", "SD", "Marginal ROI", "Spend"],
  ["TV", 3.4, 0.3, 2.2, 500_000],
  ["Print", 0.6, 0.1, 0.4, 100_000],
];
const HEADER = ["Channel", "Min spend", "Max spend"];
const print = (...args) => allocate(MODEL, ...args)[2];

test("an empty total or limit, which may arrive as 0, is left out", () => {
  expect(allocate(MODEL, 0, [[0]])).toEqual(allocate(MODEL));
  expect(print(0.98, [[0.1]])[2]).toBe(-10_000);
});

test("a 0 among the limits never stops a channel where it may be an empty cell", () => {
  expect(print(null, [HEADER, ["Print", 90_000, 0]])[2]).toBe(-10_000);
  expect(() => print(null, [HEADER, ["Print", 0, 0]])).toThrow(/0 or empty/);
  expect(print(null, [HEADER, ["Print", 0, "0"]])[2]).toBe(-100_000);
  expect(print(null, [HEADER, ["Print", 0, 120_000]]).at(-1)).toContain("read as 0");
});

test("a small total beside small spends is asked about", () => {
  const inMillions = MODEL.map((row, i) => (i > 0 ? [...row.slice(0, -1), row.at(-1) / 500_000] : row));
  expect(() => allocate(inMillions, 1.1)).toThrow(/may be an amount/);
  expect(allocate(inMillions, "$1.1").at(-1)[3]).toBeCloseTo(1.1);
});
