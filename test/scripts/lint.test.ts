import { spawnSync } from "node:child_process";
import { root } from "../../scripts/project";

test("lint finds an import cycle, a step out of a layer, and a lookbehind however it is written", () => {
  const input = [
    'export { refuse } from "./refusal";',
    'export { App } from "../taskpane/App";',
    "export const literal = /(?<!a)b/;",
    'export const text = new RegExp("(?<=a)b");',
    "export const template = new RegExp(`(?<=${text})b`);",
    "export const namedGroup = /(?<a>b)/;",
  ].join("\n");
  // The refusals' wording imports src/format.ts, so in that file the first line closes a cycle.
  const args = ["node_modules/eslint/bin/eslint.js", "--stdin", "--stdin-filename=src/format.ts", "--format=json"];
  const [{ messages }] = JSON.parse(spawnSync(process.execPath, args, { cwd: root, input, encoding: "utf8" }).stdout);
  const linesOf = (rule) => messages.filter(({ ruleId }) => ruleId.endsWith(rule)).map(({ line }) => line);
  expect(linesOf("no-cycle")).toContain(1);
  expect(linesOf("no-restricted-imports")).toEqual([2]);
  expect(linesOf("no-restricted-syntax")).toEqual([3, 4, 5]);
});
