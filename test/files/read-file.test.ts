import { readFile } from "../../src/files/read-file";
import { MIXED_ROWS, textCell, xlsxFile } from "./xlsx-file";

const open = (name: string, content: string | Uint8Array<ArrayBuffer>) => readFile(new File([content], name));

describe("a CSV file", () => {
  test("becomes one selected sheet, named after it, without its byte-order mark", async () => {
    const [sheet] = await open("Q3.draws.csv", "\ufeffTélé,Radio\n1.5\n2,3\n");
    expect(sheet.name).toBe("Q3.draws");
    expect(sheet.rows).toEqual([["Télé", "Radio"], [1.5], [2, 3]]);
    expect(sheet.select).toEqual({ row: 0, column: 0, rowCount: 3, columnCount: 2 });
  });

  test("has its ISO dates as formatted serial numbers", async () => {
    const [sheet] = await open("a.csv", "week\n2024-01-01\n2024-01-08 00:00:00\n2024-01-15T12:00:00Z");
    expect(sheet.rows).toEqual([["week"], [45292], [45299], [45306.5]]);
    expect(sheet.formats).toEqual([
      { row: 1, column: 0, rowCount: 2, columnCount: 1, numberFormat: "yyyy-mm-dd" },
      { row: 3, column: 0, rowCount: 1, columnCount: 1, numberFormat: "yyyy-mm-dd hh:mm:ss" },
    ]);
  });

  test.each(["latin1", "utf16le"] as const)("in %s is refused, with the fix", async (encoding) => {
    await expect(open("a.csv", new Uint8Array(Buffer.from("Télé,1", encoding)))).rejects.toThrow('"CSV UTF-8"');
  });

  test("with no values is refused", async () => {
    await expect(open("a.csv", ",,\n\n")).rejects.toThrow("no values");
  });
});

describe("an xlsx file", () => {
  test("keeps dates, errors, text and booleans", async () => {
    const [sheet] = await open("Model.XLSX", xlsxFile({ Sheet1: MIXED_ROWS }));
    expect(sheet.name).toBe("Model");
    expect(sheet.rows).toEqual([
      ["week", "roi"],
      [45292, 1.5],
      [null, { error: "#DIV/0!" }],
      ["=1+1", true],
    ]);
  });

  test("gives every sheet that has values, each in its place", async () => {
    const sheets = await open(
      "a.xlsx",
      xlsxFile({ Data: MIXED_ROWS, Empty: "", Notes: `<row r="2">${textCell("B2", "#N/A")}</row>` }),
    );
    expect(sheets.map(({ name }) => name)).toEqual(["Data", "Notes"]);
    expect(sheets[1].rows).toEqual([
      [null, null],
      [null, "#N/A"],
    ]);
  });

  test.each([
    ["a formula with no result", `<row r="2"><c r="C2"><f>1+1</f><v></v></c></row>`, "C2 has no saved result"],
    ["a far cell", `<row r="900000"><c r="XFD900000"><v>1</v></c></row>`, "limit of 2,000,000 cells"],
    ["nothing", "", "empty"],
  ])("with %s is refused", async (_, rows, reason) => {
    await expect(open("a.xlsx", xlsxFile({ Data: rows }))).rejects.toThrow(reason);
  });

  test("that is something else is refused", async () => {
    await expect(open("a.xlsx", "a,b\n1,2")).rejects.toThrow("not an xlsx workbook");
  });
});
