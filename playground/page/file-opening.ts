import { type FileContent, readFile } from "../../src/files/read-file";
import { type Message, reasonFor } from "../../src/refusal";
import { say } from "../../src/reporting/messages/message";
import type { Spreadsheet } from "../spreadsheet";
import type { Autosave } from "../storage/autosave";
import { addSheet } from "../workbook/add-sheet";
import type { PaneSettings } from "../workbook/settings";
import { sheetNamed } from "../workbook/sheet-data";
import { openWorkbook } from "../xlsx/open-workbook";
import { element } from "./elements";
import { hideNotice, showNotice, whileBusy } from "./notice";

/** Opens files that are picked with the button or dropped on the page. */
export function enableFileOpening(spreadsheet: Spreadsheet, settings: PaneSettings, autosave: Autosave): void {
  const add = ({ playground, ...content }: FileContent): Message | undefined =>
    // A download has its own copy of the samples, so untouched ones make way for it.
    playground
      ? openWorkbook(spreadsheet, settings, { ...content, playground }, autosave.onlySamples)
      : addSheets(spreadsheet, content);
  const open = (list: FileList | null | undefined): void => {
    const files = [...(list ?? [])];
    void whileBusy(() => openFiles(files, add).then(() => spreadsheet.layout.focus()));
  };

  const input = element<HTMLInputElement>("#file");
  element("#open").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    open(input.files);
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
    open(dataTransfer?.files);
  });
}

async function openFiles(files: File[], add: (content: FileContent) => Message | undefined): Promise<void> {
  const problems: string[] = [];
  for (const file of files) {
    showNotice(`Opening ${file.name}…`);
    try {
      const problem = add(await readFile(file));
      if (problem) problems.push(`${file.name}: ${say(problem, { face: "pane" })}`);
    } catch (error) {
      problems.push(`${file.name} was not opened. ${reasonFor(error, "pane")}`);
    }
  }
  if (problems.length > 0) showNotice(problems.join("\n"), "problem");
  else hideNotice();
}

/** Ends on the sheet that is likeliest to hold the table. */
function addSheets(spreadsheet: Spreadsheet, { sheets, main }: FileContent): undefined {
  const names = sheets.map((sheet) => addSheet(spreadsheet, sheet));
  spreadsheet.book.setActiveSheet(sheetNamed(spreadsheet, names[sheets.indexOf(main)]));
}
