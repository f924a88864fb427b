import { seededRandom } from "../../src/numerics/random";
import type { Grid } from "../../src/reading/cells";

export const WEEK = (week: number) => 44564 + 7 * week;
export const TESTED = "R0, R1, R2, R3, R4";

type Row = [date: number, market: string, sales: number, spend: number];

/** Sixteen markets over 48 weeks. In weeks 40 to 45 the first `dark` spend `kept` of the usual, at a true ROI of 2. */
export function regionalRows({ dark = 5, kept = 0, weeks = 48, markets = 16, seed = 3 } = {}): Row[] {
  const random = seededRandom(seed);
  return Array.from({ length: markets }, (_, m) => {
    const size = 1e5 * Math.exp(0.4 * random.normal());
    return Array.from({ length: weeks }, (_, t): Row => {
      const spend = 0.05 * size * (m < dark && t >= 40 && t < 46 ? kept : 1);
      const sales = size * (1 + 0.1 * Math.sin(t / 8) + 0.005 * random.normal()) + 2 * (spend - 0.05 * size);
      return [WEEK(t), `R${m}`, Math.round(sales), Math.round(spend)];
    });
  }).flat();
}

export const headed = (rows: unknown[][], header = ["Week", "Region", "Sales", "Spend"]) => [header, ...rows] as Grid;

export function events(more: Record<string, unknown> = {}): Grid {
  const row = { Channel: "TV", Market: TESTED, Start: WEEK(40), End: WEEK(45), ...more };
  return [Object.keys(row), Object.values(row)] as Grid;
}
