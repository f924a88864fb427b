import { detailsTable, wideDrawsTable } from "../../../src/samples/sample-tables";
import { Summary } from "../../review/summary";
import { partsOf } from "../../review/xlsx";
import type { FakeExcel } from "../../fake-excel/fake-excel";
import { type Pane, SAMPLE_VERDICTS, expect, test } from "./pane";

test.beforeEach(async ({ excel, pane }) => {
  excel.load({ name: "Draws", rows: wideDrawsTable() }, { name: "Details", rows: detailsTable() });
  excel.select("A:H");
  await excel.open();
  await pane.chooseDetails(excel, "Details!A:F");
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
  await pane.field("Break-even ROI").fill("0.9");
  const [headers, ...rows] = (await excel.evaluate("=LEEWAY.VERDICTS(Draws!A1:H1001,0.9,0.8,Details!A1:F7)")).rows;
  expect(rows).toHaveLength(7);
  const sentences: string[] = [];
  for (const [name] of rows) {
    await pane.rows.filter({ hasText: new RegExp(`^${name}`) }).click();
    sentences.push(await pane.sentence.innerText());
    await pane.press("All channels");
  }
  await pane.expectVerdicts(Object.fromEntries(rows.map(([name, verdict]) => [name, verdict])));
  await pane.goTo("Share");
  const summary = new Summary(await created(excel, pane));
  rows.forEach((row, i) => {
    expect([summary.at(i, "Channel"), summary.at(i, "Verdict")]).toEqual(row.slice(0, 2));
    for (const figure of ["ROI", "Tips on direction", "Tips on spread"])
      expect(summary.at(i, figure)).toBeCloseTo(Number(row[headers.indexOf(figure)]), 6);
    expect([summary.sentence(i), row.at(-1)]).toEqual([sentences[i], sentences[i]]);
  });
});

test("a channel, the spend and the draws that the sender leaves out are not in the file", async ({ excel, pane }) => {
  await pane.goTo("Share");
  await pane.field("Online video").uncheck();
  await pane.field("Include spend").uncheck();
  await pane.field("Values only, with no draws").check();
  const text = Object.values(partsOf(await created(excel, pane))).join();
  expect(text).toContain("Search");
  for (const secret of ["Online video", "1250000", `<v>${wideDrawsTable()[1][3]}</v>`, "<f>"])
    expect(text).not.toContain(secret);
});
