import path from "node:path";
import { test as base } from "@playwright/test";
import { type Site, serve } from "../../bin/serve";
import { WarmBrowser } from "./warm-browser";

export const DIST = path.join(__dirname, "..", "..", "dist");

/** Playwright's `test`, with the production build served at `baseURL`. */
export const test = base.extend<{ setsClock: boolean }, { site: Site; warm: WarmBrowser }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const site = await serve(DIST, { port: 0 });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),

  warm: [
    async ({ browser, site }, use, { project }) => {
      const { reducedMotion, actionTimeout = 0, navigationTimeout = 0 } = project.use;
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ baseURL: site.url, reducedMotion, permissions });
      context.setDefaultTimeout(actionTimeout);
      context.setDefaultNavigationTimeout(navigationTimeout);
      context.clock.install = () => Promise.reject(new Error("Give this test `test.use({ setsClock: true })`."));
      await use(await WarmBrowser.start(context, site.url));
    },
    { scope: "worker" },
  ],
  // A clock belongs to the whole context, and cannot be taken out again.
  setsClock: [false, { option: true }],
  context: async ({ browser, warm, setsClock }, use) => {
    const context = setsClock ? await browser.newContext() : await warm.emptied();
    await use(context);
    if (setsClock) await context.close();
  },
  page: async ({ context, viewport }, use) => {
    const page = await context.newPage();
    await page.setViewportSize(viewport!);
    await use(page);
    await page.close();
  },
});

export { expect } from "@playwright/test";
