import { LIMITS } from "../../src/limits";
import { reasonFor } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import type { Spreadsheet } from "../spreadsheet";
import type { PaneSettings } from "../workbook/settings";
import { element } from "./elements";
import { hideNotice, showNotice, whileBusy } from "./notice";
import { XLSX_TYPE, saveFile } from "./save-file";

const FILE_NAME = "Leeway playground.xlsx";

/** Downloads the whole workbook, with its reviews. */
export function enableDownloading(spreadsheet: Spreadsheet, settings: PaneSettings): void {
  const download = async (): Promise<void> => {
    showNotice("Preparing the download…");
    const { writeWorkbook } = await import(/* webpackChunkName: "xlsx-writer" */ "../xlsx/write-workbook");
    if (spreadsheet.book.isCellEditing()) await spreadsheet.book.endEditingAsync(true);
    // A result that is about to change must not go into the file.
    await spreadsheet.api.getFormula().onCalculationResultApplied();
    const { bytes, cellCount } = await writeWorkbook(spreadsheet, settings.load());
    saveFile(bytes, FILE_NAME, XLSX_TYPE);
    const { most } = LIMITS.cells;
    if (cellCount > most) showNotice(say({ code: "downloadPastLimit", most }, { face: "pane" }), "problem");
    else hideNotice();
  };
  element("#download").addEventListener("click", () =>
    whileBusy(download).catch((error: unknown) =>
      showNotice(`Nothing was downloaded. ${reasonFor(error, "pane")}`, "problem"),
    ),
  );
}
