import { countOf, quote, quotedList } from "../../format";
import type { Catalogue, InnerMessage } from "./voice";

const FILTERED = { roi: "model's table", prior: "prior", weekly: "weekly table", other: "other model's table" };

/** About a review, its sources, and the sheets that the pane writes from them. */
export const PANE = {
  reviewsUnreadable: ({ isNewer }: { isNewer: boolean }) =>
    isNewer
      ? "The saved reviews come from a newer Leeway. Update the add-in to use them."
      : "The saved reviews are damaged.",
  fileReviewsLeftOut: ({ why }: { why: InnerMessage }, voice) =>
    `The file's sheets were opened without its reviews. ${voice.say(why)}`,
  reviewsNotSaved: ({ reason }: { reason: string }) => `Your review was not saved. ${reason}`,
  calculationsDidNotStart: () => "Leeway's calculations could not start. Check the connection, then reload the pane.",
  cancelled: () => "Cancelled, so there is no result.",
  areasScattered: () =>
    "The selected areas do not form one table. Select columns side by side, or rows of the same columns, without overlap.",
  nothingSelected: () => "The selection holds no table. Select the table, or one cell in it.",
  modelStillSelected: () => "The selection is a model that this review already has. Select the table to add.",
  sourceGone: ({ address }: { address: string }) =>
    `Its cells, last seen at ${address}, have been deleted. Undo that, or select the table again.`,
  sourceEmptied: () => "Its cells are empty. Fill them again, or select the table where it is.",
  tableMoved: () => "Rows or columns have moved since these cells were selected. Select the table again.",
  hiddenRowsLeftOut: ({ count, table }: { count: number; table: keyof typeof FILTERED }) =>
    `Left out of the ${FILTERED[table]}: ${countOf(count, "hidden or filtered row")}.`,
  nameMayBeChannel: ({ name, table }: { name: string; table: "details" | "prior" | "weekly data" }, voice) =>
    `${voice.channel(name)} in the ${table} matches no channel, so it is not used. Is it one of these?`,
  sourceUnread: () => "A source of this review could not be read. See Sources.",
  noModel: () => "This review has no model yet. Add its ROI table, or weekly sales and spend, under Sources.",
  noWeeklyTable: () => "This review has no weekly table. Add one under Sources.",
  rolesUnconfirmed: () => "The weekly data could change the verdicts. Confirm what its columns are, under Evidence.",
  inWeeklyTable: ({ why }: { why: InnerMessage }, voice) => `In the weekly table: ${voice.say(why)}`,
  sheetsBehind: ({ sheets }: { sheets: string[] }) =>
    `Choices, sources or hidden rows have changed since you wrote ${quotedList(sheets, 2)}, so the results there can differ from the pane's. Write a new sheet to match.`,
  stackOutgrown: ({ title }: { title: string }) =>
    `The block ${quote(title)} has outgrown its room on this sheet, or its source is gone. Write the sheet again from the pane.`,
  stackedChoiceUnreadable: ({ choice }: { choice: string }) =>
    `The choice ${quote(choice)} on this sheet cannot be read. Make it in the pane, and write the sheet again.`,
} satisfies Catalogue;
