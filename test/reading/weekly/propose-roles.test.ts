import type { Grid } from "../../../src/reading/cells";
import { proposeRoles } from "../../../src/reading/weekly/propose-roles";
import { channelDoubts, pairedChannelNames } from "../../../src/reading/weekly/role-advice";
import { readRoles, rolesTableRows } from "../../../src/reading/weekly/roles-table";
import type { ColumnRole } from "../../../src/reading/weekly/roles";
import { grid, market } from "../../regression/support";

const { columns, column, normal, text } = market(10, 60);
const table = (rows: unknown[][]) => ({ rows: rows as Grid, blanksMayBeZero: false });
const proposed = (rows: unknown[][]) =>
  Object.fromEntries(proposeRoles(table(rows)).map(({ column, role }) => [column, role]));

test.each([
  {
    revenue: "outcome",
    tv_S: "channel",
    tv_I: "ignore",
    search_S: "channel",
    search_clicks_P: "ignore",
    competitor_sales_B: "control",
  },
  {
    conversions: "outcome",
    revenue_per_conversion: "ignore",
    Channel0_spend: "channel",
    Channel0_impression: "ignore",
    Organic_channel0_impression: "control",
  },
  {
    sales: "outcome",
    mdsp_dm: "channel",
    mdip_dm: "ignore",
    mdip_em: "control",
    wk_in_yr_nbr: "ignore",
    seas_week_40: "control",
    "hldy_Father's": "control",
  },
  {
    Orders: "ignore",
    "Net revenue": "outcome",
    TV: "channel",
    "TV GRPs": "ignore",
    "Paid Search": "channel",
    YouTube: "channel",
    Price: "control",
  },
  {
    Sales: "outcome",
    tvSpend: "channel",
    TV: "ignore",
    "Competitor spend": "control",
    "Cost per click": "ignore",
    "Site visits": "ignore",
    Year: "ignore",
  },
  {
    Sales: "outcome",
    radio_spend: "channel",
    radio_spend_lag_2: "ignore",
    "Adstocked radio": "ignore",
    "Cost of goods": "ignore",
    "Durable goods index": "control",
    "GDP per capita": "control",
  },
])("proposes from headers (%#)", (expected) => {
  const amounts = Object.fromEntries(Object.keys(expected).map((name) => [name, column(() => 100 + normal())]));
  expect(proposed(grid({ when: columns.week, ...amounts }))).toEqual({ when: "date", ...expected });
});

test("proposes from contents, under a title", () => {
  const rows = grid({
    n: column((i) => i + 1),
    weather: text(3),
    place: column((i) => i % 3).map((i) => `place ${i}`),
    time: column((i) => 45_000 + 7 * Math.floor(i / 3)),
    population: column((i) => 1000 * (1 + (i % 3))),
    currency: text(1),
    comment: columns.week.map((_, i) => `comment ${i}`),
  });
  expect(proposed([rows[0].map((_, i) => (i ? null : "Export")), ...rows])).toEqual({
    n: "ignore",
    weather: "control",
    place: "market",
    time: "date",
    population: "ignore",
    currency: "ignore",
    comment: "ignore",
  });
});

test("warns when a channel is in the regression twice", () => {
  const doubted = (roles: ColumnRole[]) => [...channelDoubts(roles).keys()];
  const spend: ColumnRole = { column: "tv_spend", role: "channel" };
  expect(doubted([spend, { column: "TV impressions", role: "control" }])).toEqual(["tv_spend"]);
  expect(doubted([spend, { column: "spots", role: "channel", spend: "tv_spend" }])).toEqual(["spots", "tv_spend"]);
  expect(
    doubted([
      spend,
      { column: "TV impressions", role: "ignore" },
      { column: "search clicks", role: "channel", spend: "search cost" },
    ]),
  ).toEqual([]);
});

test("roles come back from their table unchanged", () => {
  const roles: ColumnRole[] = [
    { column: "clicks", role: "channel", carryover: 0.5, halfSaturation: 9000, slope: 2, spend: "cost" },
    { column: "price", role: "confounder", group: "Pricing", zeros: "empty" },
    { column: "radio", role: "channel", carryover: 0 },
    { column: "orders", role: "outcome", value: "basket" },
  ];
  expect(readRoles(table(rolesTableRows(roles))).roles).toEqual(roles);
});

test.each([
  ["conversions", "revenue_per_conversion", "revenue_per_conversion"],
  ["Orders", "Average order value", "Average order value"],
  ["Revenue", "AOV", undefined],
  ["Orders", "Cost per order", undefined],
])("%s beside %s has the value %s", (outcome, other, value) => {
  const [proposal] = proposeRoles(table(grid({ [outcome]: columns.sales, [other]: columns.price, TV: columns.tv })));
  expect([proposal.role, proposal.value]).toEqual(["outcome", value]);
});

test("a column worked out from a channel is ignored whatever its name, and a mere correlate is not", () => {
  let stock = 0;
  const curve = columns.tv.map((spend) => Math.log((stock = 0.63 * stock + spend)));
  const late = column((i) => 3 * (columns.tv[i - 2] ?? 20));
  const alongside = columns.tv.map((spend) => spend + normal());
  const [header, ...body] = grid({ week: columns.week, sales: columns.sales, TV: columns.tv, curve, late, alongside });
  expect(proposed([header, ...body.reverse()])).toMatchObject({
    curve: "ignore",
    late: "ignore",
    alongside: "control",
  });
});

test("a channel is paired with its cost and its impressions", () => {
  const roles: ColumnRole[] = [
    { column: "facebook_S", role: "channel" },
    { column: "facebook_I", role: "ignore" },
    { column: "Spots", role: "channel", spend: "Radio cost" },
    { column: "print_S", role: "channel" },
    { column: "tv_I", role: "ignore" },
  ];
  expect(pairedChannelNames(roles)).toEqual({ facebook_S: ["facebook_I"], Spots: ["Radio cost"] });
});
