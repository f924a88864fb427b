import { attempt, refuse } from "../../../refusal";
import { markUsed } from "../account";
import { channelRows, onlyRow } from "../channel-rows";
import { type Column, type Sheet, columnMeaning } from "../columns";
import { figuresOf } from "../figures";
import { readHeader } from "../headers";
import type { Layout } from "../layout";
import { MEANINGS, type Meaning, isUncertainty } from "../meanings";
import { assumedLevelNote, isCost, statisticsOf, summaryTerms } from "../statistics";
import { readSummary } from "../summary-reading";

export const MERIDIAN_LEVEL = 0.9;

/** Meridian's `summary_metrics`: a row for each channel and each of mean, median, ci_lo and ci_hi. */
export const meridianMetrics: Layout = {
  recognise: (sheet) => (metricColumn(sheet) && statisticsOf(sheet).mean ? "Meridian summary_metrics" : undefined),
  read(sheet, context) {
    const { account } = context;
    const metrics = metricColumn(sheet);
    const values = statisticsOf(sheet).mean;
    const areCosts = isCost(values, context);
    markUsed(account, metrics, "Statistic");
    markUsed(account, values, areCosts ? MEANINGS.cost : "ROI");
    const terms = summaryTerms(sheet, context, { isCost: areCosts, usual: MERIDIAN_LEVEL });
    const { channels } = channelRows(sheet, account);
    const meanings = metrics?.cells.map((cell) => readHeader(cell).meaning) ?? [];
    const valueAt = figuresOf(values, sheet);
    const estimates = channels.map(({ name, item }) => ({
      name,
      reading: attempt(() => {
        if (!Array.isArray(item)) refuse(item.refused);
        const figure = (meaning: Meaning): number | undefined => {
          const rows = item.filter((row) => meanings[row] === meaning);
          return rows.length === 0 ? undefined : valueAt(onlyRow(rows, sheet));
        };
        return readSummary(
          {
            mean: figure("mean"),
            median: figure("median"),
            sd: figure("sd"),
            low: figure("low"),
            high: figure("high"),
          },
          terms,
        );
      }),
    }));
    return { estimates, areCosts, notes: assumedLevelNote(terms) };
  },
};

export function metricColumn({ columns }: Sheet): Column | undefined {
  const column = columnMeaning(columns, "metric");
  return column && [...new Set(column.cells)].slice(0, 20).some((cell) => isUncertainty(readHeader(cell)))
    ? column
    : undefined;
}
