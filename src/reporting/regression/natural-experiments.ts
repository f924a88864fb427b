import { countOf, formatDate, formatMoney, formatNumber, listOf } from "../../format";
import type { ShockTest } from "../../regression/shock-tests";
import type { Shock } from "../../regression/shocks";

// Natural experiments, for a reader with no statistics.

export const NATURAL_WORDS = {
  purpose:
    "When spend stops or jumps by accident, those weeks show what the channel really brings. Leeway finds the weeks. Only you know why.",
  needsWeeklyData: "It needs weekly sales and spend, with their dates.",
  goodCauses: "A billing fault, a budget freeze or a change of agency will do.",
  badCauses:
    'A cause such as "demand was low", the season or a promotion makes the weeks useless, because sales would have moved anyway.',
  resultWaits: "The result stays hidden until you answer, so that it cannot sway you.",
  useless: "That has to do with demand, so sales would have moved anyway. These weeks are useless, and are not used.",
  hardlyMoved: "Spend hardly moved beside its usual swings, so these weeks measure nothing.",
  setAside: "You said that the model has no such channel, so these weeks are not used.",
  holdsIf:
    "This holds only if the cause had nothing to do with demand. Undo it if the cause was wrong, never because of the result.",
};

export function datesOf({ start, end }: Pick<Shock, "start" | "end">): string {
  return start === end ? formatDate(start) : `${formatDate(start)} to ${formatDate(end)}`;
}

/** "Spend stopped, from a usual 7,100 a week." `step` is the number of days from one row to the next. */
export function shockSentence({ usualSpend, spend }: Shock, step: number, currency?: string): string {
  const period =
    step < 2 ? "a day" : step >= 6 && step <= 8 ? "a week" : step >= 28 && step <= 31 ? "a month" : "a row";
  const move = spend === 0 ? "stopped" : `${spend < usualSpend ? "fell" : "rose"} to ${formatMoney(spend, currency)}`;
  return `Spend ${move}, from a usual ${formatMoney(usualSpend, currency)} ${period}.`;
}

/** What the search came back with. */
export function foundSentence(shocks: Shock[]): string {
  if (shocks.length === 0) return "No channel's spend moved abruptly. If you know of such weeks, enter them.";
  const channels = [...new Set(shocks.map(({ channel }) => channel))];
  return `Found ${countOf(shocks.length, "abrupt move")}, in ${listOf(channels, 4)}.`;
}

export function measuredSentence({ roi, se }: ShockTest): string {
  return `These weeks measured a return of ${formatNumber(roi)} ± ${formatNumber(se)}.`;
}
