import { type Message, isRefused } from "../../refusal";
import { type Hidden, hideOne } from "../../regression/hide-one";
import type { FittedChannel, OlsRoi, WeeklyRegression } from "../../regression/weekly-model";
import { HIDE_ONE_COLUMNS } from "../columns/weekly";
import { NOT_AVAILABLE, type ResultTable, blankRow, tabulate } from "../result-table";
import { modelNotes, sentences } from "./notes";

/** The result of HIDEONE. */
export function hideOneTable(model: WeeklyRegression): ResultTable {
  const shared = modelNotes(model);
  const rows = hideOne(model).flatMap((checks, i) => checks.map((hidden) => ({ channel: model.channels[i], hidden })));
  return tabulate(HIDE_ONE_COLUMNS, rows, ({ channel, hidden }) => {
    const notes = sentences([channel.doubt, ...hideOneNotes(channel, hidden), ...shared]);
    const known = { channel: channel.name, hidden: hidden.name, notes };
    if (isRefused(channel.fit)) return { ...blankRow(HIDE_ONE_COLUMNS, NOT_AVAILABLE), ...known };
    const { shift, predicted, best } = hidden.effect ?? {};
    const [bound, covered] = isRefused(best) ? [NOT_AVAILABLE, NOT_AVAILABLE] : [best?.bound, best?.covers];
    return { ...known, shift, predicted, best: best?.name, bound, covered };
  });
}

function hideOneNotes({ fit }: FittedChannel<OlsRoi>, { effect }: Hidden): Message[] {
  if (isRefused(fit)) return [fit.refused];
  if (!effect) return [{ code: "uninformativeBenchmark" }];
  const { best, isGroup } = effect;
  const notes: Message[] = isGroup ? [{ code: "groupShiftIsBounded" }] : [];
  if (!best) return [{ code: "noOtherBenchmark" }, ...notes];
  if (isRefused(best)) return [best.refused, ...notes];
  if (!best.covers) notes.unshift({ code: "shiftNotCovered" });
  return best.capped ? [...notes, { code: "cappedBound" }] : notes;
}
