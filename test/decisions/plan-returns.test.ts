import { elasticityOf, returnAlongCurve } from "../../src/decisions/plan-returns";

test.each([-1, -0.4, 0.01, 0.5, 1, 4])("a change of %d times the spend returns what a Hill curve does", (share) => {
  const [top, half, spend] = [900, 150, 200];
  const outcome = (at) => (top * at) / (at + half);
  const [roi, marginal] = [outcome(spend) / spend, (top * half) / (spend + half) ** 2];
  expect(returnAlongCurve(marginal, elasticityOf(roi, marginal), share)).toBeCloseTo(
    (outcome(spend * (1 + share)) - outcome(spend)) / (spend * share),
    10,
  );
});

test.each([2, 1.5, 0, -1])("returns never grow with spend, even beside an ROI of %d", (roi) => {
  expect(returnAlongCurve(2, elasticityOf(roi, 2), 1)).toBe(2);
});
