import { formatCount, quote } from "../../format";
import type { Catalogue } from "./voice";

/** About the spreadsheet that the pane works in. */
export const HOST = {
  workbookProtected: () =>
    "Excel would not change this workbook, which is protected or read-only. Turn off Review > Protect Workbook, or save a copy that you can edit.",
  cellBeingEdited: () => "A cell is still being edited. Press Enter or Esc in the sheet, then try again.",
  requestTooLarge: () =>
    "That is more than Excel on the web accepts at once (5 MB). Include less, or open the workbook in desktop Excel.",
  responseTooLarge: () =>
    "One row holds more than Excel on the web can send (5 MB). Leave the columns of long text out of the selection.",
  settingsNotStored: () =>
    "Excel did not store Leeway's settings in this workbook. If it is read-only, save a copy that you can edit.",
  reviewChangedByOthers: () =>
    "Someone else has changed this review, and their changes now count beside yours. Check its choices, and its answers under Sources.",
  notStartingWithFile: () =>
    "Excel would not start Leeway with this workbook. Open the pane after you add rows to a table, or the written formulas will miss them.",
  formulasBehind: ({ address, cause }: { address: string; cause: "undone" | "refused" }) =>
    `The written formulas see only ${quote(address)}, and the table is larger. ${cause === "undone" ? "After an Undo, they catch up in a few seconds." : "Excel would not extend them. Save a copy that you can edit, or turn off Review > Protect Workbook."}`,
  tooManyAreas: ({ most }: { most: number }) =>
    `The selection has over ${formatCount(most)} separate areas. Select the table as one block.`,
  sheetGone: ({ sheet }: { sheet: string }) =>
    `The sheet ${quote(sheet)} has been renamed or deleted. Select the cells again.`,
  sheetHidden: ({ sheet }: { sheet: string }) =>
    `The sheet ${quote(sheet)} is hidden. Right-click any sheet's tab and unhide it, then try again.`,
  notATie: ({ name }: { name: string }) =>
    `Leeway did not make the name ${quote(name)}, so it leaves it alone. Remove this source, and add its cells again.`,
} satisfies Catalogue;
