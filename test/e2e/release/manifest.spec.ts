import { readFileSync } from "node:fs";
import path from "node:path";
import { OfficeAddinManifest } from "office-addin-manifest";
import { LOCAL_URL } from "../../../build/local-url";
import { DIST, expect, test } from "../fixtures";

const file = path.join(DIST, "manifest.xml");
const all = (pattern: RegExp) => [...readFileSync(file, "utf8").matchAll(pattern)].map((match) => match.slice(1));

test("Microsoft's reader takes it for an Excel task pane add-in", async () => {
  expect(await OfficeAddinManifest.readManifestFile(file)).toMatchObject({
    displayName: "Leeway",
    hosts: ["Workbook"],
    officeAppType: "TaskPaneApp",
    permissions: "ReadWriteDocument",
  });
});

test("every resid is defined, and every resource is used", () => {
  const defined = all(/<bt:\w+ id="([^"]+)"/g).flat();
  expect(new Set(all(/resid="([^"]+)"/g).flat())).toEqual(new Set(defined));
  expect(Math.max(...defined.map((id) => id.length))).toBeLessThanOrEqual(32);
});

test("the pane, the commands and the functions share one runtime", () => {
  const pages = all(/<(?:Runtime|FunctionFile|(?:Page|Action [^>]+)>\s*<SourceLocation) resid="([^"]+)"/g).flat();
  expect(pages).toEqual(Array(4).fill("Taskpane.Url"));
  expect(all(/<Host xsi:type="Workbook">\s*<(\w+)/g)).toEqual([["Runtimes"]]);
  expect(all(/(TaskpaneId)/g)).toEqual([]);
});

test("every URL is a file of the build, and every icon has its size", async ({ request }) => {
  const urls = all(/DefaultValue="(https?:[^"]+)"/g).flat();
  expect(urls.length).toBeGreaterThan(8);
  for (const url of urls) {
    expect(url.startsWith(`${LOCAL_URL}/`), url).toBe(true);
    await expect(await request.get(url.slice(LOCAL_URL.length))).toBeOK();
  }
  for (const [size, id] of all(/size="(\d+)" resid="([^"]+)"/g)) {
    const [[icon]] = all(new RegExp(`id="${id}" DefaultValue="${LOCAL_URL}([^"]+)"`, "g"));
    const png = readFileSync(path.join(DIST, icon));
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([Number(size), Number(size)]);
  }
});
