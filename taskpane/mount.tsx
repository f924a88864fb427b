import { createRoot } from "react-dom/client";
import { App } from "./App";
import { PaneStore } from "./state/pane-store";
import type { Workbook } from "./workbook/workbook";

/** Shows the pane in `container`, which sets its size. */
export function mountPane(container: HTMLElement, workbook: Workbook): void {
  const store = new PaneStore(workbook, () => new Worker(new URL("./worker/main.ts", import.meta.url)));
  createRoot(container).render(<App store={store} />);
}
