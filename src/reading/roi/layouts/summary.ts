import { quote } from "../../../format";
import { attempt, refuse } from "../../../refusal";
import { textOf } from "../../cells";
import { droppedRowsNote } from "../../weekly/dropped-rows";
import { markUsed } from "../account";
import { channelRows, onlyRow } from "../channel-rows";
import { type Sheet, columnMeaning, nameColumn } from "../columns";
import { figuresOf } from "../figures";
import type { Estimates, Layout, ReadingContext } from "../layout";
import { MEANINGS } from "../meanings";
import { type Statistics, assumedLevelNote, isCost, statedLevel, statisticsOf, summaryTerms } from "../statistics";
import { LEVEL_NEEDED, readSummary } from "../summary-reading";

/** Tools that differ only in their headers, known by the header of their lower limit. */
const TOOLS: [RegExp, string][] = [
  [/^abs.?error/i, "PyMC-Marketing summary"],
  [/^(hdi|eti)/i, "ArviZ summary"],
  [/^q\d+\.\d/i, "brms summary"],
  [/^\[/, "statsmodels summary"],
];

/** A row per channel: a centre with an sd, an interval or both. */
export const summary: Layout = {
  recognise(sheet) {
    const { mean, median, sd, low } = statisticsOf(sheet);
    if (!(mean ?? median) || !(sd ?? low)) return undefined;
    return low ? (TOOLS.find(([header]) => header.test(low.label))?.[1] ?? "Centre and interval") : "Mean and sd";
  },
  read: (sheet, context) => readRowSummaries(sheet, statisticsOf(sheet), context),
};

export function readRowSummaries(
  sheet: Sheet,
  statistics: Statistics,
  context: ReadingContext,
  usualLevel?: number,
): Estimates {
  const { account } = context;
  const keys = ["mean", "median", "sd", "low", "high"] as const;
  for (const key of keys) markUsed(account, statistics[key], MEANINGS[key]);
  if (!nameColumn(sheet) && sheet.positions.length > 1)
    refuse("No column names the channels. Include the column of channel names, or head it Channel.");
  const { channels, areCosts: namesSayCosts } = channelRows(sheet, account);
  const centre = statistics.mean ?? statistics.median;
  const areCosts = namesSayCosts || isCost(centre, context);
  if (areCosts) markUsed(account, centre, MEANINGS.cost);

  const terms = summaryTerms(sheet, context, {
    isCost: areCosts,
    stated: statedLevel(statistics.low, statistics.high),
    usual: usualLevel,
  });
  const usesInterval = statistics.low !== undefined && terms.level !== undefined;
  if (!statistics.low) account.level = undefined;
  if (!usesInterval && !statistics.sd) refuse(LEVEL_NEEDED);
  account.offersShape = !usesInterval && !areCosts;

  const [mean, median, sd, low, high] = keys.map((key) => figuresOf(statistics[key], sheet));
  const remarks = columnMeaning(sheet.columns, "notes");
  const estimates = channels.map(({ name, item }) => ({
    name,
    reading: attempt(() => {
      const row = onlyRow(item, sheet);
      checkNotPercentPoints(centre?.label ?? "", mean(row) ?? median(row));
      const interval = usesInterval || !sd(row) ? { low: low(row), high: high(row) } : {};
      const reading = readSummary({ mean: mean(row), median: median(row), sd: sd(row), ...interval }, terms);
      return { ...reading, notes: [...reading.notes, ...droppedRowsNote(textOf(remarks?.cells[row] ?? null))] };
    }),
  }));
  const isHdi = /hdi|hpd|abs.?error/i.test(statistics.low?.label ?? "");
  const notes = usesInterval
    ? [...assumedLevelNote(terms), ...(isHdi ? ["The HDI was treated as equal-tailed."] : [])]
    : [];
  return { estimates, areCosts, notes };
}

/** Under "ROI %", 132 means 1.32, and would clear any break-even. */
function checkNotPercentPoints(header: string, estimate: number | undefined): void {
  if (/^\D*%\D*$/.test(header) && estimate !== undefined && estimate > 20) {
    refuse(
      `${quote(header)} holds ${estimate}, which looks like percentage points. Give the ROI as a ratio, such as 1.32 for 132%.`,
    );
  }
}
