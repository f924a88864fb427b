import { normalQuantile } from "../../../numerics/distributions";
import { attempt, hasCode, isRefused, refuse } from "../../../refusal";
import { CAUTIOUS_LEVEL, estimatesIn, figuresIn, levelInTitles, numbersIn } from "../../table/figures";
import { parseHeader, saysPercent } from "../../vocabulary/header";
import { type ReadingAccount, markUsed } from "../account";
import { type MeantTable, columnMeaning, holdsPacked } from "../columns";
import {
  type MarginalReading,
  type ReadingContext,
  type Summary,
  type SummaryTerms,
  readSummary,
  withoutBlankZeros,
} from "../estimates";
import { MEANINGS } from "../meanings";
import { type Quantity, type Units, checkNoTwin, checkOneCentre, marginalQuantity, unitsOf } from "../quantities";

interface QuantityTerms {
  isCost: boolean;
  units: Units;
  /** The level that the tool uses by default. */
  usualLevel?: number;
  /** The level that the table states for its other intervals. */
  statedLevel?: number;
}

/** Reads the marginal figure of each row, where there is one. A table whose figures cannot be read gives the reason for each. */
export function marginalReader(
  table: MeantTable,
  { all, main }: { all: Quantity[]; main?: Quantity },
  terms: QuantityTerms,
  context: ReadingContext,
): ((row: number) => MarginalReading) | undefined {
  const quantity = attempt(() => marginalQuantity(all, terms.isCost, main?.centre));
  if (!quantity) return undefined;
  if (isRefused(quantity)) return () => quantity;
  markQuantity(context.account, quantity, MEANINGS.marginal, "Marginal ROI's uncertainty");
  const reader = attempt(() => {
    const own = unitsOf({ ...table, titles: [], notes: [] }, [quantity.centre], context.choices);
    return quantityReader(table, quantity, { ...terms, units: own.areStated ? own : terms.units }, context);
  });
  if (isRefused(reader)) return () => reader;
  return (row) =>
    attempt((): MarginalReading => {
      const { mean, median, sd, low, high } = reader.summaryAt(row);
      const centre = mean ?? median;
      const isPoint = !sd && !low && !high;
      if (isPoint && (centre === undefined || (centre === 0 && table.blanksMayBeZero))) return { kind: "empty" };
      const reading = isPoint ? undefined : attempt(() => reader.read(row).posterior);
      // Limits that were rounded onto the centre, as Meridian's often are, leave only the point.
      if (reading && !(isRefused(reading) && hasCode(reading.refused, "centreOutside") && reading.refused.looksRounded))
        return reading;
      if (terms.isCost && !(Number(centre) > 0)) refuse({ code: "costLimitNotPositive" });
      return { kind: "point", estimate: terms.isCost ? 1 / Number(centre) : Number(centre) };
    });
}

/** Reads one quantity from each row: its figures as given, and the distribution that they describe. */
export function quantityReader(
  table: MeantTable,
  quantity: Quantity,
  { isCost, units, usualLevel, ...others }: QuantityTerms,
  { choices }: ReadingContext,
): { statedLevel?: number; summaryAt(row: number): Summary; read(row: number): ReturnType<typeof readSummary> } {
  const { centre, median, sd, low, high, interval, columns } = quantity;
  for (const column of [centre, median, sd, low, high]) checkNoTwin(column, columns);
  checkOneCentre(quantity);
  const estimateAt = estimatesIn(table, quantity, units.kind);
  const medianAt = figuresIn(table, median === centre ? undefined : median, units.kind);
  const statedLevel =
    quantity.level ?? (holdsPacked(centre) ? centre.share : undefined) ?? levelInColumn(table) ?? others.statedLevel;
  // Meridian's packed cells give a cost's median, and an ROI's mean.
  const isMedian = centre.meaning === "median" || (isCost && holdsPacked(centre));
  const isRelativeSd =
    sd !== undefined && units.kind !== "points" && !units.areStated && saysPercent(`${sd.label} ${sd.unit}`);
  const summaryAt = (row: number): Summary => {
    const { centre: value, ...spread } = estimateAt(row);
    // Under "± 95% CI", a ± is half the interval.
    const halfWidthLevel = sd ? (parseHeader(sd.header).isHalfWidth ? sd.share : undefined) : centre.share;
    if (spread.sd && halfWidthLevel && halfWidthLevel > 0.5) spread.sd /= -normalQuantile((1 - halfWidthLevel) / 2);
    if (spread.sd && isRelativeSd) spread.sd *= Math.max(1, Math.abs(value ?? 1)) / (spread.sd > 1 ? 100 : 1);
    const summary = { ...spread, ...(isMedian ? { median: value } : { mean: value, median: medianAt(row) }) };
    return table.blanksMayBeZero ? withoutBlankZeros(summary) : summary;
  };
  const terms: SummaryTerms = {
    level: statedLevel ?? choices.level ?? levelInTitles(table) ?? usualLevel,
    fallbackLevel: CAUTIOUS_LEVEL,
    isShortest: (low ?? interval ?? centre).isShortest,
    isCost,
    shape: choices.shape,
    columnIds: { sd: sd?.id, interval: [low, high, interval].flatMap((column) => column?.id ?? []) },
  };
  return {
    statedLevel: statedLevel ?? (choices.level === undefined ? levelInTitles(table) : undefined),
    summaryAt,
    read: (row) => readSummary(summaryAt(row), terms),
  };
}

/** The lowest, which is the cautious one, where they differ. */
function levelInColumn(table: MeantTable): number | undefined {
  const column = columnMeaning(table.columns, "level");
  const levels = column
    ? [...new Set(numbersIn(table, column).values)].map((level) => (level > 1 ? level / 100 : level))
    : [];
  return levels.filter((level) => level >= 0.5 && level < 1).sort()[0];
}

export function markQuantity(account: ReadingAccount, quantity: Quantity, centre: string, spread?: string): void {
  markUsed(account, quantity.interval, spread ?? "Both limits");
  for (const key of ["high", "low", "sd", "median"] as const) markUsed(account, quantity[key], spread ?? MEANINGS[key]);
  markUsed(account, quantity.centre, centre);
}
