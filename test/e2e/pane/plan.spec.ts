import { MEETING_TABLES } from "../../../src/samples/budget-meeting";
import { summaryTable } from "../../../src/samples/sample-tables";
import { expectAccessible } from "../axe";
import { type Pane, expect, test } from "./pane";

const { model, plan } = MEETING_TABLES;
const headline = (pane: Pane) => pane.root.getByRole("heading", { name: /^(Gains|Loses|Claims|May gain)/ });

async function move(pane: Pane, from: string, to: string) {
  await pane.field("From").last().selectOption({ label: from });
  await pane.field("To").last().selectOption({ label: to });
}

test("money moved by hand is judged as it is typed, is kept, and is written as a live formula", async ({
  excel,
  pane,
  page,
}) => {
  excel.load({ name: "Model", rows: model.rows });
  excel.select("A1:G7");
  await excel.open({ theme: "dark" });
  await pane.goTo("Budget", "Plan");

  await test.step("15% from Social to TV", async () => {
    await move(pane, "Social", "TV");
    await pane.field("Amount").fill("15");
    await pane.field("Amount").press("Enter");
    await expect(headline(pane)).toHaveText("Gains about $136,000");
    await expect(pane.root.getByRole("img", { name: /Gain: \$136,000 \(\$76,700 to \$195,000\)/ })).toBeVisible();
    await expect(pane.sentence).toContainText("by over 42%");
    await expect(pane.figure("Social")).toHaveText("-$105,000");
    await expect(pane.field("Amount")).toBeFocused();
    const chart = pane.root.getByRole("slider", { name: "The plan's chance against bias" });
    await chart.press("End");
    await expect(chart).toHaveAttribute("aria-valuetext", /overstated by 80%, the chance of a gain is 19/);
    await expectAccessible(page, "a plan");
  });

  await test.step("the same in money, turned around, and past the channel's spend", async () => {
    await pane.field("Given as").selectOption("money");
    await expect(pane.field("Amount")).toHaveValue("105000");
    await pane.field("From").selectOption({ label: "TV" });
    await expect(headline(pane)).toContainText("Loses about");
    await pane.enter("Amount", "2000000");
    await expect(pane.alert).toContainText("it spends only 1,800,000");
    await expect(headline(pane)).toBeHidden();
    await pane.enter("Amount", "105000");
    await pane.field("From").selectOption({ label: "Social" });
  });

  await test.step("a second move, which survives a reopening and reaches the sheet", async () => {
    await pane.press("Add a move");
    await move(pane, "Display", "(Savings)");
    await pane.field("Share of spend").last().press("End");
    await expect(headline(pane)).toHaveText("Gains about $256,000");
    await expect.poll(() => excel.settings).toMatchObject({ reviews: [{ moves: [{ size: 105_000 }, { size: 1 }] }] });
    await excel.open();
    await pane.goTo("Budget", "Plan");
    await pane.press("Write the plan to a sheet");
    await expect(pane.root).toContainText('Added the sheet "Leeway plan"');
    const gain = async () =>
      (await excel.values("'Leeway plan'!A1:K40")).find((row) => row[0] === "Plan" && row[3])?.[3];
    expect(await gain()).toBeCloseTo(256_000, -3);
    await excel.edit("Model!D6", 0.8);
    await expect(headline(pane)).toHaveText("Gains about $196,000");
    expect(await gain()).toBeCloseTo(196_000, -3);
  });
});

test("an optimiser's table is matched to the model, and needs no marginal ROI where moves by hand do", async ({
  excel,
  pane,
  page,
}) => {
  const rows = plan.rows
    .filter(([name]) => name !== "Display")
    .map(([name, ...figures]) => [name === "Email" ? "CRM email" : name, ...figures]);
  excel.load({ name: "Model", rows: summaryTable() }, { name: "Plan", rows });
  excel.select("Model!A1:H7");
  await excel.open();
  await pane.goTo("Budget", "Plan");
  await expect(pane.root).toContainText("gives no return on extra spend (marginal ROI)");
  await move(pane, "Social", "TV");
  await expect(pane.alert).toContainText("has no marginal ROI");
  await expect(headline(pane)).toBeHidden();

  await pane.press("Or use a plan's table");
  await excel.select("Plan!B2");
  await pane.press("Use the selection");
  await expect(pane.questions.getByRole("button").first()).toHaveText("It is Email");
  await expectAccessible(page, "a plan's question");
  await pane.press("It is Email");
  await expect(headline(pane)).toHaveText("Gains about 342,000");
  await pane.press("Set it aside");
  await expect(pane.alert).toContainText("has no marginal ROI");
});

test("one channel is set against another, and leads on to a move", async ({ excel, pane, page }) => {
  excel.load({ name: "Model", rows: model.rows });
  excel.select("A1:G7");
  await excel.open();
  await pane.goTo("Budget", "Two channels");
  await pane.field("really better than").selectOption("Online video");
  await expect(pane.root.getByRole("heading")).toHaveText("Only in the model");
  await expect(pane.sentence).toContainText("96.8%");
  await expectAccessible(page, "two channels");
  await pane.field("Is").selectOption("Online video");
  await expect(pane.root.getByRole("heading")).toHaveText("No");
  await pane.press("Try moving money from TV to Online video");
  await expect(headline(pane)).toContainText("Loses about");
});
