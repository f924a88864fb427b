import type { Content, Highlight, ReviewSheet } from "./sheet";
import { COLORS, HEADER, type Style } from "./styles";

const ROOMY_ROW = 21;

export interface TableColumn<Row> {
  header: string;
  /** How many of the sheet's columns it takes. */
  span?: number;
  style?: Style;
  /** For one row, over the column's. */
  styleOf?: (row: Row) => Style | undefined;
  /** What formulas call its cell, in the row's scope. */
  label?: string;
  tints?: Highlight["tints"];
  /** The header of the column that says what a verdict in this one was checked against. */
  checkedIn?: string;
  content: (row: Row) => Content;
}

export interface TableOptions<Row> {
  size?: number;
  /** The least, in pixels. */
  rowHeight?: number;
  scopeOf?: (row: Row) => number | undefined;
  /** A name that runs across the table over a row, if it has one. */
  above?: (row: Row) => string | undefined;
  /** Words that run across the table under a row, if it has any. */
  below?: (row: Row) => Content[];
  isTotal?: (row: Row) => boolean;
}

/** Adds a header and the rows. A page never ends inside a row, and the next one starts with the header again. */
export function addTable<Row>(
  sheet: ReviewSheet,
  columns: TableColumn<Row>[],
  rows: Row[],
  { size, rowHeight = ROOMY_ROW, scopeOf, above, below, isTotal }: TableOptions<Row> = {},
): void {
  let next = 0;
  const placed = columns.map((column) => {
    const [left, columnCount] = [next, column.span ?? 1];
    next += columnCount;
    return { ...column, left, columnCount };
  });
  const addHeader = (): void => {
    const top = sheet.nextRow;
    for (const { header, left, columnCount, style: { align, indent } = {} } of placed)
      sheet.put(top, left, header, { style: { ...HEADER, size, align, indent }, columnCount });
  };
  const addRow = (row: Row): void => {
    const shared: Style = { size, wrap: true, fill: isTotal?.(row) ? COLORS.band : undefined };
    const name = above?.(row);
    if (name) sheet.paragraph(name, { ...shared, bold: true, vertical: "bottom" });
    const [top, scope] = [sheet.nextRow, scopeOf?.(row)];
    const words = (below?.(row) ?? []).filter((content) => content !== undefined);
    for (const { left, columnCount, style, styleOf, label, content } of placed) {
      const border = words.length === 0 ? "bottom" : undefined;
      sheet.put(top, left, content(row), {
        style: { ...shared, border, ...style, ...styleOf?.(row) },
        columnCount,
        label,
        scope,
      });
    }
    sheet.growRow(top, rowHeight);
    words.forEach((content, i) => {
      const border = i === words.length - 1 ? "bottom" : undefined;
      sheet.paragraph(content, { ...shared, border, vertical: "top" }, { scope });
    });
  };

  const first = sheet.nextRow;
  rows.forEach((row, i) =>
    sheet.together((isNewPage) => {
      if (i === 0 || isNewPage) addHeader();
      addRow(row);
    }),
  );
  for (const { tints, left, checkedIn } of placed) {
    const checkColumn = placed.find(({ header }) => header === checkedIn)?.left;
    if (tints) sheet.highlights.push({ area: sheet.area(first, left, sheet.nextRow - first), tints, checkColumn });
  }
}
