import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { serve } from "../../../bin/serve";
import { expect, test } from "../../fake-excel/fixture";
import { DIST } from "../fixtures";
import { tour } from "../excel/tour";

const COMMAND = path.join(DIST, "leeway.js");
const leeway = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8", timeout: 20_000 });

test("leeway serves the playground at /", async () => {
  const server = spawn(process.execPath, [COMMAND, "--port", "0"]);
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")))!;
    expect(await (await fetch(url)).text()).toContain("<title>Leeway playground</title>");
  } finally {
    server.kill();
  }
});

test("a mistaken command line gets its reason and a failing exit code", () => {
  const mistakes = {
    "--port x": "0 to 65535",
    "--port 70000": "0 to 65535",
    "--prot 1": "Usage:",
    pubish: "Usage:",
    "publish --out a": "--url",
  };
  for (const [line, reason] of Object.entries(mistakes))
    expect(leeway(...line.split(" ")), line).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
});

test("the build carries the licences of what it bundles", () => {
  const notices = readFileSync(path.join(DIST, "third-party-notices.txt"), "utf8");
  for (const text of ["\nreact-dom ", "\n@univerjs/core ", "\n@stdlib/", "Apache License"])
    expect(notices).toContain(text);
  expect(notices).not.toContain("office-js");
});

const published = test.extend<object, { hosted: string }>({
  hosted: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use, { project, workerIndex }) => {
      const root = path.join(project.outputDir, `hosted-${workerIndex}`);
      const out = path.join(root, "tools", "leeway");
      expect(leeway("publish", "--url", "https://example.com/tools/leeway/", "--out", out).status).toBe(0);
      await use(root);
    },
    { scope: "worker" },
  ],
  site: [
    async ({ hosted }, use) => {
      const site = await serve(hosted, { port: 0 });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
});

published("a published site works under a sub-path", async ({ excel, page, request, requested, site }) => {
  for (const file of ["manifest.xml", "functions.json"]) {
    const text = await (await request.get(`tools/leeway/${file}`)).text();
    expect(text).toContain('"https://example.com/tools/leeway/help/');
    expect(text).not.toContain("localhost");
  }
  await tour(excel, page, "tools/leeway/taskpane.html");
  const own = requested.filter((url) => url.startsWith(site.url));
  expect(own.filter((url) => !url.startsWith(`${site.url}/tools/leeway/`))).toEqual([]);
});
