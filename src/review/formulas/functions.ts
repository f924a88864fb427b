import { normalCdf, normalQuantile } from "../../numerics/distributions";
import { mean, sampleVariance, sum } from "../../numerics/moments";
import { percentile } from "../../numerics/sorted";
import { type Scalar, type Value, orderOf, finite, toList, toNumber, toText } from "./values";

type Implementation = (...operands: Value[]) => Value;

const numbersIn = (...values: Value[]): number[] =>
  values.flatMap(toList).filter((value): value is number => typeof value === "number");
const ascending = (values: Value): Float64Array => Float64Array.from(numbersIn(values)).sort();

function eachPair(apply: (left: Scalar, right: Scalar) => Scalar): Implementation {
  return (left, right) => {
    if (Array.isArray(left))
      return Array.isArray(right)
        ? left.map((item, i) => apply(item, right[i]))
        : left.map((item) => apply(item, right));
    return Array.isArray(right) ? right.map((item) => apply(left, item)) : apply(left, right);
  };
}

/** This runs for every draw in every SUMPRODUCT, so plain numbers skip the conversions. */
const arithmetic = (apply: (left: number, right: number) => number): Implementation =>
  eachPair((left, right) => {
    const result = apply(
      typeof left === "number" ? left : toNumber(left),
      typeof right === "number" ? right : toNumber(right),
    );
    return result - result === 0 ? result : finite(result);
  });
const comparison = (holds: (order: number) => boolean): Implementation =>
  eachPair((left, right) => holds(orderOf(left, right)));
const ofNumber =
  (apply: (value: number) => number): Implementation =>
  (value) =>
    arithmetic(apply)(value, 0);
const extreme =
  (pick: (left: number, right: number) => number): Implementation =>
  (...values) => {
    const numbers = numbersIn(...values);
    return numbers.length === 0 ? 0 : numbers.reduce((best, next) => pick(best, next));
  };

/** Halves go away from 0, judged on the 15 digits that a spreadsheet keeps. */
function round(value: number, digits: number): number {
  const scaled = Number((Math.abs(value) * 10 ** digits).toPrecision(15));
  return (Math.sign(value) * Math.round(scaled)) / 10 ** digits;
}

/**
 * The operators and functions that the workbook may use, besides IF, IFERROR and ISNUMBER. Add only those that
 * Excel 2016, LibreOffice and Google Sheets all have.
 */
export const FUNCTIONS: Record<string, Implementation> = {
  "+": arithmetic((a, b) => a + b),
  "-": arithmetic((a, b) => a - b),
  "*": arithmetic((a, b) => a * b),
  "/": arithmetic((a, b) => a / b),
  "^": arithmetic((a, b) => (b === 2 ? a * a : a ** b)),
  "&": (a, b) => toText(a) + toText(b),
  "=": comparison((order) => order === 0),
  "<>": comparison((order) => order !== 0),
  "<": comparison((order) => order < 0),
  "<=": comparison((order) => order <= 0),
  ">": comparison((order) => order > 0),
  ">=": comparison((order) => order >= 0),

  ABS: ofNumber(Math.abs),
  EXP: ofNumber(Math.exp),
  INT: ofNumber(Math.floor),
  LN: ofNumber(Math.log),
  LOG10: ofNumber(Math.log10),
  NORMSDIST: ofNumber(normalCdf),
  NORMSINV: ofNumber(normalQuantile),
  PI: () => Math.PI,
  ROUND: arithmetic(round),
  SQRT: ofNumber(Math.sqrt),

  AVERAGE: (values) => finite(mean(numbersIn(values))),
  COUNT: (...values) => numbersIn(...values).length,
  COUNTIF: (values, wanted) => toList(values).filter((value) => value === wanted).length,
  MAX: extreme(Math.max),
  MIN: extreme(Math.min),
  PERCENTILE: (values, share) => finite(percentile(ascending(values), toNumber(share))),
  SMALL: (values, rank) => finite(ascending(values)[toNumber(rank) - 1]),
  SUM: (...values) => finite(sum(numbersIn(...values))),
  SUMPRODUCT: (...values) => {
    const [first, ...others] = values.map(toList);
    const factor = (value: Scalar): number => (typeof value === "number" ? value : 0);
    return finite(
      sum(others.reduce<number[]>((terms, list) => terms.map((term, i) => term * factor(list[i])), first.map(factor))),
    );
  },
  VAR: (values) => finite(sampleVariance(numbersIn(values))),

  AND: (...conditions) => conditions.map(toNumber).every(Boolean),
  NOT: (condition) => !toNumber(condition),
  OR: (...conditions) => conditions.map(toNumber).some(Boolean),
  ISLOGICAL: (value) => typeof value === "boolean",

  INDEX: (values, position) => toList(values)[toNumber(position) - 1],

  EXACT: (a, b) => toText(a) === toText(b),
  FIXED: (value, digits, noCommas = false) => {
    const [whole, ...decimals] = round(toNumber(value), toNumber(digits)).toFixed(toNumber(digits)).split(".");
    return [noCommas ? whole : whole.replace(/\B(?=(\d{3})+$)/g, ","), ...decimals].join(".");
  },
  LEN: (text) => toText(text).length,
  LOWER: (text) => toText(text).toLowerCase(),
  MID: (text, start, length) => toText(text).slice(toNumber(start) - 1, toNumber(start) - 1 + toNumber(length)),
  TRIM: (text) => toText(text).trim(),
};
