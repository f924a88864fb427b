import { normalDensity } from "../../../src/numerics/distributions";
import { CURVATURE } from "../../../src/review/workings/search-steps";

test("the walk's bound on curvature holds all along its longest step", () => {
  let tightest = 0;
  for (let start = 0.01; start < 12; start += 0.01) {
    for (let growth = 1; growth <= Math.SQRT2; growth += 0.01) {
      const z = start / growth;
      const curvature = Math.abs(z * (1 - z * z)) * normalDensity(z);
      tightest = Math.max(tightest, curvature / (CURVATURE * start * Math.exp((-start * start) / 8)));
    }
  }
  expect(tightest).toBeLessThanOrEqual(1);
  expect(tightest).toBeGreaterThan(0.8);
});
