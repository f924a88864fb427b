import { readFile } from "node:fs/promises";
import type { FWorksheet } from "@univerjs/preset-sheets-core";
import { describeAddress } from "../../../src/references";
import type { PlaygroundPage } from "./playground-page";
import { expect, test } from "./shared-playground";

const area = (row: number, column: number, rowCount = 1, columnCount = 1) => ({ row, column, rowCount, columnCount });

/** Starts listening, and returns functions that take what has been heard and that stop listening. */
async function listen(playground: PlaygroundPage, method: "onCellsChanged" | "onSelectionChanged" | "onTiesMoved") {
  const log = await playground.page.evaluateHandle((method) => {
    const heard: string[] = [];
    return { heard, stop: window.playground.workbook[method]((sheet = "event") => heard.push(sheet)) };
  }, method);
  return {
    async take() {
      await playground.settled();
      return log.evaluate(({ heard }) => heard.splice(0));
    },
    stop: () => log.evaluate(({ stop }) => stop()),
  };
}

test("selecting", async ({ playground, page }) => {
  await test.step("a drag, a key and a change of sheet are each reported once", async () => {
    const events = await listen(playground, "onSelectionChanged");
    await playground.drag("A2", "A9");
    expect(await events.take()).toEqual(["event"]);
    await page.keyboard.press("ArrowDown");
    expect(await events.take()).toEqual(["event"]);
    await page.getByRole("tab", { name: "Draws", exact: true }).click();
    expect(await events.take()).toEqual(["event"]);
    expect(await playground.selection()).toEqual([expect.stringMatching(/^Draws!A1:/)]);
    await events.stop();
    await playground.click("B3");
    expect(await events.take()).toEqual([]);
  });

  await test.step("the selection follows the mouse, and is trimmed to the cells in use", async () => {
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

  await test.step("the Name Box selects whole columns and rows", async () => {
    await playground.addSheet({ name: "Named", rows: [[], [1, 2, 3, 4, 5], [6, 7, 8, 9, 10]] });
    const nameBox = page.locator("[data-u-comp=defined-name] input");
    for (const [typed, used] of [
      ["A:D", "A2:D3"],
      ["3:9", "A3:E3"],
      ["B:B", "B2:B3"],
    ]) {
      await nameBox.fill(typed);
      await nameBox.press("Enter");
      await expect.poll(() => playground.selection(), typed).toEqual([`Named!${used}`]);
      if (typed === "A:D")
        expect(await playground.onSheet((sheet) => sheet.getActiveRange()!.getHeight() === sheet.getMaxRows())).toBe(
          true,
        );
    }
  });
});

test("reading", async ({ playground, page }) => {
  await test.step("read gives exact values of every kind, and the hidden rows", async () => {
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

  await test.step("read refuses a range past the limit and a missing sheet, and can be cancelled", async () => {
    const read = (sheet: string, rowCount: number, cancelled = false) =>
      playground.page.evaluate(
        ({ address, cancelled }) =>
          window.playground.workbook
            .read(address, { signal: cancelled ? AbortSignal.abort() : undefined })
            .catch(String),
        { address: { sheet, ...area(0, 0, rowCount, 2) }, cancelled },
      );
    expect(await read("Draws", 1_000_001)).toMatch(/^Refusal: .*limit of 2,000,000 cells/);
    expect(await read("Gone", 1)).toMatch(/^Refusal: .*"Gone"/);
    expect(await read("Draws", 1, true)).toMatch(/^AbortError/);
  });

  await test.step("edits, results on other sheets, shrinking spills and hidden rows are reported", async () => {
    await playground.addSheet({ name: "Input", rows: [[30]] });
    const events = await listen(playground, "onCellsChanged");
    const spill = await page.evaluateHandle(() => {
      const { workbook } = window.playground;
      const seen = { count: 0 };
      window["stopCounting"] = workbook.onCellsChanged(async (sheet) => {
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
    await page.evaluate(() => window["stopCounting"]());
    await playground.type("A1", "20");
    expect(await events.take()).toEqual([]);
  });
});

test("writing", async ({ playground, page }) => {
  await test.step("addSheet makes the name legal and free, and applies formats, widths and the selection", async () => {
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

  await test.step("a picture and a workbook are downloaded, and no sheet is added", async () => {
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

  await test.step("settings are kept as they were when saved, and the theme is the system's", async () => {
    const answers = await playground.page.evaluate(async () => {
      const { workbook } = window.playground;
      const settings = { confidence: 0.95 };
      await workbook.saveSettings(settings);
      settings.confidence = 0.8;
      const loaded = workbook.loadSettings();
      await workbook.saveSettings(undefined);
      return [loaded, workbook.isDark()];
    });
    expect(answers).toEqual([{ confidence: 0.95 }, undefined]);
  });
});

test("a tie follows its cells, and its formulas follow it", async ({ playground, page }) => {
  await playground.addSheet({ name: "Other", rows: [[0]] });
  await playground.addSheet({
    name: "Source",
    rows: [
      [1, 2],
      [3, 4],
      [5, 6],
    ],
  });
  const tie = await page.evaluate((address) => window.playground.workbook.tie(address, "ROI"), {
    sheet: "Source",
    ...area(0, 0, 2, 2),
  });
  const where = async () => {
    const [address] = await page.evaluate((tie) => window.playground.workbook.locate([tie]), tie);
    return address && describeAddress(address);
  };
  await playground.addSheet({
    name: "Sum",
    rows: [[{ formula: `=SUM(${tie})` }, { formula: `=LEEWAY.PROBABILITY(${tie})` }]],
  });
  await expect.poll(() => playground.cell("A1")).toBe(10);
  await page.evaluate(([tie, address]) => window.playground.workbook.retie(tie, address), [
    tie,
    { sheet: "Source", ...area(0, 0, 3, 2) },
  ] as const);
  await expect.poll(() => playground.cell("A1")).toBe(21);

  await playground.goToSheet("Source");
  const events = await listen(playground, "onTiesMoved");
  const undo = () => window.playground.univer.undo();
  const steps: [(sheet: FWorksheet) => unknown, string | undefined][] = [
    [(sheet) => void sheet.insertRowsBefore(0, 2), "Source!A3:B5"],
    [(sheet) => void sheet.insertColumnBefore(1), "Source!A3:C5"],
    [(sheet) => void sheet.setName("Q3's, (new)"), "Q3's, (new)!A3:C5"],
    [(sheet) => void sheet.deleteRow(3), "Q3's, (new)!A3:C4"],
    [(sheet) => void sheet.deleteRows(2, 2), undefined],
    [undo, "Q3's, (new)!A3:C4"],
    [
      (sheet) =>
        window.playground.univer.executeCommand("sheet.command.move-range", {
          fromRange: sheet.getRange("A3:C4").getRange(),
          toRange: sheet.getRange("E7:G8").getRange(),
        }),
      "Q3's, (new)!E7:G8",
    ],
    [(sheet) => window.playground.univer.getActiveWorkbook()!.deleteSheet(sheet), undefined],
    [undo, "Q3's, (new)!E7:G8"],
  ];
  for (const [step, expected] of steps) {
    await playground.onSheet(step);
    await expect.poll(where, String(step)).toBe(expected);
    expect(await events.take(), String(step)).not.toEqual([]);
  }
  await playground.goToSheet("Sum");
  await expect.poll(() => playground.cell("A1")).toBe(14);

  const [refusal, ...located] = await page.evaluate(async (tie) => {
    const { workbook, univer } = window.playground;
    const [address] = await workbook.locate([tie]);
    await workbook.select(address!);
    await workbook.untie(tie);
    univer.getActiveWorkbook()!.insertDefinedName("Mine", "Other!$A$1");
    await workbook.untie("Mine");
    const mine = univer.getActiveWorkbook()!.getDefinedName("Mine")?.getFormulaOrRefString();
    return [await workbook.retie("Mine", address!).catch(String), mine, ...(await workbook.locate([tie, "Mine"]))];
  }, tie);
  expect(refusal).toMatch(/did not make the name "Mine"/);
  expect(located).toEqual(["Other!$A$1", undefined, undefined]);
  expect(await playground.selection()).toEqual(["Q3's, (new)!E7:G8"]);
  await playground.goToSheet("Sum");
  await expect.poll(() => playground.cell("A1")).toEqual({ error: "#NAME?" });
  await page.evaluate(([tie, address]) => window.playground.workbook.retie(tie, address), [
    tie,
    { sheet: "Q3's, (new)", ...area(6, 4) },
  ] as const);
  await expect.poll(() => playground.cell("A1")).toBe(1);
});

test("the pane's self-check passes here too", async ({ playground, page }) => {
  await page.getByRole("tab", { name: "Help" }).click();
  await page.getByText("Check this installation").click();
  await page.getByRole("button", { name: "Run self-check" }).click();
  await expect(playground.pane).toContainText(/All \d+ checks passed/, { timeout: 60_000 });
  await playground.pane.getByRole("tab", { name: "Verdicts" }).click();
});
