import { formatDate } from "../../../src/format";
import { looksLikeDates, readDates } from "../../../src/reading/table/dates";

const read = (...cells: (string | number)[]) => Array.from(readDates(cells, "Week").values, formatDate);

test.each([
  [45299, 45306.75],
  ["45299", "45306"],
  [20240108, "20240115"],
  ["2024-01-08", "2024/1/15"],
  ["2024-01-08T00:00:00.000Z", "2024-01-15 23:30:00+01:00"],
  ["08/01/2024", "15/01/2024"],
  ["1/8/2024 12:00:00 AM", "1/15/2024 0:00"],
  ["1/8/24", "1/15/24"],
  ["08.01.24", "15.01.24"],
  ["24-01-08", "24-01-15"],
  ["8 Jan 2024", "15-JAN-24"],
  ["January 8, 2024", "Monday, 15th January 2024"],
  ["8. Januar 2024", "15 janv. 2024"],
  ["2024-W02", "2024W3"],
  [45299, "15/01/2024"],
])("reads %p and %p", (first, second) => expect(read(first, second)).toEqual(["2024-01-08", "2024-01-15"]));

test.each([
  [["01/02/2024", "08/02/2024"], /ambiguous/],
  [["15/01/2024", "01/22/2024"], /mix day first/],
  [[45505, "15/01/2024", "22/01/2024"], /swapped/],
])("refuses %j", (cells, message) => expect(() => read(...cells)).toThrow(message));

test("tells empty cells from unreadable ones", () => {
  expect(readDates([null, 0, "NA", "soon", "2023-02-29", 12, { error: "#N/A" }], "Week").unreadable).toEqual([
    3, 4, 5, 6,
  ]);
});

test("amounts in the range of serial numbers are not dates", () => {
  expect(looksLikeDates([45299, 45306, 45313, 45320, 45327])).toBe(true);
  expect(looksLikeDates([45299, 41310, 48313, 45020, 39327])).toBe(false);
  const days = Array.from({ length: 101 }, (_, i) => 45_000 + i);
  expect(looksLikeDates(days)).toBe(true);
  expect(looksLikeDates(days.map((_, i) => days[(i * 37) % 101]))).toBe(false);
});
