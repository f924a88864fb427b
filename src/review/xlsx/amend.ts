import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { areaReference, formulaReference } from "../../references";
import type { Book } from "../layout/book";
import type { Chart } from "../layout/chart";
import type { Highlight, Sheet, Validation } from "../layout/sheet";
import type { Tint } from "../layout/styles";

/**
 * Goes before every text until the file is written. Without it the writer stores a result of "" or "2024" as a
 * number, and takes a name such as "<r>x</r>" for markup.
 */
export const TEXT_MARK = " \ue000";

const PALE_LINE = '<c:spPr><a:ln w="6350"><a:solidFill><a:srgbClr val="DFE3E8"/></a:solidFill></a:ln></c:spPr>';

/** Adds what the writer cannot: conditional formats, validation, and the values that a chart shows in a preview. */
export function amend(file: Uint8Array, book: Book): Uint8Array {
  const parts = unzipSync(file);
  const edit = (path: string, change: (xml: string) => string): void => {
    parts[path] = strToU8(change(strFromU8(parts[path])));
  };
  const unmarked = (xml: string): string => xml.replaceAll(`>${TEXT_MARK}`, ">");
  const tints = [
    ...new Set(book.sheets.flatMap((sheet) => sheet.highlights.flatMap((one) => Object.values(one.tints)))),
  ];

  edit("xl/sharedStrings.xml", unmarked);
  edit("xl/styles.xml", (xml) =>
    replace(xml, '<dxfs count="0"/>', `<dxfs count="${tints.length}">${tints.map(tintXml).join("")}</dxfs>`),
  );
  book.sheets.forEach((sheet, i) =>
    edit(`xl/worksheets/sheet${i + 1}.xml`, (xml) => withRules(unmarked(xml), rulesXml(sheet, tints))),
  );
  book.sheets
    .flatMap((sheet) => sheet.charts)
    .forEach((chart, i) => edit(`xl/charts/chart${i + 1}.xml`, (xml) => amendChart(xml, chart, book)));
  return zipSync(parts, { level: 2 });
}

/** Fails when the writer's output is not as expected, rather than leave an amendment out. */
function replace(xml: string, pattern: string | RegExp, replacement: string): string {
  if (typeof pattern === "string" ? !xml.includes(pattern) : !pattern.test(xml))
    throw new Error(`The workbook's XML has no ${pattern}.`);
  return xml.replace(pattern, () => replacement);
}

function withRules(xml: string, rules: string): string {
  return rules === "" ? xml : replace(xml, /(?=<printOptions|<pageMargins)/, rules);
}

function escaped(text: string): string {
  return text.replace(/\p{Cc}/gu, " ").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function tintXml({ color, fill }: Tint): string {
  return `<dxf><font><color rgb="FF${color}"/></font><fill><patternFill><bgColor rgb="FF${fill}"/></patternFill></fill></dxf>`;
}

function rulesXml({ highlights, validations }: Sheet, tints: Tint[]): string {
  let priority = 0;
  const highlightXml = (highlight: Highlight): string => {
    const first = areaReference({ ...highlight.area, rowCount: 1, columnCount: 1 });
    const rules = Object.entries(highlight.tints).map(
      ([text, tint]) =>
        `<cfRule type="expression" dxfId="${tints.indexOf(tint)}" priority="${++priority}"><formula>${first}="${text}"</formula></cfRule>`,
    );
    return `<conditionalFormatting sqref="${areaReference(highlight.area)}">${rules.join("")}</conditionalFormatting>`;
  };
  const limits = `<dataValidations count="${validations.length}">${validations.map(validationXml).join("")}</dataValidations>`;
  return highlights.map(highlightXml).join("") + (validations.length > 0 ? limits : "");
}

function validationXml({ area, least, most, message }: Validation): string {
  const [operator, upper] =
    most === undefined ? ["greaterThanOrEqual", ""] : ["between", `<formula2>${most}</formula2>`];
  return `<dataValidation type="decimal" operator="${operator}" showErrorMessage="1" error="${escaped(message)}" sqref="${areaReference(area)}"><formula1>${least}</formula1>${upper}</dataValidation>`;
}

function amendChart(xml: string, { kind, series, scope }: Chart, book: Book): string {
  const source = (type: "str" | "num", label: string): string => {
    const address = book.addressOf(label, scope);
    const values = book.valuesAt(address);
    const points = values.map((value, i) =>
      typeof value === (type === "str" ? "string" : "number")
        ? `<c:pt idx="${i}"><c:v>${escaped(String(value))}</c:v></c:pt>`
        : "",
    );
    const cache = `<c:${type}Cache><c:ptCount val="${values.length}"/>${points.join("")}</c:${type}Cache>`;
    return `<c:${type}Ref><c:f>${escaped(formulaReference(address))}</c:f>${cache}</c:${type}Ref>`;
  };
  const sources = series.flatMap(({ name, categories, values }) => [
    source("str", name),
    source(kind === "bars" ? "str" : "num", categories),
    source("num", values),
  ]);
  const sourced = xml.replace(/<c:v>name<\/c:v>|<c:(num|str)Ref>.*?<\/c:\1Ref>/gs, () => sources.shift() ?? "");
  const pale = replace(sourced, "<c:majorGridlines/>", `<c:majorGridlines>${PALE_LINE}</c:majorGridlines>`);
  const framed = replace(
    pale,
    "</c:chart>",
    `</c:chart>${PALE_LINE.replace("<a:ln", '<a:solidFill><a:srgbClr val="FFFFFF"/></a:solidFill><a:ln')}`,
  );
  if (kind === "curves") return framed;
  // Bars run from the top, in the table's order.
  const reversed = replace(framed, '<c:orientation val="minMax"/>', '<c:orientation val="maxMin"/>');
  return replace(reversed, /(?=<c:axId)/, '<c:gapWidth val="50"/>');
}
