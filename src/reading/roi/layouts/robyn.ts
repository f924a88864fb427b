import { countOf } from "../../../format";
import { refuse } from "../../../refusal";
import { isMissing, keyOf } from "../../cells";
import { type Column, type Sheet, columnMeaning, keepRows } from "../columns";
import type { Layout } from "../layout";
import { readRowSummaries } from "./summary";

const USUAL_LEVEL = 0.95;
const NOT_A_POSTERIOR =
  "Robyn's interval is the spread across its models, not a posterior, so the probabilities are only indicative.";

/** Robyn's `pareto_aggregated.csv`. Its `coef`, `roi_mean` and `boot_se` are not the ROI or its error. */
export const robyn: Layout = {
  recognise: (sheet) =>
    totalOf(sheet) && sheet.columns.some(({ header }) => /^(rn|solid|ciup)$/.test(keyOf(header))) ? "Robyn" : undefined,
  read(whole, context) {
    const spend = columnMeaning(whole.columns, "spend");
    const isChannel = (row: number): boolean => {
      const roi = totalOf(whole)?.cells[row] ?? null;
      return !isMissing(roi) && !(roi === 0 && !(Number(spend?.cells[row]) > 0));
    };
    const rows = whole.positions.flatMap((_, row) => (isChannel(row) ? [row] : []));
    if (rows.length < whole.positions.length)
      context.account.skipped.push(`${countOf(whole.positions.length - rows.length, "row")} with no ROI`);
    const sheet = keepRows(whole, rows);
    const [low, high] = [columnMeaning(sheet.columns, "low"), columnMeaning(sheet.columns, "high")];
    if (!low || !high)
      refuse(
        "This Robyn table has no ci_low and ci_up, so the ROI's uncertainty is unknown. Export it again after clustering the models.",
      );
    const chosen = sheet.columns.find((column) => column.isChosen && column.meaning === "mean");
    const read = readRowSummaries(sheet, { mean: chosen ?? totalOf(sheet), low, high }, context, USUAL_LEVEL);
    return { ...read, notes: [NOT_A_POSTERIOR, ...(read.notes ?? [])] };
  },
};

/** A model of conversions fills `cpa_total` instead. */
function totalOf({ columns }: Sheet): Column | undefined {
  const [roi, cpa] = ["roitotal", "cpatotal"].map((key) =>
    columns.find(({ header, meaning }) => keyOf(header) === key && meaning === "mean"),
  );
  return roi?.holds === "figures" || cpa?.holds !== "figures" ? roi : cpa;
}
