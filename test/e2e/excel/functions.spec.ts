import { readFileSync } from "node:fs";
import path from "node:path";
import { workedExampleSheet } from "../../../src/samples/worked-example";
import { expect, test } from "../../fake-excel/fixture";
import { DIST } from "../fixtures";

const refusal = (text) => ({ rows: [[{ error: "#VALUE!" }]], message: expect.stringContaining(text) });
const summary = [
  ["ROI by channel"],
  [],
  ["Channel", "ROI", "SD", "Break-even"],
  ["Search", 3, 0.2],
  ["TV", 1.1, 0.5, 1],
  ["Radio", { error: "#DIV/0!" }, 0.2],
];

for (const blank of [0, null, ""] as const) {
  test(`gives the same answers when empty cells arrive as ${JSON.stringify(blank)}`, async ({ excel }) => {
    excel.load(workedExampleSheet(), { name: "Summary", rows: summary });
    await excel.open({ blank });
    const results = (await excel.values("D2:D5")).flat() as number[];
    expect(results.map((result) => Math.round(result * 100))).toEqual([98, 14, 6, 7]);
    expect(await excel.evaluate("=LEEWAY.TIPPINGPOINT(A1:B500)")).toEqual({ rows: [[results[1]]] });

    const { rows } = await excel.evaluate("=LEEWAY.VERDICTS(Summary!A1:E20,1)");
    expect(rows.slice(0, 4).map((row) => row.slice(0, 2))).toEqual([
      ["Channel", "Verdict"],
      ["Search", "resilient"],
      ["TV", "not supported"],
      ["Radio", "not assessable"],
    ]);
    expect(rows[3][rows[0].indexOf("Probability")]).toEqual({ error: "#N/A" });
    // With no break-even for the rest, an empty one is a question however it arrives.
    expect((await excel.evaluate("=LEEWAY.VERDICTS(Summary!A1:E20)")).rows[1][1]).toBe("not assessable");
  });
}

test("applies the default of an argument left out, and takes one function's result as another's range", async ({
  excel,
}) => {
  await excel.open();
  const number = async (formula) => (await excel.evaluate(formula)).rows[0][0];
  expect(await number("=LEEWAY.PROBABILITY.NORM(1.32,0.18,,10%)")).toBeCloseTo(0.85186, 5);
  expect(await number("=LEEWAY.PROBABILITY(LEEWAY.DRAWS.LOGNORM(1.32,0.18,128))")).toBe(125 / 128);
  expect(await number("=LEEWAY.RV(4,100)")).toBeCloseTo(0.327922, 6);
});

test("a refusal reaches Excel as #VALUE! with its reason", async ({ excel }) => {
  excel.load(workedExampleSheet());
  await excel.open();
  expect(await excel.evaluate("=LEEWAY.TIPPINGPOINT(A2:A6)")).toEqual(refusal(".NORM"));
  expect(await excel.evaluate('=LEEWAY.TIPPINGPOINT(A2:A129,1,0.9,"up")')).toEqual(refusal('"spread" or "direction"'));
  await excel.edit("A8", { error: "#N/A" });
  expect(await excel.evaluate("=LEEWAY.TIPPINGPOINT(A2:A129)")).toEqual(refusal("the error #N/A at row 7"));
  expect(await excel.value("D3")).toEqual({ error: "#VALUE!" });
  expect((await excel.evaluate('=LEEWAY.EVALUE(1.32,"roi")')).rows).toEqual([[expect.stringMatching(/^Refused: /)]]);
});

test("every listed function is registered, and refuses nonsense with a reason that Excel can show", async ({
  excel,
}) => {
  await excel.open();
  const { functions } = JSON.parse(readFileSync(path.join(DIST, "functions.json"), "utf8"));
  expect(functions.length).toBeGreaterThan(20);
  const results = functions.map(async ({ name, parameters }) => {
    const args = parameters.map(({ type }) => (type === "number" ? -1 : '"x"'));
    return { name, ...(await excel.evaluate(`=LEEWAY.${name}(${args})`)) };
  });
  for (const { name, rows, message } of await Promise.all(results)) {
    const reason = name === "EVALUE" ? rows[0][0] : message;
    expect(reason, name).toMatch(/^.{20,255}$/);
    expect(reason, name).not.toContain("could not finish");
  }
});
