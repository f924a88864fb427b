import path from "node:path";
import { test as base } from "@playwright/test";
import { type Site, serve } from "../../bin/serve";

export const DIST = path.join(__dirname, "..", "..", "dist");

/** Playwright's `test`, with the production build served at `baseURL`. */
export const test = base.extend<object, { site: Site }>({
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
});

export { expect } from "@playwright/test";
