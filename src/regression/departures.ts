import { mean, median, robustSd, sum } from "../numerics/moments";
import { percentile } from "../numerics/sorted";
import { dot, pick } from "../numerics/vectors";
import { YEAR } from "./seasons";
import { type SpendSeries, type Stretch, flankRows, spendAround, stretchBetween } from "./spend-series";
import { rowsIn } from "./weekly-data";

/** The lengths, in rows, that a departure and its surroundings may have. */
interface Lengths {
  shortest: number;
  longest: number;
  flank: number;
}

interface Shift extends Stretch {
  /** Of the shift's size, allowing for the series' own persistence. */
  t: number;
}

const SHORTEST_DAYS = 12;
const LONGEST_DAYS = 183;
/** Spend under this share of the channel's typical spend counts as none. */
const DARK = 0.1;
/** A channel that is dark more often than this is flighted: its bursts differ in size by design. */
const MOST_DARK = 1 / 3;
const LEAST_CHANGE = 0.25;
/** Each edge of a shift covers this much of it in one step, and so does nearly every row inside it. */
const ABRUPT = 1 / 3;
const SUSTAINED = 0.8;
/** A few rows on each side of an edge differ by most of the shift, which those of a noisy slope do not. */
const EDGE = { rows: 4, share: 0.65 };
/** A shift is tested against this many flanks on each side, and must beat what noise would give by this margin. */
const REACH = 3;
const MARGIN = 0.2;
/** With this many others like it, a departure is a pattern. */
const RECURS = 2;

/**
 * The stretches in which spend stopped, fell or rose abruptly, stayed there, and did not do so habitually.
 * `searches` is how many series are being searched, each of which is one more chance to mistake noise for a shift.
 */
export function departuresIn(series: SpendSeries, step: number, searches: number): Stretch[] {
  const { spend } = series;
  const positive = spend.filter((amount) => amount > 0).sort();
  if (positive.length === 0) return [];
  const lengths = {
    shortest: rowsIn(SHORTEST_DAYS, step),
    longest: Math.min(rowsIn(LONGEST_DAYS, step), Math.floor(spend.length / 3)),
    flank: flankRows(step),
  };
  const floor = DARK * percentile(positive, 0.5);
  const dark = darkRuns(spend, floor);
  // Before its first spend and long after its last, a channel was not running at all.
  const pauses = dark.filter(
    (run) => run.first > 0 && (run.last < spend.length - 1 || lengthOf(run) <= lengths.longest),
  );
  const outages = pauses.filter(
    (pause) => lengthOf(pause) >= lengths.shortest && lengthOf(pause) <= spend.length / 2 && !recurs(pause, pauses),
  );
  const lit = [...spend.keys()].filter((row) => spend[row] > floor);
  const pausedRows = sum(pauses.filter((pause) => !outages.includes(pause)).map(lengthOf));
  const shifts =
    pausedRows > MOST_DARK * (lit.length + pausedRows) ? [] : shiftsIn(series, lit, step, lengths, searches);
  return [...outages, ...shifts.filter((shift) => !outages.some((outage) => overlap(shift, outage)))].filter(
    (stretch) => !isYearly(series, stretch, step),
  );
}

function darkRuns(spend: Float64Array, floor: number): Stretch[] {
  const runs: Stretch[] = [];
  spend.forEach((amount, row) => {
    if (amount > floor) return;
    const open = runs.at(-1);
    if (open?.last === row - 1) open.last = row;
    else runs.push({ first: row, last: row });
  });
  return runs;
}

/** Cuts and rises among the rows with spend. Square roots even out the noise of small and large budgets. */
function shiftsIn(
  { dates, spend }: SpendSeries,
  lit: number[],
  step: number,
  lengths: Lengths,
  searches: number,
): Stretch[] {
  const amounts = step === 1 ? withoutWeekdays(pick(spend, lit), pick(dates, lit)) : pick(spend, lit);
  // The largest t that noise alone is likely to give somewhere in the search.
  const needed = Math.sqrt(2 * Math.log(searches * spend.length * lengths.longest)) + MARGIN;
  const found: Shift[] = [];
  const candidates = candidateShifts(amounts.map(Math.sqrt), lengths, needed - 1);
  for (const shift of candidates.sort((a, b) => Math.abs(b.t) - Math.abs(a.t))) {
    // The ordinary weeks beside a shift can look like a shift the other way.
    const clashes = (other: Shift): boolean => overlap(shift, other, other.t * shift.t < 0 ? 2 : 0);
    if (!found.some(clashes) && isAbruptAndSustained(amounts, shift, lengths.flank)) found.push(shift);
  }
  const alike = ({ t }: Shift): Shift[] => found.filter((other) => other.t / t > 0.5);
  return found
    .filter((shift) => Math.abs(shift.t) > needed && !recurs(shift, alike(shift)))
    .map(({ first, last }) => ({ first: lit[first], last: lit[last] }));
}

/**
 * Every stretch whose level differs from its flanks' by at least `least` standard errors. The series is whitened by
 * its own lag-one correlation first, so a slow swing scores little and a sudden one much.
 */
function candidateShifts(values: Float64Array, { shortest, longest, flank }: Lengths, least: number): Shift[] {
  const count = values.length;
  if (count < 2 * flank + shortest) return [];
  const [centre, spread] = [median(values), robustSd(values)];
  const clipped = values.map((value) => Math.max(-2 * spread, Math.min(2 * spread, value - centre)));
  const rho = Math.max(0, Math.min(0.9, dot(clipped.subarray(1), clipped) / dot(clipped, clipped) || 0));
  const whitened = values.map((value, i) => value - centre - rho * (values[Math.max(0, i - 1)] - centre));
  const noise = Math.max(robustSd(whitened), centre / 200);
  const [sums, squares] = [new Float64Array(count + 1), new Float64Array(count + 1)];
  whitened.forEach((value, i) => {
    sums[i + 1] = sums[i] + value;
    squares[i + 1] = squares[i] + value ** 2;
  });

  const shifts: Shift[] = [];
  const leastJump = (ABRUPT * LEAST_CHANGE) / 3;
  for (let first = Math.ceil(flank / 2); first < count; first++) {
    const jump = values[first] - values[first - 1];
    if (Math.abs(jump) < leastJump * values[first - 1]) continue;
    for (let last = first + shortest - 1; last < Math.min(first + longest, count); last++) {
      const [from, to] = [Math.max(0, first - REACH * flank), Math.min(count, last + 1 + REACH * flank)];
      // The whitened marker of the stretch is 1 on its first row, 1 - rho on the others, and -rho on the row after.
      const exit = last + 1 < count ? rho : 0;
      const marks = 1 + (last - first) * (1 - rho) - exit;
      const total = sums[to] - sums[from];
      const along =
        whitened[first] +
        (1 - rho) * (sums[last + 1] - sums[first + 1]) -
        (exit && exit * whitened[last + 1]) -
        (marks * total) / (to - from);
      const size = 1 + (last - first) * (1 - rho) ** 2 + exit ** 2 - marks ** 2 / (to - from);
      if (along * jump <= 0 || along ** 2 < (least * noise) ** 2 * size) continue;
      const local = (squares[to] - squares[from] - total ** 2 / (to - from) - along ** 2 / size) / (to - from - 2);
      const t = along / Math.sqrt(size * Math.max(noise ** 2, local));
      if (Math.abs(t) >= least) shifts.push({ first, last, t });
    }
  }
  return shifts;
}

function isAbruptAndSustained(amounts: Float64Array, stretch: Stretch, flank: number): boolean {
  const { first, last } = stretch;
  const { usual, during } = spendAround(amounts, stretch, flank);
  const covers = (from: number, to: number): boolean => (to - from) / (during - usual) >= ABRUPT;
  const near = Math.min(EDGE.rows, last - first + 1);
  const isEdge = (row: number, inward: 1 | -1): boolean => {
    const step = mean(amounts.subarray(row, row + near)) - mean(amounts.subarray(Math.max(0, row - near), row));
    return covers(0, inward * (amounts[row] - amounts[row - 1])) && (inward * step) / (during - usual) >= EDGE.share;
  };
  const inside = amounts.subarray(first, last + 1);
  const sides = [amounts.subarray(Math.max(0, first - flank), first), amounts.subarray(last + 1, last + 1 + flank)];
  return (
    Math.abs(during - usual) >= LEAST_CHANGE * usual &&
    isEdge(first, 1) &&
    (last + 1 === amounts.length || isEdge(last + 1, -1)) &&
    sides.every((side) => side.length === 0 || covers(median(side), during)) &&
    inside.filter((amount) => covers(usual, amount)).length >= SUSTAINED * inside.length
  );
}

/** Daily spend as if every day of the week had the same budget. */
function withoutWeekdays(amounts: Float64Array, dates: Float64Array): Float64Array {
  const levels = Array.from({ length: 7 }, (_, day) => mean(amounts.filter((_, i) => dates[i] % 7 === day)));
  return amounts.map((amount, i) => amount / levels[dates[i] % 7]);
}

function recurs(stretch: Stretch, all: Stretch[]): boolean {
  return all.filter((other) => other !== stretch && lengthOf(other) >= lengthOf(stretch) / 2).length >= RECURS;
}

/** Whether most other years move the same way, at least two thirds as far, within a week of the same dates. */
function isYearly(series: SpendSeries, stretch: Stretch, step: number): boolean {
  const { dates, spend } = series;
  const changeIn = (rows: Stretch): number => {
    const { usual, during } = spendAround(spend, rows, flankRows(step));
    return (during - usual) / Math.max(during, usual);
  };
  const change = changeIn(stretch);
  const years = [-2, -1, 1, 2].flatMap((away) => {
    const [start, end] = [dates[stretch.first] + away * YEAR, dates[stretch.last] + away * YEAR];
    if (start < dates[0] - step / 2 || end > dates[dates.length - 1] + step / 2) return [];
    const echoes = [-7, 0, 7].map((days) => stretchBetween(series, start + days - step / 2, end + days + step / 2));
    return [echoes.some((echo) => echo && changeIn(echo) / change >= 2 / 3)];
  });
  return years.filter(Boolean).length > years.length / 2;
}

function lengthOf({ first, last }: Stretch): number {
  return last - first + 1;
}

function overlap(a: Stretch, b: Stretch, margin: number = 0): boolean {
  return a.first <= b.last + margin && b.first <= a.last + margin;
}
