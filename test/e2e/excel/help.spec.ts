import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";

import { LOCAL_URL } from "../../../build/local-url";
import { MANUAL_LINKS } from "../../../taskpane/help/manual-links";
import { expectAccessible, expectLegible } from "../axe";
import { DIST, expect, test } from "../fixtures";

const read = (file) => readFileSync(path.join(DIST, file), "utf8");
const pages = () => readdirSync(path.join(DIST, "help")).filter((name) => name.endsWith(".html"));

function leadsSomewhere({ pathname, hash }: URL) {
  if (!existsSync(path.join(DIST, pathname))) return false;
  return !hash || read(pathname).includes(` id="${decodeURIComponent(hash.slice(1))}"`);
}

test("each function's help URL leads to its own entry", () => {
  const reference = read("help/functions.html");
  for (const { name, helpUrl } of JSON.parse(read("functions.json")).functions) {
    const [page, id] = helpUrl.split("#");
    expect(page).toBe(`${LOCAL_URL}/help/functions.html`);
    expect(reference).toContain(` id="${id}">${name}</h`);
  }
});

test("each link in the pane's Help leads to a section of the manual", () => {
  expect(MANUAL_LINKS.filter(([, href]) => !leadsSomewhere(new URL(href, `${LOCAL_URL}/`)))).toEqual([]);
});

test("every link, anchor and picture in the help resolves", () => {
  const links = [...pages().map((name) => `help/${name}`), "taskpane.html"].flatMap((file) =>
    [...read(file).matchAll(/ (?:href|src)="([^"]+)"/g)].map(([, link]) => new URL(link, `${LOCAL_URL}/${file}`)),
  );
  const own = links.filter(({ origin }) => origin === LOCAL_URL);
  expect(own.length).toBeGreaterThan(10);
  expect(own.filter((link) => !leadsSomewhere(link)).map(String)).toEqual([]);
});

test("the help fits 320 px, and axe finds no violation, in light or dark", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 800 });
  for (const name of pages()) {
    await page.goto(`help/${name}`);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await (colorScheme === "light" ? expectAccessible : expectLegible)(page, `${name}, ${colorScheme}`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
    }
  }
});
