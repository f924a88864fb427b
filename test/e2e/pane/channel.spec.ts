import { workedExampleSheet } from "../../../src/samples/worked-example";
import { expect, test } from "./pane";

test.beforeEach(({ excel }) => {
  excel.load(workedExampleSheet());
  excel.select("A:A");
});

test("the decision's settings update the figures, and are there when the workbook is reopened", async ({
  excel,
  pane,
}) => {
  await excel.open();
  await expect(pane.figure("Tips on spread")).toHaveText("14%");
  await pane.press("Or set a break-even");
  await expect(pane.field("Break-even ROI")).toBeFocused();
  await pane.enter("Break-even ROI", "0.8");
  await pane.confidence.fill("95");
  await pane.enter("Held spread", "10");
  const review = { confidence: 0.95, choices: { breakEven: 0.8 }, heldSpread: 0.1 };
  await expect.poll(() => excel.settings).toMatchObject({ version: 3, reviews: [review] });

  await excel.open();
  await expect(pane.confidence).toHaveValue("95");
  const { rows } = await excel.evaluate('=LEEWAY.TIPPINGPOINT(A2:A129,0.8,0.95,"direction",0.1)');
  await expect(pane.figure("Tips on direction")).toHaveText(`${Math.round(100 * Number(rows[0][0]))}%`);
});

test("reviews from a newer Leeway are left alone until the user replaces them", async ({ excel, pane }) => {
  excel.settings = { version: 99 };
  await excel.open();
  await expect(pane.root).toContainText("come from a newer Leeway");
  await pane.confidence.fill("80");
  await expect(pane.chart).toContainText("Confidence 80%");
  expect(excel.settings).toEqual({ version: 99 });
  await pane.press("Replace the saved reviews");
  await expect.poll(() => excel.settings).toMatchObject({ version: 3, reviews: [{ confidence: 0.8 }] });
});

test("a typed benchmark passes as a spread, fails as a shift, and so overturns", async ({ excel, pane }) => {
  await excel.open();
  await pane.enter("Your own check", "9");
  await expect(pane.figure("9% as a spread")).toHaveText("93.9%");
  await expect(pane.figure("9% as a shift")).toHaveText("85.7%");
  await expect(pane.sentence).toContainText("so do not count on it");
  await expect(pane.chart).toContainText("The check, 9%");
  await expect(pane.figure("Moderate guess")).toHaveText("76.9%");
});

test("arrow keys and the pointer read values off the chart", async ({ excel, pane }) => {
  await excel.open();
  await pane.chart.focus();
  for (let step = 0; step < 20; step++) await pane.chart.press("ArrowRight");
  await expect(pane.root.getByText(/^At 10% error/)).toHaveText(
    "At 10% error: 83.9% if overstated, 93.1% if off either way",
  );
  const { width } = (await pane.chart.boundingBox())!;
  await pane.chart.hover({ position: { x: width - 2, y: 80 } });
  await expect(pane.chart).toHaveAttribute("aria-valuetext", /^At 30% error: .* 76.9% if off either way/);
});

test("an unsupported channel shows the confidence and the break-even that would support it", async ({
  excel,
  pane,
}) => {
  await excel.open();
  await pane.confidence.fill("99");
  // With 125 of 128 draws above break-even, their own chance leaves 94.4% proven.
  await expect(pane.figure("Highest confidence")).toHaveText("94.4%");
  await pane.confidence.fill("90");
  await pane.press("Or set a break-even");
  await pane.enter("Break-even ROI", "1.2");
  await pane.enter("Break-even ROI", await pane.figure("Highest break-even").innerText());
  await expect(pane.figure("Tips on spread")).toBeVisible();
});

test("a typed estimate gives what TIPPINGPOINT.NORM gives, and its formulas are live", async ({ excel, pane }) => {
  await excel.open();
  await pane.goTo("Sources");
  await pane.press("Type an estimate");
  await pane.enter("Estimate", "1,32");
  await pane.enter("Sd", "0.18");
  await expect(pane.figure("Tips on spread")).toHaveText("13%");
  await pane.press("Insert formulas");
  await expect(pane.root).toContainText('Added the sheet "Leeway formulas"');
  expect(await excel.values("A13:B13")).toEqual([["Tips on spread", expect.closeTo(0.1311, 4)]]);
  await excel.edit("B5", 1.1);
  expect(await excel.value("B13")).toBe(0);
});

test("formulas and the picture go to new sheets, and change no cell of the user's", async ({ excel, pane }) => {
  await excel.open();
  await expect(pane.sentence).toBeVisible();
  const before = await excel.values("'Worked example'!A1:H140");
  await pane.press("Insert chart");
  await expect(pane.root).toContainText("Added the picture");
  await pane.press("Insert formulas");
  await expect(pane.root).toContainText("The formulas are live on the draws in Worked example");
  expect(await excel.values("'Leeway formulas'!A11:B11")).toEqual([["Tips on spread", before[2][3]]]);
  expect(await excel.values("'Worked example'!A1:H140")).toEqual(before);
  expect(excel.sheetNames().map((name) => excel.sheet(name).pictures.length)).toEqual([0, 1, 0]);

  await excel.edit("'Worked example'!A130", [[0.1], [0.1]]);
  await expect.poll(() => excel.value("'Leeway formulas'!B9")).toBe(125 / 130);
});
