import { type Grid, tableOf } from "../../../src/reading/cells";
import { readEventRows } from "../../../src/reading/weekly/events";
import { attempt } from "../../../src/refusal";

const events = (header: string, market: string | number): Grid => [
  ["Channel", "Start", "End", "Cause", header],
  ["TV", 45292, 45320, "Billing fault", market],
];

test.each([
  ["Markets", "North"],
  ["State", "Ohio"],
  ["DMA code", 501],
  ["Market", 0],
])("an event under %s is in that market alone", (header, market) => {
  expect(readEventRows(tableOf(events(header, market)))).toMatchObject([{ market: String(market) }]);
});

test("a second table of events is not passed over", () => {
  const second = [
    ["Channel", "From", "To", "Why", "Area"],
    ["Radio", 45355, 45376, "Strike", "South"],
  ];
  const rows = [...events("Market", "North"), new Array(5).fill(null), ...second];
  expect(attempt(() => readEventRows(tableOf(rows)))).toMatchObject({ refused: { code: "secondWeeklyBlock" } });
});
