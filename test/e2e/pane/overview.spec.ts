import {
  detailsTable,
  meridianTable,
  robynTable,
  summaryTable,
  wideDrawsTable,
} from "../../../src/samples/sample-tables";
import type { FakeExcel } from "../../fake-excel/fake-excel";
import { type Pane, SAMPLE_VERDICTS, expect, test } from "./pane";

/** Writes the sheet, and checks that its VERDICTS result says what the overview does. */
async function expectSheetToAgree(excel: FakeExcel, pane: Pane, explanation: string) {
  const shown = Object.fromEntries(await pane.verdicts());
  await pane.press("Write verdicts to a sheet");
  await expect(pane.root).toContainText(explanation);
  const written = await excel.values(`'Leeway verdicts'!A9:B${8 + Object.keys(shown).length}`);
  expect(Object.fromEntries(written)).toEqual(shown);
}

for (const blank of [0, null] as const) {
  test(`a draws table with a details range, where a function sees blanks as ${blank}`, async ({ excel, pane }) => {
    excel.load({ name: "Draws", rows: wideDrawsTable() }, { name: "Details", rows: detailsTable() });
    excel.select("A:H");
    await excel.open({ blank });
    await expect(pane.source).toContainText("Wide draws · 6 channels · 1,000 draws");
    await pane.chooseDetails(excel, "Details!A1:F7");
    await pane.expectVerdicts(SAMPLE_VERDICTS);
    await expectSheetToAgree(excel, pane, "The formula is live on Draws!A1:H1001.");
    await excel.edit("Details!D2", 0.9);
    await pane.expectVerdicts({ ...SAMPLE_VERDICTS, TV: "overturned", Portfolio: "overturned" });
    expect(await excel.values("'Leeway verdicts'!A9:B9")).toEqual([["TV", "overturned"]]);
  });
}

test("a Meridian table feeds the prior checks, and a row opens its channel with the prior's curve", async ({
  excel,
  pane,
}) => {
  excel.load({ name: "Meridian", rows: meridianTable() });
  excel.select("A:F");
  await excel.open();
  await expect(pane.source).toContainText("Meridian summary_metrics");
  await pane.expectVerdicts({ ...SAMPLE_VERDICTS, Search: "fragile" });
  await expectSheetToAgree(excel, pane, "The formula is live on Meridian!A1:F49.");
  await pane.rows.filter({ hasText: "Radio" }).click();
  await expect(pane.sentence).toContainText("reflects the prior's tightness");
  await expect(pane.chart).toContainText("Prior alone");
  await expect(pane.root.getByRole("img", { name: /^Contours/ })).toContainText("Boundary at 90%");
});

test("a Robyn table of several models gives no verdict until one is picked, and the pick is saved", async ({
  excel,
  pane,
}) => {
  const rows = robynTable();
  excel.load({ name: "Robyn", rows });
  excel.select("A:H");
  await excel.open();
  await expect(pane.alert).toContainText('"solID" takes 3 values');
  await expect(pane.rows).toHaveCount(0);
  await pane.field("Use the rows of solID").selectOption("2_87_6");
  await expect(pane.rows).toHaveCount(7);
  await expect.poll(() => JSON.stringify(excel.settings)).toContain("2_87_6");

  await excel.open();
  await expect(pane.rows).toHaveCount(7);
  await expectSheetToAgree(excel, pane, "live on a tidied copy of Robyn!A1:H22");
  const picked = rows.find(([name, , , model]) => name === "TV" && model === "2_87_6")!;
  expect(await excel.value("'Leeway verdicts'!C9")).toBe(picked[5]);
});

test("a column's meaning and the interval's level can be given", async ({ excel, pane }) => {
  const rows = [
    ["Channel", "Return", "Low", "High"],
    ["TV", 2.5, 2, 3.1],
    ["Search", 1.2, 0.7, 1.9],
  ];
  excel.load({ name: "Mine", rows });
  excel.select("A1:D3");
  await excel.open();
  await expect(pane.alert).toBeVisible();
  await pane.field("Return").selectOption({ label: "ROI (median)" });
  await expect(pane.alert).toContainText("level");
  await pane.field("The interval's level").fill("90");
  await pane.expectVerdicts({ TV: "resilient", Search: "not supported" });
  await expectSheetToAgree(excel, pane, "tidied copy");
});

test("it sorts by verdict or by spend, with the portfolio last, and writes values where no formula would agree", async ({
  excel,
  pane,
}) => {
  excel.load({ name: "Summary", rows: summaryTable() });
  excel.select("A1:H7");
  await excel.open();
  const order = async () => (await pane.verdicts()).map(([name]) => name);
  await expect.poll(order).toEqual(["Social", "Search", "Radio", "Online video", "TV", "Email", "Portfolio"]);
  await pane.field("Sort by").selectOption("spend");
  await expect.poll(order).toEqual(["TV", "Search", "Social", "Online video", "Radio", "Email", "Portfolio"]);
  await pane.field("Held spread").fill("35");
  await expect(pane.rows.first()).toContainText("overturned");
  await expectSheetToAgree(excel, pane, "These are values from Summary!A1:H7, and will not update");
});

test("one bad channel spoils no other, and a name like a formula stays text", async ({ excel, pane }) => {
  const rows = [
    ["Channel", "ROI", "SD"],
    ["=1+1", 2.5, 0.2],
    ["Search", 1.2, -1],
  ];
  excel.load({ name: "Mine", rows });
  excel.select("A1:C3");
  await excel.open();
  await pane.field("Held spread").fill("6");
  await pane.expectVerdicts({ "=1+1": "resilient", Search: "not assessable" });
  await expectSheetToAgree(excel, pane, "These are values");
});

test("a details range follows its table when rows and columns are added to it", async ({ excel, pane }) => {
  const details = [
    ["Channel", "Spend"],
    ["TV", 10],
  ];
  excel.load({ name: "Draws", rows: wideDrawsTable() }, { name: "Details", rows: details });
  excel.select("C:D");
  await excel.open();
  await pane.chooseDetails(excel, "Details!A1:B2");
  await expect(pane.rows.filter({ hasText: "TV" })).toContainText("Spend 10");
  await excel.edit("Details!A1", [
    [...details[0], "Margin"],
    [...details[1], 0.9],
    ["Search", 5, 0.5],
    [],
    ["Other", 1, 1],
  ]);
  await pane.expectVerdicts({ TV: "resilient", Search: "not supported", Portfolio: "fragile" });
  await expect(pane.root).toContainText("Details: Details!A1:C3");
});
