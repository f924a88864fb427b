import { tableOf } from "../../src/reading/cells";
import { readWeeklyAs } from "../../src/reading/weekly/weekly-table";
import { testEvents } from "../../src/regression/shock-tests";
import { regressWeekly } from "../../src/regression/weekly-model";
import { TESTED, WEEK, headed, regionalRows } from "./markets";

function outage(rows: unknown[][]) {
  const roles = Object.entries({ Week: "date", Region: "market", Sales: "outcome", Spend: "channel" });
  const data = readWeeklyAs(
    tableOf(headed(rows)),
    roles.map(([column, role]) => ({ column, role })),
  );
  const event = {
    channel: "Spend",
    start: WEEK(40),
    end: WEEK(45),
    cause: "Billing fault",
    markets: TESTED.split(", "),
  };
  return testEvents(regressWeekly(data), [event])[0];
}

test("an outage in some markets is measured against the untouched ones", () => {
  const { roi, se } = outage(regionalRows());
  expect(se).toBeLessThan(0.1);
  expect(Math.abs(roi - 2)).toBeLessThan(2 * se);
});

test("with too few untouched markets, the regression measures it", () => {
  expect(outage(regionalRows({ markets: 8 })).se).toBeGreaterThan(0);
});

test("markets that had already parted measure nothing", () => {
  const rows = regionalRows().map(([d, m, s, c], i) => [d, m, i < 240 && d >= WEEK(34) ? 0.93 * s : s, c]);
  expect(outage(rows)).toMatchObject({ refused: { code: "partedBeforeEvent" } });
});
