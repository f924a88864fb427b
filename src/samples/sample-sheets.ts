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
import { tableSheet } from "./table-sheet";
import { workedExampleSheet } from "./worked-example";

const ROBYN_CANDIDATES = 120;

/** Sheets to try Leeway on. Every number in them is generated here. */
export function sampleSheets(): SheetContent[] {
  return [
    workedExampleSheet(),
    tableSheet("All channels", summaryTable()),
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
