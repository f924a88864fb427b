import { expect, test } from "./pane";

const MODEL = [
  ["Channel", "ROI", "SD", "Spend"],
  ["TV", 3.2, 0.2, 1e9],
  ["Search", 0.4, 0.1, 8],
];

test("a number counts once it is finished, and a refused one holds back the buttons", async ({ excel, pane, page }) => {
  excel.load({ name: "Model", rows: MODEL });
  excel.select("A:D");
  await excel.open();
  const [margin, tv] = [pane.field("Margin"), pane.row("TV")];
  await expect(pane.root.getByTestId("totals")).toContainText("under 1% of spend");
  await margin.pressSequentially("50\n");
  await expect(tv).toContainText("needs 2.00");

  await margin.clear();
  await margin.pressSequentially("150\n");
  await pane.press("Write verdicts to a sheet");
  await expect(margin).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(margin).toHaveValue("50");
  await pane.enter("Margin", "0.4");
  await pane.root.getByRole("button", { name: "40%", exact: true }).click();
  await expect(tv).toContainText("needs 2.50");

  await expect.poll(() => JSON.stringify(excel.settings)).toContain('"margin":0.4');
  await margin.fill("6");
  await excel.open();
  await expect(margin).toHaveValue("40");
  expect(excel.sheetNames()).toEqual(["Model"]);
});

test("a double click removes one typed test, and Undo brings it back", async ({ excel, pane }) => {
  excel.load({ name: "Model", rows: MODEL.slice(0, 2) });
  excel.select("A:D");
  await excel.open();
  await pane.goTo("Evidence", "Experiments");
  for (const found of ["2.9", "3.1"]) {
    await pane.press("Type in a test");
    await pane.field("Return found").fill(found);
    await pane.field("Standard error").pressSequentially("0.5\n");
  }
  const removable = pane.root.getByRole("button", { name: /^Remove: / });
  await expect(removable).toHaveCount(2);
  await removable.first().dblclick();
  await expect(removable).toHaveCount(1);
  await pane.press("Undo: ");
  await expect(removable).toHaveCount(2);
});
