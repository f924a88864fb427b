/** A spreadsheet error. It is thrown while a formula is calculated, and kept as the cell's value. */
export class FormulaError extends Error {}

/** Null is an empty cell. */
export type Scalar = number | string | boolean | null;
export type Value = Scalar | Scalar[];

export function toNumber(value: Value): number {
  if (typeof value === "number") return value;
  if (typeof value === "string" || Array.isArray(value)) throw new FormulaError("#VALUE!");
  return Number(value);
}

export function toText(value: Value): string {
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "boolean" ? String(value).toUpperCase() : String(value ?? "");
}

export function finite(result: number): number {
  if (!Number.isFinite(result)) throw new FormulaError("#NUM!");
  return result;
}

export function toList(value: Value): Scalar[] {
  return Array.isArray(value) ? value : [value];
}

/** Negative, 0 or positive. Numbers come before text, whose case is ignored, and text before TRUE and FALSE. */
export function orderOf(left: Scalar, right: Scalar): number {
  if (typeof left === "number" && typeof right === "number") return left - right;
  const [a, b] = [left ?? emptyLike(right), right ?? emptyLike(left)];
  const types = ["number", "string", "boolean"];
  if (typeof a !== typeof b) return types.indexOf(typeof a) - types.indexOf(typeof b);
  if (typeof a !== "string") return Number(a) - Number(b);
  return a.toLowerCase().localeCompare(toText(b).toLowerCase());
}

function emptyLike(other: Scalar): number | string | boolean {
  return typeof other === "string" ? "" : typeof other === "boolean" ? false : 0;
}
