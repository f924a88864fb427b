import { reasonFor } from "../src/refusal";
import { sampleSheets } from "../src/samples/sample-sheets";
import { mountPane } from "../taskpane/mount";
import { loadShippedFunctions } from "./formulas/shipped-functions";
import { enableDivider } from "./page/divider";
import { element } from "./page/elements";
import { enableFileOpening } from "./page/file-opening";
import { enableMessageBar } from "./page/message-bar";
import { showNotice } from "./page/notice";
import { enablePasting } from "./page/pasting";
import { startSpreadsheet } from "./spreadsheet";
import { showNewSheet } from "./workbook/add-sheet";
import { univerWorkbook } from "./workbook/univer-workbook";

async function start(): Promise<void> {
  enableDivider();
  const samples = sampleSheets();
  const spreadsheet = await startSpreadsheet(element("#sheet"), await loadShippedFunctions(), samples);
  // Backwards, to end on the first sheet.
  for (const sample of samples.toReversed()) showNewSheet(spreadsheet, sample);
  const workbook = univerWorkbook(spreadsheet);
  enableMessageBar(spreadsheet);
  enableFileOpening(spreadsheet);
  enablePasting(spreadsheet);
  mountPane(element("#pane"), workbook);
  // For the browser's console and for tests.
  Object.assign(window, { playground: { workbook, univer: spreadsheet.api } });
}

start()
  .catch((error: unknown) => showNotice(reasonFor(error), "problem"))
  .finally(() => (document.body.ariaBusy = "false"));
