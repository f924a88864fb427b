import { MEETING_TABLES } from "../../../src/samples/budget-meeting";
import { Summary } from "../../review/summary";
import { expectAccessible } from "../axe";
import { expect, test } from "./pane";

test("by how much, where to cut a tenth, and which part of a failing plan passes", async ({ excel, pane, page }) => {
  const change = (channel: string) => pane.root.getByRole("listitem", { name: channel }).getByTestId("change");
  const verdict = pane.root.getByTestId("verdict");
  excel.load({ name: "Model", rows: MEETING_TABLES.model.rows });
  excel.select("A1:G7");
  await excel.open();
  await pane.goTo("Budget");
  await expect(change("TV")).toHaveText("+$540,000 (+30%)");
  await expect(change("Search")).toHaveText("stays");
  await expectAccessible(page, "a suggested plan");

  await pane.press("10% less");
  await pane.press("Lock Social");
  await expect(change("Social")).toHaveText("stays");
  await expect(pane.sentence).toContainText("Total spend falls by $477,000");
  await pane.press("Make it the review's plan");
  await expect(pane.figure("In all")).toHaveText("-$477,000");

  await pane.goTo("Two channels");
  await expect(pane.sentence).toContainText("pays better");
  await expect(pane.root, "a trial move would replace the plan").not.toContainText("Try moving money");

  await pane.goTo("Share");
  await expect(pane.root.getByTestId("plan")).toContainText("Total spend falls by $477,000");
  await pane.press("Create the workbook");
  await expect.poll(() => excel.book.createdWorkbooks, { timeout: 60_000 }).toHaveLength(1);
  expect(new Summary(excel.book.createdWorkbooks[0]).text("Summary")).toContain("Total spend falls by $477,000");

  await pane.goTo("Budget", "Plan");
  await pane.press("Set it aside");
  await pane.field("From").selectOption({ label: "Online video" });
  await pane.field("To").selectOption({ label: "Search" });
  await pane.press("Add a move");
  await pane.field("From").last().selectOption({ label: "Display" });
  await pane.field("To").last().selectOption({ label: "Email" });
  await expect(verdict).toHaveText("not supported");
  await pane.press("Trim it until it survives");
  await expect(change("Display")).toHaveText("-$30,000 (-10%)");
  await expect(change("Search")).toHaveText("stays");
  await expect(verdict).toHaveText("resilient");
});
