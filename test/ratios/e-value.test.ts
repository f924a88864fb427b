import { type Measure, cornfieldConditions, eValueOfRatio } from "../../functions/ratios";
import { eValue } from "../../src/ratios/e-value";
import { labels, refusal } from "../regression/support";

const evalue = (estimate: number, measure?: string, low?: number, high?: number) =>
  eValueOfRatio(estimate, measure as Measure, low, high)[0];

test("VanderWeele and Ding's published figures", () => {
  expect(evalue(3.9, "Risk ratio", 1.8, 8.7)).toEqual([expect.closeTo(7.26, 2), expect.closeTo(3, 9)]);
  expect(evalue(0.8, "rate-ratio", 0.71, 0.91)).toEqual([expect.closeTo(1.81, 2), expect.closeTo(1.43, 2)]);
});

test("an interval that includes 1 has an E-value of exactly 1", () => {
  expect(evalue(1.4, "prevalence_ratio", 0.9, 2.1)[1]).toBe(1);
});

test.each<[Parameters<typeof evalue>, RegExp]>([
  [[1.32, "ROAS"], /continuous.*TIPPINGPOINT/],
  [[2, "odds ratio"], /odds.*rare/],
  [[2, "HR"], /hazard.*rare/],
  [[2, "lift"], /"lift" is not a measure/],
  [[2], /No measure/],
  [[-2, "risk ratio"], /above 0/],
  [[2, "risk ratio", 1.5], /both low and high/],
  [[2, "risk ratio", 3, 1.5], /lower limit first/],
  [[2, "risk ratio", 2.5, 3], /outside its interval/],
])("%j is refused in the cell", (inputs, reason) => {
  expect(evalue(...inputs)).toEqual([expect.stringMatching(new RegExp(`^Refused: .*${reason.source}`))]);
});

test("the Cornfield conditions are necessary and not sufficient", () => {
  expect(labels(cornfieldConditions(3, 5.5, 3.1))).toMatchObject({
    "Classical conditions met": true,
    "High threshold met": true,
    "Bounding factor": expect.closeTo(2.24, 2),
    "Can explain away": false,
  });
  expect(refusal(() => cornfieldConditions(3, 0.5, 2))).toMatch(/rrExposure/);
});

test.each([1.1, 1.7, 3.9, 0.3])("a confounder at the E-value of %d explains it away", (ratio) => {
  expect(labels(cornfieldConditions(ratio, eValue(ratio), eValue(ratio)))["Can explain away"]).toBe(true);
});
