import { quote } from "../../../format";
import { attempt, refuse } from "../../../refusal";
import { type Cell, describeCell } from "../../cells";
import { readNumbers } from "../../numbers";
import { markUsed } from "../account";
import { channelRows, onlyRow } from "../channel-rows";
import type { Column, Sheet } from "../columns";
import { locate } from "../frame";
import type { Layout } from "../layout";
import { assumedLevelNote, isCost, statisticsOf, summaryTerms } from "../statistics";
import { readSummary } from "../summary-reading";
import { MERIDIAN_LEVEL } from "./meridian-metrics";

const PACKED = /^([^([]+)[([]([^)\]]+)[)\]]$/;
/** In order, so that a comma parts the limits only when nothing else does. */
const SEPARATORS = [/;/, /,\s/, /\sto\s/, /(?<=[\dx%])\s?[-–]/, /,/];

/** Meridian's `summary_table`, whose cells read `1.3 (0.9, 1.8)`. */
export const meridianTable: Layout = {
  recognise: (sheet) => (centreOf(sheet)?.cells.slice(0, 100).some(unpack) ? "Meridian summary_table" : undefined),
  read(sheet, context) {
    const column = centreOf(sheet) as Column;
    const areCosts = isCost(column, context);
    markUsed(context.account, column, `${areCosts ? "Cost" : "ROI"} and interval`);
    const terms = summaryTerms(sheet, context, { isCost: areCosts, stated: column.share, usual: MERIDIAN_LEVEL });
    const { channels } = channelRows(sheet, context.account);
    const { values } = readNumbers(
      column.cells.flatMap((cell): Cell[] => unpack(cell) ?? [null, null, null]),
      quote(column.label),
    );
    // Meridian reports a cost's median, and an ROI's mean.
    const centreIs = areCosts || column.meaning === "median" ? "median" : "mean";
    const estimates = channels.map(({ name, item }) => ({
      name,
      reading: attempt(() => {
        const row = onlyRow(item, sheet);
        const [centre, low, high] = values.subarray(3 * row);
        if (Number.isNaN(centre + low + high)) {
          refuse(
            `${quote(column.label)} holds ${describeCell(column.cells[row])} at ${locate(sheet, row)}. Give an estimate and its interval, as in 1.3 (0.9, 1.8).`,
          );
        }
        return readSummary({ [centreIs]: centre, low, high }, { ...terms, blanksMayBeZero: false });
      }),
    }));
    return { estimates, areCosts, notes: assumedLevelNote(terms) };
  },
};

function centreOf(sheet: Sheet): Column | undefined {
  const { mean, median } = statisticsOf(sheet);
  return mean ?? median;
}

function unpack(cell: Cell): string[] | undefined {
  const [, centre, inside] = (typeof cell === "string" && cell.length < 200 && PACKED.exec(cell.trim())) || [];
  const limits = inside && SEPARATORS.map((separator) => inside.split(separator)).find((parts) => parts.length === 2);
  return centre && limits ? [centre, ...limits] : undefined;
}
