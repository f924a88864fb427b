import * as budget from "../../functions/budget";
import * as judging from "../../functions/verdicts";
import { ExcelError } from "../functions/excel-error";

const FUNCTIONS = { ...budget, ...judging };

/** A model in which each channel earns a different action. */
export const MODEL = [
  ["Channel", "ROI", "SD", "Marginal ROI", "Marginal SD", "Spend"],
  ["Video", 3, 0.3, 2, 0.2, 400_000],
  ["Search", 2.5, 0.2, 0.6, 0.1, 300_000],
  ["Radio", 1.2, 0.4, 0.9, 0.3, 200_000],
  ["Print", 0.5, 0.1, 0.4, 0.1, 100_000],
];

export function without(table, ...headers) {
  return table.map((row) => row.filter((_, i) => !headers.includes(table[0][i])));
}

/** A function's rows as records. It fails unless empty cells give the same figures as null and as 0. */
export function rowsOf(name: keyof typeof FUNCTIONS, named: Record<string, unknown>, blanks = [null, 0]) {
  const [first, ...others] = blanks.map((blank) => {
    const [header, ...rows] = resultOf(name, named, blank);
    return rows.map((row) => Object.fromEntries(header.map((column, i) => [column, row[i]])));
  });
  const figures = (rows) => rows.map((row) => ({ ...row, Reading: "", Reason: "" }));
  for (const other of others) expect(figures(other)).toEqual(figures(first));
  return first;
}

export function byChannel(...args: Parameters<typeof rowsOf>) {
  return Object.fromEntries(rowsOf(...args).map((row) => [row.Channel, row]));
}

/** Calls a worksheet function with its arguments by name. A refusal is thrown as an error with its message. */
export function resultOf(name: keyof typeof FUNCTIONS, named: Record<string, unknown>, blank: 0 | null = null) {
  const parameters = /\(([^)]*)\)/.exec(String(FUNCTIONS[name]))![1].split(", ");
  expect(parameters).toEqual(expect.arrayContaining(Object.keys(named)));
  const filled = (value) =>
    Array.isArray(value) ? value.map((row) => row.map((cell) => cell ?? blank)) : (value ?? null);
  try {
    return FUNCTIONS[name](...parameters.map((parameter) => filled(named[parameter])));
  } catch (error) {
    if (!(error instanceof ExcelError)) throw error;
    expect(error.message).not.toMatch(/…$/);
    throw new Error(error.message, { cause: error });
  }
}
