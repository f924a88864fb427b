import { reasonFor } from "../../src/refusal";
import type { ImportedSheet } from "../../src/files/imported-sheet";
import { readFile } from "../../src/files/read-file";
import type { Spreadsheet } from "../spreadsheet";
import { addSheet } from "../workbook/add-sheet";
import { element } from "./elements";
import { hideNotice, showNotice } from "./notice";

/** Opens files that are picked with the button or dropped on the page. */
export function enableFileOpening(spreadsheet: Spreadsheet): void {
  const input = element<HTMLInputElement>("#file");
  element("#open").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    void openFiles(spreadsheet, [...(input.files ?? [])]);
    // So that the same file can be picked again.
    input.value = "";
  });

  const overlay = element("#drop");
  const onFileDrag = (type: "dragover" | "dragleave" | "drop", listener: (event: DragEvent) => void): void =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        listener(event);
      },
      { capture: true },
    );
  onFileDrag("dragover", () => (overlay.hidden = false));
  onFileDrag("dragleave", ({ relatedTarget }) => (overlay.hidden = relatedTarget === null));
  onFileDrag("drop", ({ dataTransfer }) => {
    overlay.hidden = true;
    void openFiles(spreadsheet, [...(dataTransfer?.files ?? [])]);
  });
}

async function openFiles(spreadsheet: Spreadsheet, files: File[]): Promise<void> {
  const problems: string[] = [];
  document.body.ariaBusy = "true";
  for (const file of files) {
    showNotice(`Opening ${file.name}…`);
    try {
      addSheets(spreadsheet, (await readFile(file)).sheets);
    } catch (error) {
      problems.push(`${file.name} was not opened. ${reasonFor(error)}`);
    }
  }
  if (problems.length > 0) showNotice(problems.join("\n"), "problem");
  else hideNotice();
  document.body.ariaBusy = "false";
}

/** Ends on the largest sheet, which is likelier than the others to hold the data. */
function addSheets(spreadsheet: Spreadsheet, sheets: ImportedSheet[]): void {
  const names = sheets.map((sheet) => addSheet(spreadsheet, sheet));
  const sizes = sheets.map(({ select }) => select.rowCount * select.columnCount);
  const largest = spreadsheet.book.getSheetByName(names[sizes.indexOf(Math.max(...sizes))]);
  if (largest) spreadsheet.book.setActiveSheet(largest);
}
