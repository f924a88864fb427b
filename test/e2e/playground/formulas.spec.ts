import { expect, test } from "./shared-playground";

const VALUE = { error: "#VALUE!" };
const DRAWS = "'Worked example'!A2:A129";
const TIPS_AT = expect.closeTo(0.1354, 4);

test("typing formulas", async ({ playground, page }) => {
  await test.step("a typed formula is offered by name, calculates, and follows its cells", async () => {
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
});

test("explaining a cell", async ({ playground, page }) => {
  await test.step("the whole of EVALUE's refusal text is shown", async () => {
    await playground.type("F2", '=LEEWAY.EVALUE(1.32,"roi")');
    await expect.poll(() => playground.cell("F2")).toMatch(/^Refused: .*TIPPINGPOINT/);
    await expect(playground.message).toHaveText(`F2 ${await playground.cell("F2")}`);
  });

  await test.step("a nested refusal, a circular formula and a spill reference are each explained", async () => {
    await playground.type("F2", "=LEEWAY.TIPPINGPOINT(LEEWAY.DRAWS.LOGNORM(-1,1))");
    await expect(playground.message).toContainText("mean above 0");
    await playground.type("F4", "=LEEWAY.PROBABILITY(F:F)");
    await expect(playground.message).toContainText("F4 #VALUE! The formula depends on its own cell");
    await playground.type("F6", "=LEEWAY.PROBABILITY(A2#)");
    await expect(playground.message).toContainText("spill reference");
    await playground.type("F4", "=1+1");
    await expect.poll(() => playground.cell("F4")).toBe(2);
  });

  await test.step("a reason never outlives its cause", async () => {
    await playground.type("F2", '=IF(F1="x",1+"a",LEEWAY.TIPPINGPOINT.NORM(1.3,F1))');
    await expect(playground.message).toContainText("sd is empty");
    await playground.type("F1", "-1");
    await expect(playground.message).toContainText("F2 #VALUE! The sd is negative");
    await playground.type("F1", "x");
    await expect(playground.message).toContainText(
      "F2 #VALUE! The formula has text or an error where it needs a number",
    );
    expect(await playground.cell("F2")).toEqual(VALUE);
    await page.keyboard.press("ControlOrMeta+z");
    await playground.click("F2");
    await expect(playground.message).toContainText("The sd is negative");
    await page.keyboard.press("Delete");
    await expect(playground.message).not.toContainText("#VALUE!");
  });

  await test.step("a refusal's reason shows on entry and on selection, and moves with its cell", async () => {
    await playground.type("F2", "=LEEWAY.TIPPINGPOINT(A2:A5)");
    await expect(playground.message).toContainText("F2 #VALUE! Found 4 numbers");
    expect(await playground.cell("F2")).toEqual(VALUE);
    await playground.click("F8");
    await expect(playground.message).not.toContainText("#VALUE!");
    await page.evaluate(
      () => void window.playground.univer.getActiveWorkbook()!.getActiveSheet().insertColumnBefore(4),
    );
    await playground.click("G2");
    await expect(playground.message).toContainText("G2 #VALUE! Found 4 numbers");
  });
});

test("calculating", async ({ playground, page }) => {
  await test.step("AutoComplete lists the main functions first, and supplies the prefix", async () => {
    const { functions } = await (await page.request.get("/functions.json")).json();
    const main = "VERDICTS ACTIONS PLAN COMPARE TESTS TIPPINGPOINT REGRESSION BENCHMARKS".split(" ");
    const shipped = main.filter((name) => functions.some((shipped) => shipped.name === name));
    const first = playground.suggestions.locator("li").first();
    await playground.click("F2");
    await page.keyboard.type("=LEEWAY.");
    await expect(first).toContainText("LEEWAY.VERDICTS");
    const listed = (await playground.suggestions.locator("li").allTextContents()).slice(0, shipped.length);
    expect(listed).toEqual(shipped.map((name) => expect.stringMatching(new RegExp(`^LEEWAY.${name}(?![.])`))));
    for (let left = "LEEWAY.".length; left > 0; left--) await page.keyboard.press("Backspace");
    await page.keyboard.type("tipp");
    await expect(first).toContainText("LEEWAY.TIPPINGPOINT");
    await page.keyboard.press("Tab");
    await expect(playground.suggestions).toBeHidden();
    await playground.settled();
    await page.keyboard.type("A2:A129)");
    await playground.enter();
    await expect.poll(() => playground.cell("F2")).toEqual(TIPS_AT);
    await playground.click("F4");
    await page.keyboard.type("=TIPPINGPOINT(");
    await expect(playground.message).toContainText("Type LEEWAY.TIPPINGPOINT");
    await playground.onSheet((sheet) => void sheet.getRange("H1").setValue(1));
    await playground.settled();
    await expect(playground.message, "a change elsewhere leaves the hint").toContainText("Type LEEWAY.TIPPINGPOINT");
    await page.keyboard.type("1)");
    await playground.enter();
  });

  await test.step("arguments arrive as they do in Excel", async () => {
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

  await test.step("a table spills with its #N/A cells, its text stays text, and the sheet grows to hold it", async () => {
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
    await playground.click("C6");
    await expect(playground.message).toContainText(/C6 #N\/A Leeway has no "ROI" for "=1\+1"\..*negative/);
    await playground.select("A:A");
    await expect.poll(() => playground.selection()).toEqual(["Spills!A1:A9007"]);
  });

  await test.step("a mistake in a formula is named, and no good cell is blamed", async () => {
    const mistakes = [
      [
        "=LEEWAY.TIPPINGPOINT('Worked exmple'!A2:A129)",
        'no sheet named "Worked exmple". Check its spelling: did you mean "Worked example"?',
      ],
      [`=LEEWAY.TIPPINGPOINT(${DRAWS};1)`, "commas, not semicolons"],
      [`=LEEWAY.TIPPINGPOINT(${DRAWS}))`, "closes a bracket that it never opened"],
      [`=LEEWAY.TIPPINGPOINT(${DRAWS},,,"direction)`, "a quote that is never closed"],
      [`=LEEWAY.TIPPINGPOINT(${DRAWS},,,direction)`, "kind has a name that is not known here"],
      [`=TIPPINGPOINT(${DRAWS})`, "Type LEEWAY.TIPPINGPOINT"],
      ["=LEEWAY.BENCHBIAS(D1:D9,E1:E9,F1:F9,(H1:I9,J1:M9))", "controls is several ranges in brackets"],
      ["=LEEWAY.PROBABILITY(Bad!B3:B30)", /#DIV\/0!.*\bB5\b/],
    ] as const;
    await playground.addSheet({
      name: "Bad",
      rows: Array.from({ length: 30 }, (_, row) => [null, row === 4 ? { error: "#DIV/0!" } : 1 + row]),
    });
    await playground.addSheet({ name: "Mistakes", rows: mistakes.map(([formula]) => [{ formula }]) });
    for (const [i, [formula, cause]] of mistakes.entries()) {
      await playground.click(`A${i + 1}`);
      await expect(playground.message, formula).toContainText(cause);
    }
  });
});
