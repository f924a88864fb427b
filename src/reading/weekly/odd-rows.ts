import { median, robustSd, sum } from "../../numerics/moments";
import { pick } from "../../numerics/vectors";

// Rows that pass for observations, but cover more or less time than the others. Spend and sales are both high in them,
// or both low, which a regression takes for an effect.

/** Each row's outcome, NaN where it has none, and its spend on all channels. */
export interface Amounts {
  outcome: Float64Array;
  spend: Float64Array;
}

const FEWEST_ROWS = 8;
const TOTAL_ROUNDING = 1e-4;
/** An ordinary row can lie near the mean, so only a computed one counts. */
const MEAN_ROUNDING = 1e-9;
const FEWEST_PARTS = 3;
const NEIGHBOURS = 8;
/** A total is at least this many times any other row. */
const TOTAL_TIMES = 4;
/** Six days of seven. */
const MOST_OF_A_PART = 0.87;
/** How many of the usual changes from row to row a part period falls short by. One market of many needs more. */
const SHORTFALL = { alone: 3.5, amongMany: 5 };

/** With no dates: the last two rows, the last or the first, when each is the sum or the mean of the rest. */
export function closingSummaries({ outcome, spend }: Amounts): number[] {
  const rows = outcome.length;
  if (rows < FEWEST_ROWS) return [];
  const columns = [outcome, spend].map((values) => ({
    values,
    total: sum(values.includes(NaN) ? values.filter(Boolean) : values),
  }));
  const isSummary = (row: number, ends: number[], divisor: number, rounding: number): boolean =>
    columns.every(({ values, total }) => isNear(values[row], (total - sum(pick(values, ends))) / divisor, rounding));
  const summarise = (ends: number[]): boolean =>
    ends.every(
      (row) => isSummary(row, ends, 1, TOTAL_ROUNDING) || isSummary(row, ends, rows - ends.length, MEAN_ROUNDING),
    );
  return [[rows - 2, rows - 1], [rows - 1], [0]].find(summarise) ?? [];
}

/** The rows, in the sheet's order, whose outcome and spend are both the sum of the rows just above or just below. */
export function runningTotals({ outcome, spend }: Amounts): number[] {
  const totals = new Set<number>();
  const addsUp = (row: number, direction: number): boolean => {
    let [parts, earned, spent] = [0, 0, 0];
    for (let i = row + direction; i in outcome && earned < outcome[row] * (1 - TOTAL_ROUNDING); i += direction) {
      if (totals.has(i)) continue;
      if (outcome[i] < 0) return false;
      [parts, earned, spent] = [parts + 1, earned + (outcome[i] || 0), spent + spend[i]];
    }
    return (
      parts >= FEWEST_PARTS && isNear(outcome[row], earned, TOTAL_ROUNDING) && isNear(spend[row], spent, TOTAL_ROUNDING)
    );
  };
  for (let row = 0; row < outcome.length; row++) if (addsUp(row, -1)) totals.add(row);
  for (let row = outcome.length - 1; row >= 0; row--) if (!totals.has(row) && addsUp(row, 1)) totals.add(row);
  return [...totals];
}

/**
 * Each market's first and last row, where it is a part period or a total. Rows are in date order within markets.
 * A panel is also judged as a whole, which shows a short week that each market's own noise would hide.
 */
export function oddEnds(
  amounts: Amounts,
  dates: Float64Array,
  bounds: number[],
): { parts: number[]; totals: number[] } {
  const markets = bounds.slice(1).map((end, market) => {
    const rows = Array.from({ length: end - bounds[market] }, (_, i) => bounds[market] + i);
    return rows.filter((row) => !Number.isNaN(amounts.outcome[row]));
  });
  const isPanel = markets.length > 1;
  const shortDates = isPanel ? shortDatesOf(amounts, dates, markets) : [];
  const [parts, totals] = [new Set<number>(), new Set<number>()];
  for (const rows of markets) {
    for (const inward of [rows, [...rows].reverse()]) {
      const series = { outcome: pick(amounts.outcome, inward), spend: pick(amounts.spend, inward) };
      if (opensWithTotal(series)) totals.add(inward[0]);
      else if (
        shortDates.includes(dates[inward[0]]) ||
        opensWithShortStep(pick(dates, inward)) ||
        opensShort(series, isPanel ? SHORTFALL.amongMany : SHORTFALL.alone)
      )
        parts.add(inward[0]);
    }
  }
  return { parts: [...parts], totals: [...totals] };
}

/** The panel's first and last date, where the markets together fall short of their usual levels. */
function shortDatesOf({ outcome, spend }: Amounts, dates: Float64Array, markets: number[][]): number[] {
  const byDate = new Map<number, { outcome: number; spend: number; usual: number }>();
  for (const rows of markets) {
    const usual = median(pick(outcome, rows));
    for (const row of rows) {
      const sofar = byDate.get(dates[row]) ?? { outcome: 0, spend: 0, usual: 0 };
      sofar.outcome += outcome[row];
      sofar.spend += spend[row];
      sofar.usual += usual;
      byDate.set(dates[row], sofar);
    }
  }
  const forward = [...byDate].sort(([a], [b]) => a - b);
  return [forward, [...forward].reverse()].flatMap((inward) => {
    const [earned, spent] = (["outcome", "spend"] as const).map((amount) =>
      Float64Array.from(inward, ([, all]) => all[amount] / all.usual),
    );
    return opensShort({ outcome: earned, spend: spent }, SHORTFALL.alone) ? [inward[0][0]] : [];
  });
}

/** The first row's outcome is far below all its neighbours', and its spend is no more than theirs. */
function opensShort({ outcome, spend }: Amounts, shortfall: number): boolean {
  if (outcome.length <= FEWEST_ROWS) return false;
  const near = outcome.subarray(1, 1 + NEIGHBOURS);
  const share = outcome[0] / median(near.subarray(0, NEIGHBOURS / 2));
  if (!(share > 0 && share < MOST_OF_A_PART && near.every((value) => value > Math.max(outcome[0], 0)))) return false;
  const changes = outcome.subarray(2).map((value, i) => Math.log(value / outcome[i + 1]));
  return (
    spend[0] <= sum(spend.subarray(1, 1 + NEIGHBOURS)) / NEIGHBOURS &&
    -Math.log(share) > shortfall * robustSd(changes.filter(Number.isFinite))
  );
}

/** The first row's date is nearer to the next than any other two are, as when an export begins on a Thursday. */
function opensWithShortStep(dates: Float64Array): boolean {
  if (dates.length <= FEWEST_ROWS) return false;
  const steps = dates.subarray(1, 1 + NEIGHBOURS).map((date, i) => Math.abs(date - dates[i]));
  return steps[0] > 0 && steps[0] < MOST_OF_A_PART * Math.min(...steps.subarray(1));
}

/** A total that no longer adds up, because rows were edited or hidden. */
function opensWithTotal({ outcome, spend }: Amounts): boolean {
  return (
    outcome.length > FEWEST_ROWS &&
    outcome.every((value, i) => i === 0 || outcome[0] > TOTAL_TIMES * Math.abs(value)) &&
    spend.every((value, i) => i === 0 || spend[0] > value)
  );
}

function isNear(value: number, other: number, rounding: number): boolean {
  return Math.abs(value - other) < rounding * Math.abs(value);
}
