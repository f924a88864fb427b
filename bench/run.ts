// npm run bench [-- functions regression calibration regional decisions allocation limits pane review-workbook]
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import path from "node:path";

const script = (name: string): string[] => [...process.execArgv, path.join(__dirname, `${name}.ts`)];
const PARTS: Record<string, string[]> = {
  functions: script("functions"),
  regression: script("regression"),
  calibration: script("calibration"),
  regional: script("regional"),
  decisions: script("decisions"),
  allocation: script("allocation"),
  limits: script("limits"),
  pane: [require.resolve("@playwright/test/cli"), "test", "--config", path.join(__dirname, "playwright.config.ts")],
  "review-workbook": script("review-workbook"),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!wanted.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`Give any of ${Object.keys(PARTS).join(", ")}, or nothing to run them all.`);
  process.exit(1);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const part of wanted) {
  console.log(`\n${part}`);
  if (spawnSync(process.execPath, PARTS[part], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}
