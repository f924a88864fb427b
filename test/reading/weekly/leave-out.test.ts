import { regression } from "../../../functions/weekly";
import { tableOf } from "../../../src/reading/cells";
import { readRoles, rolesTableRows } from "../../../src/reading/weekly/roles-table";
import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import { records, refusal, withColumn } from "../../regression/support";

const data = knownTruthMarket();
const roles = [
  ["Column", "Role"],
  ["Week", "date"],
  ["Revenue", "outcome"],
  ["TV", "channel"],
  ["Social", "channel"],
];
const leavingOut = (dates, column = "Week") => withColumn(roles, "Leave out", { [column]: dates });
const withoutRevenue = (...dates: string[]) =>
  data.map((row) => (dates.includes(row[0] as string) ? row.with(1, "NA") : row));
const figures = (table) => records(table).map(({ ROI, SE, df, Carryover }) => ({ ROI, SE, df, Carryover }));

test.each([
  ["2022-03-07, 2023-12-25", ["2022-03-07", "2023-12-25"]],
  ["25/12/2023; 07/03/2022;", ["2022-03-07", "2023-12-25"]],
  [45285, ["2023-12-25"]],
])("the dates %s count as rows with a missing outcome do, and are named", (listed, dates) => {
  const result = regression(data, leavingOut(listed));
  expect(figures(result)).toEqual(figures(regression(withoutRevenue(...dates), roles)));
  expect(figures(result)).not.toEqual(figures(regression(data, roles)));
  expect(records(result)[0]["Rows dropped"]).toBe(dates.length);
  expect(records(result)[0].Notes).toContain(`left out of the fit by choice: ${dates.join(" and ")}.`);
});

test("a date before the table changes nothing, and one between its rows is refused", () => {
  expect(regression(data, leavingOut("2019-01-07"))).toEqual(regression(data, roles));
  expect(refusal(() => regression(data, leavingOut("2022-03-06")))).toMatch(/2022-03-06.*no row has that date/);
});

test("text that is no date, and dates on another row, are refused", () => {
  expect(refusal(() => regression(data, leavingOut("2022-03-07, Easter")))).toMatch(
    /Leave out in row 2.*dates such as/,
  );
  expect(refusal(() => regression(data, leavingOut("2022-03-07", "TV")))).toMatch(/only the date takes/);
});

test("a written roles table reads back with its dates", () => {
  const listing = { column: "Week", role: "date" as const, leaveOut: [44627, 45285] };
  expect(readRoles(tableOf(rolesTableRows([listing]))).roles).toEqual([listing]);
});
