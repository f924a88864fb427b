import { mountPane } from "./mount";
import { excelWorkbook } from "./workbook/excel/excel-workbook";

const PATIENCE_MS = 20_000;

/** Shows one of the page's notices, or none. */
function showNotice(id?: "no-office" | "outside-excel"): void {
  for (const notice of document.querySelectorAll<HTMLElement>(".notice")) notice.hidden = notice.id !== id;
}

async function start(container: HTMLElement): Promise<void> {
  if (typeof Office === "undefined") return showNotice("no-office");
  // office.js loads more scripts, and never reports that one of them failed.
  const timer = setTimeout(() => showNotice("no-office"), PATIENCE_MS);
  const ready: { host: Office.HostType; addin?: { visibilityMode: string } } = await Office.onReady();
  clearTimeout(timer);
  if (ready.host !== Office.HostType.Excel) return showNotice("outside-excel");
  showNotice();
  container.hidden = false;
  mountPane(container, excelWorkbook(ready.addin?.visibilityMode === Office.VisibilityMode.hidden));
}

void start(document.getElementById("pane") as HTMLElement);
