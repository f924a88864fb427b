import type { Grid } from "../reading/cells";
import type { SheetContent } from "../sheet-content";
import {
  arvizTable,
  detailsTable,
  longDrawsTable,
  meridianTable,
  robynTable,
  summaryTable,
  wideDrawsTable,
} from "./sample-tables";
import { budgetMeetingSheet } from "./budget-meeting";
import { knownTruthSheet } from "./known-truth";
import { regionalSheets } from "./regional-market";
import { workedExampleSheet } from "./worked-example";

const NUMBER_FORMATS: Record<string, string> = {
  Spend: "#,##0",
  spend: "#,##0",
  total_spend: "#,##0",
  "Benchmark bias": "0%",
};

const ROBYN_CANDIDATES = 120;

/** Sheets to try Leeway on. Every number in them is generated here. */
export function sampleSheets(): SheetContent[] {
  return [
    workedExampleSheet(),
    summarySheet(),
    budgetMeetingSheet(),
    knownTruthSheet(),
    ...regionalSheets(),
    tableSheet("Draws", wideDrawsTable()),
    tableSheet("Details", detailsTable()),
    tableSheet("Long draws", longDrawsTable()),
    tableSheet("Meridian", meridianTable()),
    tableSheet("Robyn", robynTable(ROBYN_CANDIDATES)),
    tableSheet("ArviZ", arvizTable()),
  ];
}

function summarySheet(): SheetContent {
  return tableSheet("All channels", summaryTable());
}

function tableSheet(name: string, rows: Grid): SheetContent {
  const [headers] = rows;
  const whole = { row: 0, column: 0, rowCount: rows.length, columnCount: headers.length };
  const numberFormats = headers.flatMap((header, column) => {
    const numberFormat = NUMBER_FORMATS[String(header)];
    return numberFormat ? [{ ...whole, column, columnCount: 1, numberFormat }] : [];
  });
  const widthOf = (column: number): number =>
    Math.max(6, ...rows.slice(0, 50).map((row) => String(row[column] ?? "").length)) + 3;
  return {
    name,
    rows,
    formats: [...numberFormats, { ...whole, rowCount: 1, style: "header" }],
    columnWidths: headers.map((_, column) => widthOf(column)),
    select: whole,
  };
}
