import { sum } from "../../numerics/moments";
import type { Cell } from "../cells";
import { isTotalLabel, subtotalLikelihood, mayNameTotal } from "./labels";
import { type Line, isWords } from "./lines";
import { parseNumberText } from "./number-text";

export type TotalKind = "certain" | "likely" | "possible";

/** What makes a row look like a total, and the column where that stands. */
export interface TotalLabel {
  kind: TotalKind;
  at: number;
}

/** Any subset of this many rows can be tried as the parts of a subtotal. */
const FEW_ROWS = 14;
/** Subtotals are checked against their parts in tables of up to this many rows. */
export const MOST_CHECKED = 2000;
const ROUNDING = 0.002;

/** Most labels mention no total, and the others repeat, so the answers are remembered. */
export function totalFinder(isItem?: (label: string) => boolean): (label: string) => TotalKind | undefined {
  const known = new Map<string, TotalKind | undefined>();
  return (label) => {
    if (!mayNameTotal(label)) return undefined;
    if (!known.has(label))
      known.set(label, isItem?.(label) ? undefined : isTotalLabel(label) ? "certain" : subtotalLikelihood(label));
    return known.get(label);
  };
}

/** Drops the totals. Where there is a column of `amounts`, a label that may be a name must also add up to be dropped. */
export function withoutTotals(lines: Line[], totals: Map<Line, TotalLabel>, amounts: number): Line[] {
  const plain = lines.filter((line) => !totals.has(line));
  // Where every row is labelled a total, as under a Region of "Total", they are the data.
  const parts = plain.length > 0 ? plain : lines.filter((line) => totals.get(line)?.kind !== "certain");
  if (parts.length === 0) return lines.length > 1 ? lines : [];
  const amountOf = ({ cells }: Line): number => {
    const cell = cells[amounts];
    const text = typeof cell === "string" ? parseNumberText(cell.replace(/[.,](?=\d{3}(\D|$))/g, "")) : undefined;
    return typeof cell === "number" ? cell : (text?.values["."] ?? text?.values[","] ?? 0);
  };
  const canCheck = amounts >= 0 && lines.length <= MOST_CHECKED;
  return lines.filter((line) => {
    const { kind, at = 0 } = totals.get(line) ?? {};
    if (!kind || kind === "certain") return !kind;
    if (!canCheck || amountOf(line) === 0) return kind === "possible" || plain.length === 0;
    // In a long table, each name takes several rows.
    const labelOf = (other?: Line): Cell | undefined => other?.cells[at];
    const isOwn = (other: Line): boolean =>
      labelOf(other) === labelOf(line) && other.cells[amounts] === line.cells[amounts];
    const others = parts.filter(
      (other, i) =>
        !isOwn(other) &&
        !(labelOf(other) === labelOf(parts[i - 1]) && other.cells[amounts] === parts[i - 1].cells[amounts]),
    );
    // One row alone is a subtotal's only part when all their figures agree.
    const isCopy = others.some(({ cells }) => cells.every((cell, i) => isWords(cell) || cell === line.cells[i]));
    const place = others.filter(({ position }) => position < line.position).length;
    const sizes = others.map(amountOf);
    if (
      isRunningSum(amountOf(line), sizes.slice(0, place).reverse()) ||
      isRunningSum(amountOf(line), sizes.slice(place))
    )
      return false;
    return kind === "possible" || !(isCopy || sizes.length > FEW_ROWS || isSumOfSome(amountOf(line), sizes));
  });
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING * Math.abs(a);
}

/** Whether the first two or more of `parts` add up to `total`. */
function isRunningSum(total: number, parts: number[]): boolean {
  let sofar = 0;
  return parts.some((part, i) => isNear(total, (sofar += part)) && i > 0);
}

function isSumOfSome(total: number, parts: number[]): boolean {
  if (total > sum(parts) * (1 + ROUNDING)) return false;
  return parts
    .reduce((sums, part) => [...sums, ...sums.map((sofar) => sofar + part)], [0])
    .some((found) => isNear(total, found));
}
