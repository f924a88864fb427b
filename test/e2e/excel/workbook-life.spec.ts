// What Excel does around the add-in, on the real adapter: Undo, co-authors, reopening and read-only files.
import type { Review } from "../../../taskpane/review/review";
import { expect, test } from "../pane/pane";

const MODEL = [
  ["Channel", "ROI", "SD"],
  ["TV", 2.6, 0.2],
  ["Search", 0.5, 0.2],
];

test("a review and its written sheet outlast Undo, a co-author, a closed pane and a read-only file", async ({
  excel,
  pane,
}) => {
  const saved = () => excel.settings as { reviews: Review[] };
  const written = () => excel.book.find("Leeway verdicts")?.values().flat() ?? [];
  excel.load({ name: "Model", rows: MODEL });
  excel.select("A1:C3");
  await excel.open();
  await expect(pane.rows).toHaveCount(2);
  await pane.press("Write verdicts to a sheet");
  await expect.poll(written).toContain("not supported");
  await expect.poll(() => excel.book.startsAddIn).toBe(true);
  // The sheet's own save, which empties Undo, comes last.
  await expect.poll(() => saved().reviews[0].writtenSheets?.[0].areas[0].tie).toBeDefined();

  await test.step("a deleted row comes back with Undo", async () => {
    await excel.delete("Model!3:3");
    await expect(pane.root).not.toContainText("Search");
    await excel.undo();
    await expect(pane.rows).toHaveCount(2);
  });

  await test.step("a co-author's review is kept", async () => {
    excel.settings = { ...saved(), reviews: [...saved().reviews, { ...saved().reviews[0], id: "b", name: "Theirs" }] };
    await pane.confidence.press("ArrowRight");
    await expect.poll(() => saved().reviews[0].confidence).toBeGreaterThan(0.9);
    expect(saved().reviews.map(({ name }) => name)).toEqual(["Model", "Theirs"]);
  });

  await test.step("a row that is added before the pane opens reaches the formulas", async () => {
    await excel.reopenWithoutPane();
    await excel.edit("Model!A4", [["Radio", 0.4, 0.1]]);
    await expect.poll(written).toContain("Radio");
  });

  await test.step("a name that cannot grow stops no verdict", async () => {
    excel.book.readOnly = true;
    await excel.edit("Model!A5", [["Print", 0.4, 0.1]]);
    await excel.setPaneVisible(true);
    await expect(pane.row("Print")).toBeVisible();
    await expect(pane.root).toContainText("Model!A1:C4");
  });
});
