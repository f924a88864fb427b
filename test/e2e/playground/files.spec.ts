import type { Page } from "@playwright/test";
import { MIXED_ROWS, rowsXml, textCell, xlsxFile } from "../../files/xlsx-file";
import { expect, test } from "./shared-playground";

const CLEAN = "Channel,ROI,SD\nTélé,2.125,0.375\nSearch,1.125,0.625\n";

async function paste(page: Page, text: string) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("opening files", async ({ playground, page }) => {
  await test.step("a CSV opens on a new sheet each time, selected, with text as text and dates as dates", async () => {
    const file = { name: "weekly.csv", content: "week,note,sales\n2024-01-01,=1+1,1.5\n2024-01-08,@x,\n" };
    await playground.openFile(file);
    await playground.openFile(file);
    expect((await playground.sheetNames()).slice(-2)).toEqual(["weekly", "weekly (2)"]);
    expect(await playground.selection()).toEqual(["weekly (2)!A1:C3"]);
    expect(await playground.cells("A2:C3")).toEqual([
      [45292, "=1+1", 1.5],
      [45299, "@x", null],
    ]);
    expect(await playground.shown("A2:B2")).toEqual([["2024-01-01", "=1+1"]]);
  });

  await test.step("an untidy European file gives the clean file's verdicts", async () => {
    const untidy = `\ufeffsep=;\r\nROI, by channel\r\n\r\n${CLEAN.replace("Channel,ROI,SD", "CHANNEL,roi,sd").replaceAll(",", ";").replaceAll(".", ",")}`;
    await playground.openFile({ name: "clean.csv", content: CLEAN });
    await playground.openFile({ name: "untidy.csv", content: untidy });
    const verdicts = (range: string) => [{ formula: `=LEEWAY.VERDICTS(${range})` }];
    await playground.addSheet({ name: "Both", rows: [verdicts("clean!A:C"), [], [], verdicts("untidy!A:C")] });
    await expect
      .poll(() => playground.cells("A5:B6"))
      .toEqual([
        ["Télé", "fragile"],
        ["Search", "not supported"],
      ]);
    expect(await playground.cells("A4:O6")).toEqual(await playground.cells("A1:O3"));
  });

  await test.step("an xlsx opens with all its sheets and its errors, on the largest", async () => {
    const content = xlsxFile({ Data: MIXED_ROWS, Notes: `<row r="1">${textCell("A1", "Draft")}</row>` });
    await playground.openFile({ name: "model.xlsx", content });
    expect((await playground.sheetNames()).slice(-2)).toEqual(["Data", "Notes"]);
    expect(await playground.selection()).toEqual(["Data!A1:B4"]);
    expect(await playground.cells("A2:B4")).toEqual([
      [45292, 1.5],
      [null, { error: "#DIV/0!" }],
      ["=1+1", true],
    ]);
  });

  await test.step("files as Excel saves them give their visible table", async () => {
    const table = [
      ["Channel", "ROI", "SD"],
      ["Télé", 2.125, 0.375],
      ["Search", 1.125, 0.625],
    ];
    const larger = rowsXml([...table, ["Old", 9, 0.1]]);
    const files = {
      "windows.csv": Buffer.from(CLEAN, "latin1"),
      "unicode.txt": Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le"),
      "charted.xlsx": xlsxFile({ Chart: { isChart: true }, Sheet1: rowsXml(table) }),
      "Current.xlsx": xlsxFile({ Old: { rows: larger, state: "hidden" }, Current: rowsXml(table) }),
    };
    for (const [name, content] of Object.entries(files)) {
      await playground.openFile({ name, content });
      expect(await playground.selection()).toEqual([`${name.split(".")[0]}!A1:C3`]);
      expect(await playground.cells("A1:C3"), name).toEqual(table);
    }
    await expect(playground.page.getByRole("tab", { name: "Old", exact: true })).toHaveCount(0);
  });

  await test.step("a file that cannot be read adds nothing and says why", async () => {
    const before = await playground.sheetNames();
    await playground.openFile({ name: "old.xlsx", content: CLEAN });
    await expect(playground.notice).toContainText(/old.xlsx was not opened.*not an xlsx workbook/);
    await playground.openFile({ name: "huge.csv", content: "1,2,3,4\n".repeat(500_001) });
    await expect(playground.notice).toContainText("limit of 2,000,000 cells");
    expect(await playground.sheetNames()).toEqual(before);
    await playground.notice.getByRole("button", { name: "Dismiss" }).click();
    await expect(playground.notice).toBeHidden();
  });

  await test.step("a dropped file opens", async () => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "dropped.csv"));
      return transfer;
    }, CLEAN);
    await page.dispatchEvent("#sheet", "dragover", { dataTransfer });
    await expect(page.getByText("Drop a CSV or xlsx")).toBeVisible();
    await page.dispatchEvent("#drop", "drop", { dataTransfer });
    await expect.poll(() => playground.selection()).toEqual(["dropped!A1:C3"]);
    await expect(page.getByText("Drop a CSV or xlsx")).toBeHidden();
  });
});

test("pasting", async ({ playground, page }) => {
  await test.step("a paste replaces values and formulas, and Undo brings them back", async () => {
    const before = await playground.cells("C2:D3");
    await playground.click("C2");
    await paste(page, "7\t8\n9\t");
    await expect
      .poll(() => playground.cells("C2:D3"))
      .toEqual([
        [7, 8],
        [9, null],
      ]);
    expect(await playground.onSheet((sheet) => sheet.getRange("D2").getFormula())).toBe("");
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => playground.cells("C2:D3")).toEqual(before);
  });

  await test.step("pasted text fills empty cells, is selected, and can be undone", async () => {
    await playground.click("F2");
    await paste(page, "a;b\n1,320;=1+1\n2024-01-01;5%");
    await expect
      .poll(() => playground.cells("F2:G4"))
      .toEqual([
        ["a", "b"],
        [1.32, "=1+1"],
        [45292, "5%"],
      ]);
    expect(await playground.selection()).toEqual(["Worked example!F2:G4"]);
    expect(await playground.shown("F4")).toEqual([["2024-01-01"]]);
    await page.keyboard.press("ControlOrMeta+z");
    await expect.poll(() => playground.selection()).toEqual([]);
  });

  await test.step("the toolbar pastes as the keys do", async () => {
    await playground.addSheet({ name: "Empty", rows: [] });
    await playground.click("F2");
    await page.evaluate(() => navigator.clipboard.writeText("a;b\n1,320;x"));
    await page.getByRole("button", { name: "Paste", exact: true }).click();
    await page.getByRole("menu").getByText("Paste", { exact: true }).click();
    await expect.poll(() => playground.cells("F3:G3")).toEqual([[1.32, "x"]]);
  });

  await test.step("cells from another spreadsheet are split by tabs alone", async () => {
    await playground.addSheet({ name: "Empty", rows: [] });
    await playground.click("F2");
    await page.evaluate(() => {
      const html = new Blob(["<table><tr><td>TV, national<tr><td>TV, local</table>"], { type: "text/html" });
      const text = new Blob(["TV, national\r\nTV, local\r\n"], { type: "text/plain" });
      return navigator.clipboard.write([new ClipboardItem({ "text/html": html, "text/plain": text })]);
    });
    await page.keyboard.press("ControlOrMeta+v");
    await expect
      .poll(() => playground.cells("F2:G3"))
      .toEqual([
        ["TV, national", null],
        ["TV, local", null],
      ]);
  });

  await test.step("on a sheet that was read with decimal commas, 1,450 is 1.45 however it gets there", async () => {
    await playground.openFile({ name: "commas.csv", content: "TV;Radio\n1,32;1,5\n" });
    await playground.click("A3");
    await paste(page, "1,450");
    await expect.poll(() => playground.cell("A3")).toBe(1.45);
    await playground.click("A4");
    await paste(page, "2,450\n3,450");
    await playground.type("B3", "4,450");
    await playground.type("B4", "5.450");
    await expect
      .poll(() => playground.cells("A3:B5"))
      .toEqual([
        [1.45, 4.45],
        [2.45, 5450],
        [3.45, null],
      ]);
    await expect(playground.message).toContainText("thousands");
    await playground.type("B5", "112,5%");
    await expect.poll(() => playground.shown("B5")).toEqual([["112.50%"]]);
  });

  await test.step("a number there opens for editing with its comma", async () => {
    await playground.click("A3");
    await page.keyboard.press("F2");
    await page.keyboard.type("6");
    await playground.enter();
    await expect.poll(() => playground.cell("A3")).toBe(1.456);
  });
});

test("copying", async ({ playground, page }) => {
  await test.step("a pasted formula calculates, and cells copied here keep every digit", async () => {
    await playground.click("F2");
    await paste(page, "=LEEWAY.PROBABILITY.NORM(1,2)");
    await expect.poll(() => playground.cell("F2")).toBe(0.5);
    const digits = [[1 / 3], [2 / 3]];
    await playground.addSheet({ name: "Digits", rows: digits });
    await playground.drag("A1", "A2");
    await page.keyboard.press("ControlOrMeta+c");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("0.33");
    await playground.click("C1");
    await page.keyboard.press("ControlOrMeta+v");
    await expect.poll(() => playground.cells("C1:C2")).toEqual(digits);
    await playground.click("E1");
    await page.keyboard.press("ControlOrMeta+Shift+v");
    await expect.poll(() => playground.cells("E1:E2")).toEqual(digits);
  });

  await test.step("a spilled table is copied whole: as text, as values, and as a formula that spills again", async () => {
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    const copy = async (from: string, to: string) => {
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await playground.drag(from, to);
      await page.keyboard.press("ControlOrMeta+c");
      await expect.poll(copied).not.toBe("");
    };
    const corner = [
      ["Channel", "Verdict", "ROI"],
      ["TV", "resilient", 2],
    ];
    await playground.addSheet({
      name: "Spill",
      rows: [[{ formula: "=LEEWAY.VERDICTS($A$4:$C$5)" }], [], [], ["Channel", "ROI", "SD"], ["TV", 2, 0.2]],
    });
    await expect.poll(() => playground.cells("A1:C2")).toEqual(corner);
    await copy("A1", "C2");
    expect(await copied()).toBe("Channel\tVerdict\tROI\nTV\tresilient\t2");
    await playground.click("A7");
    await page.keyboard.press("ControlOrMeta+Shift+v");
    await expect.poll(() => playground.cells("A7:D8")).toEqual(corner.map((row) => [...row, null]));
    await playground.click("A10");
    await page.keyboard.press("ControlOrMeta+v");
    await expect.poll(() => playground.cells("A10:D10")).toEqual([[...corner[0], "Low"]]);
    await copy("B2", "C2");
    await playground.click("A13");
    await page.keyboard.press("ControlOrMeta+v");
    await expect.poll(() => playground.cells("A13:B13")).toEqual([["resilient", 2]]);
  });
});
