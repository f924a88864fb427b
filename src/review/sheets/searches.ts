import { areaReference } from "../../references";
import { formula, onlyIf } from "../formulas/compose";
import { ReviewSheet } from "../layout/sheet";
import { FIGURE, HEADER, NOTE, RULED, SECTION, type Style, TITLE } from "../layout/styles";
import { type ReviewContent, isUsable } from "../review";
import { DIRECTION_SEARCH, SPREAD_SEARCH, type Search } from "../workings/search-steps";

const STEP_HEIGHT = 16;
const SET_UP_ROWS = 3;
const STEP: Style = { align: "right", size: 9, numberFormat: "0.00000000" };
const INTRODUCTION =
  "Draws and fitted curves have no closed form, so their tipping points are found here, one try to a row. A search stops when it no longer moves; the rows after that stay empty.";

/** The sheet on which tipping points are found, unless all have closed forms. */
export function searchesSheets({ subjects }: ReviewContent): ReviewSheet[] {
  const searched = subjects.filter(isUsable).filter(({ channel }) => channel.posterior.kind !== "normal");
  if (searched.length === 0) return [];
  const widthsOf = ({ columns }: Search): number[] => columns.map(() => 84);
  const sheet = new ReviewSheet("Searches", [...widthsOf(DIRECTION_SEARCH), 20, ...widthsOf(SPREAD_SEARCH)]);
  sheet.paragraph(sheet.name, TITLE);
  sheet.paragraph(INTRODUCTION, NOTE);
  for (const { name, index } of searched) {
    sheet.heading(name);
    const top = sheet.nextRow;
    layOut(sheet, DIRECTION_SEARCH, top, 0, index);
    layOut(sheet, SPREAD_SEARCH, top, DIRECTION_SEARCH.columns.length + 1, index);
  }
  return [sheet];
}

function layOut(sheet: ReviewSheet, search: Search, top: number, left: number, scope: number): void {
  const { title, rows, setUp, columns, result } = search;
  const headerRow = top + SET_UP_ROWS + 2;
  const addressed = (expression: string, row: number, rowCount: number): string =>
    expression.replace(/\[(\w+)( above)?\]/g, (_, name: string, above?: string) => {
      const column = left + columns.findIndex((candidate) => candidate.name === name);
      return areaReference(sheet.area(above ? row - 1 : row, column, rowCount));
    });

  sheet.put(top, left, title, { style: SECTION, columnCount: columns.length });
  const found = { ...result, title: "Tipping point", expression: addressed(result.expression, headerRow + 1, rows) };
  [...setUp, found].forEach((line, i) => {
    sheet.put(top + 1 + i, left, line.title, { style: RULED, columnCount: columns.length - 1 });
    sheet.put(top + 1 + i, left + columns.length - 1, formula(onlyIf("{canTip}", line.expression)), {
      style: { ...FIGURE, numberFormat: "0.000000" },
      label: line.label,
      scope,
    });
  });
  columns.forEach(({ title: header, first, expression }, column) => {
    sheet.put(headerRow, left + column, header, { style: { ...HEADER, align: "right" } });
    for (let step = 0; step < rows; step++) {
      const row = headerRow + 1 + step;
      const own = step === 0 ? (first ?? expression) : expression;
      const guarded = column > 0 ? onlyIf("ISNUMBER([tried])", own) : step === 0 ? onlyIf("{canTip}", own) : own;
      sheet.growRow(row, STEP_HEIGHT);
      sheet.put(row, left + column, formula(addressed(guarded, row, 1)), { style: STEP, scope });
    }
  });
}
