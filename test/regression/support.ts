import { seededRandom } from "../../src/numerics/random";
import { ExcelError } from "../functions/excel-error";

export const NA = new ExcelError("#N/A");

/** The message of the #VALUE! that a worksheet function gives. */
export function refusal(call: () => unknown): string {
  try {
    call();
  } catch (error) {
    if (error instanceof ExcelError && error.code === "#VALUE!") return error.message;
    throw error;
  }
  throw new Error("The call was not refused.");
}

/** A spilled table's rows, by header. */
export function records([header, ...rows]: unknown[][]) {
  return rows.map((row) => Object.fromEntries(row.map((cell, i) => [header[i], cell]))) as Record<string, never>[];
}

export function labels(rows: unknown[][]) {
  return Object.fromEntries(rows) as Record<string, number>;
}

export function grid(columns: Record<string, unknown[]>): unknown[][] {
  const values = Object.values(columns);
  return [Object.keys(columns), ...values[0].map((_, i) => values.map((column) => column[i]))];
}

export const range = (...columns: unknown[][]) => columns[0].map((_, i) => columns.map((column) => column[i]));

/** A roles table from entries such as "price confounder". */
export const roles = (...entries: string[]) => [["Column", "Role"], ...entries.map((entry) => entry.split(" "))];

export const withBlanksAs = (blank: unknown, rows: unknown[][]) => rows.map((row) => row.map((cell) => cell ?? blank));

export function expectClose(actual: number, expected: number, tolerance = 1e-9) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(tolerance * Math.abs(expected));
}

/** Weekly columns in which price and rain both move spend and sales. */
export function market(seed: number, rows = 80) {
  const { normal, uniform } = seededRandom(seed);
  const column = (make: (i: number) => number) => Array.from({ length: rows }, (_, i) => make(i));
  const price = column(() => 10 + normal());
  const rain = column(() => normal());
  const tv = column((i) => 20 + 0.5 * price[i] + 0.3 * rain[i] + 2 * normal());
  const radio = column(() => 10 + 2 * normal());
  const sales = column((i) => 100 + 2 * tv[i] + radio[i] + 1.5 * price[i] - rain[i] + 3 * normal());
  const text = (levels: number) => column(() => Math.floor(uniform() * levels)).map((level) => `level ${level}`);
  return { columns: { week: column((i) => 45_000 + 7 * i), sales, tv, radio, price, rain }, column, text, normal };
}

export const MARKET_ROLES = roles(
  "week date",
  "sales outcome",
  "tv channel",
  "radio channel",
  "price confounder",
  "rain confounder",
);

/** With no carryover, so that the regression is OLS on the columns as they stand. */
export const PLAIN_ROLES = withColumn(MARKET_ROLES, "Carryover", { tv: "none", radio: "none" });

/** A roles table with one more column, filled in for the columns named. */
export function withColumn(listed: unknown[][], header: string, cells: Record<string, unknown>): unknown[][] {
  return listed.map((row, i) => [...row, i === 0 ? header : (cells[String(row[0])] ?? null)]);
}
