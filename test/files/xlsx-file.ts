import { strToU8, zipSync } from "fflate";

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** The smallest xlsx that holds these sheets, each given as the XML of its rows. Style 1 is a date. */
export function xlsxFile(sheets: Record<string, string>): Uint8Array<ArrayBuffer> {
  const names = Object.keys(sheets);
  const each = (part: (name: string, i: number) => string) => names.map((name, i) => part(name, i + 1)).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each((name, i) => `<sheet name="${name}" sheetId="${i}" r:id="rId${i}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="styles" Type="${RELATIONSHIPS}/styles" Target="styles.xml"/>${each((_, i) => `<Relationship Id="rId${i}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet${i}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, i) => [
        `xl/worksheets/sheet${i + 1}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))).slice();
}

export const textCell = (reference: string, text: string) =>
  `<c r="${reference}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** A header row, then a date, a number, a formula's error, text like a formula and a boolean. */
export const MIXED_ROWS = `<row r="1">${textCell("A1", "week")}${textCell("B1", "roi")}</row>
<row r="2"><c r="A2" s="1"><v>45292</v></c><c r="B2"><v>1.5</v></c></row>
<row r="3"><c r="A3" s="0"/><c r="B3" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>
<row r="4">${textCell("A4", "=1+1")}<c r="B4" t="b"><v>1</v></c></row>`;
