import { expect, test } from "./playground-page";

const VALUE = { error: "#VALUE!" };
const DRAWS = "'Worked example'!A2:A129";
const TIPS_AT = expect.closeTo(0.1354, 4);

test("opens on the worked example, selected and calculated", async ({ playground }) => {
  expect(await playground.selection()).toEqual(["Worked example!A1:A129"]);
  await expect.poll(() => playground.shown("D3:D4")).toEqual([["14%"], ["6%"]]);
});

test("a typed formula is offered by name, calculates, and follows its cells", async ({ playground, page }) => {
  await playground.click("F2");
  await page.keyboard.type("=LEEWAY.TIP");
  await expect(page.getByText("The smallest hidden bias").first()).toBeVisible();
  await page.keyboard.type("PINGPOINT(A2:A129,F1)");
  await playground.enter();
  await expect.poll(() => playground.cell("F2")).toEqual(TIPS_AT);
  expect((await playground.shown("F2"))[0][0]).toMatch(/^0\.1354\d{1,4}$/);
  await playground.type("F1", "1.3");
  await expect.poll(() => playground.cell("F2")).toBe(0);
});

test("arguments arrive as they do in Excel", async ({ playground }) => {
  const draws = Array.from({ length: 20 }, (_, i) => (i < 15 ? 2 + i : 0.5));
  const cases = [
    ["=LEEWAY.TIPPINGPOINT('Worked example'!A:A)", TIPS_AT],
    ["=LEEWAY.TIPPINGPOINT('Worked example'!A2:A40001)", TIPS_AT],
    [`=LEEWAY.TIPPINGPOINT(${DRAWS},,,"direction")`, expect.closeTo(0.0628, 4)],
    ["=LEEWAY.TIPPINGPOINT(LEEWAY.DRAWS.LOGNORM(1.32,0.18,128))", TIPS_AT],
    [`=LEEWAY.PROBABILITY({${draws.join(";")}})`, 0.75],
    // As 0, the blank between the draws would be one more below break-even.
    ["=LEEWAY.PROBABILITY(Gaps!A1:A21)", 0.75],
    ["=LEEWAY.PROBABILITY(Gaps!A1:A22)", VALUE],
    ["=LEEWAY.PROBABILITY.NORM(1,1,1,0,0,0)", VALUE],
  ] as const;
  const gaps = [...draws.toSpliced(5, 0, null as never), { error: "#DIV/0!" }];
  await playground.addSheet({ name: "Gaps", rows: gaps.map((cell) => [cell]) });
  await playground.addSheet({ name: "Cases", rows: cases.map(([formula]) => [null, { formula }]) });
  await expect.poll(() => playground.cells("B1:B8")).toEqual(cases.map(([, result]) => [result]));
  await playground.click("B7");
  await expect(playground.message).toContainText("#DIV/0!");
  await playground.click("B8");
  await expect(playground.message).toContainText("at most 5 arguments");
});

test("a table spills with its #N/A cells, its text stays text, and the sheet grows to hold it", async ({
  playground,
}) => {
  const table = [
    ["Channel", "ROI", "SD"],
    ["1/2", 2, 0.2],
    ["=1+1", 2, -1],
  ];
  await playground.addSheet({
    name: "Spills",
    rows: [
      ...table,
      [{ formula: "=LEEWAY.VERDICTS(A1:C3)" }],
      [],
      [],
      [],
      [{ formula: "=LEEWAY.DRAWS.LOGNORM(1,1,9000)" }],
    ],
  });
  await expect
    .poll(() => playground.cells("A5:C6"))
    .toEqual([
      ["1/2", "resilient", 2],
      ["=1+1", "not assessable", { error: "#N/A" }],
    ]);
  await playground.select("A:A");
  await expect.poll(() => playground.selection()).toEqual(["Spills!A1:A9007"]);
});

test("a refusal's reason shows on entry and on selection, and moves with its cell", async ({ playground, page }) => {
  await playground.type("F2", "=LEEWAY.TIPPINGPOINT(A2:A5)");
  await expect(playground.message).toContainText("F2 #VALUE! Found 4 numbers");
  expect(await playground.cell("F2")).toEqual(VALUE);
  await playground.click("F8");
  await expect(playground.message).not.toContainText("#VALUE!");
  await page.evaluate(() => void window.playground.univer.getActiveWorkbook()!.getActiveSheet().insertColumnBefore(4));
  await playground.click("G2");
  await expect(playground.message).toContainText("G2 #VALUE! Found 4 numbers");
});

test("a reason never outlives its cause", async ({ playground, page }) => {
  await playground.type("F2", '=IF(F1="x",1+"a",LEEWAY.TIPPINGPOINT.NORM(1.3,F1))');
  await expect(playground.message).toContainText("sd is empty");
  await playground.type("F1", "-1");
  await expect(playground.message).toContainText("F2 #VALUE! The sd is negative");
  await playground.type("F1", "x");
  await expect(playground.message).not.toContainText("#VALUE!");
  expect(await playground.cell("F2")).toEqual(VALUE);
  await page.keyboard.press("ControlOrMeta+z");
  await playground.click("F2");
  await expect(playground.message).toContainText("The sd is negative");
  await page.keyboard.press("Delete");
  await expect(playground.message).not.toContainText("#VALUE!");
});

test("a nested refusal, a circular formula and a spill reference are each explained", async ({ playground }) => {
  await playground.type("F2", "=LEEWAY.TIPPINGPOINT(LEEWAY.DRAWS.LOGNORM(-1,1))");
  await expect(playground.message).toContainText("mean above 0");
  await playground.type("F4", "=LEEWAY.PROBABILITY(F:F)");
  await expect(playground.message).toContainText("F4 #VALUE! The formula depends on its own cell");
  await playground.type("F6", "=LEEWAY.PROBABILITY(A2#)");
  await expect(playground.message).toContainText("spill reference");
  await playground.type("F4", "=1+1");
  await expect.poll(() => playground.cell("F4")).toBe(2);
});

test("the whole of EVALUE's refusal text is shown", async ({ playground }) => {
  await playground.type("F2", '=LEEWAY.EVALUE(1.32,"roi")');
  await expect.poll(() => playground.cell("F2")).toMatch(/^Refused: .*TIPPINGPOINT/);
  await expect(playground.message).toHaveText(`F2 ${await playground.cell("F2")}`);
});
