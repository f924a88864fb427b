import { zipSync } from "fflate";
import { readFile } from "../../src/files/read-file";
import { checkZipLimits } from "../../src/files/zip-limits";
import { MIXED_ROWS, STYLES, rowsXml, textCell, xlsxFile } from "./xlsx-file";

const open = (name: string, content: string | Uint8Array) => readFile(new File([content as string], name));
const rowsIn = async (name: string, content: string | Uint8Array) => (await open(name, content)).main.rows;

describe("a CSV file", () => {
  test("becomes one selected sheet, named after it, without its byte-order mark", async () => {
    const { main } = await open("Q3.draws.csv", "\ufeffTélé,Radio\n1.5\n2,3\n");
    expect(main.name).toBe("Q3.draws");
    expect(main.rows).toEqual([["Télé", "Radio"], [1.5], [2, 3]]);
    expect(main.select).toEqual({ row: 0, column: 0, rowCount: 3, columnCount: 2 });
  });

  test("has its ISO dates as formatted serial numbers", async () => {
    const { main } = await open("a.csv", "week\n2024-01-01\n2024-01-08 00:00:00\n2024-01-15T12:00:00Z");
    expect(main.rows).toEqual([["week"], [45292], [45299], [45306.5]]);
    expect(main.formats).toEqual([
      { row: 1, column: 0, rowCount: 2, columnCount: 1, numberFormat: "yyyy-mm-dd" },
      { row: 3, column: 0, rowCount: 1, columnCount: 1, numberFormat: "yyyy-mm-dd hh:mm:ss" },
    ]);
  });

  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  const encodings = {
    "UTF-8": (text: string) => Buffer.from(text),
    "UTF-16": utf16,
    "big-endian UTF-16": (text: string) => utf16(text).swap16(),
    "Windows-1252": (text: string) => Buffer.from(text.replaceAll("€", "\x80").replaceAll("–", "\x96"), "latin1"),
  };
  test.each(Object.entries(encodings))("in %s is read, wherever its first accent stands", async (_, encode) => {
    for (const name of ["Télé", "Zürich £", "España – €", "Søk", "TV"])
      expect(await rowsIn("a.csv", encode(`${name},1`))).toEqual([[name, 1]]);
    const long = await rowsIn("a.csv", encode(`${"Radio,1.5\n".repeat(25_000)}Télé,2\n`));
    expect(long.at(-1)).toEqual(["Télé", 2]);
  });

  test.each([
    ["no values", ",,\n\n", "no values"],
    ["no bytes", "", "no values"],
    ["a workbook in it", xlsxFile({ Data: MIXED_ROWS }), "Save it as xlsx or as CSV"],
  ])("with %s is refused", async (_, content, reason) => {
    await expect(open("a.csv", content)).rejects.toThrow(reason);
  });

  test("past the size limit is refused unread", async () => {
    const arrayBuffer = jest.fn();
    await expect(readFile({ name: "a.csv", size: 201e6, arrayBuffer })).rejects.toThrow("limit of 200 MB");
    expect(arrayBuffer).not.toHaveBeenCalled();
  });
});

describe("an xlsx file", () => {
  const MIXED = [
    ["week", "roi"],
    [45292, 1.5],
    [null, { error: "#DIV/0!" }],
    ["=1+1", true],
  ];
  const row = (...cells: string[]) => `<row r="1">${cells.join("")}</row>`;
  const styled = (reference: string, style: number, value: number) =>
    `<c r="${reference}" s="${style}"><v>${value}</v></c>`;

  test("keeps dates, errors, text and booleans", async () => {
    const { main } = await open("Model.XLSX", xlsxFile({ Sheet1: MIXED_ROWS }));
    expect(main).toMatchObject({ name: "Model", rows: MIXED });
  });

  test.each([
    ["prefixed tags", (xml: string) => xml.replace(/<(\/?)(\w)/g, "<$1x:$2").replace("xmlns=", "xmlns:x=")],
    ["cells with no address", (xml: string) => xml.replace(/ r="\w+"/g, "")],
  ])("with %s, as reporting tools write it, gives the same cells", async (_, change) => {
    const edit = (xml: string, path: string) => (/^xl\/(?!_rels)/.test(path) ? change(xml) : xml);
    expect(await rowsIn("a.xlsx", xlsxFile({ Data: MIXED_ROWS }, { edit }))).toEqual(MIXED);
  });

  test("keeps the value under a percent, currency or scaled format, and the format with it", async () => {
    const cells = [
      styled("A1", STYLES.percent, 0.35),
      styled("B1", STYLES.pounds, 1234.5),
      styled("C1", STYLES.millions, 250_000_000.25),
      styled("D1", STYLES.date, 45292),
    ];
    const { main } = await open("a.xlsx", xlsxFile({ Data: row(...cells) }));
    expect(main.rows).toEqual([[0.35, 1234.5, 250_000_000.25, 45292]]);
    expect(main.formats.map(({ numberFormat }) => numberFormat)).toEqual(["0%", '"£"#,##0', "0.0,,\\m", "yyyy-mm-dd"]);
  });

  test("gives the same day from the 1904 date system and from an ISO date cell", async () => {
    const cells = [
      styled("A1", STYLES.date, 43830),
      styled("B1", STYLES.time, 0.5),
      styled("C1", STYLES.millions, 7),
      `<c r="D1" s="1" t="d"><v>2024-01-01T00:00:00</v></c>`,
    ];
    const file = xlsxFile({ Data: row(...cells) }, { before: '<workbookPr date1904="1"/>' });
    expect(await rowsIn("a.xlsx", file)).toEqual([[45292, 0.5, 7, 45292]]);
    expect(await rowsIn("a.xlsx", xlsxFile({ Data: row(cells[3]) }))).toEqual([[null, null, null, 45292]]);
  });

  test("gives every worksheet that has values, and takes the largest visible one for the table", async () => {
    const { sheets, main } = await open(
      "a.xlsx",
      xlsxFile({
        Chart: { isChart: true },
        Old: { rows: rowsXml(Array(9).fill([1, 2, 3])), state: "hidden" },
        Older: { rows: rowsXml(Array(9).fill([1, 2, 3])), state: "veryHidden" },
        Notes: `<row r="2" hidden="1">${textCell("B2", "#N/A")}</row>`,
        Empty: "",
        Data: MIXED_ROWS,
      }),
    );
    expect(sheets.map(({ name, hidden }) => [name, hidden])).toEqual([
      ["Old", true],
      ["Older", true],
      ["Notes", false],
      ["Data", false],
    ]);
    expect(sheets[2]).toMatchObject({ rows: [[], [null, "#N/A"]], hiddenRows: [1] });
    expect(main.name).toBe("Data");
  });

  test("keeps a formula's saved 0 or empty text", async () => {
    const cells = [`<c r="A1"><f>1-1</f><v>0</v></c>`, `<c r="B1" t="str"><f>""</f><v></v></c>`];
    expect(await rowsIn("a.xlsx", xlsxFile({ Data: row(...cells) }))).toEqual([[0, ""]]);
  });

  const toCalculate = { after: '<calcPr fullCalcOnLoad="1"/>' };
  test.each([
    ["a formula with no result", row(`<c r="C1"><f>1+1</f><v></v></c>`), {}, 'C1 of "Data" has no saved result'],
    ["0 in place of every result", row(`<c r="C1"><f>1+1</f><v>0</v></c>`), toCalculate, "has no saved result"],
    ["a far cell", `<row r="900000"><c r="XFD900000"><v>1</v></c></row>`, {}, "limit of 2,000,000 cells"],
    ["too many cells", `<row>${"<c><v>1</v></c>".repeat(1001)}</row>`.repeat(2000), {}, "limit of 2,000,000 cells"],
    ["a sheet that cannot be parsed", row(`<c r="A1" t="s"><v>7</v></c>`), {}, "damaged"],
    ["nothing", "", {}, "empty"],
    ["only a hidden table", { rows: MIXED_ROWS, state: "hidden" }, {}, "unhide"],
  ])("with %s is refused", async (_, rows, options, reason) => {
    await expect(open("a.xlsx", xlsxFile({ Data: rows }, options))).rejects.toThrow(reason);
  });

  test("that is something else, or is cut short, is refused", async () => {
    for (const content of ["a,b\n1,2", xlsxFile({ Data: MIXED_ROWS }).slice(0, -200)])
      await expect(open("a.xlsx", content)).rejects.toThrow("not an xlsx workbook");
  });

  test("that unpacks past the limit is refused, even when it understates its size", async () => {
    const declaring = (size: number, level: 0 | 1) => {
      const zip = Buffer.from(zipSync({ "xl/sharedStrings.xml": new Uint8Array(3e6) }, { level }));
      for (const [header, offset] of [
        ["PK\x03\x04", 22],
        ["PK\x01\x02", 24],
      ] as const)
        zip.writeUInt32LE(size, zip.indexOf(header) + offset);
      return zip;
    };
    await expect(open("a.xlsx", declaring(401e6, 0))).rejects.toThrow("limit of 400 MB");
    expect(() => checkZipLimits(declaring(100, 1), 2)).toThrow("limit of 2 MB");
  });
});
