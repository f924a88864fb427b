import { periodsOf, productsByDate } from "./autocorrelation";
import { inCompleteRows } from "./weekly-data";
import type { WeeklyModel } from "./weekly-model";

/** The outcome beside what the regression makes of it, ready to draw. */
export interface FitOverTime {
  dates: number[];
  actual: number[];
  fitted: number[];
}

/** In one market, or summed over all. Undefined without a date. */
export function fitOverTime({ data, design, residuals }: WeeklyModel, market?: string): FitOverTime | undefined {
  if (!design.dates) return undefined;
  const periods = periodsOf(design.dates);
  const counted = Float64Array.from(data.complete, (row) =>
    Number(market === undefined || data.market?.labels[data.market.codes[row]] === market),
  );
  const inSales = residuals.map((residual, row) => residual * (design.sizes?.divisors[row] ?? 1));
  const [rows, actual, missed] = [counted, inCompleteRows(data, data.outcome.values), inSales].map((values) =>
    productsByDate(values, counted, periods),
  );
  const present = [...rows.keys()].filter((t) => rows[t] > 0);
  return {
    dates: present.map((t) => periods.dates[t]),
    actual: present.map((t) => actual[t]),
    fitted: present.map((t) => actual[t] - missed[t]),
  };
}
