import { readFileSync } from "node:fs";
import path from "node:path";
import { workedExampleSheet } from "../../../src/samples/worked-example";
import { DIST } from "../fixtures";
import { adapter, expect, refusal, test } from "./harness";

test("adds a formatted sheet with live formulas beside the user's sheet of that name", async ({ excel, page }) => {
  excel.load({ name: "worked EXAMPLE", rows: [["mine"]] });
  await excel.open();
  const content = workedExampleSheet();
  expect(await adapter(page, "addSheet", content)).toBe("Worked example (2)");
  expect(excel.sheet("worked EXAMPLE").values()).toEqual([["mine"]]);
  expect([excel.sheet().name, excel.book.selected]).toEqual(["Worked example (2)", [content.select]]);
  expect(await excel.value("D2")).toBe(125 / 128);
  const a1 = { row: 0, column: 0, rowCount: 1, columnCount: 1 };
  expect(excel.sheet().formats).toEqual(
    expect.arrayContaining([
      { area: a1, property: "Font.Bold", value: true },
      { area: a1, property: "ColumnWidth", value: 56.25 },
      { area: content.select, property: "NumberFormat", value: [["0.000"]] },
    ]),
  );
});

test("keeps text as text, and errors as errors", async ({ excel, page }) => {
  await excel.open();
  const text = ['=HYPERLINK("x")', "+1", "-tv", "3/4", "2024-01-05", "007", "TRUE", "#N/A", "'quoted"];
  const rows = [text, [1.5, true, null, { error: "#N/A" }, { error: "=1+1" }]];
  expect(await adapter(page, "addSheet", { name: "a/b: [c]", rows })).toBe("a b   c");
  expect(excel.sheet().values()).toEqual([
    text,
    [1.5, true, null, { error: "#N/A" }, { error: "#VALUE!" }, null, null, null, null],
  ]);
});

test("lets a formula spill, and reads its results back", async ({ excel, page }) => {
  await excel.open();
  const rows = [["Draws"], [{ formula: "=LEEWAY.DRAWS.INTERVAL(2,1,3,0.9,21)" }], [""], [null, "beside"]];
  const sheet = await adapter(page, "addSheet", { name: "Spill", rows });
  await excel.calculation;
  const read = await adapter(page, "read", { sheet, row: 11, column: 0, rowCount: 1, columnCount: 1 });
  expect(read.rows[0][0]).toBeCloseTo(2, 9);
});

test("writes more than 5 MB in blocks, and the formulas after all their input", async ({ excel, page }) => {
  await excel.open();
  const data = Array.from({ length: 15_000 }, (_, r) => Array.from({ length: 20 }, (_, c) => (r + c) / 7e4));
  await adapter(page, "addSheet", { name: "Large", rows: [[{ formula: "=LEEWAY.PROBABILITY.NORM(1,1)" }], ...data] });
  expect(JSON.stringify(await excel.values("A2:T15001"))).toBe(JSON.stringify(data));
  expect(excel.batches.filter((batch) => batch.includes('"Formulas"')).at(-1)).toContain("=LEEWAY");
});

test("leaves no half-written sheet behind", async ({ excel, page }) => {
  await excel.open();
  excel.failure = (batch) => (batch.includes("=LEEWAY") ? "GeneralException" : undefined);
  expect(await adapter(page, "addSheet", workedExampleSheet())).toMatchObject({
    message: "Excel reported GeneralException.",
  });
  expect(excel.sheetNames()).toEqual(["Sheet1"]);
});

test("explains a protected workbook", async ({ excel, page }) => {
  excel.book.structureProtected = true;
  await excel.open();
  expect(await adapter(page, "addSheet", workedExampleSheet())).toEqual(refusal("Protect Workbook"));
});

test("puts a picture on a sheet of its own", async ({ excel, page }) => {
  await excel.open();
  const png = readFileSync(path.join(DIST, "assets", "icon-80.png"));
  const picture = {
    sheetName: "Sheet1",
    pngBase64: png.toString("base64"),
    description: "TV",
    width: 640,
    height: 400,
  };
  expect(await adapter(page, "addPicture", picture)).toBe("Sheet1 (2)");
  expect(excel.sheet().pictures).toMatchObject([{ png, AltTextDescription: "TV", Width: 480, Height: 300 }]);
});

test("opens a file as a new workbook, byte for byte", async ({ excel, page }) => {
  await excel.open();
  await adapter(page, "selection");
  const bytes = [0x50, 0x4b, ...Array(256).keys()];
  await page.evaluate(
    (bytes) => window["workbook"].openFile(new Uint8Array([9, ...bytes]).subarray(1), "a.xlsx"),
    bytes,
  );
  expect(excel.book.createdWorkbooks).toEqual([Buffer.from(bytes)]);
  expect(excel.sheetNames()).toEqual(["Sheet1"]);
});

test("keeps settings in the workbook, and says when it cannot", async ({ excel, page }) => {
  await excel.open();
  expect(await adapter(page, "loadSettings")).toBeUndefined();
  await adapter(page, "saveSettings", { version: 1, confidence: 0.95 });
  excel.book.readOnly = true;
  expect(await adapter(page, "saveSettings", { version: 1, confidence: 0.8 })).toEqual(refusal("read-only"));
  await excel.open();
  expect(await adapter(page, "loadSettings")).toEqual({ version: 1, confidence: 0.95 });
});

for (const theme of ["light", "dark"] as const) {
  test(`knows Office's ${theme} theme`, async ({ excel, page }) => {
    await excel.open({ theme });
    expect(await adapter(page, "isDark")).toBe(theme === "dark");
  });
}
