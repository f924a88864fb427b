import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import type { FUniver } from "@univerjs/presets";
import type { FWorksheet } from "@univerjs/preset-sheets-core";
import type { Cell, Grid } from "../../../src/reading/cells";
import { describeAddress } from "../../../src/references";
import type { SheetContent } from "../../../src/sheet-content";
import type { Workbook } from "../../../taskpane/workbook/workbook";
import { expect, test as base } from "../fixtures";
import { store } from "./browser-store";

declare global {
  interface Window {
    playground: { workbook: Required<Workbook>; univer: FUniver };
  }
}

/** Drives the playground. References are in A1 notation, on the sheet that is showing. */
export class PlaygroundPage {
  readonly pane: Locator;
  /** The bar under the grid, which explains the selected cell. */
  readonly message: Locator;
  /** The bar above the grid, which reports on opening and pasting. */
  readonly notice: Locator;
  /** The bar above the grid that says why changes are not saved. */
  readonly storeProblem: Locator;
  /** The header's word on whether they are. */
  readonly saved: Locator;
  /** AutoComplete's list. */
  readonly suggestions: Locator;

  constructor(readonly page: Page) {
    this.pane = page.locator("#pane");
    this.message = page.locator("#message");
    this.notice = page.locator("#notice");
    this.storeProblem = page.locator("#store");
    this.saved = page.locator("#saved");
    this.suggestions = page.locator("ul[data-u-comp=sheets-formula-editor]");
  }

  async open(url = "/") {
    await this.page.goto(url);
    await this.idle();
  }

  /** Opens a file through the button, and waits until it is on a sheet or refused. */
  async openFile(file: string | { name: string; content: string | Uint8Array }) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByRole("button", { name: "Open CSV or xlsx" }).click();
    const picked =
      typeof file === "string" ? file : { name: file.name, mimeType: "", buffer: Buffer.from(file.content) };
    await (await chooser).setFiles(picked);
    await this.idle();
  }

  addSheet(content: SheetContent): Promise<string> {
    return this.page.evaluate((content) => window.playground.workbook.addSheet(content), content);
  }

  sheetNames(): Promise<string[]> {
    return this.page.evaluate(() =>
      window.playground.univer
        .getActiveWorkbook()!
        .getSheets()
        .map((sheet) => sheet.getSheetName()),
    );
  }

  activeSheet(): Promise<string> {
    return this.page.evaluate(() => window.playground.univer.getActiveWorkbook()!.getActiveSheet().getSheetName());
  }

  async goToSheet(name: string) {
    await this.page.evaluate((name) => {
      const book = window.playground.univer.getActiveWorkbook()!;
      book.setActiveSheet(book.getSheetByName(name)!);
    }, name);
  }

  /** Selects one or more areas, such as "A1:C9" or "B:B", on or off the screen. */
  async select(...references: string[]) {
    await this.page.evaluate((references) => {
      const { univer } = window.playground;
      const sheet = univer.getActiveWorkbook()!.getActiveSheet();
      const selections = references.map((reference) => {
        const range = sheet.getRange(reference).getRange();
        const { startRow, startColumn } = range;
        const corner = { startRow, startColumn, endRow: startRow, endColumn: startColumn };
        return { range, primary: { ...corner, actualRow: startRow, actualColumn: startColumn } };
      });
      const target = { unitId: univer.getActiveWorkbook()!.getId(), subUnitId: sheet.getSheetId() };
      univer.syncExecuteCommand("sheet.operation.set-selections", { ...target, selections, type: 2 });
    }, references);
  }

  /** What the pane is told is selected, as "Sheet!A1:B2". */
  async selection(): Promise<string[]> {
    const selection = await this.page.evaluate(() => window.playground.workbook.selection());
    return selection.kind === "cells" ? selection.areas.map(describeAddress) : [];
  }

  /** The cell must be on the screen without scrolling. */
  async click(cell: string) {
    await this.page.mouse.click(...(await this.centreOf(cell)));
  }

  async drag(from: string, to: string) {
    await this.page.mouse.move(...(await this.centreOf(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centreOf(to)), { steps: 4 });
    await this.page.mouse.up();
  }

  /** Types a formula or a value with the keyboard, and presses Enter. Poll `cell` for the result. */
  async type(cell: string, text: string) {
    await this.click(cell);
    // One key opens the editor. The rest goes in at once, since Univer redraws after every key.
    await this.page.keyboard.type(text[0]);
    if (text.length > 1) await this.page.keyboard.insertText(text.slice(1));
    await this.enter();
  }

  /** AutoComplete takes the key while it is open and for a frame after, so this presses until the edit has ended. */
  async enter() {
    await expect(async () => {
      await expect(this.suggestions).toBeHidden();
      await this.page.keyboard.press("Enter");
      await this.settled();
      expect(await this.page.evaluate(() => window.playground.univer.getActiveWorkbook()!.isCellEditing())).toBe(false);
    }).toPass({ timeout: 20_000 });
  }

  /** Resolves after the next frame, and after the timers that gather the events of a change made before it. */
  async settled() {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }

  /** Runs `action` in the page, on the sheet that is showing. */
  async onSheet<Result>(action: (sheet: FWorksheet) => Result): Promise<Awaited<Result>> {
    const sheet = await this.page.evaluateHandle(() => window.playground.univer.getActiveWorkbook()!.getActiveSheet());
    return sheet.evaluate(action as never) as Promise<Awaited<Result>>;
  }

  /** Downloads the whole workbook through its button. */
  async download(): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.page.locator("#header").getByRole("button", { name: "Download" }).click();
    const bytes = await readFile(await (await download).path());
    await this.idle();
    return bytes;
  }

  /** Waits until every change is stored, and loads the page again. */
  async reload() {
    await expect(this.saved).toHaveText("Saved in this browser");
    await this.page.reload();
    await this.idle();
  }

  /** Presses a button whose question is answered with `answer`, and waits for the page to load again. */
  async confirmAndReload(button: string, answer: string) {
    await this.page.getByRole("button", { name: button, exact: true }).click();
    await Promise.all([this.page.waitForEvent("load"), this.page.getByRole("button", { name: answer }).click()]);
    await this.idle();
  }

  async cells(reference: string): Promise<Grid> {
    return this.page.evaluate(async (reference) => {
      const { univer, workbook } = window.playground;
      const sheet = univer.getActiveWorkbook()!.getActiveSheet();
      const range = sheet.getRange(reference);
      const area = {
        row: range.getRow(),
        column: range.getColumn(),
        rowCount: range.getHeight(),
        columnCount: range.getWidth(),
      };
      return (await workbook.read({ sheet: sheet.getSheetName(), ...area })).rows;
    }, reference);
  }

  async cell(reference: string): Promise<Cell> {
    return (await this.cells(reference))[0][0];
  }

  /** The cells as they are shown, with their number formats. */
  shown(reference: string): Promise<string[][]> {
    return this.page.evaluate(
      (reference) =>
        window.playground.univer.getActiveWorkbook()!.getActiveSheet().getRange(reference).getDisplayValues(),
      reference,
    );
  }

  async idle() {
    await expect(this.page.locator("body")).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
  }

  async doubleClick(cell: string) {
    await this.page.mouse.dblclick(...(await this.centreOf(cell)));
  }

  private async centreOf(cell: string): Promise<[number, number]> {
    const grid = (await this.page.locator("#sheet canvas[id^=univer-sheet-main-canvas]").boundingBox())!;
    const { x, y } = await this.page.evaluate((cell) => {
      const box = window.playground.univer.getActiveWorkbook()!.getActiveSheet().getRange(cell).getCellRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, cell);
    return [grid.x + x, grid.y + y];
  }
}

/** Playwright's `test`, which opens the playground in a browser that holds these entries. It fails if the page throws. */
export const test = base.extend<{ openPlayground(stored?: Record<string, unknown>): Promise<PlaygroundPage> }>({
  openPlayground: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(async (stored = {}) => {
      await page.goto("/license.txt");
      await store(page, stored);
      const playground = new PlaygroundPage(page);
      await playground.open();
      return playground;
    });
    expect(errors).toEqual([]);
  },
});

export { expect };
