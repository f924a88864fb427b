import type { Locator, Page } from "@playwright/test";
import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import { robynTable, summaryTable } from "../../../src/samples/sample-tables";
import { expectAccessible, expectLegible } from "../axe";
import { expect, test } from "./pane";

test.beforeEach(({ excel }) => {
  excel.load(
    { name: "Summary", rows: summaryTable() },
    { name: "Margins", rows: summaryTable().map(([name], i) => [name, i === 0 ? "Margin" : 0.9]) },
    { name: "Robyn", rows: robynTable() },
    { name: "Weekly", rows: knownTruthMarket() },
  );
});

for (const theme of ["light", "dark"] as const) {
  const themes = theme === "light" ? "light and high contrast themes" : "dark theme";
  test(`each view of a review fits 320 px and passes axe in the ${themes}`, async ({ excel, pane, page }) => {
    const expectFit = async (view: string) => {
      const overflow = await pane.root.getByRole("tabpanel").evaluate((view) => view.scrollWidth - view.clientWidth);
      expect(overflow, view).toBe(0);
      const tabs = pane.root.getByRole("tablist", { name: "Views" });
      expect(await tabs.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
    };
    const check = async (view: string, ready: Locator) => {
      await expect(ready).toBeVisible();
      await expectFit(view);
      if (theme === "dark") return expectLegible(page, view);
      await expectAccessible(page, view);
      await page.emulateMedia({ forcedColors: "active" });
      await expectLegible(page, `${view}, in high contrast`);
      await expectFit(`${view}, in high contrast`);
      await page.emulateMedia({ forcedColors: "none" });
    };
    await excel.open({ theme });
    await check("nothing selected", pane.root.getByText("Select a model's ROI"));
    excel.select("Robyn!A:H");
    await check("several models", pane.root.getByRole("button", { name: "Use 2_87_6" }));
    excel.select("Summary!A:H");
    await expect(pane.rows.first()).toBeVisible();
    excel.select("Weekly!A:Z");
    await check("the overview, with an offer", pane.prompt);
    await pane.press("Add it to the review");
    await pane.press("Confirm the roles");
    await pane.goTo("Verdicts");
    await pane.press("Go on without a benchmark");
    await pane.row("Search").click();
    await pane.unfold("Direction and spread together");
    await check("a channel", pane.root.getByRole("img", { name: /^Contours/ }));
    await pane.goTo("Sources");
    await pane.press("Delete this review");
    await pane.press("Lift tests");
    await check("sources, with a request", pane.prompt);
    await pane.press("Cancel");
    await pane.goTo("Share");
    await check("sharing", pane.field("Spend"));
    await pane.goTo("Help");
    await pane.unfold("Check this installation");
    await check("help", pane.root.getByRole("button", { name: "Run self-check" }));
    await pane.goTo("Sources");
    await pane.press("Type an estimate");
    await check("a typed estimate", pane.field("Estimate"));
  });
}

async function tabTo(page: Page, target: Locator, key = "Tab") {
  await expect(target).toBeVisible();
  const hasFocus = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 60 && !(await hasFocus()); presses++) await page.keyboard.press(key);
  await expect(target).toBeFocused();
}

test("the keyboard alone adds a source, opens a channel, writes a sheet and makes the review workbook", async ({
  excel,
  pane,
  page,
}) => {
  const button = (name: string) => pane.root.getByRole("button", { name });
  excel.select("A:H");
  await excel.open();
  await tabTo(page, button("select a table of margins"));
  await page.keyboard.press("Enter");
  await expect(button("Use the selection")).toBeFocused();
  excel.select("Margins!A1");
  await page.keyboard.press("Enter");
  await expect(pane.root.getByRole("tabpanel")).toBeFocused();
  const search = pane.row("Search");
  await expect(search).toContainText("needs 1.11");
  await tabTo(page, search);
  await page.keyboard.press("Enter");
  await expect(button("All channels")).toBeFocused();
  await tabTo(page, pane.chart);
  await page.keyboard.press("End");
  await expect(pane.chart).not.toHaveAttribute("aria-valuetext", /^At 0%/);
  await tabTo(page, button("Insert formulas"));
  await page.keyboard.press("Space");
  await expect.poll(() => excel.sheetNames()).toContain("Leeway verdicts");
  await tabTo(page, pane.confidence);
  await page.keyboard.press("ArrowLeft");
  await expect(pane.chart).toContainText("Confidence 89%");
  await tabTo(page, button("All channels"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(search).toBeFocused();

  await tabTo(page, pane.root.getByRole("tab", { name: "Verdicts" }), "Shift+Tab");
  for (const key of ["End", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await tabTo(page, button("Create the workbook"));
  await page.keyboard.press("Enter");
  await expect.poll(() => excel.book.createdWorkbooks, { timeout: 60_000 }).toHaveLength(1);
});
