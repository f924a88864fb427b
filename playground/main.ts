import { reasonFor } from "../src/refusal";
import { mountPane } from "../taskpane/mount";
import { loadShippedFunctions } from "./formulas/shipped-functions";
import { enableCellEditor } from "./page/cell-editor";
import { enableSpillCopying } from "./page/copying";
import { enableDivider } from "./page/divider";
import { enableDownloading } from "./page/downloading";
import { element } from "./page/elements";
import { enableFileOpening } from "./page/file-opening";
import { enableGridKeys } from "./page/grid-keys";
import { enableMessageBar } from "./page/message-bar";
import { showNotice, whileBusy } from "./page/notice";
import { enablePasting } from "./page/pasting";
import { enableRegionKeys } from "./page/regions";
import { enableSheetTabs } from "./page/sheet-tabs";
import { enableClearing, enableStorageStatus } from "./page/storage-controls";
import { startSpreadsheet } from "./spreadsheet";
import { Autosave } from "./storage/autosave";
import { startingWorkbook } from "./storage/starting-workbook";
import { keepRowsFitted } from "./workbook/add-sheet";
import { completeSelections, showArea } from "./workbook/selection";
import { PaneSettings } from "./workbook/settings";
import { univerWorkbook } from "./workbook/univer-workbook";

let autosave: Autosave | undefined;

async function start(): Promise<void> {
  enableDivider();
  enableClearing(() => autosave?.abandon());
  const [functions, starting] = await Promise.all([loadShippedFunctions(), startingWorkbook()]);
  const spreadsheet = await startSpreadsheet(element("#sheet"), functions, starting.snapshot);
  completeSelections(spreadsheet);
  for (const { sheetId, area } of starting.views) {
    const sheet = spreadsheet.book.getSheetBySheetId(sheetId);
    if (sheet && area && !sheet.isSheetHidden()) showArea(spreadsheet, sheet, area);
  }
  for (const sheet of spreadsheet.book.getSheets()) keepRowsFitted(spreadsheet, sheet);

  const settings = new PaneSettings(starting.settings);
  autosave = new Autosave(spreadsheet, settings, starting.store);
  enableStorageStatus(autosave);
  enableMessageBar(spreadsheet);
  enableFileOpening(spreadsheet, settings, autosave);
  enableDownloading(spreadsheet, settings);
  enablePasting(spreadsheet);
  enableSpillCopying(spreadsheet);
  enableRegionKeys(spreadsheet);
  enableGridKeys(spreadsheet);
  enableCellEditor(spreadsheet);
  enableSheetTabs(spreadsheet);
  const workbook = univerWorkbook(spreadsheet, settings);
  mountPane(element("#pane"), workbook);
  // For the browser's console and for tests.
  Object.assign(window, { playground: { workbook, univer: spreadsheet.api } });
}

whileBusy(start).catch((error: unknown) => showNotice(reasonFor(error, "pane"), "problem"));
