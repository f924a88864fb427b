import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";

import { LOCAL_URL } from "../../../build/local-url";
import { MANUAL_LINKS } from "../../../taskpane/help/manual-links";
import { expectLegible, expectWellFormed } from "../axe";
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

/**
 * Measuring contrast is slow, and one style sheet colours every page. So this runs in the page, and keeps only the blocks
 * that nest their elements in a way that is not among those `seen`. It returns the new ways.
 */
function keepOneOfEachKind(seen: string[]): string[] {
  const kindOf = (element: Element | null): string =>
    element ? `${kindOf(element.parentElement)} ${element.tagName}.${element.className}` : "";
  const known = new Set(seen);
  for (const block of document.querySelectorAll("main > *")) {
    const before = known.size;
    for (const element of [block, ...block.querySelectorAll("*")]) known.add(kindOf(element));
    if (known.size === before) block.remove();
  }
  return [...known].slice(seen.length);
}

test("the help fits 320 px, and axe finds no violation, in light or dark", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 800 });
  const seen: string[] = [];
  for (const name of pages()) {
    await page.goto(`help/${name}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
    await expectWellFormed(page, name);
    seen.push(...(await page.evaluate(keepOneOfEachKind, seen)));
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await expectLegible(page, `${name}, ${colorScheme}`);
    }
  }
  expect(seen.length).toBeGreaterThan(20);
});
