import type { SheetContent } from "../sheet-content";
import { workedExampleSheet } from "./worked-example";

/** Sheets to try Leeway on. Every number in them is generated here. */
export function sampleSheets(): SheetContent[] {
  return [workedExampleSheet()];
}
