import { knownTruthMarket } from "../../../src/samples/known-truth-market";
import version1 from "../../taskpane/settings-version-1.json";
import { expectAccessible } from "../axe";
import { expect, test } from "./pane";

const MODEL = [
  ["Channel", "ROI", "SD", "Spend"],
  ["TV", 2.4, 0.2, 500_000],
  ["Search", 1.2, 0.3, 200_000],
  ["Social", 2.5, 0.3, 100_000],
  ["Radio", 1.1, 0.4, 50_000],
];

test("lift tests come from a table or by hand, and the next ones are ranked by worth", async ({
  excel,
  page,
  pane,
}) => {
  const tests = [
    ["Channel", "Test ROI", "Test SE"],
    ["Paid social", 0.4, 0.3],
    ["Paid social", 0.6, 0.2],
  ];
  excel.load(
    { name: "Model", rows: MODEL },
    { name: "Lift", rows: tests },
    { name: "Placebos", rows: [[0.5], [-0.5], [0]] },
  );
  excel.select("Model!A1:D5");
  await excel.open({ theme: "dark" });
  await pane.goTo("Evidence", "Experiments");
  const toRun = pane.root.getByRole("list", { name: "Tests to run" });
  await expect(toRun.getByRole("button", { name: /^\d/ })).toHaveText(["1. Search", "2. Radio", "3. TV"]);
  await expect(toRun).toContainText(/save up to [\d,]+, if it measures its return to within ±0\.\d+/);

  await pane.press("Add a table");
  excel.select("Lift!A1:C3");
  await pane.press("Use the selection");
  await expect(pane.questions.getByRole("button").first()).toContainText("Social");
  await pane.questions.getByRole("button").first().click();
  const tested = pane.root.getByRole("list", { name: "Tested channels" });
  await expect(tested).toContainText(/Social.*overturned.*2 lift tests found that Social returns 0.54/);

  await expect(tested).toContainText(/Model 2.50 · test 0.54 · after\stests\s0.62/);

  await pane.press("Type in a test");
  await expect(pane.field("Channel tested")).toBeFocused();
  await pane.field("Return found").fill("2.2");
  await pane.field("Return found").press("Enter");
  await expect(pane.alert).toContainText("Choose the channel");
  await pane.field("Channel tested").selectOption("TV");
  await pane.field("Its uncertainty is").selectOption("95% range");
  await pane.field("From").fill("2.5");
  await pane.field("To").fill("2.79");
  await pane.press("Add the test");
  await expect(pane.alert).toContainText("2.5");
  await pane.goTo("Help", "Evidence");
  await pane.field("From").fill("1.61");
  await expectAccessible(page, "the form of a test");
  await pane.press("Add the test");
  await expect(tested).toContainText(/TV.*confirmed.*2.20 ± 0.30/);
  await pane.press("Remove: TV");
  await expect(tested).not.toContainText("TV");

  await pane.unfold("Placebos");
  await pane.press("Add placebos");
  await pane.field("A placebo's standard error").fill("0.3");
  await pane.field("The real channel's return").fill("2");
  excel.select("Placebos!A1:A3");
  await excel.hideRows("Placebos!2:2");
  await pane.press("Measure the selection");
  await expect(pane.alert).toContainText("every placebo must count");
  await excel.hideRows("Placebos!2:2", false);
  await pane.press("Measure the selection");
  await expect(pane.root).toContainText("Placebos put the model's error at 20%");

  await tested.getByRole("button", { name: "Social" }).click();
  await expect(
    pane.root.getByRole("img", { name: /The model: 2.50.*Lift test 1: 0.40.*Lift test 2: 0.60.*together: 0.54/ }),
  ).toBeVisible();
  await expectAccessible(page, "a tested channel");
});

test("a natural experiment shows no result until it has a cause, and can be entered and undone", async ({
  excel,
  page,
  pane,
}) => {
  excel.load({ name: "Weekly", rows: knownTruthMarket().map((row) => row.slice(0, -1)) });
  excel.select("Weekly!A:G");
  await excel.open({ theme: "dark" });
  await pane.press("Start a new review");
  await pane.press("Confirm the roles");
  await pane.goTo("Experiments");
  const outage = pane.root.getByRole("region", { name: "2023-09-11 to 2023-10-16" });
  await expect(pane.root.getByRole("img", { name: /Spend of Social.*Marked: 2023-09-11 to 2023-10-16/ })).toBeVisible();
  await expect(outage).toContainText('"demand was low", the season or a promotion makes the weeks useless');
  const cause = outage.getByLabel("Why did spend move?");
  await cause.fill("don't know");
  await cause.press("Enter");
  await expect(outage.getByRole("alert")).toContainText("If nobody knows");
  await expect(outage).not.toContainText("±");
  await cause.fill("Billing fault");
  await pane.goTo("Help", "Evidence");
  await cause.press("Enter");
  await expect(outage.getByTestId("verdict")).toHaveText("overturned");
  await expect(outage).toBeFocused();

  await pane.press("Enter other weeks");
  const other = pane.root.getByRole("region", { name: "Other weeks" });
  await other.getByLabel("First date").fill("2023-09-04");
  await other.getByLabel("Last date").fill("2023-10-23");
  await other.getByLabel("Why did spend move?").fill("Account suspended");
  await other.getByRole("button", { name: "Measure" }).click();
  await expect(other.getByRole("alert")).toContainText("overlaps another");
  await expectAccessible(page, "natural experiments");
  await other.getByRole("button", { name: "Cancel" }).click();

  // Without its weeks the experiment has no result, and Social must not slip back to resilient unasked.
  await excel.delete("Weekly!90:95");
  await expect(pane.root).toContainText("There are no verdicts until the natural experiment");
  await outage.getByRole("button", { name: "Undo" }).click();
  await pane.goTo("Verdicts");
  await expect(pane.row("Social")).toContainText("resilient");
});

test("a bias that version 1 measured counts against untested channels until it is removed", async ({ excel, pane }) => {
  excel.load({ name: "Model", rows: MODEL });
  excel.select("Model!A1:D5");
  excel.settings = { ...version1, tables: {}, measured: { direction: 0.7, spread: 0.1, from: "lift tests" } };
  await excel.open();
  await expect(pane.row("TV")).toContainText("overturned");
  await pane.goTo("Evidence", "Experiments");
  await expect(pane.root).toContainText("Earlier lift tests found the model 70% too high, give or take 10%");
  await pane.press("Remove");
  await pane.goTo("Verdicts");
  await expect(pane.row("TV")).toContainText("fragile");
});

test("a table that reads as a model is asked about, and Sources says what stops the verdicts", async ({
  excel,
  pane,
}) => {
  const table = (channel: string, roi: number) => [
    ["Channel", "ROI", "SD"],
    [channel, roi, 0.2],
    ["Search", roi, 0.3],
  ];
  excel.load({ name: "Model", rows: table("TV", 3) }, { name: "Earlier", rows: table("Radio", 2.5) });
  excel.select("Model!A1:C3");
  await excel.open();
  await expect(pane.row("TV")).toContainText("resilient");
  await pane.goTo("Sources");
  await pane.press("Lift tests");
  excel.select("Earlier!A1:C3");
  await pane.press("Use the selection");
  await expect(pane.prompt).toContainText("looks like a model's ROI");
  await expect(pane.root).not.toContainText("Radio");
  await pane.press("These are results of experiments");
  await expect(pane.root).toContainText(/There are no verdicts\. "Radio"/);
});
