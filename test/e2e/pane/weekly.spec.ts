import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import { expectAccessible } from "../axe";
import { type Pane, expect, test } from "./pane";

const market = knownTruthMarket();
const verdicts = (pane: Pane) => pane.root.getByRole("list", { name: "Weekly channels" }).getByTestId("verdict");

async function start(excel, pane: Pane, rows, theme = "light", button = "Start a new review") {
  excel.load({ name: "Weekly", rows });
  excel.select("Weekly!A:Z");
  await excel.open({ theme });
  await pane.press(button);
}

test("roles are proposed, kept while half made, and cancelled; the results follow them", async ({
  excel,
  page,
  pane,
}) => {
  await start(excel, pane, market, "dark");
  await expect(pane.field("Discount")).toHaveValue("control");
  await pane.field("Revenue").selectOption("control");
  await expect(pane.alert).toContainText("No column has the role outcome");
  await pane.press("Start again");
  await pane.field("Discount").selectOption("confounder");
  await pane.field("Demand").selectOption("ignore");
  await pane.unfold("Carryover");
  await pane.enter("Carryover of TV", "0.3");
  await pane.press("Confirm the roles");
  await expect(pane.field("Carryover of TV")).toBeFocused();
  await pane.press("30%");
  await pane.field("none for Search").check();
  await pane.goTo("Help", "Evidence");
  await expect(pane.field("Carryover of TV")).toHaveValue("30");
  await pane.unfold("More settings");
  await expectAccessible(page, "the roles");
  await pane.press("Confirm the roles");
  await expect(verdicts(pane)).toHaveText(["resilient", "overturned", "resilient"]);
  await expect(pane.root).toContainText(/carryover 30%, typed.*no carryover(?! found)/);

  await pane.press("Edit roles");
  await pane.field("Demand").selectOption("confounder");
  await pane.press("Cancel");
  await expect(verdicts(pane)).toHaveText(["resilient", "overturned", "resilient"]);

  const fit = pane.root.getByRole("slider", { name: "Actual and fitted Revenue" });
  await fit.press("End");
  await expect(fit).toHaveAttribute(
    "aria-valuetext",
    new RegExp(`^${market.at(-1)![0]}: actual ${market.at(-1)![1]!.toLocaleString("en")}, fitted`),
  );
  await pane.unfold("The regression's figures");
  await pane.unfold("Priors on the confounder's strength");
  await pane.enter("Expected R² with spend", "25");
  await pane.field("Channel").selectOption("Search");
  await expect(pane.root.getByRole("table", { name: /something hidden/ })).toContainText("Discount");
  await pane.unfold("The regression's figures");
  await expect(pane.field("Expected R² with spend")).toHaveValue("25");
  await expect(pane.figure("Probability above break-even")).toBeVisible();
  await expectAccessible(page, "the weekly results");

  await pane.unfold("A harder check");
  await pane.enter("Times as strong", "3");
  await expect(verdicts(pane)).toHaveText(["resilient", "overturned", "overturned"]);
});

test("a channel that hangs on a few weeks gets a verdict by a click, in formulas too", async ({ excel, pane }) => {
  // Three weeks in which Search's spend and revenue both leap, as they do at a holiday.
  const peaks = [30, 70, 120];
  const rows = market.map((row, i) =>
    peaks.includes(i) ? row.with(1, Number(row[1]) + 90_000).with(3, Number(row[3]) + 14_000) : row,
  );
  await start(excel, pane, rows);
  await pane.press("Confirm the roles");
  await expect(pane.root).toContainText("No column is marked as a confounder");
  await expect(verdicts(pane).nth(1)).toHaveText("not assessable");
  await pane.root.getByRole("button", { name: "Search", exact: true }).click();
  await pane.press("Leave out those 3 dates");
  await expect(pane.root.getByTestId("verdict")).toHaveText("not supported");
  await expect(pane.root).toContainText(`out of the fit: ${rows[30][0]}, ${rows[70][0]} and ${rows[120][0]}`);

  await pane.goTo("Evidence");
  await pane.press("Write live formulas");
  await expect(pane.root).toContainText("The formulas are live");
  await expect
    .poll(async () => [await excel.value("A12"), await excel.value("B12")])
    .toEqual(["Search", "not supported"]);
  await pane.press("Put them back");
  await expect(verdicts(pane).nth(1)).toHaveText("not assessable");
  await expect(pane.root).toContainText("has other roles than this review");
});

test("a panel of conversions is valued, and its fit is drawn for each market", async ({ excel, pane }) => {
  const regions = [1, 2].flatMap((size) =>
    market
      .slice(1)
      .map(([week, revenue, tv]) => [`Region ${size}`, week, (size * Number(revenue)) / 50, size * Number(tv)]),
  );
  await start(excel, pane, [["Region", "Week", "Orders", "TV"], ...regions], "light", "Use it as weekly data");
  await pane.enter("Value of one unit", "50");
  await pane.press("Confirm the roles");
  const fit = pane.root.getByRole("slider", { name: "Actual and fitted Orders" });
  const firstWeek = (times: number) => new RegExp(`actual ${(times * Number(market[1][1])).toLocaleString("en")},`);
  await expect(fit).toHaveAttribute("aria-valuetext", firstWeek(3));
  await pane.field("Market").selectOption("Region 2");
  await expect(fit).toHaveAttribute("aria-valuetext", firstWeek(2));
});
