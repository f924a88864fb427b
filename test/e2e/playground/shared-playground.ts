import type { BrowserContext } from "@playwright/test";
import { workedExampleSheet } from "../../../src/samples/worked-example";
import { test as base, expect } from "../fixtures";
import { PlaygroundPage } from "./playground-page";

const VIEWPORT = { width: 1280, height: 800 };

/** A playground that serves one test after another, since starting one takes longer than most tests do. */
class SharedPlayground extends PlaygroundPage {
  readonly errors: Error[] = [];
  private atStart!: Awaited<ReturnType<SharedPlayground["state"]>>;

  static async start(context: BrowserContext): Promise<SharedPlayground> {
    const playground = new SharedPlayground(await context.newPage());
    playground.page.on("pageerror", (error) => playground.errors.push(error));
    await playground.page.setViewportSize(VIEWPORT);
    await playground.open();
    await expect(playground.pane.getByRole("slider", { name: "Probability against bias" })).toBeVisible();
    playground.atStart = await playground.state();
    return playground;
  }

  /** Takes out what a test added, and puts back the worked example. False if the page still differs from a new one. */
  async restore(): Promise<boolean> {
    if (this.page.isClosed()) return false;
    const { settings, size } = await this.state();
    if (settings !== this.atStart.settings || size !== this.atStart.size) return false;
    await this.page.evaluate(
      async ({ example, kept }) => {
        const { univer, workbook } = window.playground;
        const book = univer.getActiveWorkbook()!;
        const added = await workbook.addSheet(example);
        for (const name of book.getDefinedNames()) name.delete();
        for (const sheet of book.getSheets())
          if (![added, ...kept].includes(sheet.getSheetName())) book.deleteSheet(sheet);
        book.moveSheet(book.getSheetByName(added)!.setName(example.name), 0);
        document.querySelector<HTMLElement>("#notice button")!.click();
      },
      { example: workedExampleSheet(), kept: this.atStart.sheets.slice(1).map(({ name }) => name) },
    );
    // The click gives the grid the keyboard.
    await this.click("A1");
    await this.select(this.atStart.selection[0].split("!")[1]);
    return expect
      .poll(() => this.state(), { timeout: 5000 })
      .toEqual(this.atStart)
      .then(
        () => true,
        () => false,
      );
  }

  private async state() {
    const state = await this.page.evaluate(() => {
      const { univer, workbook } = window.playground;
      const sheets = univer
        .getActiveWorkbook()!
        .getSheets()
        .map((sheet) => {
          // Calculating changes a formula's cell, so only its text counts.
          const cells = JSON.stringify(
            sheet.getSheet().getSnapshot().cellData,
            (_, cell) => cell?.f ?? cell?.v ?? cell,
          );
          let digest = 0;
          for (let i = 0; i < cells.length; i++) digest = (31 * digest + cells.charCodeAt(i)) | 0;
          return { name: sheet.getSheetName(), digest };
        });
      const pane = document.querySelector<HTMLElement>("#pane")!;
      return {
        sheets,
        settings: JSON.stringify(workbook.loadSettings()),
        size: String([innerWidth, innerHeight, pane.offsetWidth]),
        isDark: univer.isDarkMode(),
        shown: [pane, document.querySelector<HTMLElement>("#bars")!].map(({ innerText }) => innerText),
      };
    });
    return { ...state, selection: await this.selection() };
  }
}

let shared: SharedPlayground | undefined;

/**
 * Playwright's `test`, on a playground that looks newly opened. One that cannot be restored is replaced. Tests of how
 * the page starts, or of what it stores, take `test` from playground-page.ts, which opens a page of its own.
 */
export const test = base.extend<{ playground: PlaygroundPage }>({
  playground: async ({ warm }, use) => {
    // Playwright starts a new worker after a failure, so a failed test's page is never used again.
    if (!shared || !(await shared.restore())) shared = await SharedPlayground.start(await warm.emptied());
    await use(shared);
    expect(shared.errors).toEqual([]);
  },
  page: ({ playground }, use) => use(playground.page),
});

export { expect };
