import { tableOf } from "../../../src/reading/cells";
import { readWeeklyAs } from "../../../src/reading/weekly/weekly-table";

const read = (value: string) =>
  readWeeklyAs(
    tableOf([
      ["Orders", "TV spend ($)", value],
      [10, 500, 2],
      [12, 700, 3],
    ]),
    [
      { column: "Orders", role: "outcome", value },
      { column: "TV spend ($)", role: "channel" },
    ],
  );

test("a column of worth has its header's scale and currency", () => {
  expect([...read("Deal size ($k)").outcome.values]).toEqual([20_000, 36_000]);
  expect(read("Deal size (€)").doubt?.code).toBe("twoCurrencies");
});
