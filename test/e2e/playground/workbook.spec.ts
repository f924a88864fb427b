import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "./playground-page";

const area = (row: number, column: number, rowCount = 1, columnCount = 1) => ({ row, column, rowCount, columnCount });

/** Starts listening, and returns functions that take what has been heard and that stop listening. */
async function listen(page: Page, method: "onCellsChanged" | "onSelectionChanged") {
  const log = await page.evaluateHandle((method) => {
    const heard: string[] = [];
    return { heard, stop: window.playground.workbook[method]((sheet = "selection") => heard.push(sheet)) };
  }, method);
  return {
    // After the timer that gathers a change's events.
    take: () => log.evaluate(({ heard }) => new Promise((resolve) => setTimeout(() => resolve(heard.splice(0)), 50))),
    stop: () => log.evaluate(({ stop }) => stop()),
  };
}

test("the selection follows the mouse, and is trimmed to the cells in use", async ({ playground, page }) => {
  await playground.addSheet({
    name: "Data",
    rows: [[], [null, 1, 2, null, 5], [null, 3, 4]],
    formats: [{ ...area(0, 0, 9, 9), style: "input" }],
  });
  await playground.drag("A1", "D8");
  expect(await playground.selection()).toEqual(["Data!B2:C3"]);
  await page.keyboard.down("ControlOrMeta");
  await playground.drag("E1", "F5");
  await page.keyboard.up("ControlOrMeta");
  expect(await playground.selection()).toEqual(["Data!B2:C3", "Data!E2"]);
  await playground.select("C:C", "H:H", "2:2");
  expect(await playground.selection()).toEqual(["Data!C2:C3", "Data!B2:E2"]);
});

test("a drag, a key and a change of sheet are each reported once", async ({ playground, page }) => {
  const events = await listen(page, "onSelectionChanged");
  await playground.drag("A2", "A9");
  expect(await events.take()).toEqual(["selection"]);
  await page.keyboard.press("ArrowDown");
  expect(await events.take()).toEqual(["selection"]);
  await page.getByRole("tab", { name: "Draws", exact: true }).click();
  expect(await events.take()).toEqual(["selection"]);
  expect(await playground.selection()).toEqual([expect.stringMatching(/^Draws!A1:/)]);
  await events.stop();
  await playground.click("B3");
  expect(await events.take()).toEqual([]);
});

test("read gives exact values of every kind, and the hidden rows", async ({ playground, page }) => {
  const stored = [
    [1 / 3, "1.5", true, null],
    [{ error: "#N/A" }, "#N/A", "=1+1", "TRUE"],
  ];
  await playground.addSheet({
    name: "Kinds",
    rows: [...stored, [{ formula: "=1/0" }, { formula: "={1,2,3}/3" }]],
    formats: [{ ...area(0, 0, 3, 4), numberFormat: "0%" }],
  });
  const rows = [...stored, [{ error: "#DIV/0!" }, expect.closeTo(1 / 3, 14), expect.closeTo(2 / 3, 14), 1]];
  await expect.poll(() => playground.cells("A1:D3")).toEqual(rows);
  const content = await page.evaluate(
    (address) => {
      window.playground.univer.getActiveWorkbook()!.getActiveSheet().hideRows(2, 1);
      return window.playground.workbook.read(address);
    },
    { sheet: "Kinds", ...area(1, 0, 2, 4) },
  );
  expect(content).toEqual({ rows: rows.slice(1), hiddenRows: [1] });
});

test("read refuses a range past the limit and a missing sheet, and can be cancelled", async ({ playground }) => {
  const read = (sheet: string, rowCount: number, cancelled = false) =>
    playground.page.evaluate(
      ({ address, cancelled }) =>
        window.playground.workbook.read(address, { signal: cancelled ? AbortSignal.abort() : undefined }).catch(String),
      { address: { sheet, ...area(0, 0, rowCount, 2) }, cancelled },
    );
  expect(await read("Draws", 1_000_001)).toMatch(/^Refusal: .*limit of 2,000,000 cells/);
  expect(await read("Gone", 1)).toMatch(/^Refusal: .*"Gone"/);
  expect(await read("Draws", 1, true)).toMatch(/^AbortError/);
});

test("edits, results on other sheets, shrinking spills and hidden rows are reported", async ({ playground, page }) => {
  await playground.addSheet({ name: "Input", rows: [[30]] });
  const events = await listen(page, "onCellsChanged");
  const spill = await page.evaluateHandle(() => {
    const { workbook } = window.playground;
    const seen = { count: 0 };
    workbook.onCellsChanged(async (sheet) => {
      if (sheet !== "Output") return;
      const { rows } = await workbook.read({ sheet, row: 0, column: 0, rowCount: 50, columnCount: 1 });
      seen.count = rows.filter(([cell]) => typeof cell === "number").length;
    });
    return seen;
  });
  await playground.addSheet({ name: "Output", rows: [[{ formula: "=LEEWAY.DRAWS.LOGNORM(1,1,Input!A1)" }]] });
  await expect.poll(() => spill.jsonValue()).toEqual({ count: 30 });
  await playground.goToSheet("Input");
  await events.take();
  await playground.type("A1", "25");
  await expect.poll(() => spill.jsonValue()).toEqual({ count: 25 });
  expect(await events.take()).toEqual(expect.arrayContaining(["Input", "Output"]));
  await playground.type("A1", "oops");
  await expect.poll(() => spill.jsonValue()).toEqual({ count: 0 });
  await events.take();
  await page.evaluate(() => void window.playground.univer.getActiveWorkbook()!.getActiveSheet().hideRows(3, 1));
  expect(await events.take()).toEqual(["Input"]);
  await events.stop();
  await playground.type("A1", "20");
  expect(await events.take()).toEqual([]);
});

test("addSheet makes the name legal and free, and applies formats, widths and the selection", async ({
  playground,
  page,
}) => {
  const name = await playground.addSheet({
    name: "worked/example",
    rows: [["Head", 0.25], [{ formula: '=REPT("long text ",20)' }]],
    formats: [
      { ...area(0, 0, 1, 2), style: "header" },
      { ...area(0, 1), numberFormat: "0%" },
      { ...area(1, 0), wrap: true },
    ],
    columnWidths: [40, 10],
    select: area(0, 0, 1, 2),
  });
  expect(name).toBe("worked example (2)");
  expect(await playground.selection()).toEqual([`${name}!A1:B1`]);
  expect(await playground.shown("A1:B1")).toEqual([["Head", "25%"]]);
  const look = () =>
    page.evaluate(() => {
      const sheet = window.playground.univer.getActiveWorkbook()!.getActiveSheet();
      return {
        bold: sheet.getRange("B1").getCellStyleData()?.bl === 1,
        wide: sheet.getColumnWidth(0) > 3 * sheet.getColumnWidth(1),
        tall: sheet.getRowHeight(1) > 2 * sheet.getRowHeight(0),
      };
    });
  await expect.poll(look).toEqual({ bold: true, wide: true, tall: true });
});

test("a picture and a workbook are downloaded, and no sheet is added", async ({ playground, page }) => {
  const before = await playground.sheetNames();
  const downloadOf = async (start: () => Promise<unknown>) => {
    const [download, result] = await Promise.all([page.waitForEvent("download"), page.evaluate(start)]);
    return [download.suggestedFilename(), [...(await readFile(await download.path()))], result];
  };
  expect(
    await downloadOf(() =>
      window.playground.workbook.addPicture({
        sheetName: "Chart",
        pngBase64: "iVBO",
        description: "",
        width: 1,
        height: 1,
      }),
    ),
  ).toEqual(["Chart.png", [0x89, 0x50, 0x4e], ""]);
  expect(await downloadOf(() => window.playground.workbook.openFile(Uint8Array.of(80, 75), "Review.xlsx"))).toEqual([
    "Review.xlsx",
    [80, 75],
    undefined,
  ]);
  expect(await playground.sheetNames()).toEqual(before);
});

test("settings are kept as they were when saved, and the theme is the system's", async ({ playground }) => {
  const answers = await playground.page.evaluate(async () => {
    const { workbook } = window.playground;
    const settings = { confidence: 0.95 };
    await workbook.saveSettings(settings);
    settings.confidence = 0.8;
    return [workbook.loadSettings(), workbook.isDark()];
  });
  expect(answers).toEqual([{ confidence: 0.95 }, undefined]);
});
