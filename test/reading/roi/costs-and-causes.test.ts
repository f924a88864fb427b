import { tableOf } from "../../../src/reading/cells";
import { readSingleChannel } from "../../../src/reading/single-channel";
import { verdictsOf } from "./verdicts-of";

const draws = Array.from({ length: 40 }, (_, i) => [20 + i / 10, 40 + i / 10]);
const means = [
  ["TV", 25, 2],
  ["Radio", 40, 3],
];

test.each([
  ["CAC TV", "CAC Radio"],
  ["cpl[TV]", "cpl[Radio]"],
  ["TV cost per lead", "Radio cost per lead"],
])("draws headed %s are costs", (...headers) => {
  const verdicts = verdictsOf([headers, ...draws], { breakEven: 35 }).map((row) => row.Verdict);
  expect(verdicts).toEqual(["fragile", "not supported"]);
  expect(() => readSingleChannel(tableOf([headers, ...draws].map(([first]) => [first])))).toThrow("headed as costs");
});

test("a title that speaks of costs is refused, unless the headers settle it", () => {
  expect(() => verdictsOf([["CPA by channel"], [null, "mean", "sd"], ...means])).toThrow("speaks of costs");
  expect(() => verdictsOf([["Cost per lead"], ["TV", "Radio"], ...draws])).toThrow("speaks of costs");
  expect(verdictsOf([["CPA campaigns"], ["Channel", "ROI", "SD"], ...means], { breakEven: 10 })).toHaveLength(2);
  expect(verdictsOf([["ROI of the CPA campaigns"], ["TV", "Radio"], ...draws], { breakEven: 10 })).toHaveLength(2);
});

test("a refusal names the real cause", () => {
  const roi = [["Channel", "ROI", "SD"], ...means];
  expect(() => verdictsOf(roi, { details: [[{ error: "#VALUE!" }, null], []] })).toThrow(
    "holds only the error #VALUE!",
  );
  expect(() => verdictsOf([["Channel", "Return", "SD"], ...means])).toThrow('If "Return" does, head it ROI');
  expect(() =>
    verdictsOf(
      [
        ["Channel", "ROI", "Low", "High"],
        ["TV", 2, 1, 3],
      ],
      { level: 0.009 },
    ),
  ).toThrow("only 0.9%");
});

test("a subtotal is no channel", () => {
  const rows = verdictsOf([["Channel", "ROI", "SD"], ...means, ["Offline subtotal", 30, 2]], { breakEven: 10 });
  expect(rows.map((row) => row.Channel)).toEqual(["TV", "Radio"]);
});

test("weeks that the regression dropped are named in the verdict", () => {
  const [row] = verdictsOf([
    ["Channel", "ROI", "SE", "Rows dropped"],
    ["TV", 2, 0.2, 96],
  ]);
  expect(row.Reading).toContain("Its regression had 96 rows dropped, for a missing cell or by choice.");
});
