import fc from "fast-check";
import { formulaReference, namedAddress } from "../../src/references";
import { PlainExcel } from "./plain-excel";
import { rearrangement } from "./rearrangement";

/** Each cell holds its own first address, such as "B3". */
const labelled = (rows, columns) =>
  Array.from({ length: rows }, (_, r) => Array.from({ length: columns }, (_, c) => `${"ABCDEF"[c]}${r + 1}`));

async function withTable() {
  const excel = new PlainExcel();
  excel.load({ name: "Data", rows: labelled(8, 6) }, { name: "Other", rows: [] });
  const workbook = await excel.open();
  await excel.setName("Table", "=Data!$B$3:$D$6");
  return { excel, workbook };
}

test.each([
  ["insert", ["1:2"], "=Data!$B$5:$D$8"],
  ["insert", ["3:3"], "=Data!$B$4:$D$7"],
  ["insert", ["6:7"], "=Data!$B$3:$D$8"],
  ["insert", ["7:7"], "=Data!$B$3:$D$6"],
  ["insert", ["C:D"], "=Data!$B$3:$F$6"],
  ["insert", ["Other!1:1"], "=Data!$B$3:$D$6"],
  ["delete", ["1:3"], "=Data!$B$1:$D$3"],
  ["delete", ["6:9"], "=Data!$B$3:$D$5"],
  ["delete", ["C:C"], "=Data!$B$3:$C$6"],
  ["delete", ["3:6"], "=Data!#REF!"],
  ["delete", ["A:E"], "=Data!#REF!"],
  ["move", ["A1:F8", "Other!B2"], "=Other!$C$4:$E$7"],
  ["move", ["B4:C5", "H1"], "=Data!$B$3:$D$6"],
  ["move", ["B6:D6", "B9"], "=Data!$B$3:$D$9"],
  ["move", ["Other!A1:F8", "A1"], "=Data!#REF!"],
  ["renameSheet", ["data", "Q3's, draws"], "='Q3''s, draws'!$B$3:$D$6"],
  ["deleteSheet", ["Data"], "=#REF!$B$3:$D$6"],
])("%s %j makes a name for Data!B3:D6 %s", async (action, args, formula) => {
  const { excel } = await withTable();
  await excel[action](...args);
  expect(excel.names()).toEqual({ Table: formula });
});

test("formulas follow their cells, and text inside them stays as it is", async () => {
  const { excel } = await withTable();
  const formulas = () => excel.book.sheets.flatMap((sheet) => sheet.formulas.map(({ formula }) => formula));
  await excel.edit("H1", [[{ formula: '=LEEWAY.TIPPINGPOINT($B3:B$6,1,0.9,"B3")' }], [{ formula: "=C4" }]]);
  await excel.hideRows("4:4");
  await excel.insert("4:4");
  expect(formulas()).toEqual(['=LEEWAY.TIPPINGPOINT($B3:B$7,1,0.9,"B3")', "=C5"]);
  expect([...excel.sheet().hiddenRows]).toEqual([4]);
  await excel.move("H1:H2", "Other!A1");
  await excel.renameSheet("Data", "Q3 data");
  expect(formulas()).toEqual([`=LEEWAY.TIPPINGPOINT('Q3 data'!$B3:B$7,1,0.9,"B3")`, "='Q3 data'!C5"]);
  expect(await excel.value("Other!A2")).toBe("C4");
  await excel.delete("C:C");
  expect(await excel.value("Other!A2")).toEqual({ error: "#REF!" });
  expect(excel.faults).toEqual([]);
});

test("a formula on a tie grows with it, outlasts a reopening, and fails with it", async () => {
  const excel = new PlainExcel();
  excel.load({ name: "Draws", rows: Array.from({ length: 80 }, (_, i) => [i + 1]) });
  const workbook = await excel.open();
  const address = { sheet: "Draws", row: 0, column: 0, rowCount: 40, columnCount: 1 };
  const tie = await workbook.tie(address, "ROI");
  const named = namedAddress(address, tie);
  expect(formulaReference({ ...named, rowCount: 2 })).toBe("'Draws'!$A$1:$A$2");
  await workbook.addSheet({ name: "Out", rows: [[{ formula: `=LEEWAY.PROBABILITY(${formulaReference(named)},10)` }]] });
  expect(await excel.value("A1")).toBe(30 / 40);

  const reopened = await excel.open();
  await reopened.retie(tie, { ...address, rowCount: 80 });
  expect(await excel.value("A1")).toBe(70 / 80);
  await excel.deleteSheet("Draws");
  expect(await excel.value("A1")).toEqual({ error: "#VALUE!" });
  await excel.edit("B1", { formula: `=${tie}` });
  await reopened.untie(tie);
  expect(await excel.value("B1")).toEqual({ error: "#NAME?" });
  expect(excel.faults).toEqual([]);
});

test("after any rearrangement, a tie holds those of its cells that are left and no others, and has said so", () =>
  fc.assert(
    fc.asyncProperty(fc.array(rearrangement, { maxLength: 12 }), async (steps) => {
      const { excel, workbook } = await withTable();
      const first = { sheet: "Data", row: 2, column: 1, rowCount: 4, columnCount: 3 };
      const own = (await workbook.read(first)).rows.flat();
      const tie = await workbook.tie(first, "ROI");
      let heard = workbook.locate([tie]);
      workbook.onTiesMoved(() => (heard = workbook.locate([tie])));
      for (const step of steps) await step(excel);

      const [address] = await heard;
      const held = address ? (await workbook.read(address)).rows.flat().filter(Boolean) : [];
      const left = excel.book.sheets.flatMap((sheet) => sheet.values().flat()).filter((cell) => own.includes(cell));
      expect(held).toEqual(left);
    }),
    { seed: 1, numRuns: 300 },
  ));
