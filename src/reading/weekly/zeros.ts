import { mean, sampleVariance } from "../../numerics/moments";
import { percentile } from "../../numerics/sorted";
import type { Message } from "../../refusal";
import { meaningOf } from "./header-words";

// A 0 may be an empty cell: Excel can pass one so, and exports write one for a week that they have no figure for.

/** What the user, or a pane that saw the true blanks, says of a column's zeros. */
export type Zeros = "real" | "empty";

/** A column's numbers, in date order within each market. */
export interface ZeroedColumn {
  name: string;
  values: Float64Array;
  zeros?: Zeros;
}

export interface RowLayout {
  /** Where each market's rows begin, and then where the last one's end. */
  bounds: number[];
  /** Each row's place in the sheet. */
  places: ArrayLike<number>;
  isDated: boolean;
  blanksMayBeZero: boolean;
}

export interface ZerosRead {
  notes: Message[];
  /** The zeros were kept, but may be empty cells. */
  doubt?: Message;
}

/** How one market's other values stand to 0. */
interface Distance {
  /** Every one is above a tenth of their median. */
  isFar: boolean;
  /** Nine in ten are above a quarter of it. */
  isMostlyFar: boolean;
  /** 0 lies over four of their standard deviations below them. */
  isOutlying: boolean;
  /** Whole numbers that come down to 1 or 2, among which 0 is ordinary. */
  isLowCount: boolean;
}

type Reading = Zeros | "doubtful";

/** Zeros in under this share of the rows are more likely gaps than a pattern. */
const RARE = 0.05;
/** A 0 is outlying when it lies this many sds below the column's other values. */
const SDS = 4;

/** Turns into NaN each 0 of the outcome that stands for no figure. `isIdle` says that a row has no spend either. */
export function clearOutcomeZeros(
  column: ZeroedColumn,
  layout: RowLayout,
  isIdle: (row: number) => boolean,
): ZerosRead {
  const { isDated, blanksMayBeZero } = layout;
  return clearZeros(column, layout, ({ isRare, comeLast }, { isFar, isMostlyFar, isOutlying, isLowCount }, row) => {
    if (isLowCount) return "real";
    if (isDated && (isOutlying || (isMostlyFar && (comeLast || isIdle(row))))) return "empty";
    if (isFar && (isRare || comeLast) && (isDated || blanksMayBeZero)) return "empty";
    return blanksMayBeZero && (isFar || (isDated && comeLast)) ? "doubtful" : "real";
  });
}

/** The same for a control. A promotion is often 0, and so is anything else that is 0 on and off in most rows. */
export function clearControlZeros(column: ZeroedColumn, layout: RowLayout): ZerosRead {
  const { isPromotion } = meaningOf(column.name);
  return clearZeros(column, layout, ({ isRare, comeFirst, comeLast, areMost }, { isFar, isOutlying }) => {
    if (!isFar) return "real";
    if (!layout.blanksMayBeZero) return isRare && isOutlying ? "empty" : "real";
    if (isRare || comeLast) return "empty";
    return isOutlying && !isPromotion && (comeFirst || !areMost) ? "doubtful" : "real";
  });
}

function clearZeros(
  { name, values, zeros }: ZeroedColumn,
  layout: RowLayout,
  read: (pattern: Pattern, distance: Distance, row: number) => Reading,
): ZerosRead {
  if (zeros === "real" || !values.includes(0)) return { notes: [] };
  const overall = distanceOf(values);
  if (!overall && !zeros) return { notes: [] };
  const pattern = patternOf(values, layout);
  const counts = { real: 0, empty: 0, doubtful: 0 };
  layout.bounds.slice(1).forEach((end, market) => {
    const first = layout.bounds[market];
    const own = values.subarray(first, end);
    if (!own.includes(0)) return;
    const distance = (own.length < values.length && distanceOf(own)) || overall;
    for (let row = first; row < end; row++) {
      if (values[row] !== 0) continue;
      const reading = zeros ?? (distance ? read(pattern, distance, row) : "real");
      counts[reading]++;
      if (reading === "empty") values[row] = NaN;
    }
  });
  return {
    notes: counts.empty > 0 ? [{ code: "zerosTakenAsEmpty", column: name, count: counts.empty }] : [],
    doubt: counts.doubtful > 0 ? { code: "zerosInDoubt", column: name, count: counts.doubtful } : undefined,
  };
}

/** Where a column's zeros stand, and how many they are. */
interface Pattern {
  isRare: boolean;
  areMost: boolean;
  comeFirst: boolean;
  /** After every other value, in each market or in the sheet. */
  comeLast: boolean;
}

function patternOf(values: Float64Array, { bounds, places, isDated }: RowLayout): Pattern {
  let [count, firstZero, lastOther] = [0, Infinity, -Infinity];
  values.forEach((value, row) => {
    if (value) lastOther = Math.max(lastOther, places[row]);
    else if (value === 0) [count, firstZero] = [count + 1, Math.min(firstZero, places[row])];
  });
  const inEachMarket = (others: (own: Float64Array) => Float64Array): boolean =>
    bounds.slice(1).every((end, market) => {
      const own = values.subarray(bounds[market], end);
      return !own.includes(0) || !others(own).some(Boolean);
    });
  return {
    isRare: count < RARE * values.length,
    areMost: count > values.length / 2,
    comeFirst: inEachMarket((own) => own.subarray(0, own.lastIndexOf(0))),
    comeLast: firstZero > lastOther || (isDated && inEachMarket((own) => own.subarray(own.indexOf(0)))),
  };
}

/** Undefined when the other values are all alike, as a flag's are. */
function distanceOf(values: Float64Array): Distance | undefined {
  // A plain loop, since `filter` on a typed array is several times slower and most controls are flags.
  const filled = new Float64Array(values.length);
  let [count, areAlike] = [0, true];
  for (let i = 0; i < values.length; i++) {
    if (!values[i]) continue;
    filled[count++] = values[i];
    areAlike &&= values[i] === filled[0];
  }
  if (areAlike) return undefined;
  const others = filled.subarray(0, count).sort();
  const least = others[0];
  const median = percentile(others, 0.5);
  return {
    isFar: least > 0 && least > median / 10,
    isMostlyFar: median > 0 && percentile(others, 0.1) > median / 4,
    isOutlying: mean(others) > SDS * Math.sqrt(sampleVariance(others)),
    isLowCount: least <= 2 && others.every(Number.isInteger) && median <= 20,
  };
}
