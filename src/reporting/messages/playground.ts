import { countOf, formatCount, quote, quotedList, shorten } from "../../format";
import type { Catalogue } from "./voice";

const DOWNLOAD_TO_KEEP = "Download the workbook to keep your work.";

/** About the playground's formulas, its stored workbook and its downloads. */
export const PLAYGROUND = {
  formulaOpenQuote: () => 'The formula has a quote that is never closed. Put text between two of them, as in "spread".',
  formulaCurlyQuote: () =>
    'The formula has curly quotes, as a word processor types them. Use straight ones, as in "spread".',
  formulaExtraBracket: () => "The formula closes a bracket that it never opened. Remove the extra one.",
  formulaOpenBracket: () => "The formula opens a bracket that it never closes. Add the closing one.",
  formulaUnfinished: () =>
    "The formula has a sign, such as + or :, with nothing after it. Complete it, or remove the sign.",
  formulaSemicolon: () =>
    "The playground separates arguments with commas, not semicolons, and writes decimals with a point, as in (A2:A99, 1.5).",
  formulaSpillReference: () =>
    "The playground cannot read a spill reference such as D1#. Give the whole range, such as D1:D1000.",
  formulaNoSuchSheet: ({ sheet, sheets }: { sheet: string; sheets: string[] }) =>
    `There is no sheet named ${quote(sheet)}. Check its spelling${sheets.length > 0 ? `: did you mean ${quotedList(sheets, 2)}?` : "."}`,
  formulaSheetNeedsQuotes: ({ quoted }: { quoted: string }) =>
    `This sheet's name needs single quotes in a formula. Type ${shorten(quoted, 80)}!A1, or pick the range with the mouse.`,
  pointReadAsThousands: ({ typed }: { typed: string }) =>
    `This sheet came with decimal commas, so the point in ${quote(typed)} was read as thousands. Type a decimal with a comma here.`,
  errorPassedOn: ({ cell }: { cell: string }) => `The error comes from ${shorten(cell, 80)}.`,
  formulaNeedsPrefix: ({ name }: { name: string }) => `Leeway's functions start with LEEWAY and a dot. Type ${name}.`,
  formulaNoSuchFunction: ({ name }: { name: string }) =>
    `Leeway has no function named ${quote(name)}. Type =LEEWAY. and pick one from the list.`,
  formulaUnion: ({ parameter }: { parameter: string }) =>
    `${parameter} is several ranges in brackets, and must be one. Join them side by side with HSTACK, or one under the other with VSTACK.`,
  formulaArgumentFailed: ({ parameter, error }: { parameter: string; error: string }) =>
    error === "#NAME?"
      ? `${parameter} has a name that is not known here. Check its spelling, and put text in double quotes.`
      : error === "#REF!"
        ? `${parameter} refers to cells that have been deleted or cannot be found. Give its range again.`
        : `${parameter} comes to the error ${error}. Correct that part of the formula.`,
  formulaTooManyArguments: ({ name, parameters }: { name: string; parameters: string[] }) =>
    `${name} takes at most ${countOf(parameters.length, "argument")} (${parameters.join(", ")}). Remove the others.`,
  formulaCircular: () => "The formula depends on its own cell. Move it out of the range that it reads.",

  storeUnavailable: () =>
    `This browser does not let the playground store anything, so a reload starts afresh. ${DOWNLOAD_TO_KEEP}`,
  storeFailed: () => `The browser could not store your latest changes, and may be out of space. ${DOWNLOAD_TO_KEEP}`,
  storeNewer: () =>
    "The workbook stored in this browser comes from a newer Leeway. Update Leeway to open it. It has been left as it is, and changes here are not saved.",
  storeDamaged: () =>
    "The workbook stored in this browser is damaged and cannot be opened. It has been left as it is, and changes here are not saved.",
  storeChangedElsewhere: () =>
    "Another tab has changed the stored workbook, so changes here are not saved. Load that one, or keep this one in its place.",

  downloadTextTooLong: ({ cell, most }: { cell: string; most: number }) =>
    `${cell} holds more than the ${formatCount(most)} characters that an xlsx cell can. Shorten it.`,
  downloadPastLimit: ({ most }: { most: number }) =>
    `The download has over ${formatCount(most)} cells, so the playground cannot open it again. Delete the sheets that you don't need, and download it once more.`,
  reviewsNotOpened: ({ cause }: { cause: "newer" | "damaged" }) =>
    `Its sheets were opened, but not its reviews, which ${cause === "newer" ? "come from a newer Leeway. Update Leeway to use them" : "are damaged. Open another copy of the file to get them"}.`,
} satisfies Catalogue;
