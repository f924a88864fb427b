import { mountPane } from "./mount";
import { excelWorkbook } from "./workbook/excel/excel-workbook";
import { onWaiting } from "./workbook/excel/run";

const PATIENCE_MS = 20_000;

function show(id: "no-office" | "outside-excel" | "ready"): void {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== id;
}

async function start(container: HTMLElement): Promise<void> {
  if (typeof Office === "undefined") return show("no-office");
  // office.js loads more scripts, and never reports that one of them failed.
  const timer = setTimeout(() => show("no-office"), PATIENCE_MS);
  const ready: { host: Office.HostType; addin?: { visibilityMode: string } } = await Office.onReady();
  clearTimeout(timer);
  if (ready.host !== Office.HostType.Excel) return show("outside-excel");
  show("ready");
  const waiting = document.getElementById("waiting") as HTMLElement;
  onWaiting((isWaiting) => (waiting.hidden = !isWaiting));
  mountPane(container, excelWorkbook(ready.addin?.visibilityMode === Office.VisibilityMode.hidden));
}

void start(document.getElementById("pane") as HTMLElement);
