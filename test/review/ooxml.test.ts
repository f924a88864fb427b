import { reviewWorkbook } from "../../src/review/review-workbook";
import { STANDARD, hostileStudy, optionsFor } from "./studies";
import { decoded, partsOf, sheetNames } from "./xlsx";

const AXIS =
  "axId scaling delete axPos majorGridlines minorGridlines title numFmt majorTickMark minorTickMark tickLblPos spPr txPr crossAx crosses crossesAt";

/** The order of each element's children in ECMA-376's dml-chart.xsd and sml.xsd, as far as the workbook uses them. */
const SEQUENCES: Record<string, string> = {
  "c:chartSpace": "date1904 lang roundedCorners style chart spPr txPr printSettings",
  "c:chart": "title autoTitleDeleted plotArea legend plotVisOnly dispBlanksAs",
  "c:plotArea": "layout barChart scatterChart catAx valAx spPr",
  "c:manualLayout": "layoutTarget xMode yMode wMode hMode x y w h",
  "c:barChart": "barDir grouping varyColors ser dLbls gapWidth overlap axId",
  "c:scatterChart": "scatterStyle varyColors ser dLbls axId",
  "c:ser": "idx order tx spPr invertIfNegative marker dPt dLbls cat val xVal yVal smooth",
  "c:marker": "symbol size spPr",
  "c:scaling": "logBase orientation max min",
  "c:catAx": `${AXIS} auto lblAlgn lblOffset tickLblSkip tickMarkSkip noMultiLvlLbl`,
  "c:valAx": `${AXIS} crossBetween majorUnit minorUnit`,
  "c:legend": "legendPos legendEntry layout overlay spPr txPr",
  worksheet:
    "sheetPr dimension sheetViews sheetFormatPr cols sheetData mergeCells conditionalFormatting dataValidations printOptions pageMargins pageSetup headerFooter rowBreaks colBreaks drawing",
};

/** Each listed element's children, in the order in which they stand. It throws on a tag that is not closed in turn. */
function childrenIn(xml: string): [parent: string, children: string[]][] {
  const found: [string, string[]][] = [];
  const open: [string, string[]][] = [["", []]];
  for (const [, closes, name, isEmpty] of xml.matchAll(/<(\/?)([\w:]+)[^>]*?(\/?)>/g)) {
    if (closes) {
      const element = open.pop()!;
      if (element[0] !== name) throw new Error(`${name} closes ${element[0]}.`);
      if (name in SEQUENCES) found.push(element);
      continue;
    }
    open.at(-1)![1].push(name.replace("c:", ""));
    if (!isEmpty) open.push([name, []]);
  }
  return found;
}

let parts: Record<string, string>;
beforeAll(async () => {
  parts = partsOf(await reviewWorkbook(hostileStudy(), STANDARD, optionsFor(hostileStudy())));
});

test("the elements of every chart and sheet stand in the schema's order", () => {
  const elements = Object.entries(parts).flatMap(([path, xml]) =>
    /(chart|sheet)\d+\.xml$/.test(path) ? childrenIn(xml) : [],
  );
  expect(new Set(elements.map(([parent]) => parent))).toEqual(new Set(Object.keys(SEQUENCES)));
  expect(elements.flatMap(([, children]) => children)).toEqual(
    expect.arrayContaining(["rowBreaks", "dataValidations"]),
  );
  for (const [parent, children] of elements) {
    const order = SEQUENCES[parent].split(" ");
    const known = order.flatMap((name) => children.filter((child) => child === name));
    expect([parent, children]).toEqual([parent, known]);
  }
});

test("every print area quotes its sheet's name, even TRUE", () => {
  const xml = parts["xl/workbook.xml"];
  const names = sheetNames(xml);
  const areas = [...xml.matchAll(/name="_xlnm.Print_Area" localSheetId="(\d+)">([^<]*)/g)];
  expect(areas.map(([, id]) => names[Number(id)])).toContain("TRUE");
  for (const [, id, area] of areas)
    expect(decoded(area).replace(/!\$A\$1:\$[A-Z]\$\d+$/, "")).toBe(`'${names[Number(id)]}'`);
});
