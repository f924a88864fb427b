import { betaQuantile } from "../numerics/t-and-beta";

export const YEAR = 365.25;
const HARMONICS = [1, 2];
const WEEKDAY_CONFIDENCE = 0.999;
const FEWEST_DAYS = 28;

/** Two pairs of sines and cosines: one wave a year, and two. */
export function yearlyCycle(dates: Float64Array): Float64Array[] {
  return HARMONICS.flatMap((harmonic) =>
    [Math.sin, Math.cos].map((wave) => dates.map((date) => wave((2 * Math.PI * harmonic * (date % YEAR)) / YEAR))),
  );
}

/**
 * Whether a daily outcome's change from the day before depends on the day of the week, by an F test. Budgets follow
 * the week too, so left out, such a pattern would be credited to media.
 */
export function hasWeekdayPattern(outcome: Float64Array, dates: Float64Array): boolean {
  const days = Array.from({ length: 7 }, () => ({ count: 0, total: 0 }));
  let [count, squares] = [0, 0];
  for (let i = 1; i < outcome.length; i++) {
    if (dates[i] <= dates[i - 1]) continue;
    const change = outcome[i] - outcome[i - 1];
    days[dates[i] % 7].count++;
    days[dates[i] % 7].total += change;
    count++;
    squares += change ** 2;
  }
  const seen = days.filter((day) => day.count > 0);
  if (count < FEWEST_DAYS) return false;
  const overall = seen.reduce((total, day) => total + day.total, 0) ** 2 / count;
  const between = seen.reduce((total, day) => total + day.total ** 2 / day.count, 0) - overall;
  return (
    between / (squares - overall) > betaQuantile(WEEKDAY_CONFIDENCE, (seen.length - 1) / 2, (count - seen.length) / 2)
  );
}
