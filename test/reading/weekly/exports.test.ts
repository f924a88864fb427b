import { benchBias } from "../../../functions/omitted-variable";
import { verdicts } from "../../../functions/verdicts";
import { regression } from "../../../functions/weekly";
import { formatDate } from "../../../src/format";
import { sum } from "../../../src/numerics/moments";
import { MARKET_ROLES, expectClose, grid, market, range, records, refusal } from "../../regression/support";
import { rectangular } from "../roi/verdicts-of";

const { columns } = market(8);
const { sales, tv, price, week } = columns;
const [header, ...body] = grid(columns);
const roiOf = (data, roles = MARKET_ROLES) => records(regression(rectangular(data), rectangular(roles)))[0].ROI;
const withControl = (cellAt) =>
  roiOf(grid({ ...columns, event: week.map((_, i) => cellAt(i)) }), [...MARKET_ROLES, ["event", "control"]]);
const clean = roiOf([header, ...body]);

test.each([
  ["units", [header, [null, "$000", "$k"], ...body]],
  ["a dated footer and statistics", [header, ...body, ["Min", 1, 1], ["Exported:", 45900]]],
  ["pandas periods", grid({ ...columns, week: week.map((day) => `${formatDate(day)}/${formatDate(day + 6)}`) })],
])("%s change nothing", (_, data) => expectClose(roiOf(data), clean));

test("events that are all na drop no row", () =>
  expectClose(
    withControl(() => "na"),
    clean,
  ));

test("a flag may be partly text", () => {
  expectClose(
    withControl((i) => (i % 2 ? i % 5 === 0 : String(i % 5 === 0))),
    withControl((i) => i % 5 === 0),
  );
});

test("roles may end in a note, but not misname Spend", () => {
  expectClose(roiOf([header, ...body], [...MARKET_ROLES, ["Note:", "ask finance"]]), clean);
  const roles = [
    ["Column", "Role", "Cost column"],
    ["sales", "outcome"],
    ["tv", "channel", "price"],
  ];
  expect(refusal(() => roiOf([header, ...body], roles))).toContain("Cost column");
});

test("amounts whose point may mark thousands are refused", () => {
  const spend = week.map((_, i) => (700 + 13 * i).toLocaleString("de"));
  expect(refusal(() => roiOf(grid({ ...columns, tv: spend })))).toContain("ambiguous");
});

test("a market named only on its first row is refused as such", () => {
  const data = [[...header, "geo"], ...["N", "S"].flatMap((geo) => body.map((row, i) => [...row, i ? null : geo]))];
  expect(refusal(() => roiOf(data, [...MARKET_ROLES, ["geo", "market"]]))).toContain("every row");
});

describe("BENCHBIAS", () => {
  test("skips a total and an average whose labels were not selected", () => {
    const [y, d, b] = [sales, tv, price].map((values) => range([...values, sum(values), sum(values) / values.length]));
    expectClose(benchBias(y, d, b), benchBias(range(sales), range(tv), range(price)));
  });

  test.each([
    ["uneven dates", week.map((_, i) => 45292 + 5 * i + (i % 3)), "dates"],
    ["ids with a gap", week.map((_, i) => (i < 2 ? null : `W${i}`)), "every row"],
  ])("refuses %s", (_, control, message) => {
    const [y, d, b] = Object.entries({ sales, tv, price }).map(([name, values]) => range([name, ...values]));
    expect(refusal(() => benchBias(y, d, b, range(["date", ...control])))).toContain(message);
  });
});

describe("scales", () => {
  const inThousands = grid({ ...columns, tv: tv.map((spend) => spend / 1000) });
  const renamed = (rows, from, to) => rows.map((row) => row.map((cell) => (cell === from ? to : cell)));

  test("apply from a header, and from the roles", () => {
    expectClose(roiOf(renamed(inThousands, "tv", "tv ($k)"), renamed(MARKET_ROLES, "tv", "tv ($k)")), clean);
    const roles = MARKET_ROLES.map(([column, role], i) => [
      column,
      role,
      i === 0 ? "Scale" : column === "tv" ? 1000 : null,
    ]);
    expectClose(
      roiOf(inThousands, roles),
      roiOf(
        [header, ...body],
        MARKET_ROLES.map((row) => row.slice(0, 2)),
      ),
    );
  });

  test("on one side alone, where both are in thousands, leave a doubt and no error", () => {
    const [row] = records(
      regression(renamed([header, ...body], "tv", "tv ($k)"), rectangular(renamed(MARKET_ROLES, "tv", "tv ($k)"))),
    );
    expect(row).toMatchObject({ SE: { code: "#N/A" }, Doubt: expect.stringContaining("different units") });
  });

  test("an outcome in orders is judged only against a target or a break-even", () => {
    const result = regression(
      renamed([header, ...body], "sales", "Orders"),
      rectangular(renamed(MARKET_ROLES, "sales", "Orders")),
    );
    expect(refusal(() => verdicts(result))).toContain("target");
    expect(records(verdicts(result, 1.5))[0]).toMatchObject({ ROI: expect.closeTo(clean, 9), "Break-even": 1.5 });
  });
});
