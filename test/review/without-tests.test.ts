import { tableOf } from "../../src/reading/cells";
import { withhold } from "../../src/review/withhold";
import { studyFrom } from "../analysis/analysis-of";
import { STANDARD, optionsFor } from "./studies";

function sent(includeTests: boolean, ...tests: (string | number)[][]) {
  const roi = tableOf([
    ["Channel", "ROI", "SD"],
    ["TV", 2, 0.2],
    ["Radio", 2.5, 0.2],
  ]);
  const study = studyFrom({ roi, tests: [tableOf(tests)] });
  const { report, leftOut } = withhold(study, STANDARD, optionsFor(study, { includeTests }));
  return { told: JSON.stringify(report), leftOut };
}

test.each([
  ["Test SE", 0.0001, /1\.37/],
  ["p-value", 7.25, /7\.25/],
])("a test that is refused for its %s is not quoted once the tests are left out", (header, value, figure) => {
  const rows = [
    ["Channel", "Test ROI", header],
    ["TV", 1.37, value],
  ];
  expect(sent(true, ...rows).told).toMatch(figure);
  const { told, leftOut } = sent(false, ...rows);
  expect(told).not.toMatch(figure);
  expect(told).toContain("lift tests that the sender left out");
  expect(leftOut).toEqual(["the lift tests"]);
});

test("notes on how a test was read go with it", () => {
  const rows = [
    ["Channel", "Test ROI", "p-value"],
    ["TV", 2.1, 0.001],
  ];
  expect(sent(true, ...rows).told).toContain("testErrorFromP");
  expect(sent(false, ...rows).told).not.toMatch(/Its test/);
});
