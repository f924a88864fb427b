import path from "node:path";
import { type Page, expect } from "@playwright/test";
import { build } from "esbuild";
import { test as base } from "../../fake-excel/fixture";

let probe: Promise<string> | undefined;

/** The pane's entry file and adapter, with `mount-probe.tsx` in place of the pane. Webpack would take seconds. */
async function bundleProbe(): Promise<string> {
  const mount = { path: path.join(__dirname, "mount-probe.tsx") };
  const { outputFiles } = await build({
    entryPoints: [path.join(__dirname, "..", "..", "..", "taskpane", "main.ts")],
    bundle: true,
    write: false,
    plugins: [{ name: "probe", setup: (bundler) => bundler.onResolve({ filter: /^\.\/mount$/ }, () => mount) }],
  });
  return outputFiles[0].text;
}

/** Serves the real page with the probe, so that a test can call the adapter. */
export const test = base.extend<{ probe: undefined }>({
  probe: [
    async ({ page }, use) => {
      const body = await (probe ??= bundleProbe());
      await page.route(/\/taskpane\.js/, (route) => route.fulfill({ body, contentType: "text/javascript" }));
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
