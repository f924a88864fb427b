import type { Locator } from "@playwright/test";
import { knownTruthSheet } from "../../../src/samples/known-truth";
import { Pane } from "../pane/pane";
import { expect, test } from "./shared-playground";

test("the known-truth sheet calculates, and follows a change of role", async ({ playground }) => {
  await playground.addSheet(knownTruthSheet());
  await expect
    .poll(() => playground.shown("A5:E7"))
    .toEqual([
      ["TV", "2.50", "2.47", "-1%", "resilient"],
      ["Search", "0.90", "1.34", "33%", "overturned"],
      ["Social", "0.80", "2.46", "67%", "resilient"],
    ]);
  await expect.poll(() => playground.shown("J41:L41")).toEqual([["Social", "2023-09-11", "2023-10-16"]]);
  await expect.poll(() => playground.shown("K60:K62")).toEqual([["confirmed"], ["overturned"], ["overturned"]]);
  await playground.type("H12", "confounder");
  await expect.poll(() => playground.cell("E7")).toBe("not supported");
  await expect.poll(() => playground.cell("B37")).toBe("Demand");
});

test("steps in the pane catch Social and confirm TV, and its formulas agree", async ({ page, playground }) => {
  const pane = new Pane(page);
  const verdictIn = (place: Locator) => place.getByTestId("verdict");
  await playground.goToSheet("Known truth");
  const nameBox = page.locator("[data-u-comp=defined-name] input");
  await nameBox.fill("A40:H196");
  await nameBox.press("Enter");
  await expect(pane.prompt).toContainText("looks like weekly sales and spend");
  await pane.press("Start a new review");
  await pane.field("Discount").selectOption("confounder");
  await pane.field("Rival ads").selectOption("confounder");
  await pane.field("Demand").selectOption("ignore");
  await pane.press("Confirm the roles");
  const weekly = pane.root.getByRole("list", { name: "Weekly channels" });
  await expect(verdictIn(weekly)).toHaveText(["resilient", "overturned", "resilient"]);
  await expect(verdictIn(pane.root.getByRole("table", { name: /at each carryover/ }))).toHaveText(["resilient"]);

  await pane.goTo("Experiments");
  const outage = pane.root.getByRole("region", { name: "2023-09-11 to 2023-10-16" });
  await pane.field("Why did spend move?").fill("Demand was low");
  await pane.press("Measure these weeks");
  await expect(outage.getByRole("status")).toContainText("These weeks are useless");
  await pane.press("Undo");
  await pane.field("Why did spend move?").fill("Billing fault");
  await pane.press("Measure these weeks");
  await expect(verdictIn(outage)).toHaveText("overturned");
  await expect(pane.root).toContainText("the same error would overturn TV");
  await pane.press("Type in a test");
  await pane.field("Channel tested").selectOption("TV");
  await pane.field("Return found").fill("2.4");
  await pane.field("Standard error").fill("0.35");
  await expect(outage).toContainText("0.88 ± 0.40");
  await pane.press("Add the test");
  const tested = pane.root.getByRole("list", { name: "Tested channels" });
  await expect(verdictIn(tested)).toHaveText(["confirmed"]);
  await tested.getByRole("button", { name: "TV" }).click();
  await expect(pane.root.getByRole("img", { name: /The model: 2.47.*Lift test: 2.40/ })).toBeVisible();
  await pane.goTo("Evidence", "Experiments");
  await expect(pane.root.getByRole("list", { name: "Tests to run" })).toContainText("1. Search");

  await pane.press("Write live formulas");
  await expect.poll(() => playground.activeSheet()).toBe("Leeway experiments");
  await expect
    .poll(async () => (await playground.shown("A1:G30")).filter(([channel]) => channel === "Social"))
    .toEqual([
      ["Social", "whole", "TRUE", "2023-09-11", "2023-10-16", "0.88", "0.40"],
      ["Social", "2023-09-11", "2023-10-16", expect.any(String), "0", "", ""],
    ]);
});
