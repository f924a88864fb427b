import { createRoot } from "react-dom/client";
import type { Workbook } from "./workbook/workbook";

/** Shows the pane in `container`, which sets its size. */
export function mountPane(container: HTMLElement, workbook: Workbook): void {
  createRoot(container).render(<h1 style={{ color: workbook.isDark() ? "white" : "black" }}>Leeway</h1>);
}
