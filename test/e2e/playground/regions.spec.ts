import { meetingArea } from "../../../src/samples/budget-meeting";
import { areaReference } from "../../../src/references";
import { expectAccessible } from "../axe";
import { Pane } from "../pane/pane";
import { expect, test } from "./shared-playground";

test("the guide's regional test is designed, written for the media team, read and acted on", async ({
  page,
  playground,
}) => {
  const pane = new Pane(page);
  await playground.goToSheet("Budget meeting");
  await playground.select(areaReference(meetingArea("model")));
  await expect(pane.row("Search")).toBeVisible();
  await pane.goTo("Evidence", "Experiments");
  await pane.press("Design this test: Search");
  await pane.press("Add regional sales");
  await playground.goToSheet("Regions");
  await pane.press("Use the selection");
  await expect(pane.root.getByRole("img", { name: /The error of each design/ })).toBeVisible();
  await expectAccessible(page, "regions", ["#sheet > *"]);
  await pane.press("Keep this design");
  await pane.press("Write the media team's sheet");
  await expect.poll(() => playground.activeSheet()).toBe("Regional test");
  await expect
    .poll(() => playground.shown("A16:C17"))
    .toEqual([
      ["Dallas", expect.any(String), "0"],
      ["Austin", expect.any(String), "0"],
    ]);

  await playground.goToSheet("Regions later");
  await pane.press("Replace the regional sales");
  await pane.press("Read the result");
  const result = pane.root.getByRole("list", { name: "Regional tests" });
  await expect(result).toContainText("an ROI of 0.43");
  await expect(result.getByTestId("verdict")).toHaveText("overturned");
  await expectAccessible(page, "regions", ["#sheet > *"]);
  await pane.goTo("Budget");
  await expect(pane.root).toContainText("-$375,000 (-30%)");
});
