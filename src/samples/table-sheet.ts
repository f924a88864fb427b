import type { Grid } from "../reading/cells";
import { FORMATS } from "../reporting/number-formats";
import type { Area, AreaFormat, SheetContent } from "../sheet-content";

const BY_HEADER: Record<string, string> = {
  Spend: FORMATS.money,
  spend: FORMATS.money,
  total_spend: FORMATS.money,
  "Sales ($)": FORMATS.money,
  "Search spend ($)": FORMATS.money,
  "Benchmark bias": FORMATS.share,
  Week: FORMATS.date,
};

export function block(row: number, column: number, rowCount: number = 1, columnCount: number = 1): Area {
  return { row, column, rowCount, columnCount };
}

/** The formats of a table with a header row. `numberFormats` are by column. */
export function tableFormats(area: Area, numberFormats: Record<number, string | undefined>): AreaFormat[] {
  const ofColumns = Object.entries(numberFormats).flatMap(([column, numberFormat]) =>
    numberFormat ? { ...block(area.row, area.column + Number(column), area.rowCount), numberFormat } : [],
  );
  return [...ofColumns, { ...area, rowCount: 1, style: "header" }];
}

/** A sheet that holds one table, selected. */
export function tableSheet(name: string, rows: Grid): Required<SheetContent> {
  const [headers] = rows;
  const select = block(0, 0, rows.length, headers.length);
  const numberFormats = headers.map((header) => BY_HEADER[String(header)]);
  const columnWidths = headers.map(
    (_, column) => Math.max(6, ...rows.slice(0, 50).map((row) => String(row[column] ?? "").length)) + 3,
  );
  return { name, rows, formats: tableFormats(select, numberFormats), columnWidths, select };
}
