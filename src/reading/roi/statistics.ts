import { formatLevel, quote } from "../../format";
import { refuse } from "../../refusal";
import { type Column, type Sheet, columnMeaning } from "./columns";
import type { ReadingContext } from "./layout";
import { type Measure, isCentre } from "./meanings";
import type { SummaryTerms } from "./summary-reading";

/** The columns that describe one measure. */
export interface Statistics {
  mean?: Column;
  median?: Column;
  sd?: Column;
  low?: Column;
  high?: Column;
}

const PREFERRED: (Measure | undefined)[] = ["roi", undefined, "coefficient", "cost"];

/** The columns of the measure to judge: the ROI where there is one, and never a marginal ROI. */
export function statisticsOf({ columns }: Sheet): Statistics {
  const centres = columns.filter(isCentre);
  const chosen = centres.find((column) => column.isChosen);
  const [measure] = chosen
    ? [chosen.measure]
    : PREFERRED.filter((wanted) => centres.some((column) => column.measure === wanted)).concat("roi");
  const own = columns.filter(
    (column) => column.measure === measure || (column.measure === "roi" && measure !== "cost") || column.isChosen,
  );
  return {
    mean: columnMeaning(own, "mean"),
    median: columnMeaning(own, "median"),
    sd: columnMeaning(own, "sd"),
    ...widestInterval(own),
  };
}

/** The level that a pair of headers states: `Lower 95%` with `Upper 95%`, or `2.5%` with `97.5%`. */
export function statedLevel(low: Column | undefined, high: Column | undefined): number | undefined {
  if (low?.share === undefined || high?.share === undefined) return undefined;
  if (low.share === high.share) return low.share;
  return Math.abs(low.share + high.share - 1) < 1e-9 ? Number((high.share - low.share).toFixed(9)) : undefined;
}

export function isCost(centre: Column | undefined, { expectsCosts }: ReadingContext): boolean {
  return centre?.measure === "cost" || (centre?.measure !== "roi" && expectsCosts);
}

/** The headers' level wins, then the user's, then the one that the tool uses by default. */
export function summaryTerms(
  sheet: Sheet,
  { choices, account }: ReadingContext,
  of: { isCost: boolean; stated?: number; usual?: number },
): SummaryTerms {
  if (of.stated === undefined) account.level = { assumed: of.usual };
  const level = of.stated ?? choices.level ?? of.usual;
  return {
    level,
    levelAssumed: of.stated === undefined,
    isCost: of.isCost,
    shape: choices.shape,
    blanksMayBeZero: sheet.blanksMayBeZero,
  };
}

export function assumedLevelNote({ level, levelAssumed }: SummaryTerms): string[] {
  return levelAssumed && level !== undefined ? [`The interval was taken as ${formatLevel(level)}.`] : [];
}

function widestInterval(columns: Column[]): Pick<Statistics, "low" | "high"> {
  const [lows, highs] = (["low", "high"] as const).map((side) => {
    const all = columns.filter((column) => column.meaning === side);
    return all.some((column) => column.isChosen) ? all.filter((column) => column.isChosen) : all;
  });
  const pairs = lows.flatMap((low) => highs.map((high) => ({ low, high, level: statedLevel(low, high) })));
  const [widest] = pairs.filter(({ level }) => level !== undefined).sort((a, b) => Number(b.level) - Number(a.level));
  const pair = widest ?? pairs.find(({ low, high }) => low.share === undefined || high.share === undefined);
  if (!pair && pairs.length > 0 && columns.some(isCentre) && !columnMeaning(columns, "sd")) {
    refuse(
      `${quote(lows[0].label)} and ${quote(highs[0].label)} are not the two ends of one central interval. Give a matching pair, such as 5% and 95%.`,
    );
  }
  return { low: pair?.low, high: pair?.high };
}
