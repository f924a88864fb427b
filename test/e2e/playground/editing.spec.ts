// Faults that only real mouse and keyboard events show.
import { Pane } from "../pane/pane";
import type { PlaygroundPage } from "./playground-page";
import { expect, test } from "./shared-playground";

const MODEL = "Channel,ROI,SD\nTV,1.32,0.2\nSearch,2.1,0.3\n";

async function startFormula(playground: PlaygroundPage, cell: string) {
  await playground.click(cell);
  await playground.page.keyboard.type("=");
  await playground.page.keyboard.insertText("LEEWAY.VERDICTS(");
  await playground.settled();
}
const formulaIn = (playground: PlaygroundPage, cell: string) =>
  playground.page.evaluate(
    (cell) => window.playground.univer.getActiveWorkbook()!.getActiveSheet().getRange(cell).getFormula(),
    cell,
  );

test("editing with the mouse and the keyboard", async ({ playground, page }) => {
  const pane = new Pane(page);
  const selected = () => playground.onSheet((sheet) => sheet.getActiveRange()!.getA1Notation());

  await test.step("a range is picked under the edit box, on another sheet or beside the cell", async () => {
    await playground.addSheet({ name: "New", rows: [] });
    await startFormula(playground, "A1");
    await page.getByRole("tab", { name: "Worked example" }).click();
    await playground.drag("A1", "D5");
    await playground.enter();
    await expect.poll(() => formulaIn(playground, "A1")).toBe("=LEEWAY.VERDICTS('Worked example'!A1:D5)");
    for (const [cell, from] of [
      ["F10", "G10"],
      ["F11", "G13"],
    ]) {
      await startFormula(playground, cell);
      await playground.drag(from, "G18");
      await playground.enter();
      await expect.poll(() => formulaIn(playground, cell)).toBe(`=LEEWAY.VERDICTS(${from}:G18)`);
    }
  });

  await test.step("typing goes in the right way round after a drag out of the edit box", async () => {
    await playground.click("B12");
    await page.keyboard.type("ab");
    await playground.drag("B12", "D16");
    await page.keyboard.press("Escape");
    await playground.doubleClick("B14");
    await page.keyboard.type("1.25");
    await playground.enter();
    await expect.poll(() => playground.cell("B14")).toBe(1.25);
  });

  await test.step("the keys move the selection, straight after a file is opened too", async () => {
    await playground.openFile({ name: "Final!.csv", content: MODEL });
    await expect(pane.rows).toHaveCount(2);
    await page.keyboard.press("ArrowRight");
    await expect.poll(selected).toMatch(/^[B-D]1$/);
    for (const [key, expected] of [
      ["Control+End", /^C3$/],
      ["PageDown", /^C[12]\d$/],
      ["PageUp", /^C3$/],
      ["Home", /^A3$/],
      ["Control+Home", /^A1$/],
      ["Control+Shift+End", /^A1:C3$/],
    ] as const) {
      await page.keyboard.press(key);
      await expect.poll(selected, { message: key }).toMatch(expected);
    }
  });

  await test.step("a sheet named Final! is found again once Redo restores it, and keeps its ties", async () => {
    const heard = await page.evaluateHandle(async () => {
      const { workbook } = window.playground;
      const tie = await workbook.tie({ sheet: "Final!", row: 0, column: 0, rowCount: 3, columnCount: 3 }, "ROI");
      const heard = { found: [] as unknown[], stop: () => {} };
      heard.stop = workbook.onCellsChanged(async () => (heard.found = await workbook.locate([tie])));
      return heard;
    });
    const found = () => heard.evaluate(({ found }) => found[0]);
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => playground.sheetNames()).not.toContain("Final!");
    await playground.settled();
    await page.keyboard.press("ControlOrMeta+y");
    await expect.poll(found).toMatchObject({ sheet: "Final!", row: 0 });
    await playground.goToSheet("Final!");
    await playground.onSheet((sheet) => void sheet.insertRowBefore(0));
    await expect.poll(found).toMatchObject({ sheet: "Final!", row: 1 });
    await heard.evaluate(({ stop }) => stop());
    await playground.select("A2:C4");
    await playground.type("F2", "=SUM('Final!'!B3:B4)");
    await expect.poll(() => playground.cell("F2")).toBeCloseTo(3.42);
  });

  await test.step("a cell that passes an error on gives the first cause", async () => {
    await playground.type("F2", "=LEEWAY.TIPPINGPOINT.NORM(1,-1)");
    await playground.type("F4", "=F2*2");
    await playground.type("F6", "=SUM(F3:F5)");
    await expect(playground.message).toContainText(/F6 #VALUE!.*Final!!F2.*sd is negative/);
  });

  await test.step("an entry counts once the pane is clicked, and the browser asks before it is lost", async () => {
    await playground.click("F9");
    await page.keyboard.type("77");
    const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await expect(playground.saved).toHaveText("Saved in this browser");
    expect(await asks()).toBe(true);
    await pane.field("Margin").click();
    await expect.poll(() => playground.cell("F9")).toBe(77);
    await expect.poll(asks).toBe(false);
  });

  await test.step("Tab past the pane's last field and back never lands in the grid", async () => {
    await expect(pane.field("Margin")).toBeFocused();
    for (const key of ["Tab", "Tab", "Shift+Tab", "Shift+Tab"]) await page.keyboard.press(key);
    await expect(pane.field("Margin")).toBeFocused();
    await expect(page.getByRole("textbox", { name: "Name Box" })).toBeVisible();
  });
});
