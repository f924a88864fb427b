import { expect, test } from "../../fake-excel/fixture";
import { expectAccessible } from "../axe";

async function runSelfCheck(page) {
  await page.getByRole("tab", { name: "Help" }).click();
  await page.getByText("Check this installation").click();
  await page.getByRole("button", { name: "Run self-check" }).click();
}
const expectSummary = (page, text) => expect(page.locator("#pane")).toContainText(text, { timeout: 90_000 });
const findings = (page) => page.getByRole("list", { name: "Self-check results" }).getByRole("listitem");

test("passes where empty cells arrive as null, and leaves the user's sheet alone", async ({ excel, page }) => {
  excel.load({ name: "Leeway self-check", rows: [["mine"]] });
  excel.book.listSeparator = ";";
  await excel.open({ blank: null });
  await runSelfCheck(page);
  await expectSummary(page, 'All 26 checks passed. You can delete the sheet "Leeway self-check (2)".');
  expect(excel.sheet("Leeway self-check").values()).toEqual([["mine"]]);
  expect([excel.settings, excel.book.startsAddIn]).toEqual([undefined, false]);
});

test("reports blanks as 0 and a size limit as notes, and a lost cell as a failure", async ({ excel, page }) => {
  excel.intercept = (_name, [draws]) => {
    if (draws?.length === 100_000) return { rows: [[{ error: "#CALC!" }]] };
    return draws?.length === 20_000 ? { rows: [[14_999 / 19_999]] } : undefined;
  };
  await excel.open({ blank: 0, theme: "dark" });
  await runSelfCheck(page);
  await expectSummary(page, "1 of 26 checks failed.");
  expect((await findings(page).allTextContents()).slice(0, 3)).toEqual([
    expect.stringMatching(/20,000 cells.*Failed\. Expected 0\.75/),
    expect.stringMatching(/between draws.*Note\. They reach a function as 0/),
    expect.stringMatching(/100,000 cells.*Note\. Too large/),
  ]);
  await expectAccessible(page, "the results");
});

test("says why it could not run", async ({ excel, page }) => {
  excel.book.readOnly = true;
  await excel.open();
  await runSelfCheck(page);
  await expectSummary(page, "read-only");
});
