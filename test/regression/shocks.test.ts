import { type MarketOptions, dateOfRow, simulatedMarket } from "../../bench/markets";
import { shockTests, shocks } from "../../functions/shocks";
import { formatDate } from "../../src/format";
import { tableOf } from "../../src/reading/cells";
import { objectionTo } from "../../src/reading/weekly/events";
import { readWeekly } from "../../src/reading/weekly/weekly-table";
import { departuresIn } from "../../src/regression/departures";
import { spendHistory } from "../../src/regression/shocks";
import { bruteForce } from "./brute-force";
import { expectClose, records, refusal, withBlanksAs, withColumn } from "./support";

const during = (first: number, last: number, times: number) => (row: number) =>
  row >= first && row <= last ? times : 1;
const found = (options: MarketOptions) => {
  const { data, roles } = simulatedMarket(1, options);
  return records(shocks(data, roles)).filter(({ Channel }) => Channel === "Video");
};
const EVENTS = ["Channel", "Start", "End", "Cause"];

describe("SHOCKS", () => {
  test.each<[string, MarketOptions["step"], number, number, number, number]>([
    ["an outage", 7, 156, 60, 65, 0],
    ["a cut", 7, 156, 60, 67, 0.25],
    ["a rise", 7, 156, 100, 105, 3],
    ["an outage that is still going on", 7, 156, 150, 155, 0],
    ["three dark weeks of days", 1, 500, 200, 220, 0],
    ["a month of higher days", 1, 500, 200, 229, 3],
    ["two dark months", 30, 48, 20, 21, 0],
  ])("finds %s to the row", (_, step, rows, first, last, times) => {
    const [shock] = found({ step, rows, shock: during(first, last, times) });
    expect(shock).toMatchObject({ Start: dateOfRow(first, step), End: dateOfRow(last, step), Cause: "" });
    expect(Math.abs(shock.Spend / shock["Usual spend"] - times)).toBeLessThanOrEqual(0.3 * times);
  });

  test.each<[string, MarketOptions]>([
    ["ordinary noise", {}],
    ["flights", { shock: (row) => Number(row % 10 < 4) }],
    ["flights of uneven length", { shock: (row) => Number(Math.sin(row / 2) + Math.sin(row / 3.3) > 0) }],
    ["pulses", { shock: (row) => (row % 13 < 4 ? 4 : 1) }],
    ["a pause every winter", { rows: 104, shock: (row) => Number(row % 52 < 20 || row % 52 > 24) }],
    ["a peak every autumn", { rows: 104, shock: (row) => (row % 52 > 38 && row % 52 < 46 ? 4 : 1) }],
    ["a launch", { shock: during(0, 30, 0) }],
    ["one odd week", { shock: during(70, 70, 0) }],
    ["weekends off", { step: 1, rows: 400, shock: (row) => Number(row % 7 < 5) }],
  ])("finds none in %s", (_, options) => expect(found(options)).toEqual([]));

  test("a swell is no shock, although the same rise made at once is", () => {
    const dates = new Float64Array(156).map((_, row) => dateOfRow(row));
    const departures = (level: (row: number) => number) =>
      departuresIn({ dates, spend: dates.map((_, row) => level(row) * (1 + 0.08 * Math.sin(row ** 2))) }, 7, 1);
    expect(departures((row) => 1 + 2 * Math.exp(-(((row - 80) / 10) ** 2)))).toEqual([]);
    expect(departures(during(72, 88, 3))).toEqual([{ first: 72, last: 88 }]);
  });

  test("a long outage stands out from short pauses, and comes before a shorter one", () => {
    const shock = (row: number) => Number(row % 17 !== 3) * during(40, 43, 0)(row) * during(90, 101, 0)(row);
    expect(found({ shock }).map(({ Start }) => Start)).toEqual([dateOfRow(90), dateOfRow(40)]);
  });

  test("a panel names the market, unless nearly all moved", () => {
    const shock = (row: number, region: number) => during(20, 25, 0)(row) * (region === 2 ? during(60, 66, 0)(row) : 1);
    expect(found({ rows: 104, regions: 6, shock })).toMatchObject([
      { Start: dateOfRow(20), Market: "" },
      { Start: dateOfRow(60), Market: "Region 3" },
    ]);
  });

  test("never looks at the outcome, needs dates, and has the spend to draw", () => {
    const { data, roles } = simulatedMarket(1, { shock: during(60, 65, 0) });
    const otherSales = data.map((row, i) => (i ? row.with(2, 1e6 + ((i * 7919) % 1000)) : row));
    expect(shocks(otherSales, roles)).toEqual(shocks(data, roles));
    expect(refusal(() => shocks(data, roles.with(1, ["Date", "ignore"])))).toMatch(/role date/);
    expect(spendHistory(readWeekly(tableOf(data), tableOf(roles)), 0).spend).toEqual(
      data.slice(1).map((row) => row[3]),
    );
  });
});

describe("SHOCKTESTS", () => {
  const [start, end] = [dateOfRow(60), dateOfRow(67)];
  const event = ["Video", start, end, "Billing fault"];
  const { data, roles } = simulatedMarket(2, { hidden: 4, rois: [0.5, 2, 2], shock: during(60, 67, 0) });
  const tested = (...rows: unknown[][]) => shockTests(data, roles, [EVENTS, ...rows]);

  test("is two-stage least squares, with the carried-over marker as the instrument", () => {
    const column = (i: number) => data.slice(1).map((row) => Number(row[i]));
    const carried = (values: number[], stock: number) => values.map((value) => (stock = value + 0.5 * stock));
    const total = (values: number[]) => values.reduce((a, b) => a + b);
    const stock = carried(column(3), total(column(3).slice(0, 8)) / 4);
    const marker = carried(
      column(0).map((day) => Number(day >= start && day <= end)),
      0,
    );
    const seasons = [1, 2].flatMap((k) =>
      [Math.sin, Math.cos].map((wave) => column(0).map((day) => wave((2 * Math.PI * k * day) / 365.25))),
    );
    const regressors = [marker, ...[4, 5, 6, 7].map(column), column(0).map((day) => (day - start) / 100), ...seasons];
    const ratio = bruteForce(column(2), regressors).estimate / bruteForce(stock, regressors).estimate;
    const typed = withColumn(roles, "Carryover", { Video: 0.5, Search: "none", Outdoor: "none" });
    const [test] = records(shockTests(data, typed, [EVENTS, event]));
    expect(test).toMatchObject({ Channel: "Video", Kind: "whole", Natural: true, Start: start, End: end });
    expectClose(test["Test ROI"], (ratio * total(stock)) / total(column(3)), 1e-6);
  });

  test.each<[string, MarketOptions, string, unknown[]]>([
    ["an outage", { shock: during(60, 67, 0) }, "whole", []],
    ["a rise", { shock: during(60, 67, 2.5) }, "marginal", []],
    [
      "a holdout in two markets",
      { regions: 5, rows: 104, shock: (row, region) => (region < 2 ? during(60, 67, 0)(row) : 1) },
      "whole",
      ["region 1", "Region 2"],
    ],
  ])("%s measures the true ROI in spite of a hidden confounder", (_, options, kind, markets) => {
    const events =
      markets.length > 0 ? [[...EVENTS, "Market"], ...markets.map((name) => [...event, name])] : [EVENTS, event];
    const covered = Array.from({ length: 20 }, (_, seed) => {
      const market = simulatedMarket(seed, { ...options, hidden: 2, rois: [0.5, 2, 2] });
      const tests = records(shockTests(market.data, market.roles, events));
      expect(tests).toMatchObject([{ Kind: kind }]);
      return Math.abs(tests[0]["Test ROI"] - 0.5) < 1.645 * tests[0]["Test SE"];
    });
    expect(covered.filter(Boolean).length).toBeGreaterThanOrEqual(15);
  });

  test.each([null, 0])(
    "takes SHOCKS with causes beside it, or typed dates, and skips rows with no cause (%p)",
    (blank) => {
      const beside = shocks(data, roles).map((row, i) => [...row, ["Cause", "Billing fault"][i] ?? null]);
      const typed = [
        ["Why", "From", "To", "Channel"],
        ["Billing fault", formatDate(start), formatDate(end), "video"],
        ...[null, "unknown", "?"].map((why) => [why, "2024-02-05", "2024-03-04", "Search"]),
      ];
      for (const events of [beside, typed])
        expect(shockTests(data, roles, withBlanksAs(blank, events))).toEqual(tested(event));
    },
  );

  test.each<[unknown[][], RegExp]>([
    [[event.with(3, null)], /No event has a cause/],
    [[event.with(3, "Demand was low")], /has to do with demand/],
    [[event.with(0, "Search")], /hardly moved/],
    [[event.with(0, "Radio")], /"Radio".*role channel/],
    [[["Video", end, start, "Freeze"]], /no earlier/],
    [[["Video", 40_000, 40_050, "Freeze"]], /inside and outside/],
    [[event, event.with(1, start + 14)], /overlaps/],
  ])("refuses an event that measures nothing (%#)", (rows, message) =>
    expect(refusal(() => tested(...rows))).toMatch(message),
  );

  test("tells a cause in demand from one that only sounds so", () => {
    const useless = [
      "sales were slow",
      "Low season",
      "poor performance",
      "Out of stock",
      "geringe Nachfrage",
      "Christmas push",
    ];
    const sound = [
      "Demand-side platform outage",
      "Freeze, unrelated to demand",
      "Sales director left",
      "Change of agency",
    ];
    expect([...useless, ...sound].filter(objectionTo)).toEqual(useless);
  });
});
