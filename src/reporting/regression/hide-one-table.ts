import { isRefused } from "../../refusal";
import { type Hidden, hideOne } from "../../regression/hide-one";
import type { FittedChannel, WeeklyModel } from "../../regression/weekly-model";
import { NOT_AVAILABLE, NOT_SUPPLIED, type ResultCell, type ResultTable } from "../result-table";
import { CAPPED, UNINFORMATIVE, modelNotes } from "./notes";
import { say } from "../messages/message";

const FIGURES = ["Shift (ROI)", "Predicted (ROI)", "Best other benchmark", "Its bound (ROI)", "Covered"];

/** The result of HIDEONE. Its columns are public: users' formulas depend on their names and order. */
export function hideOneTable(model: WeeklyModel): ResultTable {
  const shared = modelNotes(model);
  const rows = hideOne(model).flatMap((checks, i) =>
    checks.map((hidden) => {
      const channel = model.channels[i];
      const notes = [...hideOneNotes(channel, hidden), ...shared];
      return [channel.name, hidden.name, ...figuresOf(channel, hidden), notes.join(" ")];
    }),
  );
  return [["Channel", "Hidden", ...FIGURES, "Notes"], ...rows];
}

function figuresOf({ fit }: FittedChannel, { effect }: Hidden): ResultCell[] {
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

function hideOneNotes({ fit }: FittedChannel, { effect }: Hidden): string[] {
  if (isRefused(fit)) return [say(fit.refused)];
  if (!effect) return [UNINFORMATIVE];
  const { best, isGroup } = effect;
  const notes = isGroup ? ["For a group of columns, Predicted is an upper bound on the shift."] : [];
  if (!best) return ["No other informative confounder is left to bound it.", ...notes];
  if (isRefused(best)) return [say(best.refused), ...notes];
  if (!best.covers) notes.unshift("No other benchmark would have warned of a shift this large.");
  return best.capped ? [...notes, CAPPED] : notes;
}
