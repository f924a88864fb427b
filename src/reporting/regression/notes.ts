import { WEAK_LINK } from "../../bias/benchmark";
import { countOf, formatNumber, listOf, quote } from "../../format";
import type { ChannelEstimate, WeeklyModel } from "../../regression/weekly-model";

export const UNINFORMATIVE = "Uninformative: it is constant or the other columns span it, so it bounds nothing.";

export const CAPPED = "Capped: the confounder's R2 with the outcome is held at 1, the worst case.";

export const WEAK_BENCHMARK = `Its ${WEAK_LINK}, so a small bound is little comfort.`;

const FEW_DF = 20;
const STRONG_AUTOCORRELATION = 0.3;

/** What a reader of any result should know about the data behind it. */
export function modelNotes({ notes, redundant, df }: WeeklyModel): string[] {
  const all = [...notes];
  if (redundant.length > 0) all.push(`Dropped as redundant: ${listOf(redundant.map(quote), 30)}.`);
  if (df < FEW_DF) all.push(`Only ${countOf(df, "degree")} of freedom: the errors themselves are uncertain.`);
  return all;
}

export function estimateNotes({ roi, se }: ChannelEstimate, { autocorrelation }: WeeklyModel): string[] {
  const notes: string[] = [];
  if (roi.estimate < 0) notes.push("The ROI is negative; RV is the strength that would raise it to 0.");
  if (se > roi.se) notes.push("SE is the Newey-West error, which is larger than the classical one.");
  if (autocorrelation === undefined) notes.push("With no date, there is no trend, season or check of autocorrelation.");
  else if (autocorrelation > STRONG_AUTOCORRELATION)
    notes.push(`Residuals are autocorrelated (${formatNumber(autocorrelation)}), so even SE may be too small.`);
  return notes;
}
