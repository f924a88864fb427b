import { createRoot } from "react-dom/client";
import { App } from "./App";
import type { Workbook } from "./workbook/workbook";

/** Shows the pane in `container`, which sets its size. */
export function mountPane(container: HTMLElement, workbook: Workbook): void {
  createRoot(container).render(<App workbook={workbook} />);
}
