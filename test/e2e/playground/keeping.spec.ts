import path from "node:path";
import type { Page } from "@playwright/test";
import { read, utils, write } from "@e965/xlsx";
import { describeAddress } from "../../../src/references";
import type { SheetContent } from "../../../src/sheet-content";
import storedVersion1 from "../../playground/stored-version-1.json";
import { expectAccessible } from "../axe";
import { Pane } from "../pane/pane";
import { ONE_SHEET, store } from "./browser-store";
import { PlaygroundPage, expect, test } from "./playground-page";

const area = (row: number, column: number, rowCount = 1, columnCount = 1) => ({ row, column, rowCount, columnCount });

const TEXTS = ["=1+1", "@x", "007", "#N/A", "_x0041_", " é\n "];
const MODEL: SheetContent = {
  name: "Q3's model",
  rows: [
    ["Channel", "ROI", "SD"],
    ["TV", 2, 0.2],
    ["Radio", 2, -1],
    [],
    TEXTS,
    [1 / 3, true, { error: "#DIV/0!" }],
    [7],
  ],
  formats: [
    { ...area(0, 0, 1, 3), style: "header" },
    { ...area(5, 0), numberFormat: "0%" },
  ],
  columnWidths: [30],
};

/** A model with a tie, a sheet of formulas on it, and settings that name the tie. Returns those settings. */
async function buildReview(playground: PlaygroundPage) {
  const { page } = playground;
  await playground.addSheet(MODEL);
  await playground.onSheet((sheet) => void sheet.hideRows(6, 1).setFrozenRows(1).getRange("E1:F1").merge());
  const tie = await page.evaluate((address) => window.playground.workbook.tie(address, "ROI"), {
    sheet: MODEL.name,
    ...area(0, 0, 3, 3),
  });
  await playground.addSheet({
    name: "Results",
    rows: [
      [{ formula: `=LEEWAY.VERDICTS(${tie})` }],
      [],
      [],
      [{ formula: `=XLOOKUP("TV",'Q3''s model'!A2:A3,'Q3''s model'!B2:B3)&"'Q3''s model'!"` }],
    ],
    formats: [{ ...area(1, 2), numberFormat: "0.00" }],
    select: area(0, 0, 2, 2),
  });
  const settings = { tie, note: "é_x0041_ ".repeat(4000) };
  await page.evaluate((settings) => window.playground.workbook.saveSettings(settings), settings);
  return settings;
}

/** Checks all that `buildReview` made, under these names, and that its formulas still follow the model. */
async function expectReview(playground: PlaygroundPage, tie: string, model = MODEL.name, results = "Results") {
  const [address] = await playground.page.evaluate((tie) => window.playground.workbook.locate([tie]), tie);
  expect(describeAddress(address!)).toBe(`${model}!A1:C3`);
  await playground.goToSheet(model);
  expect(await playground.cells("A5:F6")).toEqual([TEXTS, [1 / 3, true, { error: "#DIV/0!" }, null, null, null]]);
  expect(await playground.shown("A6")).toEqual([["33%"]]);
  expect(
    await playground.onSheet((sheet) => ({
      header: sheet.getRange("B1").getCellStyleData(),
      isWide: Math.abs(sheet.getColumnWidth(0) - 233) <= 1,
      isVisible: sheet.getSheet().getRowRawVisible(6),
      frozen: sheet.getFrozenRows(),
      merged: sheet.getMergedRanges().map((range) => range.getA1Notation()),
    })),
  ).toMatchObject({
    header: { bl: 1, bg: { rgb: "#e8eef7" } },
    isWide: true,
    isVisible: false,
    frozen: 1,
    merged: ["E1:F1"],
  });

  await playground.goToSheet(results);
  await expect
    .poll(() => playground.shown("A2:C3"))
    .toEqual([
      ["TV", "resilient", "2.00"],
      ["Radio", "not assessable", "#N/A"],
    ]);
  await playground.goToSheet(model);
  await playground.onSheet((sheet) => void sheet.getRange("B2").setValue(0.5));
  await playground.goToSheet(results);
  await expect
    .poll(() => playground.cells("A2:B4"))
    .toEqual([
      ["TV", "not supported"],
      ["Radio", "not assessable"],
      ["0.5'Q3''s model'!", null],
    ]);
}

const loadSettings = (page: Page) => page.evaluate(() => window.playground.workbook.loadSettings());

/** Every set of settings that has arrived for the pane. It must be called before the file is opened. */
const arrivals = (page: Page) =>
  page.evaluateHandle(() => {
    const arrived: { settings: unknown; renamedTies: Record<string, string> }[] = [];
    window.playground.workbook.onSettingsArrived((each) => arrived.push(each));
    return arrived;
  });

test("the workbook returns after a reload until it is cleared, and a download opens beside it or in place of the samples", async ({
  openPlayground,
  page,
}) => {
  test.slow();
  const playground = await openPlayground();
  const samples = await playground.sheetNames();
  await expect.poll(() => playground.shown("D3")).toEqual([["14%"]]);
  expect(await store(page), "looking at the samples stores nothing").toEqual({});
  // The large samples would only make each download and reload slower.
  await page.evaluate(() => {
    const book = window.playground.univer.getActiveWorkbook()!;
    for (const sheet of book.getSheets().slice(2)) book.deleteSheet(sheet);
  });
  const settings = await buildReview(playground);
  await playground.addSheet({
    name: "Odd",
    rows: [
      [{ formula: "={1,2;3,4}" }],
      [null, "mine"],
      [{ formula: "=SUM(1;2)" }, { formula: '=""' }, { formula: "=ROW()" }],
    ],
    formats: [{ ...area(1, 1), style: "header" }],
  });
  await playground.onSheet((sheet) => sheet.getRange("C3").autoFill(sheet.getRange("C3:C5")));
  await playground.goToSheet("Results");
  const sheets = await playground.sheetNames();
  const file = { name: "work.xlsx", content: await playground.download() };
  const saved = read(file.content).Sheets;
  expect([saved.Results.A1.f, saved.Results.B2.v], "results are saved for other programs").toEqual([
    `_xldudf_LEEWAY_VERDICTS(${settings.tie})`,
    "resilient",
  ]);

  let arrived = await arrivals(page);
  await playground.openFile(file);
  expect(await playground.sheetNames()).toEqual([...sheets, ...sheets.map((name) => `${name} (2)`)]);
  const [{ renamedTies, ...rest }] = await arrived.jsonValue();
  expect([rest, await loadSettings(page)]).toEqual([{ settings }, settings]);
  await expectReview(playground, renamedTies[settings.tie], `${MODEL.name} (2)`, "Results (2)");

  await playground.goToSheet("Results");
  await expect(playground.saved).toHaveText("Saved in this browser");
  await page.evaluate(() => {
    const book = window.playground.univer.getActiveWorkbook()!;
    book.deleteSheet(book.getSheets()[1]);
    book.getSheetByName("Q3's model")!.setName("Renamed");
  });
  const stored = await playground.sheetNames();
  await playground.reload();
  expect(await playground.sheetNames()).toEqual(stored);
  await expect.poll(() => playground.selection()).toEqual(["Results!A1:B2"]);
  expect(await loadSettings(page)).toEqual(settings);
  await expectReview(playground, settings.tie, "Renamed");

  await page.getByRole("button", { name: "Clear", exact: true }).click();
  await expectAccessible(page, "the question", ["#sheet > *"]);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(Object.keys(await store(page))).toHaveLength(stored.length + 2);
  await playground.confirmAndReload("Clear", "Clear everything");
  expect(await playground.sheetNames()).toEqual(samples);
  expect([await loadSettings(page), await store(page)]).toEqual([undefined, {}]);

  arrived = await arrivals(page);
  await playground.openFile(file);
  expect([await playground.sheetNames(), await playground.activeSheet()]).toEqual([sheets, "Results"]);
  expect(await arrived.jsonValue()).toEqual([{ settings, renamedTies: {} }]);
  await expectReview(playground, settings.tie);
  await playground.goToSheet("Odd");
  expect(await playground.cells("A1:C5")).toEqual([
    [{ error: "#SPILL!" }, null, null],
    [null, "mine", null],
    ["=SUM(1;2)", "", 3],
    [null, null, 4],
    [null, null, 5],
  ]);
  expect(
    await playground.onSheet((sheet) => [
      sheet.getRange("B2").getCellStyleData()?.bl,
      sheet.getRange("C5").getFormula(),
    ]),
  ).toEqual([1, "=ROW()"]);
  await playground.goToSheet("Worked example");
  await expect.poll(() => playground.shown("D3")).toEqual([["14%"]]);

  const newer = utils.book_new(utils.aoa_to_sheet([[1]]), "Newer");
  utils.book_append_sheet(newer, utils.aoa_to_sheet([['{"version":2}']]), "Leeway playground data");
  await playground.openFile({ name: "newer.xlsx", content: write(newer, { type: "buffer" }) });
  await expect(playground.notice).toContainText("not its reviews, which come from a newer Leeway");
  expect(await playground.sheetNames()).toEqual([...sheets, "Newer"]);
});

test("a workbook stored under version 1 opens whole, and a save that runs out of space is tried again", async ({
  openPlayground,
  page,
}) => {
  const playground = await openPlayground(storedVersion1);
  expect(await playground.sheetNames()).toEqual([MODEL.name, "Results"]);
  await expectReview(playground, JSON.parse(storedVersion1.workbook.settings).tie);
  await expect(playground.saved).toHaveText("Saved in this browser");

  const restore = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    return () => void (IDBObjectStore.prototype.put = put);
  });
  await playground.addSheet({ name: "Large", rows: [[1]] });
  await expect(playground.storeProblem).toContainText("may be out of space");
  await restore.evaluate((restore) => restore());
  await playground.addSheet({ name: "Small", rows: [[1]] });
  await expect(playground.saved).toHaveText("Saved in this browser");
  expect(JSON.stringify(await store(page))).toContain("Large");
});

test("a stored workbook that cannot be opened is replaced only when the user says so", async ({
  openPlayground,
  page,
}) => {
  const newer = { workbook: { version: 2, revision: "r" }, "sheet:x": "{}" };
  const playground = await openPlayground(newer);
  await expect(playground.storeProblem).toContainText("comes from a newer Leeway");
  await playground.addSheet({ name: "Mine", rows: [[1]] });
  await expect(playground.saved).toHaveText("Not saved");
  await page.getByRole("button", { name: "Keep this one" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();

  const leaving = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await leaving).type()).toBe("beforeunload");
  await (await leaving).dismiss();
  expect(await store(page)).toEqual(newer);

  await page.getByRole("button", { name: "Keep this one" }).click();
  await page.getByRole("button", { name: "Replace the stored one" }).click();
  await expect(playground.saved).toHaveText("Saved in this browser");
  await expect(playground.storeProblem).toBeHidden();
  const stored = await store(page);
  expect(stored).not.toHaveProperty("sheet:x");
  expect(JSON.stringify(stored)).toContain("Mine");
});

test("two tabs never overwrite each other unasked", async ({ openPlayground, context }) => {
  const first = await openPlayground(ONE_SHEET);
  const second = new PlaygroundPage(await context.newPage());
  // Deaf to the first tab, as a frozen tab is, so that only the store itself can stop it.
  await second.page.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  await second.open();
  await first.addSheet({ name: "First", rows: [[1]] });
  await expect(first.saved).toHaveText("Saved in this browser");
  await second.addSheet({ name: "Second", rows: [[2]] });
  await expect(second.storeProblem).toContainText("Another tab has changed the stored workbook");
  expect(JSON.stringify(await store(second.page))).toMatch(/^(?!.*Second).*First/);

  await second.page.getByRole("button", { name: "Keep this one" }).click();
  await second.page.getByRole("button", { name: "Replace the stored one" }).click();
  await expect(first.storeProblem).toContainText("Another tab has changed the stored workbook");
  await first.confirmAndReload("Load that one", "Load it");
  expect((await first.sheetNames()).slice(-2)).toEqual([expect.not.stringContaining("First"), "Second"]);
  await expect(first.storeProblem).toBeHidden();
});

test("a review made in the pane writes live formulas, and returns after a reload and from a download", async ({
  openPlayground,
  page,
}) => {
  test.slow();
  const playground = await openPlayground(ONE_SHEET);
  const pane = new Pane(page);
  await playground.openFile({ name: "model.csv", content: "Channel,ROI,SD\nTV,4,0.2\nSearch,3,0.2" });
  await pane.expectVerdicts({ TV: "resilient", Search: "resilient" });
  await pane.enter("Margin", "50");
  await playground.openFile({ name: "checks.csv", content: "Channel,Benchmark bias\nTV,0.1\nSearch,0.6" });
  await pane.press("Add it to this review");
  const verdicts = { TV: "resilient", Search: "overturned" };
  await pane.expectVerdicts(verdicts);
  await pane.press("Write verdicts to a sheet");
  await expect.poll(() => playground.cells("A11:B12")).toEqual(Object.entries(verdicts));

  await playground.goToSheet("model");
  await playground.onSheet((sheet) => void sheet.getRange("A4:C4").setValues([["Print", 1.9, 0.2]]));
  const grown = { ...verdicts, Print: "not supported" };
  await pane.expectVerdicts(grown);
  await playground.goToSheet("Leeway verdicts");
  await expect.poll(() => playground.cells("A13:B13")).toEqual([["Print", "not supported"]]);

  await playground.openFile({ name: "another.csv", content: "Channel,ROI,SD\nRadio,1,0.2\nEmail,2,0.2" });
  await playground.reload();
  await expect(pane.row("TV")).toContainText("needs 2.00");
  await pane.expectVerdicts(grown);
  await test.step("a download that cannot fetch its code says so, and works once it can", async () => {
    for (const part of [/xlsx-writer/, /\.wasm$/]) {
      await page.route(part, (route) => route.abort(), { times: 1 });
      await page.locator("#download").click();
      await playground.idle();
      await expect(playground.notice).toContainText("server has stopped");
    }
  });
  const file = { name: "kept.xlsx", content: await playground.download() };
  await playground.openFile(file);
  await expect(pane.review).toContainText("Review: model (2)");
  await expect(pane.source).toContainText("model (2)!A1:C4");
  await pane.expectVerdicts(grown);

  await playground.confirmAndReload("Clear", "Clear everything");
  await playground.openFile(file);
  await pane.expectVerdicts(grown);
  await playground.goToSheet("model");
  await playground.type("B2", "2");
  await pane.expectVerdicts({ ...grown, TV: "not supported" });

  await test.step("a download of 0.2.0, whose formulas have none of Excel's marks, opens live", async () => {
    await playground.openFile(path.join(__dirname, "..", "..", "playground", "download-version-1.xlsx"));
    await pane.expectVerdicts({ TV: "resilient", Search: "not supported" });
    await playground.type("B2", "1,250");
    await expect.poll(() => playground.cells("F2:G2")).toEqual([[1.25, 2.5]]);
    expect(await playground.cell("F1")).toBeCloseTo(0.328, 3);
  });
});
