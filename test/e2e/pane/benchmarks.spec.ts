import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import { expect, test } from "./pane";

const market = knownTruthMarket();
const LIFT_TESTS = [
  ["Model", "Sd", "Test", "Se"],
  [2, 0.1, 1.5, 0.1],
  [3, 0.2, 2.3, 0.2],
];

test.beforeEach(({ excel }) => {
  excel.load(
    { name: "Weekly", rows: market },
    { name: "Lift", rows: LIFT_TESTS },
    {
      name: "Model",
      rows: [
        ["Channel", "ROI", "SD"],
        ["TV", 2.4, 0.2],
        ["Search", 1.5, 0.1],
      ],
    },
  );
});

async function confirmRoles(pane) {
  await pane.field("Discount").selectOption("confounder");
  await pane.field("Demand").selectOption("ignore");
  await pane.press("Confirm the roles");
}

test("a weekly table alone goes to benchmarked verdicts, which stay live", async ({ excel, pane }) => {
  excel.select("Weekly!A:Z");
  await excel.open();
  await pane.press("Read it as weekly sales and spend");
  await expect(pane.field("Discount")).toHaveValue("control");
  const proposed = pane.root.getByRole("group", { name: "Roles" }).getByRole("combobox");
  expect(await proposed.evaluateAll((all) => all.map((select) => select["value"]))).not.toContain("confounder");
  await confirmRoles(pane);
  await expect(pane.root.getByRole("img", { name: /adjusted/i }).first()).toContainText("Discount");
  await expect(pane.root.getByRole("table", { name: "Hide one confounder" })).toContainText("Discount");

  await pane.press("Write formulas and get verdicts");
  await expect(pane.rows.filter({ hasText: /^Search/ })).toContainText(/overturned.*Discount \d+%/);
  expect(
    excel
      .sheet()
      .formulas.map(({ formula }) => formula)
      .join(),
  ).toMatch(/LEEWAY\.REGRESSION\('Weekly'.*LEEWAY\.BENCHMARKS\('Weekly'/s);
  await pane.rows.filter({ hasText: /^TV/ }).click();
  await expect(pane.chart).toContainText("Benchmark");
  const sentence = await pane.sentence.innerText();
  await excel.edit(`Weekly!B2`, [[1_000_000], [0.5]]);
  await expect(pane.sentence).not.toHaveText(sentence);
});

test("the benchmarks can be handed to a model's own ROI", async ({ excel, pane }) => {
  excel.select("Model!A1:C3");
  await excel.open();
  await pane.expectVerdicts({ TV: "resilient", Search: "fragile" });
  await pane.goTo("Benchmarks");
  excel.select("Weekly!A:Z");
  await confirmRoles(pane);
  await pane.field("Judge the ROI from").selectOption("model");
  await pane.press("Write formulas and get verdicts");
  await expect(pane.source).toContainText("Model!A1:C3");
  await expect(pane.rows.filter({ hasText: /^Search/ })).toContainText("overturned");
});

test("a bias from lift tests stands beside the guesses, labelled as measured", async ({ excel, pane }) => {
  excel.select("Model!A1:C2");
  await excel.open();
  await expect(pane.sentence).toBeVisible();
  await pane.goTo("Benchmarks");
  await pane.unfold("A bias measured by experiment");
  excel.select("Lift!A1:D3");
  await pane.press("Measure from the selection");
  await expect(pane.root).toContainText("Read 2 lift tests");
  await pane.goTo("Verdicts");
  await expect(pane.figure("Measured from lift tests: 24% shift")).toBeVisible();
});
