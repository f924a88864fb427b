import { countOf, quote } from "../../format";
import { percentile } from "../../numerics/sorted";

/** Each row's date and market, where the table has them. */
export interface Calendar {
  dates?: Float64Array;
  markets?: Int32Array;
}

const RARE = 0.05;
const FAR_FROM_ZERO = 0.1;

/**
 * Excel may pass an empty cell as 0. In a column whose other values are nowhere near 0, zeros that are rare, or that
 * all stand at the end, are such cells: this turns them into NaN. It returns what the user should know.
 */
export function clearEmptyZeros(name: string, values: Float64Array, calendar: Calendar): string[] {
  if (!values.includes(0)) return [];
  let [zeros, least, most] = [0, Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    if (values[i] === 0) zeros++;
    else if (!Number.isNaN(values[i])) {
      least = Math.min(least, values[i]);
      most = Math.max(most, values[i]);
    }
  }
  if (!(least < most)) return [];

  const isFar = least > 0 && least > FAR_FROM_ZERO * percentile(values.filter(Boolean).sort(), 0.5);
  const atEnd = standAtEnd(values, {}) || (calendar.dates !== undefined && standAtEnd(values, calendar));
  const counted = `${countOf(zeros, "zero")} in ${quote(name)}`;
  if (!isFar || (zeros >= RARE * values.length && !atEnd))
    return isFar || atEnd ? [`Took ${counted} as real; type NA in any of those cells that is empty.`] : [];
  values.forEach((value, i) => value === 0 && (values[i] = NaN));
  return [`Took ${counted} as empty.`];
}

/** Whether every zero is later than every other value of its market. Without dates, later means further down. */
function standAtEnd(values: Float64Array, { dates, markets }: Calendar): boolean {
  if (!dates) return !values.subarray(values.indexOf(0)).some(Boolean);
  const latest: number[] = [];
  values.forEach((value, i) => {
    const market = markets?.[i] ?? 0;
    if (value && dates[i] > (latest[market] ?? -1)) latest[market] = dates[i];
  });
  return values.every((value, i) => value !== 0 || !(dates[i] <= latest[markets?.[i] ?? 0]));
}
