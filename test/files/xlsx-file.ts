import { strToU8, zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${OFFICE}/officeDocument/2006/relationships`;
const TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** The number format of each cell style. 14 is the built-in date. */
export const STYLES = { general: 0, date: 1, percent: 2, pounds: 3, millions: 4, time: 5 };
const FORMAT_IDS = [0, 14, 9, 164, 165, 20];
const CUSTOM_FORMATS = String.raw`<numFmts><numFmt numFmtId="164" formatCode="&quot;£&quot;#,##0"/><numFmt numFmtId="165" formatCode="0.0,,\m"/></numFmts>`;

/** The XML of a sheet's rows, or that with its state. */
type SheetXml = string | { rows?: string; state?: string; isChart?: boolean };

interface Options {
  /** What stands before and after the list of sheets in workbook.xml. */
  before?: string;
  after?: string;
  /** Changes each part's XML. */
  edit?: (xml: string, path: string) => string;
}

/** A small xlsx that holds these sheets. */
export function xlsxFile(content: Record<string, SheetXml>, options: Options = {}): Uint8Array<ArrayBuffer> {
  const { before = "", after = "", edit = (xml) => xml } = options;
  const sheets = Object.entries(content).map(([name, xml], i) => {
    const { rows = "", state = "visible", isChart = false } = typeof xml === "string" ? { rows: xml } : xml;
    const kind = isChart ? "chartsheet" : "worksheet";
    return { name, rows, state, kind, id: i + 1, path: `${kind}s/sheet${i + 1}.xml` };
  });
  const each = (part: (sheet: (typeof sheets)[number]) => string) => sheets.map(part).join("");
  const type = (path: string, kind: string) => `<Override PartName="/xl/${path}" ContentType="${TYPES}.${kind}+xml"/>`;
  const link = (id: string, kind: string, path: string) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${kind}" Target="${path}"/>`;
  const links = (xml: string) => `<Relationships xmlns="${OFFICE}/package/2006/relationships">${xml}</Relationships>`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types">${type("workbook.xml", "sheet.main")}${type("styles.xml", "styles")}${each(({ path, kind }) => type(path, kind))}</Types>`,
    "_rels/.rels": links(link("book", "officeDocument", "xl/workbook.xml")),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}">${before}<sheets>${each(({ name, id, state }) => `<sheet name="${name}" sheetId="${id}" state="${state}" r:id="rId${id}"/>`)}</sheets>${after}</workbook>`,
    "xl/_rels/workbook.xml.rels": links(
      link("styles", "styles", "styles.xml") + each(({ id, kind, path }) => link(`rId${id}`, kind, path)),
    ),
    "xl/styles.xml": `<styleSheet ${MAIN}>${CUSTOM_FORMATS}<cellXfs>${FORMAT_IDS.map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map(({ path, kind, rows }) => [
        `xl/${path}`,
        `<${kind} ${MAIN}>${kind === "worksheet" ? `<sheetData>${rows}</sheetData>` : ""}</${kind}>`,
      ]),
    ),
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(edit(xml, path))]);
  return zipSync(Object.fromEntries(files), { level: 1 }).slice();
}

export const textCell = (reference: string, text: string) =>
  `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** The XML of rows of text and numbers. */
export const rowsXml = (rows: (string | number)[][]) =>
  rows
    .map((cells, row) => {
      const xml = cells.map((cell, column) => {
        const reference = String.fromCharCode(65 + column) + (row + 1);
        return typeof cell === "string" ? textCell(reference, cell) : `<c r="${reference}"><v>${cell}</v></c>`;
      });
      return `<row r="${row + 1}">${xml.join("")}</row>`;
    })
    .join("");

/** A header row, then a date, a number, a formula's error, text like a formula and a boolean. */
export const MIXED_ROWS = `<row r="1">${textCell("A1", "week")}${textCell("B1", "roi")}</row>
<row r="2"><c r="A2" s="1"><v>45292</v></c><c r="B2"><v>1.5</v></c></row>
<row r="3"><c r="A3" s="0"/><c r="B3" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>
<row r="4">${textCell("A4", "=1+1")}<c r="B4" t="b"><v>1</v></c></row>`;
