import { median, robustSd } from "../numerics/moments";
import { type ByMarket, type Rows, sumIn, totalOf } from "./panel";
import { rootMeanSquare } from "./placebos";

/** A test's markets and rows, counted from the start of its history. */
export interface Layout {
  outcome: ByMarket;
  group: number[];
  controls: number[];
  before: Rows;
  during: Rows;
  /** The test and its carryover. */
  counted: Rows;
}

/** What the test markets spent, beside what they would have spent with no test. */
export interface SpendMove {
  /** Over the counted rows, so that markets which stay dark after the end are charged for it. */
  change: number;
  /** While the test ran. */
  spent: number;
  usual: number;
  /** The typical `change` of as many rows before the test. */
  noise: number;
}

/** A test is whole when the smaller of the spends with it and without it is under this share of the larger. */
const AS_GOOD_AS_OFF = 0.2;
/** A smaller change in spend, as a share of it, measures nothing. */
export const LEAST_CHANGE = 0.1;
/** A control's spend has moved when it is this many sds from the other controls'. */
const STANDS_OUT = 3;

export function kindOf(spent: number, usual: number): "whole" | "marginal" {
  return Math.min(spent, usual) <= AS_GOOD_AS_OFF * Math.max(spent, usual) ? "whole" : "marginal";
}

export function spendMove(spend: ByMarket, { outcome, group, controls, before, during, counted }: Layout): SpendMove {
  const [own, others] = [totalOf(spend, group), totalOf(spend, controls)];
  const [ownBefore, othersBefore] = [sumIn(own, before), sumIn(others, before)];
  const shareOfSales = sumIn(totalOf(outcome, group), before) / sumIn(totalOf(outcome, controls), before);
  // Where the controls spent nothing before, as at a launch, there is no earlier share of spend to go by.
  const usual = others.map((amount) =>
    othersBefore > 0 ? (amount * ownBefore) / othersBefore : ownBefore / before.to + amount * shareOfSales,
  );
  const changeIn = (rows: Rows): number => sumIn(own, rows) - sumIn(usual, rows);
  const length = counted.to - counted.from;
  const earlier = Array.from({ length: before.to - length + 1 }, (_, from) => changeIn({ from, to: from + length }));
  // Where a week is dated by its last day, most of the change is in the rows after the dates that were given.
  const later = { from: during.from + 1, to: during.to + 1 };
  const ran = later.to <= counted.to && Math.abs(changeIn(later)) > Math.abs(changeIn(during)) ? later : during;
  return {
    change: changeIn(counted),
    spent: sumIn(own, ran),
    usual: sumIn(usual, ran),
    noise: rootMeanSquare(earlier),
  };
}

/** The controls whose spend went over half way to doing what the test markets' did, and by more than chance. */
export function treatedControls(spend: ByMarket, { outcome, group, controls, before, during }: Layout): number[] {
  const perRow = (series: Float64Array, rows: Rows): number => sumIn(series, rows) / (rows.to - rows.from);
  const own = totalOf(spend, group);
  const isLaunch = perRow(own, before) <= AS_GOOD_AS_OFF * perRow(own, during);
  const moveOf = (spent: Float64Array, sales: Float64Array): number =>
    (perRow(spent, during) - perRow(spent, before)) / perRow(isLaunch ? sales : spent, before);
  const moves = controls.map((market) => moveOf(spend[market], outcome[market]));
  const known = Float64Array.from(moves.filter(Number.isFinite));
  if (known.length === 0) return [];
  const [typical, spread] = [median(known), robustSd(known)];
  const tested = moveOf(own, totalOf(outcome, group)) - typical;
  if (!isLaunch && !(Math.abs(tested) >= LEAST_CHANGE * (1 + typical))) return [];
  return controls.filter((_, i) => {
    const moved = (moves[i] - typical) * Math.sign(tested);
    return Number.isFinite(moved) && moved > Math.max(Math.abs(tested) / 2, STANDS_OUT * spread);
  });
}
