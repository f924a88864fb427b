import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { areaReference, formulaReference, quotedSheet } from "../../references";
import { VERDICT_OTHERWISE } from "../../decisions/verdict";
import { EVIDENCE_NAMES } from "../../reporting/decisions/evidence";
import type { Book } from "../layout/book";
import { BAR_MARGINS, type SheetChart } from "../layout/chart";
import type { Highlight, ReviewSheet, Validation } from "../layout/sheet";
import { FONT, FONT_SIZE, PASS, type Tint } from "../layout/styles";

/**
 * Goes before every text until the file is written. Without it the writer stores a result of "" or "2024" as a
 * number, and takes a name such as "<r>x</r>" for markup.
 */
export const TEXT_MARK = " \ue000";

const PALE_LINE = '<c:spPr><a:ln w="6350"><a:solidFill><a:srgbClr val="DFE3E8"/></a:solidFill></a:ln></c:spPr>';

/** Column widths are counted in digits of the first font, so it must be one that every program has. */
const FIRST_FONT = `<font><sz val="${FONT_SIZE}"/><name val="${FONT}"/><family val="2"/></font>`;

/**
 * Adds what the writer cannot: conditional formats, validation, page breaks, and the values that a chart shows in a
 * preview. It also corrects what the writer gets wrong.
 */
export function amend(file: Uint8Array, book: Book): Uint8Array {
  const parts = unzipSync(file);
  const edit = (path: string, change: (xml: string) => string): void => {
    parts[path] = strToU8(change(strFromU8(parts[path])));
  };
  const unmarked = (xml: string): string => xml.replaceAll(`>${TEXT_MARK}`, ">");
  const tints = [
    ...new Set([PASS, ...book.sheets.flatMap((sheet) => sheet.highlights.flatMap((one) => Object.values(one.tints)))]),
  ];

  edit("xl/sharedStrings.xml", unmarked);
  edit("xl/workbook.xml", (xml) => withQuotedSheets(xml, book));
  edit("xl/styles.xml", (xml) => replace(xml, /<font>.*?<\/font>/, FIRST_FONT));
  edit("xl/styles.xml", (xml) =>
    replace(xml, '<dxfs count="0"/>', `<dxfs count="${tints.length}">${tints.map(tintXml).join("")}</dxfs>`),
  );
  book.sheets.forEach((sheet, i) =>
    edit(`xl/worksheets/sheet${i + 1}.xml`, (xml) =>
      withBreaks(withRules(unmarked(xml), rulesXml(sheet, tints)), sheet),
    ),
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

function withBreaks(xml: string, { pageBreaks }: ReviewSheet): string {
  if (pageBreaks.length === 0) return xml;
  const breaks = pageBreaks.map((row) => `<brk id="${row}" max="16383" man="1"/>`).join("");
  const counts = `count="${pageBreaks.length}" manualBreakCount="${pageBreaks.length}"`;
  return replace(xml, "</headerFooter>", `</headerFooter><rowBreaks ${counts}>${breaks}</rowBreaks>`);
}

/** The writer quotes a sheet's name only where it sees the need, and misses names such as TRUE. */
function withQuotedSheets(xml: string, { sheets }: Book): string {
  return xml.replace(
    /(<definedName [^>]*localSheetId="(\d+)">)[^<]*!/g,
    (_, tag: string, id: string) => `${tag}${escaped(quotedSheet(sheets[Number(id)].name))}!`,
  );
}

function escaped(text: string): string {
  return text.replace(/\p{Cc}/gu, " ").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function tintXml({ color, fill }: Tint): string {
  return `<dxf><font><color rgb="FF${color}"/></font><fill><patternFill><bgColor rgb="FF${fill}"/></patternFill></fill></dxf>`;
}

function rulesXml({ highlights, validations }: ReviewSheet, tints: Tint[]): string {
  let priority = 0;
  const highlightXml = (highlight: Highlight): string => {
    const first = areaReference({ ...highlight.area, rowCount: 1, columnCount: 1 });
    const cases = Object.entries(highlight.tints).map(([text, tint]) => ({ when: `${first}="${text}"`, tint }));
    if (highlight.checkColumn !== undefined) {
      const check = areaReference({ ...highlight.area, column: highlight.checkColumn, rowCount: 1, columnCount: 1 });
      // A test of extra spend that confirmed nothing is no check on the verdict.
      const isChecked = [EVIDENCE_NAMES.nothing, EVIDENCE_NAMES.extraSpend].map((name) => `${check}<>"${name}"`);
      cases.unshift({ when: `AND(${first}="${VERDICT_OTHERWISE}",${isChecked.join(",")})`, tint: PASS });
    }
    const rules = cases.map(
      ({ when, tint }) =>
        `<cfRule type="expression" dxfId="${tints.indexOf(tint)}" priority="${++priority}" stopIfTrue="1"><formula>${escaped(when)}</formula></cfRule>`,
    );
    return `<conditionalFormatting sqref="${areaReference(highlight.area)}">${rules.join("")}</conditionalFormatting>`;
  };
  const limits = `<dataValidations count="${validations.length}">${validations.map(validationXml).join("")}</dataValidations>`;
  return highlights.map(highlightXml).join("") + (validations.length > 0 ? limits : "");
}

function validationXml({ area, rule, message }: Validation): string {
  const cell = areaReference(area);
  return `<dataValidation type="custom" showErrorMessage="1" error="${escaped(message)}" sqref="${cell}"><formula1>${escaped(rule.replaceAll("@", cell))}</formula1></dataValidation>`;
}

function amendChart(xml: string, chart: SheetChart, book: Book): string {
  const { kind, series, scope, points: part } = chart;
  const source = (type: "str" | "num", label: string): string => {
    const whole = book.addressOf(label, scope);
    const address =
      part && whole.columnCount > 1 ? { ...whole, column: whole.column + part.first, columnCount: part.count } : whole;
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
  // The schema has a series' line before its marker, and the writer has them the other way round.
  if (kind === "curves") return framed.replace(/(<c:marker>.*?<\/c:marker>)(<c:spPr>.*?<\/c:spPr>)?/gs, "$2$1");
  // Bars run from the top, in the table's order.
  const reversed = replace(framed, '<c:orientation val="minMax"/>', '<c:orientation val="maxMin"/>');
  const spaced = replace(reversed, /(?=<c:axId)/, '<c:gapWidth val="50"/>');
  const labelled = replace(spaced, '<c:lblOffset val="100"/>', '<c:lblOffset val="100"/><c:tickLblSkip val="1"/>');
  return replace(labelled, "<c:plotArea><c:layout/>", `<c:plotArea>${barsLayout(chart)}`);
}

function barsLayout({ width, height, labelWidth = 0 }: SheetChart): string {
  const { top, right, bottom } = BAR_MARGINS;
  const x = Math.min(0.6, (labelWidth + 12) / width);
  const box = { x, y: top / height, w: 1 - x - right / width, h: 1 - (top + bottom) / height };
  const sides = Object.entries(box).map(([side, share]) => `<c:${side} val="${share.toFixed(4)}"/>`);
  return `<c:layout><c:manualLayout><c:layoutTarget val="inner"/><c:xMode val="edge"/><c:yMode val="edge"/>${sides.join("")}</c:manualLayout></c:layout>`;
}
