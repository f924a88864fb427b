import path from "node:path";
import { promisify } from "node:util";
import { type Page, expect } from "@playwright/test";
import webpack from "webpack";
import config from "../../../build/bundles/taskpane";
import { test as base } from "../../fake-excel/fixture";

/** Serves the real page and adapter with `mount-probe.tsx` in place of the pane, so that a test can call the adapter. */
export const test = base.extend<{ probe: undefined }, { probeFolder: string }>({
  probeFolder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const folder = path.join(project.outputDir, `probe-${workerIndex}`);
      const stats = await promisify<webpack.Configuration, webpack.Stats>(webpack)({
        ...config,
        output: { ...config.output, path: folder },
        optimization: { minimize: false },
        plugins: [new webpack.NormalModuleReplacementPlugin(/^\.\/mount$/, path.join(__dirname, "mount-probe.tsx"))],
      });
      if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
      await use(folder);
    },
    { scope: "worker" },
  ],
  probe: [
    async ({ page, probeFolder }, use) => {
      await page.route(/\/taskpane\.js/, (route) => route.fulfill({ path: path.join(probeFolder, "taskpane.js") }));
      await use(undefined);
    },
    { auto: true },
  ],
});

/** Calls a method of the adapter. A failure comes back as `{ name, message }`. */
export async function adapter(page: Page, method: string, ...args: unknown[]) {
  await page.locator("#pane[data-ready]").waitFor({ state: "attached" });
  const json = await page.evaluate(
    async ([method, args]) => {
      try {
        return JSON.stringify(await window["workbook"][method](...JSON.parse(args)));
      } catch (error) {
        return JSON.stringify({ name: (error as Error).name, message: (error as Error).message });
      }
    },
    [method, JSON.stringify(args)],
  );
  return json && JSON.parse(json);
}

/** What `adapter` gives for a refusal with this in its words. */
export const refusal = (text) => ({ name: "Refusal", message: expect.stringContaining(text) });

export { expect };
