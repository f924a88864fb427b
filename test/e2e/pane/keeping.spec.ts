// Ordinary things that a user does, none of which may lose a margin, a check, a role or a week.
import { columnLetters } from "../../../src/references";
import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import { wideDrawsTable } from "../../../src/samples/sample-tables";
import type { FakeExcel } from "../../fake-excel/fake-excel";
import { type Pane, expect, test } from "./pane";

const DRAWS = { name: "Draws", rows: wideDrawsTable().map((row) => row.slice(2, 5)) };
const MARGINS = {
  name: "Margins",
  rows: [
    ["Channel", "Spend", "Margin"],
    ["TV", 900, 0.5],
    ["Search", 500, 0.5],
    ["Social", 300, 0.5],
  ],
};
const MODEL = {
  name: "Model",
  rows: [
    ["Channel", "ROI", "SD"],
    ["TV", 4.5, 0.2],
    ["Search", 3.5, 0.2],
    ["Social", 2.5, 0.2],
  ],
};

async function markDiscount(pane: Pane) {
  await pane.root
    .getByRole("group", { name: "Roles" })
    .getByLabel("Discount", { exact: true })
    .selectOption("confounder");
}

async function writeVerdicts(pane: Pane) {
  await pane.goTo("Verdicts");
  await pane.press("Write verdicts to a sheet");
  await expect(pane.root).toContainText("The formulas are live");
}

/** The cells of the written sheet's first column under a header, and where that header is. */
async function writtenColumn(excel: FakeExcel, header: string, count: number) {
  await excel.calculation;
  const rows = excel.sheet("Leeway verdicts").values();
  const top = rows.findIndex((row) => row.includes(header));
  const column = rows[top].indexOf(header);
  return { top, column, cells: rows.slice(top + 1, top + 1 + count).map((row) => row[column]) };
}

test("checks typed on two channels' columns hold for the whole table", async ({ excel, pane }) => {
  excel.load(DRAWS);
  excel.select("A:A");
  await excel.open();
  await expect(pane.sentence).toContainText("TV pays unless");
  await pane.field("Your own check").pressSequentially("50\n");
  await expect(pane.root.getByRole("button", { name: "All channels" })).toBeVisible();
  await expect(pane.field("Your own check")).toBeFocused();
  excel.select("B:B");
  await expect(pane.sentence).toContainText("Search");
  await pane.enter("Your own check", "20");
  excel.select("A:C");
  await pane.expectVerdicts({ TV: "overturned", Search: "overturned", Social: "not supported" });
  await expect(pane.row("TV")).toContainText("(50%)");
});

test("margins outlast a click on a channel, inserted columns, a renamed sheet and an edit", async ({ excel, pane }) => {
  excel.load(DRAWS, MARGINS);
  excel.select("A:C");
  await excel.open();
  await expect(pane.root).toContainText("What is your margin?");
  excel.select("Margins!A1:C4");
  await pane.press("Add it to the review of Draws");
  await expect(pane.row("TV")).toContainText("needs 2.00");
  await expect(pane.root).not.toContainText("What is your margin?");

  excel.select("Draws!A:A");
  await expect(pane.sentence).toContainText("TV");
  await expect(pane.root).toContainText("needs 2.00");

  await excel.insert("Margins!C:D");
  await excel.renameSheet("Margins", "Finance");
  await excel.renameSheet("Draws", "Q3");
  await pane.goTo("Sources");
  await expect(pane.root.getByRole("list", { name: "Sources" })).toContainText(/Q3!A1:C1001.*Finance!A1:E4/);
  await pane.goTo("Verdicts");
  await pane.press("All channels");
  await expect(pane.row("Search")).toContainText("needs 2.00");

  // Going to a source's sheet to edit it leaves the verdicts in place.
  excel.select("Finance!D1:E2");
  excel.select("Finance!E3");
  await excel.edit("Finance!E3", 0.25);
  await expect(pane.row("Search")).toContainText("needs 4.00");
  await expect(pane.alert).toBeHidden();

  await pane.press("Or set a break-even");
  await pane.enter("Break-even ROI", "1.5");
  await expect(pane.root.getByRole("group", { name: "Decision" })).toContainText("Not used for any channel");

  await excel.deleteSheet("Finance");
  await expect(pane.alert).toContainText(
    "Margins and details: Its cells, last seen at Finance!A1:E4, have been deleted",
  );
  await expect(pane.rows).toHaveCount(0);
  await pane.press("Go on without it");
  await expect(pane.row("TV")).toContainText("needs 1.50");
});

test("the pane and its formulas take in added weeks, and keep the last ones after inserted titles", async ({
  excel,
  pane,
}) => {
  const market = knownTruthMarket();
  const spendOnTv = (weeks: number) => market.slice(1, weeks + 1).reduce((sum, row) => sum + Number(row[2]), 0);
  const writtenSpend = async () => (await writtenColumn(excel, "Spend", 1)).cells[0];
  excel.load({ name: "Weekly", rows: market.slice(0, 105) });
  excel.select("A:H");
  await excel.open();
  await pane.press("Start a new review");
  await markDiscount(pane);
  await pane.press("Confirm the roles");
  await writeVerdicts(pane);
  expect(await writtenSpend()).toBe(spendOnTv(104));

  await excel.edit("Weekly!A106", market.slice(105));
  await expect.poll(writtenSpend).toBe(spendOnTv(156));
  await excel.insert("Weekly!1:2");
  await excel.edit("Weekly!A1", "Sales by week");
  await expect(pane.source).toContainText("Weekly!A3:H159");
  expect(await writtenSpend()).toBe(spendOnTv(156));
  await expect(pane.row("TV")).toContainText(`${Number((spendOnTv(156) / 1e6).toPrecision(3))}M spent`);
});

test("roles survive a visit to Help, never replace the model, and cannot differ from a sheet's unnoticed", async ({
  excel,
  pane,
}) => {
  excel.load(MODEL, { name: "Weekly", rows: knownTruthMarket() });
  excel.select("A:C");
  await excel.open();
  await expect(pane.rows).toHaveCount(3);
  excel.select("Weekly!A:H");
  await pane.press("Add it to the review of Model");
  await markDiscount(pane);
  await pane.goTo("Help", "Evidence");
  await expect(pane.root.getByRole("group", { name: "Roles" }).getByLabel("Discount", { exact: true })).toHaveValue(
    "confounder",
  );
  await pane.press("Confirm the roles");
  await writeVerdicts(pane);
  await expect(pane.row("TV")).toContainText("Returns 4.50");

  const { top, column, cells } = await writtenColumn(excel, "Role", 8);
  const discount = `'Leeway verdicts'!${columnLetters(column)}${top + 2 + cells.indexOf("confounder")}`;
  await excel.edit(discount, "confunder");
  await expect(pane.root).toContainText(/roles on the sheet "Leeway verdicts" cannot be read.*"confunder"/);
  await excel.edit(discount, "confounder");
  await expect(pane.root).not.toContainText("Let it differ");

  await pane.goTo("Evidence");
  await pane.press("Edit roles");
  await pane.root
    .getByRole("group", { name: "Roles" })
    .getByLabel("Demand", { exact: true })
    .selectOption("confounder");
  await pane.press("Confirm the roles");
  await pane.goTo("Verdicts");
  await expect(pane.root).toContainText('The sheet "Leeway verdicts" has other roles than this review');
  await pane.press("Write verdicts to a sheet");
  await expect(pane.root).toContainText('Added the sheet "Leeway verdicts (2)"');
  await expect(pane.row("TV")).toContainText("Returns 4.50");
  const written = await excel.values("'Leeway verdicts (2)'!A1:C20");
  expect(written.find(([name]) => name === "TV")?.[2]).toBe(4.5);
});

test("a half-typed number moves no focus and blanks no view", async ({ excel, pane, page }) => {
  excel.load(
    {
      name: "Costs",
      rows: [
        ["Channel", "CPA", "Lower 90%", "Upper 90%"],
        ["App", 40, 35, 46],
        ["Web", 58, 50, 70],
      ],
    },
    MODEL,
  );
  excel.select("A:D");
  await excel.open();
  await pane.questions.getByLabel("Target cost").fill("55");
  await page.keyboard.press("Enter");
  await pane.row("App").click();
  const retype = async (label: string, text: string) => {
    await pane.field(label).click();
    await page.keyboard.press("End");
    for (const key of ["Backspace", "Backspace", ...text, "Enter"]) {
      await page.keyboard.press(key);
      await expect(pane.chart).toBeVisible();
    }
    await expect(pane.field(label)).toBeFocused();
    await expect(pane.field(label)).toHaveValue(text.replace(",", "."));
  };
  await retype("Target cost", "60");
  await expect(pane.root).toContainText("Costs 40, target 60");

  excel.select("Model!A:C");
  await pane.press("Start a new review");
  await pane.row("TV").click();
  await pane.press("Or set a break-even");
  await retype("Break-even ROI", "1,25");
  await expect(pane.root).toContainText("needs 1.25");
  await pane.enter("Break-even ROI", "one");
  await expect(pane.root).toContainText("Type a number. 1.25 still applies.");
  await pane.enter("Held spread", "-5");
  await expect(pane.root).toContainText("Type 0 or more. 5% still applies.");
  await expect(pane.root).not.toContainText("NaN");
});

test("Share names what it would send when another table is opened, and a notice goes with its table", async ({
  excel,
  pane,
}) => {
  excel.load(MODEL, { name: "Other", rows: [MODEL.rows[0], ["Print", 3, 0.2], ["Radio", 2, 0.2]] });
  excel.select("A:C");
  await excel.open();
  await pane.goTo("Share");
  await expect(pane.field("TV")).toBeVisible();
  excel.select("Other!A:C");
  await expect(pane.field("Print")).toBeVisible();

  await writeVerdicts(pane);
  await excel.edit("Other!B2", 1);
  await expect(pane.root).not.toContainText("Added the sheet");
  await pane.goTo("Share");
  excel.select("Model!A:C");
  await expect(pane.prompt).toContainText(
    "Model!A1:C4 looks like a model's ROI, as draws or a summary. Nothing below uses it.",
  );
  await expect(pane.review).toContainText("Review: Other");
  await pane.press("Start a new review");
  await expect(pane.row("TV")).toBeVisible();
});

test("filtered rows are counted among what was skipped, until they are taken in", async ({ excel, pane }) => {
  excel.load(DRAWS);
  excel.select("A:C");
  await excel.open();
  await expect(pane.source).toContainText("1,000 draws. What was read");
  await excel.hideRows("2:11");
  await expect(pane.source).toContainText("990 draws · skipped 10 hidden rows");
  await expect(pane.root).toContainText("Left out of the model's table: 10 hidden or filtered rows");
  await pane.press("Count them too");
  await expect(pane.source).toContainText("1,000 draws. What was read");
  await expect(pane.root).not.toContainText("Left out");
});
