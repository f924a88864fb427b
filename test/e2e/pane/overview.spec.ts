import { meridianTable, robynTable, summaryTable } from "../../../src/samples/sample-tables";
import { SAMPLE_VERDICTS, expect, test } from "./pane";

test("it leads with actions, tells losing from not knowing, and is green only after a check", async ({
  excel,
  pane,
}) => {
  excel.load({ name: "Summary", rows: [...summaryTable(), ["Print", 0.4, 0.1, 260_000]] });
  excel.select("A:H");
  await excel.open();
  const order = async () => (await pane.verdicts()).map(([name]) => name);
  await expect.poll(order).toEqual(["Print", "Search", "Social", "Online video", "Radio", "TV", "Email", "Portfolio"]);
  await expect(pane.root.getByTestId("totals")).toHaveText(
    "Reduce 1 channel (5% of spend), test 4 (57%), keep 2 (38%).",
  );
  await expect(pane.row("Print")).toContainText(/^Reduce.*not supported.*Returns 0.40, needs 1.00Loses money/);
  await expect(pane.row("Social")).toContainText(/^Test.*not supported.*May or may not pay/);
  await expect(pane.row("TV")).toContainText("checked against Price (12%)");
  await expect(pane.row("Email")).toContainText(/resilient.*not checked/);
  for (const [name, tone] of Object.entries({ Print: "danger", Social: "warning", TV: "success", Email: "neutral" }))
    await expect(pane.row(name).getByTestId("verdict")).toHaveAttribute("data-tone", tone);
  await expect(pane.root.getByRole("term")).toContainText([
    "reduce",
    "test",
    "keep",
    "not supported",
    "overturned",
    "resilient",
  ]);

  await pane.field("Sort by").selectOption("spend");
  await expect.poll(order).toEqual(["TV", "Search", "Social", "Online video", "Radio", "Print", "Email", "Portfolio"]);
  await pane.press("Type it below");
  await expect(pane.field("Margin")).toBeFocused();
  await pane.enter("Margin", "40");
  await expect(pane.row("TV")).toContainText("needs 2.50");
});

test("a Meridian table feeds the prior checks, and a row opens its channel with the prior's curve", async ({
  excel,
  pane,
}) => {
  excel.load({ name: "Meridian", rows: meridianTable() });
  excel.select("A:F");
  await excel.open();
  await pane.expectVerdicts({ ...SAMPLE_VERDICTS, Search: "fragile" });
  await pane.press("What was read");
  await expect(pane.root).toContainText(/Meridian[^!]* · 6 channels/);
  await pane.goTo("Verdicts");
  await pane.row("Radio").click();
  await expect(pane.sentence).toContainText("mostly what the modeller assumed");
  await expect(pane.chart).toContainText("Assumption alone");
  await pane.unfold("Direction and spread together");
  await expect(pane.root.getByRole("img", { name: /^Contours/ })).toContainText("Boundary at 90%");
});

test("a picked model is named, saved and written live", async ({ excel, pane }) => {
  const rows = robynTable();
  excel.load({ name: "Robyn", rows });
  excel.select("A:H");
  await excel.open();
  await pane.press("Use 2_87_6");
  await expect(pane.source).toContainText("solID 2_87_6, one of 3");
  await expect.poll(() => JSON.stringify(excel.settings)).toMatch(/2_87_6.*"tie"|"tie".*2_87_6/);

  await excel.open();
  await pane.press("Write verdicts to a sheet");
  await expect(pane.root).toContainText("The formulas are live on the review's cells in Robyn.");
  const picked = rows.findIndex(([name, , , model]) => name === "TV" && model === "2_87_6");
  await excel.edit(`Robyn!F${picked + 1}`, 0.5);
  await expect(pane.row("TV")).toContainText("Returns 0.50");
  const written = (await excel.values("'Leeway verdicts'!A10:B16")) as string[][];
  await pane.expectVerdicts(Object.fromEntries(written));
});

test("each doubt is a question that one click or one typed value answers, and an answer can be undone", async ({
  excel,
  pane,
  page,
}) => {
  excel.load(
    {
      name: "Model",
      rows: [
        ["Channel", "ROI", "SD"],
        ["TV", 450, 20],
        ["Paid search", 350, 20],
        ["Social", 250, 20],
      ],
    },
    {
      name: "Margins",
      rows: [
        ["Channel", "Margin"],
        ["TV", 0.5],
        ["Search", 0.2],
      ],
    },
    {
      name: "Tests",
      rows: [
        ["Channel", "Test ROI", "Test SE"],
        ["Television", 4.4, 0.3],
      ],
    },
  );
  excel.select("A:C");
  await excel.open();
  await expect(pane.questions).toContainText("The units are in doubt");
  await pane.press("Percentage points");
  await expect(pane.row("TV")).toContainText("Returns 4.50");

  await pane.addSource("Margins and details", () => excel.select("Margins!B2"));
  await pane.expectVerdicts({ TV: "resilient", "Paid search": "not assessable", Social: "not assessable" });
  await pane.press("It is Paid search");
  await pane.questions.getByLabel("Margin of Social").fill("90");
  await page.keyboard.press("Enter");
  await pane.expectVerdicts({ TV: "resilient", "Paid search": "not supported", Social: "resilient" });
  await expect(pane.root.getByRole("tabpanel")).toBeFocused();

  await pane.addSource("Lift tests", () => excel.select("Tests!A1"));
  await expect(pane.rows).toHaveCount(0);
  await pane.press("It is TV");
  await expect(pane.row("TV")).toContainText(/confirmed.*checked against its own test/);

  await pane.goTo("Sources");
  await pane.press("Undo: Margin of Social: 90%");
  await pane.goTo("Verdicts");
  await expect(pane.row("Social")).toContainText("not assessable");
});

test("a column's meaning and the interval's level can be corrected", async ({ excel, pane }) => {
  excel.load({
    name: "Mine",
    rows: [
      ["Channel", "ROI", "Low", "High", "Wobble"],
      ["TV", 2.5, 2, 3.1, 0.45],
      ["Search", 1.6, 1.3, 1.9, 0.05],
    ],
  });
  excel.select("A:E");
  await excel.open();
  await pane.expectVerdicts({ TV: "resilient", Search: "fragile" });
  const before = await pane.row("TV").innerText();
  await pane.press("What was read");
  await pane.enter("The interval's level", "95");
  await pane.goTo("Verdicts");
  await expect.poll(() => pane.row("TV").innerText()).not.toBe(before);
  await pane.goTo("Sources");
  await pane.field("Wobble").selectOption({ label: "Benchmark bias" });
  await pane.goTo("Verdicts");
  // Two figures that decide a verdict never round to the same.
  await expect(pane.row("TV")).toContainText(/overturned.*Room for error 44.7%.*\(45.0%\)/);
});
