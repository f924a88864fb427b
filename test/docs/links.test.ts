import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { headingId } from "../../build/help/heading-id";

const MANUAL = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => path.join("docs", name));
const PAGES = ["README.md", "CHANGELOG.md", ...MANUAL];

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^```[^]*?^```/gm, "");
const anchorsOf = (page: string) => [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) => headingId(heading));

function linksOf(page: string) {
  return [...proseOf(page).matchAll(/\]\(([^)]+)\)| src="([^"]+)"/g)]
    .map(([, link, picture]) => link ?? picture)
    .filter((link) => !link.startsWith("https:"))
    .map((link) => {
      const [file, anchor] = link.split("#");
      return { page, target: file ? path.join(path.dirname(page), file) : page, anchor };
    });
}

test("every link, anchor and picture in the README, the changelog and the manual resolves", () => {
  const links = PAGES.flatMap(linksOf);
  expect(links.filter(({ anchor }) => anchor).length).toBeGreaterThan(50);
  expect(
    links.filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))),
  ).toEqual([]);
});

test("the README lists every page, and some page shows every picture", () => {
  const targets = (pages: string[]) => pages.flatMap(linksOf).map(({ target }) => target);
  expect(targets(["README.md"])).toEqual(expect.arrayContaining(MANUAL));
  const pictures = readdirSync("docs/images").map((name) => path.join("docs/images", name));
  expect(targets(PAGES)).toEqual(expect.arrayContaining(pictures));
});

test("the changelog and the page on installing name the package's version", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(/^## (.*)/m.exec(proseOf("CHANGELOG.md"))?.[1]).toBe(version);
  expect(readFileSync("docs/install.md", "utf8")).toContain(`leeway-${version}.tgz`);
});
