import { readRegionalTests } from "../../src/analysis/regional";
import { fitGroup } from "../../src/geo/group-fit";
import { type Grid, tableOf } from "../../src/reading/cells";
import { readGeoEvents } from "../../src/reading/geo/geo-events";
import { readRegional } from "../../src/reading/geo/regional-table";
import { tableKind } from "../../src/reading/table-kind";
import type { ColumnRole } from "../../src/reading/weekly/roles";
import { attempt, isRefused, orRefuse } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import { TESTED, WEEK, events, headed, regionalRows } from "./markets";

const rows = regionalRows();
const data = headed(rows);
const noSpend = data.map((row) => row.slice(0, 3));
const withheld = -6 * rows.filter(([date], i) => date === WEEK(0) && i < 5 * 48).reduce((a, row) => a + row[3], 0);

function readAll(table: Grid, tests: Grid, roles?: ColumnRole[]) {
  const regional = readRegional(tableOf(table), roles);
  return readRegionalTests(regional, readGeoEvents(tableOf(tests), regional));
}
function read(table: Grid, tests = events(), roles?: ColumnRole[]) {
  const result = orRefuse(readAll(table, tests, roles)[0].result);
  return { ...result, ...orRefuse(result.roi), codes: result.notes.map(({ code }) => code) };
}
function refusal(table: Grid, tests = events(), roles?: ColumnRole[]) {
  const result = attempt(() => read(table, tests, roles));
  if (!isRefused(result)) return "none";
  expect(say(result.refused, { face: "formula" }).length).toBeLessThanOrEqual(255);
  return result.refused.code;
}
const plain = read(data);
const edited = (edit: (row: (typeof rows)[0]) => unknown[] | false) => headed(rows.map(edit).filter((row) => !!row));

test("going dark gives the true ROI, the withheld spend and a whole test", () => {
  expect(Math.abs(plain.estimate - 2)).toBeLessThan(2 * plain.se);
  expect(plain.se).toBeLessThan(0.1);
  expect(plain).toMatchObject({ kind: "whole", controls: 11, counted: [WEEK(40), WEEK(47)], codes: [] });
  expect(plain.spendChange).toBeCloseTo(withheld);
});

test("half as much again is marginal", () => {
  const raised = read(headed(regionalRows({ kept: 1.5 })));
  expect(raised.kind).toBe("marginal");
  expect(Math.abs(raised.estimate - 2)).toBeLessThan(2 * raised.se);
});

test("a block's held-out error is what the kernel would predict without it", () => {
  const { outcome } = readRegional(tableOf(data));
  const history = outcome.map((series) => series.slice(0, 40));
  const controls = [5, 6, 7, 8, 9, 10, 11, 12];
  const before = fitGroup(history, [0, 1], controls, 40).heldOutError(40, 4);
  // What is left out cannot have moved the fit, so all of a shift in it shows in its error.
  history[0] = history[0].map((value, row) => value + (row >= 36 ? 1000 : 0));
  expect(fitGroup(history, [0, 1], controls, 40).heldOutError(40, 4) - before).toBeCloseTo(4000, 0);
});

describe("the same sales give the same result", () => {
  const dates = rows.slice(0, 48).map(([date]) => date);
  const names = [...new Set(rows.map((row) => row[1]))];
  const wide = [["Week", ...names], ...dates.map((date, t) => [date, ...names.map((_, m) => rows[48 * m + t][2])])];
  const totals = (name: string) =>
    dates.map((date) => [date, name, ...[2, 3].map((j) => rows.reduce((a, r) => a + (r[0] === date ? +r[j] : 0), 0))]);
  const stated = events({ "Spend change": withheld });
  const numbered = (date: number) => 1 + (date - WEEK(0)) / 7;
  test.each<[string, Grid, Grid?]>([
    ["in reverse", headed([...rows].reverse())],
    ["with a name spelt two ways", edited(([d, m, s, c]) => [d, m === "R9" && d === WEEK(3) ? "ｒ9." : m, s, c])],
    ["with a total", headed([...totals("Total"), ...rows])],
    ["with an unlabelled national total", headed([...rows, ...totals("USA")])],
    ["under a title", [["Sales by region", null, null, null], ...data]],
    ["with weeks to come", headed([...rows, ...names.map((name) => [WEEK(48), name, null, null])])],
    [
      "in thousands",
      headed(edited(([d, m, s, c]) => [d, m, s / 1000, c]).slice(1), ["Week", "Geo", "Sales ($k)", "TV"]),
    ],
    ["with a column for each market", wide, stated],
    ["with Sales in each header", [["Week", ...names.map((name) => `Sales ${name}`)], ...wide.slice(1)], stated],
    ["with dates across", wide[0].map((_, j) => wide.map((row) => row[j])), stated],
    [
      "with numbered markets across",
      [["Week", ...names.map((_, m) => 500 + m)], ...wide.slice(1)],
      events({ Market: "500, 501, 502, 503, 504", "Spend withheld ($k)": -withheld / 1000 }),
    ],
    ["by period number", edited(([d, ...rest]) => [numbered(d), ...rest]), events({ Start: 41, End: "Week 46" })],
    [
      "with commas in names",
      edited(([d, m, ...rest]) => [d, `${m}, OR`, ...rest]),
      events({ Market: TESTED.replace(/R\d/g, "$&, OR") }),
    ],
    [
      "with markets chosen by a group",
      headed(
        rows.map((row, i) => [...row, i < 240 ? "B" : "A"]),
        ["Week", "Region", "Sales", "Spend", "Cell"],
      ),
      events({ Market: "Cell = b" }),
    ],
    ["with a row for each market", data, [events()[0], ...names.slice(0, 5).map((Market) => events({ Market })[1])]],
    ["when the end is the week's last day", data, events({ End: WEEK(45) + 6 })],
  ])("%s", (...[, table, tests]) => {
    const { estimate, se, controls } = read(table, tests);
    expect([estimate, se, controls]).toEqual([expect.closeTo(plain.estimate, 6), expect.closeTo(plain.se, 6), 11]);
  });
});

test("a start inside a week counts that week", () => {
  expect(read(data, events({ Start: WEEK(40) + 1 }))).toMatchObject({ estimate: plain.estimate, kind: "whole" });
});

test.each<[string, Grid, Grid, number]>([
  ["has a gap", edited((row) => !(row[1] === "R9" && row[0] === WEEK(20)) && row), events(), 10],
  [
    "has an empty cell that arrived as 0",
    edited(([d, m, s, c]) => [d, m, m === "R9" && d === WEEK(42) ? 0 : s, c]),
    events(),
    10,
  ],
  ["went dark too", data, events({ Market: "R0, R1, R2, R3" }), 11],
  ["is in another test", data, [...events(), events({ Channel: "Radio", Market: "R8, R9" })[1]], 9],
])("a control that %s is left out, and that is said", (_, table, tests, controls) => {
  const result = read(table, tests);
  expect([result.controls, result.codes.includes("geoMarketsLeftOut")]).toEqual([controls, true]);
  expect(Math.abs(result.estimate - 2)).toBeLessThan(3 * result.se);
});

const parted = edited(([d, m, s, c]) => [d, m, d >= WEEK(34) && TESTED.split(", ").includes(m) ? 0.93 * s : s, c]);
const withRadio = headed(
  rows.map((row, i) => [...row, i < 240 && row[0] >= WEEK(40) ? 0 : 2000]),
  ["Week", "Region", "Sales", "TV spend", "Radio spend"],
);
const twoRows = (more: Record<string, unknown>) => [
  ...events({ Market: "R0, R1", ...more }),
  events({ Market: "R2, R3, R4", ...more })[1],
];

test.each<[string, Grid, Grid?]>([
  ["geoTooFewControls", data.slice(0, 1 + 8 * 48)],
  ["geoHistoryTooShort", edited((row) => row[0] >= WEEK(30) && row)],
  ["geoTestNotOver", edited((row) => row[0] < WEEK(44) && row)],
  ["geoTestOutsideTable", data, events({ Start: WEEK(60), End: WEEK(64) })],
  ["geoDateSkipped", edited((row) => row[0] !== WEEK(42) && row)],
  ["geoTestMarketHasGap", edited((row) => !(row[1] === "R2" && row[0] === WEEK(42)) && row)],
  ["geoUnknownMarket", data, events({ Market: "R0, Atlantis" })],
  ["geoDatesOutOfOrder", data, events({ Until: WEEK(41) })],
  ["geoSpendUnchanged", headed(regionalRows({ kept: 1 }))],
  ["geoSpendUnknown", noSpend],
  ["geoSpendUnknown", headed(rows, ["Week", "Region", "Sales", "Radio spend"])],
  ["geoSpendContradicted", data, events({ "Spend change": -withheld })],
  ["geoSpendSign", noSpend, events({ "Spend change": -withheld })],
  ["geoSpendTooSmall", noSpend, events({ "Spend change": "-100%" })],
  ["geoSpendRepeated", noSpend, twoRows({ "Spend change": withheld })],
  [
    "geoRowsDisagree",
    noSpend,
    [...twoRows({ "Spend change": withheld / 2 }).slice(0, 2), twoRows({ "Spend change": null })[2]],
  ],
  [
    "geoSpendContradicted",
    data,
    [...twoRows({ "Spend change": withheld / 2 }).slice(0, 2), twoRows({ "Spend change": null })[2]],
  ],
  ["geoKindContradicted", headed(regionalRows({ kept: 0.5 })), events({ Kind: "holdout" })],
  ["geoEventCell", data, events({ Kind: "banana" })],
  ["geoEventCell", noSpend, events({ Kind: "go dark", "Spend change": 5000 })],
  ["geoEventsColumnUnclear", data, events({ Group: "control" })],
  ["geoEventsColumnUnclear", noSpend, events({ "Weekly spend change": -1e4 })],
  ["geoUnknownAcceptance", data, events({ Accept: "yes" })],
  ["geoTestsOverlap", data, [...events(), events({ Channel: "Radio", Market: "R4" })[1]]],
  ["geoUnknownMarket", data, [...events(), events({ Channel: "Radio", Market: "Atlantis" })[1]]],
  ["geoAlreadyParted", parted],
  ["geoOtherSpendMoved", withRadio],
  ["geoOutcomeIsCount", headed(rows, ["Week", "Region", "Orders", "Spend"])],
  ["geoWhichColumn", headed(rows, ["Week", "Region", "Online sales", "Store sales"])],
  ["repeatedDate", [...data, data[7]]],
  ["geoRowLacks", edited(([d, m, s, c]) => [d, d === WEEK(3) && m === "R9" ? null : m, s, c])],
  ["geoNoMarkets", noSpend.slice(0, 49).map(([date, , sales]) => [date, sales])],
  ["marketsMoveAsOne", edited(([d, m]) => [d, m, d * (1 + Number(m.slice(1)))]).map((row) => row.slice(0, 3))],
  ["overLimit", headed(regionalRows({ markets: 501, weeks: 3 }))],
])("refuses with %s", (...[code, table, tests]) => {
  expect(refusal(table, tests)).toBe(code);
});

test("each question has an answer", () => {
  const accepted = read(parted, events({ Accept: "gap" }));
  expect(Math.abs(accepted.estimate - 2)).toBeLessThan(2 * accepted.se);
  expect(read(withRadio, events({ Accept: "radio spend" })).estimate).toBe(plain.estimate);
  const orders = headed(rows, ["Week", "Region", "Orders", "Spend"]);
  const valued = read(orders, events(), [{ column: "Orders", role: "outcome", value: 3 }]);
  expect(valued.estimate).toBeCloseTo(3 * plain.estimate);
  expect(read(data, twoRows({ "Spend change": withheld })).spendChange).toBe(withheld);
  expect(read(data, twoRows({ "Spend change": withheld / 2 })).spendChange).toBe(withheld);
});

test("a table that stops before the carryover says so", () => {
  expect(read(edited((row) => row[0] <= WEEK(45) && row)).codes).toEqual(["geoCarryoverCutShort"]);
});

test("a holdout from a national launch is charged what the controls spent", () => {
  const launch = edited(([d, m, s]) => {
    const size = rows[48 * Number(m.slice(1))][3];
    const spend = d >= WEEK(40) && d <= WEEK(45) ? size : 0;
    return [d, m, s + 2 * spend, TESTED.split(", ").includes(m) ? 0 : spend];
  });
  const result = read(launch);
  expect(result.kind).toBe("whole");
  expect(Math.abs(result.estimate - 2)).toBeLessThan(3 * result.se);
});

test("a history too long to fit row by row is fitted in steps", () => {
  const days = regionalRows({ weeks: 320, dark: 0, markets: 8 }).map(([date, market, sales]) => {
    const day = (date - WEEK(0)) / 7;
    return [WEEK(0) + day, market, sales - (market === "R0" && day >= 260 && day < 300 ? 10_000 : 0)];
  });
  const tests = events({ Market: "R0", Start: WEEK(0) + 260, End: WEEK(0) + 299, "Spend change": -200_000 });
  const result = read(headed(days, ["Day", "Region", "Sales"]), tests);
  expect(result.series.dates).toHaveLength(5 * 54);
  expect(Math.abs(result.estimate - 2)).toBeLessThan(2 * result.se);
  expect(result.se).toBeLessThan(0.1);
});

test("regional sales are known from their first rows, which may hold only two dates", () => {
  const first = Array.from({ length: 200 }, (_, i) => [WEEK(0) + Math.floor(i / 100), 1 + (i % 100), 500 + i, 0]);
  expect(tableKind(tableOf(headed(first, ["date", "geo", "response", "cost"])))).toBe("geo");
});

test("a kind is read as a lift test's is, and a cut has no positive change", () => {
  const stating = (Kind: string, change = withheld) => events({ Kind, "Spend change": change });
  expect(read(noSpend, stating("100% cut")).kind).toBe("whole");
  expect(read(noSpend, stating("Cut by 100k")).kind).toBe("marginal");
  expect(refusal(noSpend, stating("50% off"))).toBe("geoEventCell");
  expect(refusal(noSpend, stating("Cut", -withheld))).toBe("geoEventCell");
});

test("a role's scale applies, and a change in spend for each week is asked about", () => {
  const inThousands = edited(([week, market, sales, spend]) => [week, market, sales, spend / 1000]);
  expect(read(inThousands, events(), [{ column: "Spend", role: "channel", scale: 1000 }]).estimate).toBeCloseTo(
    plain.estimate,
  );
  const [header, row] = events({ "Spend change": withheld / 6 });
  expect(refusal(noSpend, [["Spend per week", null, null, null, null], header, row])).toBe("geoEventsColumnUnclear");
});

test("a column of worth has its header's scale and currency, and is never negative", () => {
  const valued = (header: string, worth: number) =>
    headed(
      rows.map(([week, market, sales, spend]) => [week, market, sales / 2000, spend, worth]),
      ["Week", "Region", "Orders", "Spend ($)", header],
    );
  expect(read(valued("AOV ($k)", 2)).estimate).toBeCloseTo(plain.estimate);
  expect(refusal(valued("AOV (€)", 2000))).toBe("twoCurrencies");
  expect(refusal(valued("AOV", -2000))).toBe("negativeWorth");
});

test("a summary among the dates is left out, and that is said", () => {
  const { notes } = readRegional(tableOf([...data, ["Average 2022", "R0", 1e5, 5e3]]));
  expect(notes).toMatchObject([{ code: "weeklyRowsSkipped", skipped: [{ kind: "total", count: 1 }] }]);
});
