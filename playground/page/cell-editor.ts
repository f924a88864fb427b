import type { Spreadsheet } from "../spreadsheet";
import { element } from "./elements";

const EDIT_BOX = "#sheet [data-u-comp=editor]:has(canvas)";
/** A formula that ends where a range can follow. */
const AWAITS_RANGE = /^=.*[(,]\s*$/s;

/** Mends how Univer's edit box gets along with the mouse, and with the rest of the page. */
export function enableCellEditor(spreadsheet: Spreadsheet): void {
  const { book } = spreadsheet;
  const grid = element("#sheet");

  // If a drag that began in an edit box ends outside it, Univer waits for the button for ever, and never moves the caret again.
  const keepPointer = ({ target, pointerId }: PointerEvent): void => {
    if (target instanceof HTMLCanvasElement && !target.id.startsWith("univer-sheet-main"))
      target.setPointerCapture(pointerId);
  };
  grid.addEventListener("pointerdown", keepPointer, { capture: true });

  // An entry counts once the user turns to something else, as it does when they click another cell.
  const endEntry = (): void => void (book.isCellEditing() && book.endEditingAsync(true));
  for (const beside of ["#side", "#header"])
    element(beside).addEventListener("pointerdown", endEntry, { capture: true });
  addEventListener("beforeunload", (event) => book.isCellEditing() && event.preventDefault());

  uncoverCells(spreadsheet, grid);
}

/** The box grows over its neighbours, and stays when another sheet is shown. It gives way to a user who picks a range. */
function uncoverCells({ api, book }: Spreadsheet, grid: HTMLElement): void {
  let editing: { sheetId: string; width: number; height: number } | undefined;
  let awaitsRange = false;
  let isPastOwnCell = false;
  const update = (): void => {
    const isElsewhere = editing && editing.sheetId !== book.getActiveSheet().getSheetId();
    grid.dataset.editBox = isElsewhere ? "hidden" : editing && awaitsRange && isPastOwnCell ? "faint" : "";
  };

  api.addEvent(api.Event.SheetEditStarted, ({ worksheet, row, column }) => {
    const [width, height] = [worksheet.getColumnWidth(column), worksheet.getRowHeight(row)];
    editing = { sheetId: worksheet.getSheetId(), width, height };
    awaitsRange = isPastOwnCell = false;
  });
  api.addEvent(api.Event.SheetEditChanging, ({ value }) => {
    awaitsRange = AWAITS_RANGE.test(value.toPlainText());
    update();
  });
  api.addEvent(api.Event.SheetEditEnded, () => {
    editing = undefined;
    update();
  });
  api.addEvent(api.Event.ActiveSheetChanged, update);
  const onMove = ({ clientX, clientY }: PointerEvent): void => {
    const box = editing && document.querySelector(EDIT_BOX)?.getBoundingClientRect();
    if (!editing || !box) return;
    const [x, y] = [clientX - box.left, clientY - box.top];
    const isOnBox = x >= 0 && y >= 0 && x <= box.width && y <= box.height;
    isPastOwnCell = isOnBox && (x > editing.width || y > editing.height);
    update();
  };
  grid.addEventListener("pointermove", onMove, { capture: true });
}
