import { detailsTable, wideDrawsTable } from "../../../src/samples/sample-tables";
import { Summary } from "../../review/summary";
import { partsOf } from "../../review/xlsx";
import type { FakeExcel } from "../../fake-excel/fake-excel";
import { type Pane, SAMPLE_VERDICTS, expect, test } from "./pane";

test.beforeEach(async ({ excel, pane }) => {
  excel.load({ name: "Draws", rows: wideDrawsTable() }, { name: "Details", rows: detailsTable() });
  excel.select("A:H");
  await excel.open();
  await expect(pane.rows.first()).toBeVisible();
  await pane.addSource("Margins and details", () => excel.select("Details!A:F"));
  await pane.expectVerdicts(SAMPLE_VERDICTS);
});

async function created(excel: FakeExcel, pane: Pane): Promise<Buffer> {
  await pane.press("Create the workbook");
  await expect(pane.root).toContainText("The review workbook is ready", { timeout: 60_000 });
  expect(excel.sheetNames()).toEqual(["Draws", "Details"]);
  return excel.book.createdWorkbooks[0];
}

test("the function, the pane and the review workbook agree", async ({ excel, pane }) => {
  await pane.confidence.fill("80");
  await pane.press("Or set a break-even");
  await pane.enter("Break-even ROI", "0.9");
  const [headers, ...rows] = (await excel.evaluate("=LEEWAY.VERDICTS(Draws!A1:H1001,0.9,0.8,Details!A1:F7)")).rows;
  expect(rows).toHaveLength(7);
  const sentences: string[] = [];
  for (const [name] of rows) {
    await pane.row(String(name)).click();
    sentences.push(await pane.sentence.innerText());
    await pane.press("All channels");
  }
  await pane.expectVerdicts(Object.fromEntries(rows.map(([name, verdict]) => [name, verdict])));
  await pane.goTo("Share");
  const summary = new Summary(await created(excel, pane));
  rows.forEach((row, i) => {
    expect([summary.at(i, "Channel"), summary.at(i, "Verdict")]).toEqual([i < 6 ? row[0] : "All channels", row[1]]);
    for (const figure of ["ROI", "Tips on direction", "Tips on spread"])
      expect(summary.at(i, figure)).toBeCloseTo(Number(row[headers.indexOf(figure)]), 6);
    expect(summary.sentence(i)).toBe(sentences[i]);
  });
});

test("what the sender leaves out stays out after reopening, and what they add goes in", async ({ excel, pane }) => {
  await pane.goTo("Share");
  await pane.field("Online video").uncheck();
  await pane.field("Spend").uncheck();
  await pane.field("Values only, with no draws").check();
  await pane.field("Your comment").fill("For the October meeting.");
  await pane.field("Period").fill("Autumn 2025");
  await expect.poll(() => JSON.stringify(excel.settings)).toContain("Autumn 2025");
  await excel.open();
  await pane.expectVerdicts(SAMPLE_VERDICTS);
  await pane.goTo("Share");
  // No event tells of this filter, and the recipient must still hear of it.
  await excel.hideRows("Draws!3:4", true, "advanced");
  const text = Object.values(partsOf(await created(excel, pane))).join();
  for (const told of ["Search", "For the October meeting.", "Autumn 2025", "2 hidden or filtered rows"])
    expect(text).toContain(told);
  for (const secret of ["Online video", "1250000", `<v>${wideDrawsTable()[1][3]}</v>`, "<f>"])
    expect(text).not.toContain(secret);
});
