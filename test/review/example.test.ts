import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Summary, edited } from "./summary";

const folder = mkdtempSync(path.join(tmpdir(), "leeway-example-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (...args: string[]) =>
  spawnSync(process.execPath, ["--import", "tsx", "scripts/example.ts", ...args], {
    env: { ...process.env, INIT_CWD: folder },
    encoding: "utf8",
  });

test("it writes the sample where the user is, and replaces only its own untouched file", () => {
  const file = path.join(folder, "review.xlsx");
  expect(run("review.xlsx").status).toBe(0);
  const summary = new Summary(readFileSync(file));
  expect(new Set(summary.row("Workings", "Check"))).toEqual(new Set(["agrees"]));
  expect(summary.text("Summary")).toMatch(/Raise TV by €540,000\.[^]*plan is resilient\.[^]*The 2 models disagree\./);
  expect(summary.text("Evidence")).toContain("Lift tests");
  expect(run("review.xlsx").status).toBe(0);

  const changed = Buffer.from(edited(readFileSync(file), { confidence: 0.8 }));
  writeFileSync(file, changed);
  expect(run("review.xlsx")).toMatchObject({ status: 1, stderr: expect.stringContaining("Choose another name") });
  expect(readFileSync(file).equals(changed)).toBe(true);
});

test("it asks for a file name", () => {
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("Give one file name") });
});
