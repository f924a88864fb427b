import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { UNSAID } from "../../build/common";
import { CATALOGUES } from "../../src/reporting/messages/message";
import { DIST, expect, test } from "./fixtures";

const codeOf = (bundle: string) =>
  readdirSync(DIST)
    .filter((file) => file.startsWith(`${bundle}.`) && file.endsWith(".js"))
    .map((file) => readFileSync(path.join(DIST, file), "utf8"))
    .join("\n");

test("a bundle that leaves out some messages can still word each one that it raises", () => {
  const codes = CATALOGUES.flatMap((catalogue) => Object.keys(catalogue));
  for (const bundle of Object.keys(UNSAID)) {
    const code = codeOf(bundle);
    const raised = codes.filter((each) => new RegExp(`code: ?"${each}"`).test(code));
    expect(raised.length).toBeGreaterThan(100);
    expect(raised.filter((each) => !new RegExp(`[\\s,{]${each}[:(]`).test(code))).toEqual([]);
  }
});

test("functions.js is within 125 kB gzipped", () => {
  expect(gzipSync(codeOf("functions")).length).toBeLessThanOrEqual(125_000);
});
