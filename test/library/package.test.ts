import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { runInNewContext } from "node:vm";
import { MODEL } from "./tables";

const ROOT = path.join(__dirname, "..", "..");
const CALL = `verdicts(${JSON.stringify(MODEL)}, { margin: 0.6 })[0].verdict`;
const CSV = MODEL.join("\n");

let parent: string, project: string;
const write = (name, text) => fs.writeFileSync(path.join(project, name), text);
const installed = (name) => path.join(project, "node_modules", "leeway", name);

function run(command, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: project, encoding: "utf8", ...options });
  if (status !== 0) throw new Error(`${[command, ...args].join(" ")} gave ${status}: ${stdout}${stderr}`);
  return stdout.trim();
}
const node = (...args) => run(process.execPath, args);
const tool = (script, ...args) => node(path.join(ROOT, "node_modules", script), ...args);
const npm = (args, options = {}) =>
  run("npm", [...args, "--offline", `--cache=${path.join(parent, "cache")}`], {
    shell: process.platform === "win32",
    ...options,
  });

// It packs a copy without its scripts, since `npm pack` runs `prepare`, which could rebuild dist/ under other tests.
beforeAll(() => {
  parent = fs.mkdtempSync(path.join(tmpdir(), "leeway-package-"));
  const copy = path.join(parent, "copy");
  project = path.join(parent, "project");
  fs.cpSync(path.join(ROOT, "dist"), path.join(copy, "dist"), { recursive: true });
  const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, "package.json"), "utf8"));
  fs.writeFileSync(path.join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = npm(["pack", "--loglevel=error"], { cwd: copy });
  fs.mkdirSync(project);
  write("package.json", '{ "private": true }');
  npm(["install", "--no-audit", "--no-fund", path.join(copy, tarball)]);
});
afterAll(() => fs.rmSync(parent, { recursive: true }));

test("installs alone, and its command reads a pipe, a CSV and a workbook, and writes a review", () => {
  expect(fs.readdirSync(path.join(project, "node_modules")).filter((name) => name[0] !== ".")).toEqual(["leeway"]);
  const piped = npm(["exec", "--call", "leeway verdicts - --margin 0.6 --format json"], { input: CSV });
  expect(JSON.parse(piped)[0].verdict).toBe("fragile");
  write("model.csv", CSV);
  node(installed("dist/leeway.js"), "review", "model.csv", "--out", "review.xlsx");
  const args = [installed("dist/leeway.js"), "verdicts", "review.xlsx", "--sheet", "None"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining('It has "Summary"')]);
});

test("a closed pipe leaves no stack trace, and does not hide a missed requirement", async () => {
  const child = spawn(process.execPath, [installed("dist/leeway.js"), "verdicts", "-", "--require", "confirmed"]);
  child.stdout.destroy();
  await once(child.stdout, "close");
  let told = "";
  child.stderr.on("data", (chunk) => (told += chunk));
  child.stdin.end(CSV);
  expect(await once(child, "close")).toEqual([2, null]);
  expect(told).not.toContain("EPIPE");
});

test("the library can be imported and required, and holds no user interface", () => {
  write("esm.mjs", `import { verdicts } from "leeway"; console.log(${CALL});`);
  write("common.cjs", `const { verdicts } = require("leeway"); console.log(${CALL});`);
  expect([node("esm.mjs"), node("common.cjs")]).toEqual(["fragile", "fragile"]);
  expect(/react-dom|@univerjs|@fluentui/.exec(fs.readFileSync(installed("dist/library/index.js"), "utf8"))).toBeNull();
});

test.each([
  ["nodenext", "nodenext"],
  ["preserve", "bundler"],
])("its types hold with module %s", (module, resolution) => {
  const source = `import { LeewayRefusal, type Verdict, verdicts } from "leeway";
    export const verdict: Verdict = ${CALL};
    export const codeOf = (error: unknown): string => (error instanceof LeewayRefusal ? error.code : "");
    // @ts-expect-error A margin is a number.
    verdicts([], { margin: "60%" });
    // @ts-expect-error A figure may be null.
    export const roi: number = verdicts([])[0].roi;`;
  const files = ["typed.mts", "typed.cts"];
  for (const name of files) write(name, source);
  const options = ["--noEmit", "--strict", "--lib", "es2022", "--module", module, "--moduleResolution", resolution];
  expect(tool("typescript/bin/tsc", ...options, ...files)).toBe("");
});

test("a bundler can build it for a browser, where it needs nothing of Node", () => {
  write("page.mjs", `import { verdicts } from "leeway"; show(${CALL});`);
  tool("webpack/bin/webpack.js", "./page.mjs", "--mode=none", "--target=web", "--fail-on-warnings");
  const show = jest.fn();
  runInNewContext(fs.readFileSync(path.join(project, "dist", "main.js"), "utf8"), { show, self: {} });
  expect(show).toHaveBeenCalledWith("fragile");
});

test("the notices cover what the command and the library bundle", () => {
  const notices = fs.readFileSync(installed("dist/third-party-notices.txt"), "utf8");
  const names = ["@e965/xlsx", "jschardet", "papaparse", "string-width", "valibot", "wasm-xlsxwriter"];
  expect(names.filter((name) => !notices.includes(`\n${name} `))).toEqual([]);
});
