import { readFileSync } from "node:fs";
import path from "node:path";
import { OFFICE_CDN, expect, test } from "../../fake-excel/fixture";
import { DIST } from "../fixtures";
import { tour } from "./tour";

test("requests only its own files and office.js: the xlsx writer when it is wanted, and Univer never", async ({
  excel,
  page,
  requested,
  site,
}) => {
  const loadedCode = () =>
    requested
      .filter((url) => url.startsWith(site.url))
      .map((url) => readFileSync(path.join(DIST, new URL(url).pathname), "latin1"))
      .join();
  await excel.open();
  await page.waitForLoadState("networkidle");
  expect(loadedCode().match(/univer(?!s)|worksheet_write/gi)).toBeNull();
  await tour(excel, page);
  expect([...new Set(loadedCode().match(/univer(?!s)|worksheet_write/gi))]).toEqual(["worksheet_write"]);
  expect(requested.some((url) => url.endsWith(".wasm"))).toBe(true);
  expect([...new Set(requested)].filter((url) => new URL(url).origin !== site.url).sort()).toEqual(
    ["en-us/office_strings.js", "excel-win32-16.01.js", "office.js"].map((file) => OFFICE_CDN + file),
  );
});

test("the content security policy stops the page from reaching another origin", async ({ excel, page, site }) => {
  // From the start, so that anything which the page itself tries is listed too.
  await page.addInitScript(() => {
    const blocked = (window["blocked"] = [] as string[]);
    document.addEventListener("securitypolicyviolation", (event) => blocked.push(event.effectiveDirective));
  });
  await excel.open();
  // The test's own server under its other name, which is another origin.
  const elsewhere = `${site.url.replace("127.0.0.1", "localhost")}/functions.js`;
  page.removeAllListeners("console");
  page.removeAllListeners("request");
  await page.evaluate((url) => {
    fetch(url).catch(() => undefined);
    for (const tag of ["img", "script", "iframe"])
      document.body.append(Object.assign(document.createElement(tag), { src: url }));
  }, elsewhere);
  await expect
    .poll(() => page.evaluate(() => window["blocked"].toSorted()))
    .toEqual(["connect-src", "frame-src", "img-src", "script-src-elem"]);
});

test("a worker, which the page's policy does not cover, gets one from the server", async ({ request }) => {
  expect((await request.get("taskpane.js")).headers()["content-security-policy"]).toContain("default-src 'self'");
});

test("says so when opened outside Excel", async ({ page, requested }) => {
  await page.goto("taskpane.html");
  await expect(page.getByRole("heading")).toHaveText("This page runs inside Excel");
  expect(requested).toContain(`${OFFICE_CDN}office.js`);
});

test("says so when office.js does not load", async ({ page }) => {
  await page.route(`${OFFICE_CDN}**`, (route) => route.abort());
  await page.goto("taskpane.html");
  await expect(page.getByRole("alert")).toContainText("office.js did not load");
});

test.describe(() => {
  test.use({ setsClock: true });

  test("says so when office.js loads and its Excel part does not", async ({ excel, page }) => {
    await page.clock.install();
    await page.route(`${OFFICE_CDN}excel-*`, (route) => route.abort());
    await excel.open();
    await expect(page.getByRole("heading")).toHaveText("Starting Leeway…");
    await page.clock.fastForward(21_000);
    await expect(page.getByRole("alert")).toContainText("office.js did not load");
  });
});
