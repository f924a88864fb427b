import { wideDrawsTable } from "../../../src/samples/sample-tables";
import { workedExampleSheet } from "../../../src/samples/worked-example";
import { expect, test } from "./pane";

const DRAWS = { name: "Draws", rows: wideDrawsTable() };

test("with nothing selected it says what to select, and its example gives the published figures", async ({
  excel,
  pane,
}) => {
  excel.load({ name: "Mine", rows: [["keep"]] });
  await excel.open();
  await expect(pane.root).toContainText("Select a model's ROI");
  await pane.press("Add an example sheet");
  await expect(pane.source).toContainText("128 draws");
  await expect(pane.figure("Tips on spread")).toHaveText("14%");
  await expect(pane.figure("Tips on direction")).toHaveText("6.3%");
  expect(excel.sheetNames()).toEqual(["Mine", "Worked example"]);
  expect(await excel.values("Mine!A1:B1")).toEqual([["keep", null]]);
});

test("a whole column is trimmed, and its gaps are counted", async ({ excel, pane }) => {
  excel.load(workedExampleSheet());
  await excel.edit("A60", [[null], ["NA"]]);
  excel.select("A:A");
  await excel.open();
  await expect(pane.review).toContainText("Selection: Worked example!A1:A129");
  await expect(pane.source).toContainText("126 draws · skipped 1 empty row and 1 cell with no draw");
});

test("several areas are one table when they line up, and are refused when they do not", async ({ excel, pane }) => {
  excel.load(DRAWS);
  excel.select("E1:E1001", "C1:C1001");
  await excel.open();
  await pane.expectVerdicts({ TV: "resilient", Social: "not supported" });
  excel.select("C1:C101", "C502:C701");
  await expect(pane.source).toContainText("300 draws");
  excel.select("C1:C101", "D300:E400");
  await expect(pane.alert).toContainText("do not form one table");
  await expect(pane.sentence).toBeHidden();
});

test("a slow older read never replaces a newer one, and a selected chart changes nothing", async ({ excel, pane }) => {
  excel.load(DRAWS);
  await excel.open();
  let heldBack = 0;
  excel.delay = (batch) => (/valueTypes/i.test(batch) && heldBack++ === 0 ? 1500 : 0);
  excel.select("C:C");
  await expect.poll(() => heldBack).toBeGreaterThan(0);
  for (const column of ["F", "G", "H", "E"]) excel.select(`${column}:${column}`);
  await expect(pane.sentence).toContainText("Social may or may not pay");
  await expect(pane.review).toContainText("Draws!E1:E1001");
  excel.selectChart();
  await pane.press("Keep as a review");
  await expect(pane.review).toContainText("Review: Draws");
  await expect(pane.sentence).toContainText("Social may or may not pay");
});

test("an edit that spoils the draws removes the verdict, and names the cell", async ({ excel, pane }) => {
  excel.load({ name: "Draws", rows: wideDrawsTable().map((row) => [row[2]]) });
  excel.select("A1:A1001");
  await excel.open();
  await expect(pane.sentence).toContainText("TV pays unless");
  await excel.edit("A7", { error: "#DIV/0!" });
  await expect(pane.sentence).toContainText(/TV cannot be assessed.*#DIV\/0!.*A7/);
  await expect(pane.chart).toBeHidden();
});

test("a range past the limit is refused by name, without being read", async ({ excel, pane }) => {
  excel.load({ name: "Huge", rows: [[1]] });
  await excel.edit("C700000", 1);
  excel.select("A:C");
  await excel.open();
  await expect(pane.alert).toContainText("over Leeway's limit of 2,000,000 cells");
  // Only its first rows are, to tell what kind of table it is.
  expect(excel.batches.filter((batch) => /valueTypes/i.test(batch)).length).toBeLessThan(3);
});

test("a long read shows progress, can be cancelled, and can be tried again", async ({ excel, pane }) => {
  excel.load(DRAWS);
  excel.select("C:C");
  await excel.open();
  await expect(pane.sentence).toContainText("TV");
  excel.delay = (batch) => (/valueTypes/i.test(batch) ? 3000 : 0);
  excel.select("D:D");
  await expect(pane.root.getByRole("progressbar", { name: "Reading the cells" })).toBeVisible();
  await pane.press("Cancel");
  await expect(pane.alert).toContainText("Cancelled, so there is no result.");
  await expect(pane.sentence).toBeHidden();
  excel.delay = () => 0;
  await pane.press("Try again");
  await expect(pane.sentence).toContainText("Search");
});
