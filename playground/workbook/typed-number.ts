import { parseNumberText } from "../../src/reading/table/number-text";

/** How the tables on a sheet wrote their decimals. With neither, it is a point. */
export interface DecimalHabit {
  decimalCommas?: boolean;
  /** A table with commas was pasted beside numbers with points, so neither mark stands for thousands. */
  decimalPoints?: boolean;
}

/**
 * What a typed or pasted number means where a comma may be its decimal mark: `1,32` on any sheet, and `950.000` on one
 * with decimal commas. Undefined for whatever the spreadsheet itself reads rightly.
 */
export function typedNumber(
  text: string,
  { decimalCommas, decimalPoints }: DecimalHabit,
): { value: number; isPercent: boolean } | undefined {
  const { values, unit } = parseNumberText(text.trim()) ?? {};
  const value = values?.[","];
  if (value === undefined || value === values?.["."] || unit === "multiple") return undefined;
  const prefersCommas = decimalCommas && (!decimalPoints || text.includes(","));
  return prefersCommas || values?.["."] === undefined ? { value, isPercent: unit === "percent" } : undefined;
}
