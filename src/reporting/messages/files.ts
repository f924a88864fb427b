import { formatCount, quote } from "../../format";
import type { Catalogue } from "./voice";

/** About opening a file. Each follows the file's name, and so calls it "it". */
export const FILES = {
  fileTooLarge: ({ megabytes }: { megabytes: number }) =>
    `It is over Leeway's limit of ${megabytes} MB. Keep only the table, or fewer rows of it.`,
  fileTooLargeUnpacked: ({ megabytes }: { megabytes: number }) =>
    `Unpacked, it is over Leeway's limit of ${megabytes} MB. Keep only the table, or fewer rows of it.`,
  fileTooManyCells: ({ most }: { most: number }) =>
    `It is over Leeway's limit of ${formatCount(most)} cells. Keep only the table, or fewer rows of it.`,
  fileEmpty: () => "It holds no values. Check that it is the right table.",
  fileNotText: () => "It is neither text nor an xlsx workbook. Save it as xlsx or as CSV.",
  fileStrayQuote: ({ row }: { row: number }) =>
    `Row ${formatCount(row)} has a misplaced or unclosed quote ("). Correct it, or export the table again.`,
  workbookDamaged: () =>
    "It is damaged, has a password or is not an xlsx workbook. Save it again as xlsx, with no password.",
  workbookEmpty: () =>
    "Its visible sheets are empty. Check that it is the right workbook, or unhide the table's sheet.",
  workbookNotCalculated: ({ sheet, cell }: { sheet: string; cell: string }) =>
    `The formula in ${cell} of ${quote(sheet)} has no saved result. Open the workbook in Excel and save it again.`,
} satisfies Catalogue;
