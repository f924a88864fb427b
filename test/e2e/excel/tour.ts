import { type Page, expect } from "@playwright/test";
import { workedExampleSheet } from "../../../src/samples/worked-example";
import type { FakeExcel } from "../../fake-excel/fake-excel";

/** Uses each part of the add-in that loads something: functions, workers, every view, a picture and WebAssembly. */
export async function tour(excel: FakeExcel, page: Page, url?: string) {
  excel.load(workedExampleSheet());
  excel.select("A:A");
  await excel.open({ url });
  await expect(page.locator("#pane")).toContainText("14%");
  expect(await excel.value("D2")).toBe(125 / 128);

  await page.getByRole("button", { name: "Insert chart" }).click();
  await expect.poll(() => excel.sheet().pictures).toHaveLength(1);
  await page.getByRole("tab", { name: "Share" }).click();
  await page.getByRole("button", { name: "Create the workbook" }).click();
  await expect.poll(() => excel.book.createdWorkbooks, { timeout: 60_000 }).toHaveLength(1);
  for (const [tab, content] of Object.entries({
    Sources: /rests on/,
    Evidence: /weekly sales/i,
    Budget: /a plan|move/i,
  })) {
    await page.getByRole("tab", { name: tab, exact: true }).click();
    await expect(page.getByRole("tabpanel")).toContainText(content);
  }
  await page.getByRole("tab", { name: "Help" }).click();
  await expect(page.getByRole("link", { name: "Open the manual" })).toBeVisible();
}
