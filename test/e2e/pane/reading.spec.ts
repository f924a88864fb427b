import { expectAccessible } from "../axe";
import { expect, test } from "./pane";

test("a word in a plan's header is asked about, and its unit can be corrected under Sources", async ({
  excel,
  pane,
  page,
}) => {
  excel.load({
    name: "Model",
    rows: [
      ["Channel", "ROI", "SD", "Marginal ROI", "Spend ($k)", null, "Channel", "Change (tuhatta)", "Owner"],
      ["TV", 3, 0.3, 2.2, 1000, null, "TV", 100, "Ann"],
      ["Search", 1.3, 0.3, 0.6, 800, null, "Search", -100, "Bo"],
    ],
  });
  excel.select("A1:E3");
  await excel.open();
  await expect(pane.row("TV")).toBeVisible();
  await pane.addSource("Plan", () => excel.select("G1:I3"));
  await pane.goTo("Budget", "Plan");
  await expect(pane.questions).toContainText("tuhatta");
  await pane.press("In thousands");
  await expect(pane.figure("Search")).toHaveText("-$100,000");

  await pane.goTo("Sources");
  await pane.unfold("How the plan was read");
  await expect(pane.field("Unit of Change (tuhatta)")).toHaveValue("1000");
  await expectAccessible(page, "how a plan was read");
  await pane.field("Unit of Change (tuhatta)").selectOption({ label: "In whole units" });
  await pane.goTo("Budget", "Plan");
  await expect(pane.figure("Search")).toHaveText("-$100");
});
