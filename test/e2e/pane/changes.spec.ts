import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import { partsOf } from "../../review/xlsx";
import { expect, test } from "./pane";

const HEADERS = ["Channel", "ROI", "SD"];
const [TV, SEARCH, RADIO] = [
  ["TV", 3, 0.2],
  ["Search", 2.5, 0.2],
  ["Radio", 0.3, 0.1],
];
const BENCHMARKED = { TV: "resilient", Search: "overturned" };

test.beforeEach(async ({ excel, pane }) => {
  excel.load(
    { name: "Model", rows: [["Q3"], HEADERS, TV, SEARCH] },
    {
      name: "Details",
      rows: [
        ["Channel", "Benchmark bias"],
        ["TV", 0.1],
        ["Search", 0.7],
      ],
    },
    {
      name: "Costs",
      rows: [
        ["Channel", "CPA", "Lower 90%", "Upper 90%"],
        ["App", 0.5, 0.4, 0.6],
      ],
    },
    { name: "Weekly", rows: knownTruthMarket() },
  );
  excel.select("A2:C4");
  await excel.open();
  await pane.chooseDetails(excel, "Details!A:B");
  await pane.expectVerdicts(BENCHMARKED);
});

test("a whole table's range grows with it, and a deliberate part of one does not", async ({ excel, pane }) => {
  await excel.edit("Model!A5", [RADIO]);
  await pane.expectVerdicts({ ...BENCHMARKED, Radio: "not supported" });
  excel.select("Model!A1:C4");
  await pane.expectVerdicts(BENCHMARKED);
  await excel.edit("Model!B3", 0.5);
  await pane.expectVerdicts({ ...BENCHMARKED, TV: "not supported" });
});

test("a filter on the details drops no benchmark, and one on the ROI is disclosed to the recipient", async ({
  excel,
  pane,
}) => {
  await excel.hideRows("Details!3:3");
  await excel.hideRows("Model!3:3");
  await expect(pane.sentence).toContainText("which is enough to overturn it");
  await pane.goTo("Share");
  const disclosure = "Left out of the ROI table: 1 hidden or filtered row.";
  await expect(pane.root).toContainText(disclosure);
  await pane.press("Create the workbook");
  await expect(pane.root).toContainText("is ready", { timeout: 60_000 });
  expect(Object.values(partsOf(excel.book.createdWorkbooks[0])).join()).toContain(disclosure);
});

test("the open channel stays open when the table is sorted", async ({ excel, pane }) => {
  await pane.rows.filter({ hasText: "TV" }).click();
  await excel.edit("Model!A3", [SEARCH, ["TV", 0.5, 0.2]]);
  await expect(pane.sentence).toContainText("TV is not shown to clear");
});

test("a break-even is never taken for a target cost, nor the reverse", async ({ excel, pane }) => {
  await pane.field("Break-even ROI").fill("2");
  excel.select("Costs!A1:D2");
  await expect(pane.alert).toContainText("judged against a target");
  await pane.field("Target cost").fill("0.4");
  await expect(pane.sentence).toContainText("App is not shown to clear");
  excel.select("Model!A2:C4");
  await expect(pane.field("Break-even ROI")).toHaveValue("2");
});

test("what the sender leaves out stays out after reopening", async ({ excel, pane }) => {
  await pane.goTo("Share");
  await pane.field("Search").uncheck();
  await pane.field("Values only, with no draws").check();
  await expect.poll(() => excel.settings).toMatchObject({ share: { valuesOnly: true } });
  excel.select("Model!A2:C4");
  await excel.open();
  await pane.expectVerdicts(BENCHMARKED);
  await pane.goTo("Share");
  await expect(pane.field("Search")).not.toBeChecked();
  await expect(pane.field("Values only, with no draws")).toBeChecked();
});

test("verdicts from a written sheet say so once the pane's roles have changed", async ({ excel, pane }) => {
  await pane.goTo("Benchmarks");
  excel.select("Weekly!A:Z");
  await pane.field("Discount").selectOption("confounder");
  await pane.press("Confirm the roles");
  await pane.press("Write formulas and get verdicts");
  await expect(pane.source).toContainText("Leeway benchmarks");
  await expect(pane.rows).toHaveCount(4);
  await expect(pane.alert).toBeHidden();
  await pane.goTo("Benchmarks");
  await pane.press("Edit roles");
  await pane.field("Demand").selectOption("confounder");
  await pane.press("Confirm the roles");
  await pane.goTo("Verdicts");
  await expect(pane.alert).toContainText("you have changed the roles since");
});
