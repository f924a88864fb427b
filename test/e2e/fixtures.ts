import path from "node:path";
import { test as base } from "@playwright/test";
import { type Site, serve } from "../../bin/serve";
import { WarmBrowser } from "./warm-browser";

export const DIST = path.join(__dirname, "..", "..", "dist");

/** Playwright's `test`, with the production build served at `baseURL`. */
export const test = base.extend<object, { site: Site; kept: { browser?: WarmBrowser } }>({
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

  // It is started by the first test, since only then does a new context get the configured options.
  // eslint-disable-next-line no-empty-pattern -- As above.
  kept: [({}, use) => use({}), { scope: "worker" }],
  context: async ({ browser, site, kept }, use) => {
    const warm = (kept.browser ??= await WarmBrowser.start(browser, site.url));
    await use(warm.context);
    await warm.reset();
  },
  page: async ({ context, viewport }, use) => {
    const page = await context.newPage();
    await page.setViewportSize(viewport!);
    await use(page);
  },
});

export { expect } from "@playwright/test";
