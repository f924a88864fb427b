import { axisEnd } from "../../src/reporting/channel-detail";
import { ticksApart } from "../../taskpane/charts/ticks";

test("a far tipping point on spread, as at 51% confidence, does not stretch the axis", () => {
  expect([axisEnd({ direction: 0.65, spread: 26 }), axisEnd({ direction: 0.3, spread: 0.4 })]).toEqual([3, 0.5]);
});

test("an axis has fewer ticks where their labels would touch", () => {
  const ticks = (count) => (count === 4 ? [0, 25, 50, 75, 100, 125, 150] : [0, 50, 100, 150]);
  const scale = Object.assign((value) => (228 * value) / 150, { ticks });
  expect([ticksApart(scale, String).length, ticksApart(scale, (value) => `${value}0%`).length]).toEqual([7, 4]);
});
