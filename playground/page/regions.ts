import type { Spreadsheet } from "../spreadsheet";
import { element } from "./elements";
import { ACTIVE_TAB, TAB_BAR } from "./sheet-tabs";

interface Region {
  holds(focused: Element): boolean;
  enter(): void;
}

const CONTROLS =
  ":is(button, a[href], input, select, textarea, [tabindex]):not([tabindex='-1'], :disabled, [hidden], [aria-hidden=true])";

/** F6 and Shift+F6 move between the grid, the sheet tabs, the pane and the header, as in Excel. The grid keeps Tab. */
export function enableRegionKeys({ book, layout }: Spreadsheet): void {
  // Univer leaves the unseen fields that take the grid's keys at the end of the page, where Tab leads from the pane.
  layout.rootContainerElement?.append(...document.querySelectorAll("body > [id^=univer-doc-selection-container]"));
  layout.focus();
  element("[data-u-comp=defined-name] input").ariaLabel = "Name Box";

  const around = (container: string, entry: string): Region => ({
    holds: (focused) => focused.closest(container) !== null,
    enter: () => document.querySelector<HTMLElement>(entry)?.focus({ focusVisible: true } as FocusOptions),
  });
  const grid: Region = { holds: () => false, enter: () => layout.focus() };
  const regions = [
    grid,
    around(`${TAB_BAR}, #message`, ACTIVE_TAB),
    around("#side", `#pane ${CONTROLS}`),
    around("#header, #bars", `#header ${CONTROLS}`),
  ];
  const move = async (step: number): Promise<void> => {
    const focused = document.activeElement ?? document.body;
    const current = regions.find((region) => region.holds(focused)) ?? grid;
    if (book.isCellEditing()) await book.endEditingAsync(true);
    regions[(regions.indexOf(current) + step + regions.length) % regions.length].enter();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "F6" || element<HTMLDialogElement>("#confirm").open) return;
    event.preventDefault();
    event.stopPropagation();
    void move(event.shiftKey ? -1 : 1);
  };
  addEventListener("keydown", onKey, { capture: true });
}
