import { adapter, expect, refusal, test } from "./harness";

const at = (row, column, rowCount, columnCount, sheet = "Q3 draws") => ({ sheet, row, column, rowCount, columnCount });
const numbers = (rows, columns) =>
  Array.from({ length: rows }, (_, r) => Array.from({ length: columns }, (_, c) => (r * columns + c + 1) / 7));
const small = { name: "Q3 draws", rows: [[], [null, "TV", null, "Radio"], [null, 1, null, 2], [null, 3, null, 4]] };

test("trims whole columns, rows and each of several areas to the cells in use", async ({ excel, page }) => {
  excel.load({ name: "Other", rows: [] }, small);
  await excel.open();
  const areas = async (...references) => {
    excel.select(...references.map((reference) => `'Q3 draws'!${reference}`));
    return (await adapter(page, "selection")).areas;
  };
  expect(await areas("B:B")).toEqual([at(1, 1, 3, 1)]);
  expect(await areas("3:3")).toEqual([at(2, 1, 1, 3)]);
  expect(await areas("A:XFD")).toEqual([at(1, 1, 3, 3)]);
  expect(await areas("D1:D3", "C:C", "B:B")).toEqual([at(1, 3, 2, 1), at(1, 1, 3, 1)]);
  expect(await areas("H20")).toEqual([]);
});

test("reports a chart as an object, and refuses a selection in too many pieces", async ({ excel, page }) => {
  await excel.open();
  excel.selectChart();
  expect(await adapter(page, "selection")).toEqual({ kind: "object" });
  excel.select(...Array.from({ length: 1001 }, (_, i) => `A${2 * i + 1}`));
  expect(await adapter(page, "selection")).toEqual(refusal("over 1,000 separate areas"));
});

test("tells blanks from zeros, and errors from text that looks like them", async ({ excel, page }) => {
  const rows = [[null, 0, "#N/A", { error: "#N/A" }, false, "1,5"]];
  excel.load({ name: "Q3 draws", rows });
  await excel.open();
  expect(await adapter(page, "read", at(0, 0, 1, 6))).toEqual({ rows, hiddenRows: [] });
});

test("lists hidden rows, whether some or all are", async ({ excel, page }) => {
  excel.load({ name: "Q3 draws", rows: numbers(20, 2) });
  await excel.open();
  await excel.hideRows("11:13");
  expect(await adapter(page, "read", at(8, 0, 7, 2))).toEqual({ rows: numbers(15, 2).slice(8), hiddenRows: [2, 3, 4] });
  expect((await adapter(page, "read", at(10, 0, 2, 2))).hiddenRows).toEqual([0, 1]);
});

test("reads more than 5 MB in blocks, with progress, and stops when aborted", async ({ excel, page }) => {
  const rows = numbers(12_000, 20);
  excel.load({ name: "Q3 draws", rows });
  await excel.open();
  await excel.hideRows("11000:11000");
  const address = at(0, 0, 12_000, 20);
  expect(JSON.stringify(await adapter(page, "read", address))).toBe(JSON.stringify({ rows, hiddenRows: [10_999] }));

  const shares = (stopAt) =>
    page.evaluate(
      async ([address, stopAt]) => {
        const control = new AbortController();
        const seen: unknown[] = [];
        const onProgress = (share) => seen.push(share) === stopAt && control.abort();
        await window["workbook"].read(address, { signal: control.signal, onProgress }).catch((e) => seen.push(e.name));
        return seen;
      },
      [address, stopAt],
    );
  expect(await shares(0)).toEqual([2500, 5000, 7500, 10_000, 12_000].map((done) => done / 12_000));
  expect(await shares(1)).toEqual([2500 / 12_000, "AbortError"]);
});

test("takes smaller blocks when the cells hold long text", async ({ excel, page }) => {
  const rows = Array.from({ length: 300 }, (_, i) => [String(i).padEnd(20_000, "x")]);
  excel.load({ name: "Q3 draws", rows }, { name: "Wide", rows: [rows.flat()] });
  await excel.open();
  expect((await adapter(page, "read", at(0, 0, 300, 1))).rows).toEqual(rows);
  expect(await adapter(page, "read", at(0, 0, 1, 300, "Wide"))).toEqual(refusal("columns of long text"));
});

test("refuses a range past the limit unread, and a sheet that has gone", async ({ excel, page }) => {
  await excel.open();
  expect(await adapter(page, "read", at(0, 0, 1_000_000, 3, "Sheet1"))).toEqual(refusal("limit of 2,000,000 cells"));
  expect(excel.batches.join()).not.toContain("valueTypes");
  expect(await adapter(page, "read", at(0, 0, 1, 1, "Gone"))).toEqual(refusal("renamed or deleted"));
});

test.describe(() => {
  test.use({ setsClock: true });

  test("waits while a cell is being edited, and after two seconds asks for Enter or Esc", async ({ excel, page }) => {
    excel.load(small);
    await page.clock.install();
    await excel.open();
    await adapter(page, "selection");
    await page.clock.pauseAt(Date.now() + 60_000);
    const request = page.getByText("press Enter or Esc");
    const finish = excel.startCellEdit();
    const reading = adapter(page, "read", at(2, 1, 1, 1));
    await expect.poll(() => excel.batches.at(-1)).toContain("valueTypes");
    await page.clock.runFor(1900);
    await expect(request).toBeHidden();
    await page.clock.runFor(100);
    await expect(request).toBeVisible();
    await excel.edit("B3", 9);
    finish();
    expect((await reading).rows).toEqual([[9]]);
    await expect(request).toBeHidden();
  });
});
