import { type Message, attempt, isRefused, refuse } from "../../refusal";
import { type FigureAt, figuresIn, numbersIn } from "../table/figures";
import { asMoney } from "../table/money";
import { has, hasUnknownWords, parseHeader } from "../vocabulary/header";
import { markUsed } from "./account";
import type { MeantColumn, MeantTable } from "./columns";
import type { ReadingContext } from "./estimates";
import { MEANINGS, isMarginal } from "./meanings";
import { checkNoTwin } from "./quantities";
import { isFromSampler } from "./unread-marginal";

/** A table's spends at their real size, or why they are in doubt. No channel's own verdict depends on its spend. */
export interface Spends {
  column?: MeantColumn;
  at: FigureAt;
  currency?: string;
  doubt?: Message;
}

/** Figures under a header that is not known may be spends from this size on. */
const LEAST_SPEND = 100;

export function spendsIn(table: MeantTable, { choices, account }: ReadingContext): Spends {
  const [best, ...others] = table.columns.filter(({ meaning }) => meaning === "spend").sort((a, b) => a.rank - b.rank);
  checkNoTwin(best, table.columns);
  const read = attempt(() => {
    const rivals = best
      ? others.filter(({ rank, cells }) => rank === best.rank && cells.some((cell, row) => cell !== best.cells[row]))
      : table.columns.filter((column) => mayBeSpend(table, column));
    const columns = [...(best ? [best] : []), ...rivals].slice(0, 20).map(({ id, label }) => ({ id, label }));
    if (rivals.length > 0) refuse({ code: "mayBeSpend", columns });
    if (!best) return undefined;
    const money = asMoney(table, best, { choices, holds: "spend" });
    markUsed(account, best, MEANINGS.spend, money.scale);
    const { rate, label } = money;
    // A model is seldom of any other period than the year that its spend is for.
    const periods = rate
      ? (choices.periods?.[rate] ?? (rate === "year" ? 1 : refuse({ code: "periodsNeeded", label, rate })))
      : 1;
    return { money, periods };
  });
  if (!read || isRefused(read)) return { at: () => undefined, doubt: read?.refused };
  const at = figuresIn(table, read.money, "money");
  return {
    column: best,
    currency: read.money.currency,
    at: (row) => {
      const spend = best.cells[row] === 0 && table.blanksMayBeZero ? undefined : at(row);
      return spend && spend * read.periods;
    },
  };
}

/** Its header has part of a spend's, or is not understood and stands over what look like amounts. */
function mayBeSpend(table: MeantTable, column: MeantColumn): boolean {
  if (column.meaning || column.isChosen || column.holds !== "figures" || isFromSampler(table)) return false;
  const header = parseHeader(column.header);
  if (has(header, "percent", "fraction", "planned", "forecast", "change", "least", "most", "counter")) return false;
  if (header.quantity) return header.quantity === "spend";
  if (header.currency || header.scale) return true;
  const values = attempt(() => numbersIn(table, column, "money").values.filter(Boolean));
  if (isRefused(values) || column.header === null || has(header, "date", "period", "duration", "time")) return false;
  // In a unit that is not known, a spend may be of any size. A table with a marginal ROI is there to move money.
  const mayBeScaled =
    hasUnknownWords(header) && (header.terms.some(({ isBracketed }) => isBracketed) || table.columns.some(isMarginal));
  const varies = new Set(values).size > Math.min(1, table.positions.length - 1);
  return varies && values.every((value) => value >= (mayBeScaled ? 0 : LEAST_SPEND));
}
