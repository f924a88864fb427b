import { type Message, isRefused } from "../../refusal";
import { type Hidden, hideOne } from "../../regression/hide-one";
import type { FittedChannel, OlsRoi, WeeklyRegression } from "../../regression/weekly-model";
import { HIDE_ONE_COLUMNS } from "../columns/weekly";
import { NOT_AVAILABLE, type ResultTable, tabulate } from "../result-table";
import { modelNotes, sentences } from "./notes";

/** The result of HIDEONE. */
export function hideOneTable(model: WeeklyRegression): ResultTable {
  const shared = modelNotes(model);
  const rows = hideOne(model).flatMap((checks, i) => {
    const channel = model.channels[i];
    const otherwise = isRefused(channel.fit) ? NOT_AVAILABLE : undefined;
    return checks.map((hidden) => ({ ...hidden, channel, otherwise, best: hidden.effect?.best }));
  });
  return tabulate(HIDE_ONE_COLUMNS, rows, {
    channel: ({ channel }) => channel.name,
    hidden: ({ name }) => name,
    shift: ({ effect, otherwise }) => effect?.shift ?? otherwise,
    predicted: ({ effect, otherwise }) => effect?.predicted ?? otherwise,
    best: ({ best, otherwise }) => best?.name ?? otherwise,
    bound: ({ best, otherwise }) => (isRefused(best) ? NOT_AVAILABLE : (best?.bound ?? otherwise)),
    covered: ({ best, otherwise }) => (isRefused(best) ? NOT_AVAILABLE : (best?.covers ?? otherwise)),
    notes: (row) => sentences([row.channel.doubt, ...hideOneNotes(row.channel, row), ...shared]),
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
