import { reasonFor } from "../../src/refusal";
import type { Workbook } from "../../taskpane/workbook/workbook";
import { readFile } from "../files/read-file";
import { element } from "./elements";
import { hideNotice, showNotice } from "./notice";

/** Opens files that are picked with the button or dropped on the page. */
export function enableFileOpening(workbook: Workbook): void {
  const input = element<HTMLInputElement>("#file");
  element("#open").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    void openFiles(workbook, [...(input.files ?? [])]);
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
    void openFiles(workbook, [...(dataTransfer?.files ?? [])]);
  });
}

async function openFiles(workbook: Workbook, files: File[]): Promise<void> {
  const problems: string[] = [];
  document.body.ariaBusy = "true";
  for (const file of files) {
    showNotice(`Opening ${file.name}…`);
    try {
      for (const sheet of await readFile(file)) await workbook.addSheet(sheet);
    } catch (error) {
      problems.push(`${file.name} was not opened. ${reasonFor(error)}`);
    }
  }
  if (problems.length > 0) showNotice(problems.join("\n"), "problem");
  else hideNotice();
  document.body.ariaBusy = "false";
}
