import type { Spreadsheet } from "../spreadsheet";
import { onSelectionChanged } from "../workbook/changes";

export const TAB_BAR = "#sheet [data-u-comp=slide-tab-bar]";
export const ACTIVE_TAB = `${TAB_BAR} [aria-selected=true]`;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Keeps the active sheet's tab in view, and lets the arrow keys walk along the tabs until Enter goes to the grid. */
export function enableSheetTabs(spreadsheet: Spreadsheet): void {
  const { book, layout } = spreadsheet;
  let shown: string | undefined;
  const reveal = (): void => {
    const id = book.getActiveSheet().getSheetId();
    if (id !== shown) requestAnimationFrame(scrollToActiveTab);
    shown = id;
  };
  onSelectionChanged(spreadsheet, reveal);
  reveal();

  // Univer would send the focus back to the grid after each arrow.
  const onKey = (event: KeyboardEvent): void => {
    const tab = event.target as HTMLElement;
    if (!tab.matches(`${TAB_BAR} [role=tab]`) || !(event.key in STEPS || event.key === "Enter")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Enter") return layout.focus();
    const tabs = [...document.querySelectorAll<HTMLElement>(`${TAB_BAR} [role=tab]`)];
    const next: HTMLElement | undefined = tabs[tabs.indexOf(tab) + STEPS[event.key]];
    if (!next?.dataset.id) return;
    book.setActiveSheet(next.dataset.id);
    next.focus();
  };
  addEventListener("keydown", onKey, { capture: true });
}

/** `scrollIntoView` would scroll a narrow page too. */
function scrollToActiveTab(): void {
  const bar = document.querySelector(TAB_BAR);
  const tab = document.querySelector(ACTIVE_TAB)?.getBoundingClientRect();
  if (!bar || !tab) return;
  const { left, right } = bar.getBoundingClientRect();
  bar.scrollLeft += Math.max(tab.right - right, 0) + Math.min(tab.left - left, 0);
}
