import { say } from "../../src/reporting/messages/message";
import type { Autosave, StoreProblem } from "../storage/autosave";
import { clearStore } from "../storage/browser-store";
import { confirmed } from "./confirm";
import { element } from "./elements";

const STATUS = { untouched: "", unsaved: "Saving…", saved: "Saved in this browser" };
const REPLACEABLE: StoreProblem[] = ["storeNewer", "storeDamaged", "storeChangedElsewhere"];

/** Shows whether the work is saved, and lets the user settle why it is not. */
export function enableStorageStatus(autosave: Autosave): void {
  const [load, keep] = [element("#store-load"), element("#store-keep")];
  autosave.onStatus = () => {
    const { problem, status } = autosave;
    setText(element("#saved"), problem ? "Not saved" : STATUS[status]);
    setText(element("#store p"), problem ? say({ code: problem }, { face: "pane" }) : "");
    element("#store").hidden = !problem;
    load.hidden = problem !== "storeChangedElsewhere";
    keep.hidden = !problem || !REPLACEABLE.includes(problem);
  };
  autosave.onStatus();

  load.addEventListener("click", async () => {
    const loss = "What is only in this tab will be lost. To keep a copy, cancel and choose Download.";
    if (!(await confirmed("Load the other tab's workbook?", loss, "Load it"))) return;
    await autosave.abandon();
    location.reload();
  });
  keep.addEventListener("click", async () => {
    const loss = "The workbook that is stored in this browser will be lost, with its reviews.";
    if (await confirmed("Store this workbook instead?", loss, "Replace the stored one")) await autosave.replaceStored();
  });

  addEventListener("visibilitychange", () => document.hidden && void autosave.flush());
  addEventListener("beforeunload", (event) => {
    if (autosave.status !== "unsaved") return;
    void autosave.flush();
    event.preventDefault();
  });
}

/** It needs no spreadsheet, so it is also the way out when the page cannot start. */
export function enableClearing(beforeClearing: () => Promise<void> | undefined): void {
  element("#clear").addEventListener("click", async () => {
    const loss =
      "Every sheet and review is deleted from this browser, and the samples return. To keep a copy, cancel and choose Download.";
    if (!(await confirmed("Clear the playground?", loss, "Clear everything"))) return;
    await beforeClearing();
    // A store that cannot be reached says so after the reload.
    await clearStore().catch(() => undefined);
    location.reload();
  });
}

/** A screen reader would announce the same text again. */
function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
