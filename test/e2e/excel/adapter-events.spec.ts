import { adapter, expect, test } from "./harness";

const takeEvents = (page) => page.evaluate(() => window["events"].splice(0));
const expectEvents = async (page, events) => {
  await expect.poll(() => page.evaluate(() => window["events"])).toEqual(events);
  await takeEvents(page);
};
const sheets = [
  { name: "Inputs", rows: [[1.32]] },
  { name: "Results", rows: [[{ formula: "=LEEWAY.PROBABILITY.NORM(Inputs!A1,0.18)" }]] },
];

test("reports selections, edits, recalculations and hidden rows until told to stop", async ({ excel, page }) => {
  excel.load(...sheets);
  await excel.open();
  await excel.calculation;
  await adapter(page, "selection");
  await takeEvents(page);

  excel.select("B2");
  await expectEvents(page, ["selection"]);
  await excel.edit("A1", 2);
  await expectEvents(page, ["cells of Inputs", "cells of Results"]);
  await excel.hideRows("Results!1:1");
  await expectEvents(page, ["cells of Results"]);

  await page.evaluate(() => window["stopListening"]());
  excel.select("B3");
  await excel.edit("A1", 3);
  await adapter(page, "selection");
  expect(await takeEvents(page)).toEqual([]);
});

test("holds events back while the pane is closed, and passes them on when it opens", async ({ excel, page }) => {
  await excel.open({ hidden: true });
  for (let round = 0; round < 2; round++) {
    await adapter(page, "selection");
    for (const cell of ["B2", "B3"]) excel.select(cell);
    await excel.edit("A1", round);
    await adapter(page, "selection");
    expect(await takeEvents(page)).toEqual([]);
    await excel.setPaneVisible(true);
    await expectEvents(page, ["selection", "cells of Sheet1"]);
    await excel.setPaneVisible(false);
  }
});

test("reads nothing while Excel will not report changes, and recovers when it does", async ({ excel, page }) => {
  excel.failure = (batch) => (batch.includes("_RegisterDataChangedEvent") ? "GeneralException" : undefined);
  await excel.open();
  expect(await adapter(page, "selection")).toMatchObject({ message: "Excel reported GeneralException." });
  excel.failure = () => undefined;
  expect(await adapter(page, "selection")).toEqual({ kind: "cells", areas: [] });
  await excel.edit("A1", 1);
  await expectEvents(page, ["cells of Sheet1"]);
});

const readA1 = (page, sheet) => adapter(page, "read", { sheet, row: 0, column: 0, rowCount: 1, columnCount: 1 });

test("reports every sheet that was read when it cannot tell which one changed", async ({ excel, page }) => {
  await excel.open();
  await readA1(page, "Sheet1");
  excel.failure = () => "GeneralException";
  await excel.edit("A1", 1);
  await expectEvents(page, ["cells of Sheet1"]);
});

test("reports a renamed or deleted sheet under the name by which it was read", async ({ excel, page }) => {
  excel.load({ name: "Old", rows: [] }, { name: "Other", rows: [] });
  await excel.open();
  await readA1(page, "Old");
  await readA1(page, "Other");
  await excel.renameSheet("Old", "New");
  await excel.edit("A1", 1);
  await expectEvents(page, ["cells of New", "cells of Old"]);
  await excel.deleteSheet("Other");
  await expectEvents(page, ["cells of Other"]);
});
