import { refuse } from "./refusal";

export const LIMITS = {
  cells: { most: 2_000_000 },
  channels: { most: 500 },
  models: { most: 2000 },
  regressors: { most: 200 },
  levels: { most: 5000 },
  crossedLevels: { most: 1500 },
  markets: { most: 500 },
  regionalDates: { most: 4000 },
  regionalTests: { most: 12 },
} as const;

/** The most characters that a spreadsheet's cell can hold. */
export const LONGEST_CELL = 32_767;

/** Refuses a count past its limit, by name. Call it before the work that the limit protects. */
export function checkLimit(limit: keyof typeof LIMITS, count: number): void {
  const { most } = LIMITS[limit];
  if (count > most) refuse({ code: "overLimit", limit, count, most });
}
