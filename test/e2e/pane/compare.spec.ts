import { MEETING_TABLES } from "../../../src/samples/budget-meeting";
import { robynTable } from "../../../src/samples/sample-tables";
import { expectAccessible } from "../axe";
import { expect, test } from "./pane";

const { model, lastQuarter } = MEETING_TABLES;

test("two quarters are compared, under one name for each channel, and follow their cells", async ({
  excel,
  pane,
  page,
}) => {
  const rows = lastQuarter.rows.map(([name, ...cells]) => [name === "Search" ? "Paid search" : name, ...cells]);
  excel.load({ name: "Q3", rows: model.rows }, { name: "Q2", rows });
  excel.select("Q3!A1:G7");
  await excel.open({ theme: "dark" });
  await pane.goTo("Budget", "Compare models");
  await pane.press("Add another model");
  await excel.select("Q2!C3");
  await pane.press("Use the selection");
  const agreement = pane.root.getByTestId("agreement");
  await expect(agreement).toContainText("Not assessed by every model: Search and Paid search.");
  await pane.press("It is Search");
  await expect(agreement).toContainText("Depends on the model: Search and Online video.");
  await expect(agreement).toContainText("Shown to pay in both models: TV and Email.");
  const search = pane.root.getByRole("listitem", { name: "Search" });
  await expect(search).toContainText("overturned in Q3 and resilient in Q2. The estimate moved");
  await expect(search.getByRole("img", { name: /Q3: 1.45 \(1.15 to 1.75\). Q2: 2.40/ })).toBeVisible();
  await expectAccessible(page, "two models");

  await excel.edit("Q2!D2", 1.1);
  await expect(agreement).toContainText("Shown to pay in both models: Email.");
  await pane.press("Stop comparing");
  await expect(agreement).toBeHidden();
});

test("Robyn's candidates open as a comparison, and a flattering choice among them is called so", async ({
  excel,
  pane,
  page,
}) => {
  excel.load({ name: "Robyn", rows: robynTable(146) });
  excel.select("A:H");
  await excel.open();
  const social = pane.root.getByRole("listitem", { name: "Social" });
  await expect(social).toContainText("Favourable in 19 of 146 models");
  await expect(pane.rows).toHaveCount(0);
  await expectAccessible(page, "candidates");

  await pane.press("The most cautious");
  await expect(pane.row("Social")).toContainText("not supported");

  await pane.goTo("Budget", "Compare models");
  await pane.root.getByText(/^Change the model/).click();
  await pane.field("Model").selectOption("3_391_1");
  await pane.press("Use it");
  await expect(pane.root).toContainText("3_391_1 is favourable to Social (19 of 146)");
  await pane.goTo("Verdicts");
  await expect(pane.source).toContainText("3_391_1");
  await expect(pane.row("Social")).toContainText("fragile");
});
