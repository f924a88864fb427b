import path from "node:path";
import { test as base, expect } from "../e2e/fixtures";
import { FakeExcel } from "./fake-excel";

export const OFFICE_CDN = "https://officeapis.public.onecdn.static.microsoft/1/";
const OFFICE_PACKAGE = path.dirname(require.resolve("@microsoft/office-js/dist/office.js"));

interface Fixtures {
  /** Every URL that the page or its workers asked for. Microsoft's is answered from its npm package, and no other outside one is. */
  requested: string[];
  excel: FakeExcel;
}

/** `test`, with the shipped add-in on Microsoft's office.js in a pane 320 px wide. See README.md. */
export const test = base.extend<Fixtures>({
  viewport: { width: 320, height: 800 },

  requested: async ({ page, site }, use) => {
    const requested: string[] = [];
    page.on("request", (request) => requested.push(request.url()));
    await page.route(
      (url) => url.origin !== site.url,
      (route) => {
        const url = route.request().url();
        if (!url.startsWith(OFFICE_CDN)) return route.abort();
        return route.fulfill({ path: path.join(OFFICE_PACKAGE, url.slice(OFFICE_CDN.length)) });
      },
    );
    await use(requested);
  },

  excel: async ({ page, requested, site }, use) => {
    const excel = new FakeExcel(page);
    await excel.attach();
    page.on("pageerror", (error) => excel.faults.push(`Uncaught in the page: ${error.message}`));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) excel.faults.push(message.text());
    });
    await use(excel);
    expect(excel.faults).toEqual([]);
    const allowed = [`${site.url}/`, `blob:${site.url}/`, "data:", OFFICE_CDN];
    expect(requested.filter((url) => !allowed.some((start) => url.startsWith(start)))).toEqual([]);
  },
});

export { expect };
