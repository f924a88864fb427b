import { element } from "./elements";

/** Shows a line above the grid until it is dismissed or replaced. */
export function showNotice(text: string, tone: "plain" | "problem" = "plain"): void {
  const notice = element("#notice");
  notice.hidden = false;
  notice.dataset.tone = tone;
  element("#notice p").textContent = text;
  element("#notice button").onclick = hideNotice;
}

export function hideNotice(): void {
  element("#notice").hidden = true;
}

/** Marks the page as busy, for the pointer and for screen readers, until `work` ends. */
export async function whileBusy(work: () => Promise<void>): Promise<void> {
  document.body.ariaBusy = "true";
  try {
    await work();
  } finally {
    document.body.ariaBusy = "false";
  }
}
