import { dateOfRow, simulatedMarket } from "../../../bench/markets";
import { verdicts } from "../../../functions/verdicts";
import { benchmarks, regression } from "../../../functions/weekly";
import { formatDate } from "../../../src/format";
import { sum } from "../../../src/numerics/moments";
import { type Grid, tableOf } from "../../../src/reading/cells";
import { readRoles } from "../../../src/reading/weekly/roles-table";
import { rolesForFormula } from "../../../src/reading/weekly/true-blanks";
import { readWeeklyAs } from "../../../src/reading/weekly/weekly-table";
import { fitWeekly } from "../../../src/regression/weekly-model";
import { regressionTable } from "../../../src/reporting/regression/regression-table";
import { bruteForce } from "../../regression/brute-force";
import { expectClose, grid, market, records, refusal, roles, withBlanksAs, withColumn } from "../../regression/support";

// The columns are Date, Region, Sales, Video, Search, Outdoor, Price and Weather.
const ROIS = [0.5, 0.8, 4];
const national = simulatedMarket(3, { rows: 104, rois: ROIS });
const panel = simulatedMarket(4, { rows: 60, regions: 4, rois: ROIS });
const [header, ...body] = national.data;
const MONEY = [2, 3, 4, 5];
const scaled = (row: Grid[number], times: number) =>
  row.map((cell, i) => (MONEY.includes(i) ? Number(cell) * times : cell));
const emptied = (row: Grid[number]) => row.map((cell, i) => (i < 2 ? cell : null));
const totalOf = (rows: Grid, date: unknown) =>
  header.map((_, i) => (i === 0 ? date : MONEY.includes(i) ? sum(rows.map((row) => Number(row[i]))) : null));
const edited = (column: number, change: (cell: never, row: number) => unknown) => [
  header,
  ...body.map((cells, row) => cells.map((cell, i) => (i === column ? change(cell as never, row) : cell))),
];

describe.each([null, 0])("with empty cells as %p", (blank) => {
  const run = (data: unknown[][], listed: unknown[][] = national.roles) =>
    regression(withBlanksAs(blank, data), withBlanksAs(blank, listed));
  const fit = (data: unknown[][], listed?: unknown[][]) => records(run(data, listed));
  const verdictsOf = (data: unknown[][], listed?: unknown[][]) => records(verdicts(run(data, listed)));
  const expectSame = (data: unknown[][], expected: unknown[][], listed?: unknown[][]) => {
    const [ours, theirs] = [data, expected].map((rows) => fit(rows, listed));
    for (const figure of ["Spend", "ROI", "SE", "df"])
      ours.forEach((row, i) => expectClose(row[figure], theirs[i][figure]));
    expect(ours.map(({ Doubt }) => Doubt)).toEqual(theirs.map(() => ""));
    return ours[0];
  };

  test.each<[string, (row: number) => boolean]>([
    ["at the start", (row) => row < 12],
    ["in the middle", (row) => row >= 40 && row < 60],
    ["here and there", (row) => row % 5 === 2],
    ["in most of the table", (row) => row < 60],
  ])("empty weeks %s are left out, as blanks or as typed zeros", (_, isEmpty) => {
    const without = [header, ...body.filter((_, row) => !isEmpty(row))];
    for (const empty of [emptied, (row: Grid[number]) => scaled(row, 0)]) {
      const result = expectSame([header, ...body.map((cells, row) => (isEmpty(row) ? empty(cells) : cells))], without);
      expect(result["Rows dropped"]).toBe(national.data.length - without.length);
    }
  });

  test("so are a market's weeks before it opened", () => {
    const isClosed = (row: Grid[number], i: number) => i > 0 && row[1] === "Region 2" && Number(row[0]) < dateOfRow(20);
    const data = panel.data.map((row, i) => (isClosed(row, i) ? emptied(row) : row));
    expectSame(
      data,
      panel.data.filter((row, i) => !isClosed(row, i)),
      panel.roles,
    );
  });

  test("an outcome of 0 far below the rest is empty even beside spend, unless Zeros says that it is real", () => {
    const marked = (cell: unknown) => edited(2, (sales, row) => (row % 6 === 3 ? cell : sales));
    expectSame(marked(0), marked("NA"));
    expect(fit(marked(0), withColumn(national.roles, "Zeros", { Sales: "real" }))[0]["Rows dropped"]).toBe(0);
  });

  test("zeros among low counts stay, with or without spend", () => {
    const data = edited(2, (_, row) => (row * 7) % 5).map((row) =>
      row[2] === 0 ? scaled(row as Grid[number], 0) : row,
    );
    expect(fit(data)[0]).toMatchObject({ "Rows dropped": 0, Doubt: "", df: fit(national.data)[0].df });
  });

  test.each([1, 2, 4])("a first and last week of %i days are skipped and counted", (days) => {
    const data = [header, ...body.map((row, i) => (i === 0 || i === body.length - 1 ? scaled(row, days / 7) : row))];
    expect(expectSame(data, [header, ...body.slice(1, -1)]).Notes).toMatch(/2 rows covering only part.*2024-01-01/);
  });

  test("so is a week that its date shows to be short, and a short week in every market", () => {
    expectSame([header, body[0].with(0, dateOfRow(0) + 1), ...body.slice(1)], [header, ...body.slice(1)]);
    const isLast = (row: Grid[number]) => row[0] === dateOfRow(59);
    const data = panel.data.map((row) => (isLast(row) ? scaled(row, 5 / 7) : row));
    expectSame(
      data,
      panel.data.filter((row) => !isLast(row)),
      panel.roles,
    );
  });

  test.each<[string, unknown[][]]>([
    ["the next date", [...national.data, totalOf(body, dateOfRow(104))]],
    ["the last date again", [...national.data, totalOf(body, dateOfRow(103))]],
    ["the first date, on top", [header, totalOf(body, dateOfRow(0)), ...body]],
    [
      "a date, after each year",
      [
        header,
        ...[body.slice(0, 52), body.slice(52)].flatMap((year) => [...year, totalOf(year, Number(year[51][0]) + 3)]),
      ],
    ],
    ["a date, and stale figures", [...national.data, totalOf(body.slice(7), dateOfRow(104)).with(2, 9e7)]],
  ])("a total with %s is skipped", (_, data) => expect(expectSame(data, national.data).Notes).toMatch(/total rows?/));

  test("no verdict hangs on three weeks, until a control marks them", () => {
    const peaks = [20, 45, 70];
    const data = national.data.map((row, i) =>
      peaks.includes(i - 1) ? row.with(2, 1.6 * Number(row[2])).with(3, 3 * Number(row[3])) : row,
    );
    const dates = peaks.map((row) => formatDate(dateOfRow(row)));
    const [video] = fit(data);
    expect(video.ROI).toBeGreaterThan(2);
    expect(video["Shift rows"]).toBe(`${dates[0]}, ${dates[1]} and ${dates[2]}`);
    expect(verdictsOf(data)[0]).toMatchObject({
      Verdict: "not assessable",
      Reading: expect.stringContaining(dates[1]),
    });
    const flagged = data.map((row, i) => [...row, i === 0 ? "Sale" : peaks.includes(i - 1) ? 1 : null]);
    expect(verdictsOf(flagged, [...national.roles, ["Sale", "control"]])[0].Verdict).toBe("not supported");
    expect(fit(national.data).map((row) => row["Row shift"])).toEqual(["", "", ""]);
  });

  test("nor on two dates in every market", () => {
    const dates: unknown[] = [dateOfRow(15), dateOfRow(40)];
    const many = simulatedMarket(5, { rows: 60, regions: 12, rois: ROIS });
    const data = many.data.map((row) =>
      dates.includes(row[0]) ? row.with(2, 1.8 * Number(row[2])).with(3, 3 * Number(row[3])) : row,
    );
    const [video] = fit(data, many.roles);
    expect(video["Row shift"]).toBeGreaterThan(0.6);
    expect(video["Shift rows"]).toContain(formatDate(dateOfRow(40)));
  });

  test("dates with no role are refused until they are listed, also with no header", () => {
    const undated = national.roles.filter(([column]) => column !== "Date");
    for (const data of [national.data, edited(0, formatDate)])
      expect(refusal(() => run(data, undated))).toMatch(/"Date" holds dates.*as date; or as ignore/);
    expect(fit(national.data, [...undated, ["Date", "ignore"]])).toHaveLength(3);
    const unheaded = national.data.with(0, header.with(0, null));
    expect(refusal(() => run(unheaded, undated))).toMatch(/"column 1", which has no header/);
    expectClose(fit(unheaded, [...undated, ["column 1", "date"]])[0].ROI, fit(national.data)[0].ROI);
  });

  test("weeks given with no date are not judged on an error that takes them to be independent", () => {
    const listed = national.roles.map((row) => (row[0] === "Date" ? ["Date", "ignore"] : row));
    const drifting = simulatedMarket(1, { rows: 156, rois: ROIS, persistence: 0.9 });
    const readings = verdictsOf(drifting.data, listed).filter(({ Verdict }) => Verdict === "not assessable");
    expect(readings[0].Reading).toMatch(/role date/);
  });

  test.each<[string, string, (row: Grid[number], i: number) => unknown, RegExp]>([
    ["Outdoor impressions", "control", (row, i) => 50 * Number(row[5]) * (1 + (i % 7) / 5), /same channel/],
    ["Reach curve", "control", (row) => Math.log(Number(row[5])), /worked out from it/],
  ])("%s as a %s leaves its channel with no verdict, also in BENCHMARKS", (name, role, cell, reason) => {
    const data = national.data.map((row, i) => [...row, i === 0 ? name : cell(row, i)]);
    const listed = [...national.roles, [name, role]];
    const withheld = { Verdict: "not assessable", Reading: expect.stringMatching(reason) };
    expect(verdictsOf(data, listed).slice(1, 3)).toMatchObject([{ Verdict: "not supported" }, withheld]);
    const model = [
      ["Channel", "ROI", "SD"],
      ["Outdoor", 4, 0.3],
    ];
    expect(records(verdicts(model, 1, 0.9, benchmarks(data, listed)))[0]).toMatchObject(withheld);
  });

  test("clicks are not judged as if they were money", () => {
    const data = national.data.with(0, header.with(5, "Outdoor clicks"));
    const listed = national.roles.map((row) => (row[0] === "Outdoor" ? ["Outdoor clicks", "channel"] : row));
    expect(verdictsOf(data, listed)[2]).toMatchObject({
      Verdict: "not assessable",
      Reading: expect.stringMatching(/Spend/),
    });
    expect(verdictsOf(data, withColumn(listed, "Spend", { "Outdoor clicks": "Outdoor clicks" }))[2].Verdict).toBe(
      "resilient",
    );
  });

  test("many zeros in a price are a question that Zeros answers, and in a discount they are real", () => {
    const gappy = (gap: unknown) => edited(6, (price, row) => (row % 4 === 1 ? gap : price));
    expect(verdictsOf(gappy(0))[2]).toMatchObject({
      Verdict: "not assessable",
      Reading: expect.stringMatching(/Zeros/),
    });
    expectSame(gappy(0), gappy("NA"), withColumn(national.roles, "Zeros", { Price: "empty" }));
    expect(fit(gappy(0), withColumn(national.roles, "Zeros", { Price: "real" }))[0].Doubt).toBe("");
    const [data, listed] = [gappy(0), national.roles].map((rows) =>
      rows.map((row) => row.map((cell) => (cell === "Price" ? "Discount" : cell))),
    );
    expect(fit(data, listed)[0]).toMatchObject({ Doubt: "", "Rows dropped": 0 });
  });

  test.each<[string, unknown[][], boolean]>([
    ["gaps", edited(6, (price, row) => (row % 4 === 1 ? null : price)), false],
    ["real zeros", edited(6, (price, row) => (row > 70 ? 0 : price)), false],
    ["a flag", edited(6, (_, row) => (row % 9 ? null : 1)), false],
    ["empty weeks written as 0", [header, ...body.map((row, i) => (i < 12 ? scaled(row, 0) : row))], false],
    ["both gaps and real zeros", edited(6, (price, row) => (row === 5 ? null : row % 3 ? price : 0)), true],
  ])("a formula reads %s as the pane does, once Zeros is filled in", (_, data, mustMarkBlanks) => {
    const [table, listed] = [tableOf(data as Grid), readRoles(tableOf(national.roles)).roles];
    const written = rolesForFormula(table, listed);
    expect(written.mustMarkBlanks).toBe(mustMarkBlanks);
    const figures = (rows: unknown[][]) => rows.map((row) => row.toSpliced(10, 1));
    expect(figures(run(mustMarkBlanks ? withBlanksAs("", data) : data, written.rows))).toEqual(
      figures(regressionTable(fitWeekly(readWeeklyAs(table, listed)), 1)),
    );
  });

  test("a Value turns conversions into revenue, as a number or a column", () => {
    const worth = (row: number) => 40 + (row % 3);
    const orders = edited(2, (sales, row) => sales / worth(row)).map((row, i) => [...row, i ? worth(i - 1) : "Basket"]);
    const { ROI } = fit(national.data)[2];
    expectClose(fit(orders, withColumn(national.roles, "Value", { Sales: "basket" }))[2].ROI, ROI);
    expectClose(fit(national.data, withColumn(national.roles, "Value", { Sales: "$2.50" }))[2].ROI, 2.5 * ROI);
  });
});

test("Row shift is the fall in a refit without those rows", () => {
  const { columns, text } = market(2, 90);
  const odd = [4, 30, 77];
  const [tv, sales] = [
    columns.tv.map((v, i) => v + (odd.includes(i) ? 12 : 0)),
    columns.sales.map((v, i) => v + (odd.includes(i) ? 90 : 0)),
  ];
  const [store, kind] = [text(6), text(3)];
  const [fit] = records(
    regression(grid({ sales, tv, store, kind }), roles("sales outcome", "tv channel", "store control", "kind control")),
  );
  const rest = <T>(values: T[]) => values.filter((_, i) => !odd.includes(i));
  expect(fit["Shift rows"]).toBe("row 6, row 32 and row 79");
  expectClose(
    fit["Row shift"],
    1 - bruteForce(rest(sales), [rest(tv), rest(store), rest(kind)]).estimate / fit.ROI,
    1e-7,
  );
});
