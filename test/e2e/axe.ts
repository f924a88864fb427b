import type { Page } from "@playwright/test";
import axe from "axe-core";

/** Each rule that the page breaks, with the markup that breaks it. */
export async function violationsIn(page: Page, exclude: string[] = []) {
  await page.evaluate(axe.source);
  // A colour that is still fading into a new theme would be judged halfway there.
  await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  });
  const { violations } = await page.evaluate<axe.AxeResults, string[]>(
    (exclude) => window["axe"].run({ exclude }, { preload: false }),
    exclude,
  );
  return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}
