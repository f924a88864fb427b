import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import type axe from "axe-core";

/** The only rules whose findings a theme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** It polls, because a theme or a result that is still fading in has not reached its contrast yet. */
export async function expectAccessible(page: Page, view: string, exclude: string[] = [], which?: axe.RunOptions) {
  if (await page.evaluate(() => !window["axe"]))
    await page.evaluate(readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
  // Describing every element that passes would take most of the time.
  const options: axe.RunOptions = { preload: false, resultTypes: ["violations"], ...which };
  const violations = () =>
    page.evaluate(
      async ({ exclude, options }) => {
        const { violations }: axe.AxeResults = await window["axe"].run({ exclude }, options);
        return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
      },
      { exclude, options },
    );
  await expect.poll(violations, view).toEqual([]);
}

/** For a view that has passed `expectAccessible` in another theme. */
export function expectLegible(page: Page, view: string, exclude: string[] = []) {
  return expectAccessible(page, view, exclude, { runOnly: COLOUR_RULES });
}

/** Every rule but those of `expectLegible`. */
export function expectWellFormed(page: Page, view: string) {
  const rules = Object.fromEntries(COLOUR_RULES.map((rule) => [rule, { enabled: false }]));
  return expectAccessible(page, view, [], { rules });
}
