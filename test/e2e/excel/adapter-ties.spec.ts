import fc from "fast-check";
import { rearrangement } from "../../fake-excel/rearrangement";
import { adapter, expect, refusal, test } from "./harness";

const draws = { name: "Draws", rows: Array.from({ length: 80 }, (_, i) => [i + 1]) };
const at = (row, column, rowCount, columnCount, sheet = "Draws") => ({ sheet, row, column, rowCount, columnCount });
const locate = async (page, tie) => (await adapter(page, "locate", [tie]))[0];
const expectToHear = async (page, event) => {
  await expect.poll(() => page.evaluate(() => window["events"])).toContain(event);
  await page.evaluate(() => window["events"].splice(0));
};

test("a tie follows its cells, takes its formulas along as it grows, and outlasts a reopening", async ({
  excel,
  page,
}) => {
  excel.load(draws, { name: "Out", rows: [] });
  await excel.open();
  const tie = await adapter(page, "tie", at(0, 0, 40, 1), "Lift tests (Q3)");
  expect(tie).toMatch(/^Leeway_Lift_tests_Q3_/);
  await excel.edit("Out!A1", { formula: `=LEEWAY.PROBABILITY(${tie},10)` });
  expect(await excel.value("Out!A1")).toBe(30 / 40);

  await excel.insert("1:2");
  await expectToHear(page, "ties");
  await excel.renameSheet("Draws", "It's, #REF!");
  await excel.open();
  expect(await locate(page, tie)).toEqual(at(2, 0, 40, 1, "It's, #REF!"));
  await adapter(page, "retie", tie, at(2, 0, 80, 1, "It's, #REF!"));
  expect(await excel.value("Out!A1")).toBe(70 / 80);

  await excel.delete("A:A");
  expect(await locate(page, tie)).toBeNull();
  await excel.deleteName(tie);
  expect(await locate(page, tie)).toBeNull();
  await adapter(page, "retie", tie, at(0, 1, 2, 2, "Out"));
  expect(excel.names()).toEqual({ [tie]: "=Out!$B$1:$C$2" });
  for (let again = 0; again < 2; again++) expect(await adapter(page, "untie", tie)).toBeUndefined();
  expect(excel.names()).toEqual({});
});

test("leaves a user's own name alone, and finds no cells for a tie that is not one rectangle", async ({
  excel,
  page,
}) => {
  excel.load(draws);
  await excel.setName("Leeway_ROI", "=Draws!$A$1:$A$9");
  await excel.open();
  const ties: string[] = [];
  for (let i = 0; i < 3; i++) ties.push(await adapter(page, "tie", at(i, 0, 9, 1), "ROI"));
  await excel.setName(ties[0], "=Draws!$A$1:$A$9,Draws!$C$1:$C$9");
  await excel.setName(ties[1], "=5");
  expect(await adapter(page, "locate", ["Leeway_ROI", ...ties])).toEqual([null, null, null, at(2, 0, 9, 1)]);
  excel.book.listSeparator = ";";
  expect(await adapter(page, "locate", ties)).toEqual([null, null, at(2, 0, 9, 1)]);
  expect(await adapter(page, "retie", "Leeway_ROI", at(0, 0, 1, 1))).toEqual(refusal("leaves it alone"));
  await adapter(page, "untie", "Leeway_ROI");
  expect(excel.names().Leeway_ROI).toBe("=Draws!$A$1:$A$9");
  expect(await adapter(page, "retie", ties[2], at(0, 0, 1, 1, "Gone"))).toEqual(refusal("renamed or deleted"));
  expect(await locate(page, ties[2])).toEqual(at(2, 0, 9, 1));
});

test("notices a change that Excel does not report, at the user's next move", async ({ excel, page }) => {
  excel.load(draws, { name: "Other", rows: [] });
  await excel.open();
  const tie = await adapter(page, "tie", at(0, 0, 40, 1), "ROI");
  await excel.renameSheet("Draws", "Model");
  excel.select("B2");
  await expectToHear(page, "ties");
  await excel.deleteName(tie);
  // From outside the pane, since a browser may start with the pointer in it.
  await page.mouse.move(500, 50);
  await page.mouse.move(50, 50);
  await expectToHear(page, "ties");

  // The name is still there, and is another sheet's.
  await adapter(page, "read", at(0, 0, 1, 1, "Model"));
  await excel.renameSheet("Model", "Old");
  await excel.renameSheet("Other", "Model");
  excel.select("B3");
  await expectToHear(page, "cells of Model");
});

test("hears of a rename at once where Excel reports it, and of edits while the pane is closed", async ({
  excel,
  page,
}) => {
  excel.load(draws);
  await excel.open({ recent: true, hidden: true });
  await adapter(page, "tie", at(0, 0, 80, 1), "ROI");
  await excel.renameSheet("Draws", "Model");
  await expectToHear(page, "ties");
  await excel.edit("A81", 81);
  await expectToHear(page, "cells of Model");
});

test("goes to cells unless their sheet is hidden", async ({ excel, page }) => {
  excel.load({ name: "Empty", rows: [] }, { name: "Draws", rows: [[], [null, 1], [null, null, 2]] });
  await excel.open();
  const area = { row: 1, column: 1, rowCount: 2, columnCount: 2 };
  await adapter(page, "select", at(1, 1, 2, 2));
  expect([excel.sheet().name, excel.book.selected]).toEqual(["Draws", [area]]);
  excel.sheet("Empty").isHidden = true;
  expect(await adapter(page, "select", at(0, 0, 1, 1, "Empty"))).toEqual(refusal('"Empty" is hidden'));
});

test("a listener's idea of where the ties are stays true through a random walk", async ({ excel, page }) => {
  excel.load(draws, { name: "Other", rows: [] });
  await excel.open();
  const ties: string[] = [];
  await adapter(page, "selection");
  await page.evaluate(() => {
    window["look"] = async (ties = window["ties"]) => {
      const turn = (window["turn"] = Symbol());
      const found = await window["workbook"].locate((window["ties"] = ties));
      if (turn === window["turn"]) window["found"] = found;
    };
    window["workbook"].onTiesMoved(() => window["look"]());
  });
  for (const [i, step] of fc.sample(rearrangement, { seed: 1, numRuns: 40 }).entries()) {
    if (i % 5 === 0) {
      ties.push(await adapter(page, "tie", at(2, 1, 4, 3, excel.sheet().name), "ROI"));
      await page.evaluate((ties) => window["look"](ties), ties);
    }
    await step(excel);
    excel.select("A1");
    const truth = ties.map((tie) => excel.book.cellsNamed(tie)).map((it) => it && { sheet: it.sheet.name, ...it.area });
    await expect
      .poll(() => page.evaluate(() => window["found"]), { message: `${step}`, intervals: [20] })
      .toEqual(truth);
  }
});
