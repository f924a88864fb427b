import { formatDate, listOf } from "../../format";
import { type Message, isRefused } from "../../refusal";
import { carryoverGrid } from "../../regression/carryover";
import type { RowShift } from "../../regression/row-shift";
import type { WeeklyData } from "../../regression/weekly-data";
import { FEW_DF, type WeeklyModel, type WeeklyRegression } from "../../regression/weekly-model";
import { say } from "../messages/message";

/** What a reader of any result should know about the data behind it. */
export function modelNotes({ data, design, redundant }: WeeklyRegression): Message[] {
  const notes = [...data.notes];
  if (design.hasWeekdays) notes.push({ code: "weekdayBaselines" });
  if (design.sizes) notes.push({ code: "marketsDifferInSize" });
  if (redundant.length > 0) notes.push({ code: "redundantControls", columns: redundant });
  return notes;
}

/** What a reader should know about one channel's estimate, or why it has none. */
export function estimateNotes({ channels, data, df }: WeeklyModel, channel: number): Message[] {
  const { fit, carryover, isCarryoverFitted } = channels[channel];
  if (isRefused(fit)) return [fit.refused];
  const { roi, se, rowShift } = fit;
  const { date } = data;
  const notes: Message[] = [];
  if (rowShift) notes.push({ code: "fallsWithoutRows", rows: shiftedRows(data, rowShift), share: rowShift.share });
  if (roi.estimate < 0) notes.push({ code: "negativeRoi" });
  if (date && isCarryoverFitted)
    notes.push({ code: "carryoverFitted", isAtLimit: carryover === carryoverGrid(date.step).at(-1) });
  if (se > roi.se) {
    const isFitted = channels.some((each) => each.isCarryoverFitted);
    notes.push({ code: "errorWidened", isDated: date !== undefined, isFitted, hasFewDf: df < FEW_DF });
  }
  if (!date) notes.push({ code: "undatedTable" });
  else if (data.channels[channel].halfSaturation === undefined) notes.push({ code: "noSaturation" });
  return notes;
}

/** The rows of a shift by their dates and markets, or by their places in the range. */
export function shiftedRows({ date, market, complete, tableRows }: WeeklyData, { rows, byDate }: RowShift): string {
  const names = rows.map((used) => {
    const row = complete[used];
    if (!date) return `row ${tableRows[row] + 1}`;
    return `${formatDate(date.values[row])}${market && !byDate ? ` in ${market.labels[market.codes[row]]}` : ""}`;
  });
  return listOf(names);
}

/** The text of a result's Notes or Doubt. */
export function sentences(messages: (Message | undefined)[]): string {
  return messages.flatMap((message) => (message ? [say(message, { face: "formula" })] : [])).join(" ");
}
