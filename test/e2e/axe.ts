import { type Page, expect } from "@playwright/test";
import axe from "axe-core";

/** It polls, because a theme or a result that is still fading in has not reached its contrast yet. */
export async function expectAccessible(page: Page, view: string, exclude: string[] = []) {
  await page.evaluate(axe.source);
  const violations = async () => {
    const results = await page.evaluate<axe.AxeResults, string[]>(
      (exclude) => window["axe"].run({ exclude }, { preload: false }),
      exclude,
    );
    return results.violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  };
  await expect.poll(violations, view).toEqual([]);
}
