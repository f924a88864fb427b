import { formatCount, shortenInside } from "../../format";
import type { Catalogue } from "./voice";

const LONGEST_PATH = 140;

/** About the review workbook, and what its sender left out. */
export const REVIEW = {
  noChannelChosen: () => "No channel is chosen. Choose at least one to put in the workbook.",
  tooLargeForFormulas: ({ count, most, of }: { count: number; most: number; of: "channels" | "values" }, { face }) =>
    `${formatCount(count)} ${of === "channels" ? of : "draws and fitted quantiles"} is over the limit of ${formatCount(most)} for a workbook with live formulas. ${face === "command" ? "Add --values-only, or --leave-out some channels" : "Choose fewer channels, or export values only"}.`,
  commentTooLong: ({ length, most }: { length: number; most: number }) =>
    `The comment has ${formatCount(length)} characters, and page one has room for ${formatCount(most)}. Shorten it.`,
  commentNamesLeftOut: ({ channel }: { channel: string }, voice) =>
    `The comment names ${voice.channel(channel)}, which is left out. Reword the comment, or include that channel.`,
  planNotShownYet: () =>
    "The plan is not the one that was on show here. Read what it moves, under Contents, and create the workbook again.",
  restsOnLeftOutTests: () => "Its result rests on lift tests that the sender left out. Ask the sender for them.",
  remarkLeftOut: () => "A remark on the figures mentions something that the sender left out. Ask the sender for it.",
  /** Another message, worded once and for all without what was left out, so that its values are gone. */
  redacted: ({ words }: { words: string }) => words,

  exampleNeedsName: () => "Give one file name that ends in .xlsx, such as: npm run example -- review.xlsx",
  exampleFolderMissing: ({ folder }: { folder: string }) =>
    `There is no folder ${shortenInside(folder, LONGEST_PATH)}. Create it, or choose another.`,
  exampleWouldOverwrite: ({ file }: { file: string }) =>
    `${shortenInside(file, LONGEST_PATH)} exists, and is not an example as this command left it. Choose another name, or remove the file.`,
} satisfies Catalogue;
