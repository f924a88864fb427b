import { mean } from "../numerics/moments";
import { refuse } from "../refusal";
import { type WeeklyData, marketBounds, rowsIn } from "./weekly-data";

/** One channel's spend on each date, in one market or summed over several. */
export interface SpendSeries {
  dates: Float64Array;
  spend: Float64Array;
}

/** The first and last of some consecutive rows of a series. */
export interface Stretch {
  first: number;
  last: number;
}

/** Usual spend is judged from about two months on each side. */
const FLANK = { days: 56, fewestRows: 3 };

/** The usual number of days between rows. Natural experiments need dates. */
export function dateStep({ date }: WeeklyData): number {
  return date?.step ?? refuse({ code: "shocksNeedDates" });
}

export function flankRows(step: number): number {
  return rowsIn(FLANK.days, step, FLANK.fewestRows);
}

/** Each market's own series, in the order of its labels. A date whose spend is missing is left out. */
export function marketSeries(data: WeeklyData, channel: number): SpendSeries[] {
  const dates = data.date?.values ?? refuse({ code: "shocksNeedDates" });
  const { spend } = data.channels[channel];
  const bounds = marketBounds(data.market?.codes, dates.length);
  return bounds.slice(1).map((end, market) => {
    const own = { dates: dates.subarray(bounds[market], end), spend: spend.subarray(bounds[market], end) };
    if (!own.spend.includes(NaN)) return own;
    const isKnown = (_: number, row: number): boolean => !Number.isNaN(own.spend[row]);
    return { dates: own.dates.filter(isKnown), spend: own.spend.filter(isKnown) };
  });
}

export function summedSeries(parts: SpendSeries[]): SpendSeries {
  if (parts.length === 1) return parts[0];
  const totals = new Map<number, number>();
  for (const { dates, spend } of parts)
    dates.forEach((date, i) => totals.set(date, (totals.get(date) ?? 0) + spend[i]));
  const dates = Float64Array.from(totals.keys()).sort();
  return { dates, spend: dates.map((date) => totals.get(date) ?? 0) };
}

/** The rows whose dates lie from `start` to `end`. Undefined when there are none. */
export function stretchBetween({ dates }: SpendSeries, start: number, end: number): Stretch | undefined {
  const [first, last] = [dates.findIndex((date) => date >= start), dates.findLastIndex((date) => date <= end)];
  return first >= 0 && first <= last ? { first, last } : undefined;
}

/** The mean spend of a row inside a stretch, and in the `flank` rows on each side of it. */
export function spendAround(
  spend: Float64Array,
  { first, last }: Stretch,
  flank: number,
): { usual: number; during: number } {
  const sides = [...spend.subarray(Math.max(0, first - flank), first), ...spend.subarray(last + 1, last + 1 + flank)];
  return { usual: mean(sides), during: mean(spend.subarray(first, last + 1)) };
}
