import { regression } from "../../../functions/weekly";
import { tableOf } from "../../../src/reading/cells";
import { readRegional } from "../../../src/reading/geo/regional-table";
import { readEventRows } from "../../../src/reading/weekly/events";
import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import { headed, regionalRows } from "../../geo/markets";
import { records } from "../../regression/support";

const refusedAs = (code: string) => expect.objectContaining({ reason: expect.objectContaining({ code }) });

describe("a rate in a header", () => {
  const doubtWith = (header: string) => {
    const data = knownTruthMarket().map((row, i) => (i === 0 ? row.with(2, header) : row));
    const roles = [
      ["Column", "Role"],
      ["Week", "date"],
      ["Revenue", "outcome"],
      [header, "channel"],
    ];
    return records(regression(data, roles))[0].Doubt;
  };

  test.each(["TV spend per day", "TV per day", "TV ($/day)", "Avg daily spend", "TV monthly spend"])(
    "such as %s leaves weekly rows with no verdict",
    (header) => expect(doubtWith(header)).toMatch(/rows are for another period/),
  );

  test.each(["TV spend per week", "Weekly TV spend", "Daily Mail"])("such as %s is no doubt there", (header) =>
    expect(doubtWith(header)).toBe(""),
  );

  test("is held to the same rule in regional sales", () => {
    const read = (spend: string) => readRegional(tableOf(headed(regionalRows(), ["Week", "Region", "Sales", spend])));
    expect(() => read("Spend per day")).toThrow(refusedAs("rateUnlikeRows"));
    expect(read("Spend per week").spends).toHaveLength(1);
  });
});

test("regional sales refuse dates to leave out, which they would otherwise count", () => {
  const roles = [{ column: "Week", role: "date" as const, leaveOut: [44571] }];
  expect(() => readRegional(tableOf(headed(regionalRows())), roles)).toThrow(refusedAs("geoCannotLeaveOut"));
});

describe("a table of events", () => {
  const header = ["Channel", "Start", "End", "Cause"];
  const event = (channel: string) => [channel, "2023-09-11", "2023-10-16", "Billing fault"];

  test("never takes the first of two starts that differ", () => {
    const read = (from: string) =>
      readEventRows(
        tableOf([
          [...header, "From"],
          [...event("TV"), from],
        ]),
      );
    expect(() => read("2023-09-04")).toThrow(refusedAs("eventsColumnTwice"));
    expect(read("2023-09-11")).toHaveLength(1);
  });

  test("with its dates as text may repeat its header", () => {
    const rows = readEventRows(tableOf([header, event("TV"), header, event("Social")]));
    expect(rows.map(({ channel }) => channel)).toEqual(["TV", "Social"]);
  });
});
