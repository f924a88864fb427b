import { checkLimit } from "../../limits";
import { refuse } from "../../refusal";
import { type Table, textOf } from "../cells";
import { type ChannelRows, readChannelRows } from "../channel-rows";
import { type FigureAt, figuresIn } from "../table/figures";
import { type LabelledColumn, placeOf } from "../table/labelled-table";
import { type PlanColumns, isPlanHeader, isSpendHeader, planColumnsOf } from "./plan-columns";

/** What one row of a plan says. It has a change, a share or a planned spend. */
export interface StatedMove {
  channel: string;
  /** In money. */
  change?: number;
  /** The change as a share of the current spend. */
  share?: number;
  current?: number;
  planned?: number;
  currentOutcome?: number;
  plannedOutcome?: number;
  outcomeChange?: number;
}

export interface StatedPlan {
  moves: StatedMove[];
  isPerPeriod: boolean;
}

/** Under a percent header, a change of this much or more is in percentage points: nobody plans +300% as a fraction. */
const SURELY_POINTS = 3;
const ROUNDING = 0.02;

/** Reads a change for each channel, or an optimiser's current and planned spend, with any outcomes under each. */
export function readPlan(table: Table): StatedPlan {
  const rows = readChannelRows(table, "plan", { isKnown: isPlanHeader, isAmount: isSpendHeader });
  checkLimit("channels", rows.names.length);
  const columns = planColumnsOf(rows.columns);
  const { "planned spend": plannedSpend, "change spend": changes, "share spend": shares } = columns;
  if (!plannedSpend && !changes && !shares) refuse({ code: "planWithoutChange" });
  const money = (role: Exclude<keyof PlanColumns, "isPerPeriod">): FigureAt => figuresIn(rows, columns[role], "money");
  const [current, planned, change] = [money("current spend"), money("planned spend"), money("change spend")];
  const [currentOutcome, plannedOutcome] = [money("current outcome"), money("planned outcome")];
  const outcomeChange = money("change outcome");
  // Amounts are exact where percentages are rounded, so a column of those counts only when it stands alone.
  const share = sharesIn(rows, plannedSpend || changes ? undefined : shares);

  const moves = rows.names.map((channel, row): StatedMove => {
    const isPercent = changes !== undefined && textOf(changes.cells[row]).includes("%");
    const move = {
      channel,
      change: isPercent ? undefined : change(row),
      share: isPercent ? change(row) : share(row),
      current: current(row),
      planned: planned(row),
      currentOutcome: currentOutcome(row),
      plannedOutcome: plannedOutcome(row),
      outcomeChange: outcomeChange(row),
    };
    if (plannedSpend && move.planned === undefined && move.current && !move.change && !move.share)
      refuse({ code: "plannedSpendMissing", channel, place: placeOf(rows, row, plannedSpend) });
    const failed = [changes, shares].find((column) => /^nan$/i.test(textOf(column?.cells[row] ?? null)));
    // An empty change is none, but NaN is an optimiser's sum that went wrong.
    if (failed && move.planned === undefined)
      refuse({ code: "notANumber", name: failed.label, text: "NaN", place: placeOf(rows, row, failed) });
    checkAgreement(move);
    return move;
  });
  return { moves, isPerPeriod: columns.isPerPeriod ?? false };
}

/** A cell formatted as 15% holds 0.15, and one typed under "Change %" may hold 15. */
function sharesIn(table: ChannelRows, column: LabelledColumn | undefined): FigureAt {
  const at = figuresIn(table, column);
  if (!column) return at;
  const bare = column.cells.flatMap((cell, row) => (textOf(cell).includes("%") ? [] : (at(row) ?? [])));
  if (bare.every((value) => Math.abs(value) <= 1)) return at;
  if (!bare.some((value) => value < -1 || value >= SURELY_POINTS))
    refuse({ code: "planPercentAmbiguous", header: column.label, value: Math.max(...bare) });
  return figuresIn(table, column, "points");
}

/** A change beside both spends is their difference, or that as a share of the current one. */
function checkAgreement({ channel, change, current, planned }: StatedMove): void {
  if (!change || current === undefined || planned === undefined) return;
  const difference = planned - current;
  const isNear = (value: number, slack: number): boolean =>
    Math.abs(value - change) <= ROUNDING * Math.abs(value) + slack;
  if (!isNear(difference, 1) && !isNear(difference / current, 0.01) && !isNear((100 * difference) / current, 1))
    refuse({ code: "planDisagrees", channel, change, difference });
}
