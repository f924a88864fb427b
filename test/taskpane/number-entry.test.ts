import { entryText, readEntry } from "../../taskpane/controls/number-entry";

const share = { isPercent: true, check: (value) => (value > 0 && value <= 1 ? undefined : "no share") };

test.each([
  ["1,200", { isMoney: true }, 1200],
  ["€1.200,50", { isMoney: true }, 1200.5],
  ["1,32", {}, 1.32],
  ["1.200", {}, 1.2],
  ["240%", {}, 2.4],
  ["2.", {}, 2],
  ["65", share, 0.65],
  ["65 %", share, 0.65],
  ["0.35%", share, 0.0035],
  ["0", { isPercent: true }, 0],
  [" ", share, undefined],
])("%j is read as a table's cell would be", (text, terms, value) => {
  expect(readEntry(text, terms)).toEqual({ value: value && expect.closeTo(value, 12) });
});

test.each([
  ["0.35", share, [0.35, 0.0035]],
  ["0.3", { isPercent: true, check: (value) => (value >= 0.01 ? undefined : "too small") }, [0.3]],
  ["1,200", {}, [1200, 1.2]],
  ["1.200", { isMoney: true }, [1.2, 1200]],
  ["150", share, []],
  ["one", {}, []],
  ["1e999", {}, []],
])("%j does not count, and the field offers what may have been meant", (text, terms, meant) => {
  expect(readEntry(text, terms)).toEqual({
    objection: expect.any(String),
    meant: meant.map((value) => expect.closeTo(value, 12)),
  });
});

test("a worked-out value is shown to six digits, and a large amount whole", () => {
  expect([entryText(1 / 7, true), entryText(12_345_678.9), entryText(0.07, true)]).toEqual([
    "14.2857",
    "12345678.9",
    "7",
  ]);
});
