import { axisEnd } from "../../src/reporting/channel-detail";
import { percentTick, plotOf, ticksApart } from "../../taskpane/charts/plot";

test("a far tipping point on spread, as at 51% confidence, does not stretch the axis", () => {
  expect([axisEnd({ direction: 0.65, spread: 26 }), axisEnd({ direction: 0.3, spread: 0.4 })]).toEqual([3, 0.5]);
});

test.each([0.3, 0.8, 1, 1.5, 3, 10, 100])("the labels of an axis to %d have room between them", (end) => {
  const { x } = plotOf([0, end], [0, 1], 170);
  const [before, last] = ticksApart(x, percentTick).slice(-2);
  expect(x(last) - x(before)).toBeGreaterThan(7 * percentTick(last).length + 6);
});
