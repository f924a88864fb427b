import type { Locator, Page } from "@playwright/test";
import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import { robynTable, summaryTable } from "../../../src/samples/sample-tables";
import { expectAccessible } from "../axe";
import { expect, test } from "./pane";

test.beforeEach(({ excel }) => {
  excel.load(
    { name: "Summary", rows: summaryTable() },
    { name: "Robyn", rows: robynTable() },
    { name: "Weekly", rows: knownTruthMarket() },
  );
});

for (const theme of ["light", "dark", "high contrast"] as const) {
  test(`every view fits 320 px and passes axe in the ${theme} theme`, async ({ excel, pane, page }) => {
    const check = async (view: string, ready: Locator) => {
      await expect(ready).toBeVisible();
      await expectAccessible(page, view);
      const overflow = await pane.root.getByRole("tabpanel").evaluate((view) => view.scrollWidth - view.clientWidth);
      expect(overflow, view).toBe(0);
    };
    await page.emulateMedia({ reducedMotion: "reduce", forcedColors: theme === "high contrast" ? "active" : "none" });
    await excel.open({ theme: theme === "dark" ? "dark" : "light" });
    await check("nothing selected", pane.root.getByText("Select a model's ROI"));
    excel.select("Robyn!A:H");
    await check("a refusal and what was read", pane.field("Use the rows of solID"));
    excel.select("Summary!A:H");
    await check("the overview", pane.rows.first());
    await pane.rows.filter({ hasText: "Search" }).click();
    await check("a channel", pane.chart);
    await pane.goTo("Share");
    await check("sharing", pane.field("Include spend"));
    await pane.goTo("Help");
    await pane.unfold("Check this installation");
    await check("help", pane.root.getByRole("button", { name: "Run self-check" }));
    await pane.goTo("Benchmarks");
    excel.select("Weekly!A:Z");
    await pane.field("Discount").selectOption("confounder");
    for (const section of await pane.root.locator("summary").allInnerTexts()) await pane.unfold(section);
    await check("roles", pane.field("Discount").first());
    await pane.press("Confirm the roles");
    await check("benchmarks", pane.root.getByRole("img").nth(2));
    await pane.goTo("Verdicts");
    await pane.press("Type instead");
    await check("a typed estimate", pane.field("Estimate"));
  });
}

async function tabTo(page: Page, target: Locator, key = "Tab") {
  await expect(target).toBeVisible();
  const hasFocus = () => target.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 60 && !(await hasFocus()); presses++) await page.keyboard.press(key);
  await expect(target).toBeFocused();
}

test("the keyboard alone goes from the overview to a channel, a sheet and the review workbook", async ({
  excel,
  pane,
  page,
}) => {
  const button = (name: string) => pane.root.getByRole("button", { name });
  excel.select("A:H");
  await excel.open();
  const search = pane.rows.filter({ hasText: "Search" });
  await tabTo(page, search);
  await page.keyboard.press("Enter");
  await expect(button("All channels")).toBeFocused();
  await tabTo(page, pane.chart);
  await page.keyboard.press("End");
  await expect(pane.chart).not.toHaveAttribute("aria-valuetext", /^At 0%/);
  await tabTo(page, button("Insert formulas"));
  await page.keyboard.press("Space");
  await expect.poll(() => excel.sheetNames()).toContain("Leeway formulas");
  await tabTo(page, pane.confidence);
  await page.keyboard.press("ArrowLeft");
  await expect(pane.chart).toContainText("Confidence 89%");
  await tabTo(page, button("All channels"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(search).toBeFocused();

  await tabTo(page, pane.root.getByRole("tab", { name: "Verdicts" }), "Shift+Tab");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await tabTo(page, button("Create the workbook"));
  await page.keyboard.press("Enter");
  await expect.poll(() => excel.book.createdWorkbooks, { timeout: 60_000 }).toHaveLength(1);
});
