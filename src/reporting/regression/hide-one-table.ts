import { type Message, isRefused } from "../../refusal";
import { type Hidden, hideOne } from "../../regression/hide-one";
import type { FittedChannel, OlsRoi, WeeklyRegression } from "../../regression/weekly-model";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable } from "../result-table";
import { modelNotes, sentences } from "./notes";

const FIGURES = ["Shift (ROI)", "Predicted (ROI)", "Best other benchmark", "Its bound (ROI)", "Covered"];

/** The result of HIDEONE. Its columns are public: users' formulas depend on their names and order. */
export function hideOneTable(model: WeeklyRegression): ResultTable {
  const shared = sentences(modelNotes(model));
  const rows = hideOne(model).flatMap((checks, i) =>
    checks.map((hidden) => {
      const channel = model.channels[i];
      const notes = `${sentences([channel.doubt, ...hideOneNotes(channel, hidden)])} ${shared}`;
      return [channel.name, hidden.name, ...figuresOf(channel, hidden), notes.trim()];
    }),
  );
  return [["Channel", "Hidden", ...FIGURES, "Notes"], ...rows];
}

function figuresOf({ fit }: FittedChannel<OlsRoi>, { effect }: Hidden): ResultCell[] {
  if (!effect) return FIGURES.map(() => (isRefused(fit) ? NOT_AVAILABLE : NOT_SUPPLIED));
  const { shift, predicted, best } = effect;
  if (!best) return [shift, predicted, NOT_SUPPLIED, NOT_SUPPLIED, NOT_SUPPLIED];
  return [
    shift,
    predicted,
    best.name,
    ...(isRefused(best) ? [NOT_AVAILABLE, NOT_AVAILABLE] : [best.bound, best.covers]),
  ];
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
