import { readFileSync } from "node:fs";
import path from "node:path";
import { referencePage } from "../../../scripts/reference/page";
import { sampleSheets } from "../../../src/samples/sample-sheets";
import { expect, test } from "../../fake-excel/fixture";

const page = readFileSync(path.join(__dirname, "..", "..", "..", "docs", "functions.md"), "utf8");

test("the function reference has the build's descriptions and results; `npm run reference` rewrites it", async () => {
  expect(page).toBe(await referencePage());
});

test("every example in the reference calculates as typed, through office.js", async ({ excel }) => {
  excel.load(...sampleSheets().map(({ name, rows }) => ({ name, rows: rows.map((row) => row.map(valueOnly)) })));
  await excel.open();
  const examples = [...page.matchAll(/^(=LEEWAY\..*)\n```\n\n([^]*?)(?=\n#+ |```|$(?![^]))/gm)];
  expect(examples.length).toBeGreaterThan(20);
  for (const [, formula, told] of examples) {
    const { rows, message } = await excel.evaluate(formula);
    expect(message, formula).toBeUndefined();
    const figure = rows.flat().find((cell) => typeof cell === "number" && Math.abs(cell) < 100);
    expect(told, formula).toContain(String(figure === undefined ? rows[0][0] : Number(Number(figure).toPrecision(3))));
  }
});

const valueOnly = (cell) => (cell?.formula ? null : cell);
