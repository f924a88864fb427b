import type { Workbook } from "../../../taskpane/workbook/workbook";

/** Stands in for the pane: hands the adapter to the test, and lists the events that it reports. */
export function mountPane(container: HTMLElement, workbook: Workbook) {
  const events: string[] = [];
  const stops = [
    workbook.onSelectionChanged(() => events.push("selection")),
    workbook.onCellsChanged((sheet) => events.push(`cells of ${sheet}`)),
    workbook.onTiesMoved(() => events.push("ties")),
  ];
  Object.assign(window, { workbook, events, stopListening: () => stops.forEach((stop) => stop()) });
  container.dataset.ready = "";
}
