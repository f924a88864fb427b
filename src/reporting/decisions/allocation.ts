import { type Allocation, type Allotment, type Stop, survives } from "../../decisions/allocation";
import { isAssessed, isOnRevenue } from "../../decisions/judge";
import { FAR_RISE, type PlanJudgement } from "../../decisions/plan";
import type { PricedMove } from "../../decisions/plan-returns";
import { formatCount, formatMoney, formatPercent, listOf } from "../../format";
import { sum } from "../../numerics/moments";
import { orRefuse } from "../../refusal";
import type { Move } from "../../study/plan";
import { ON_REVENUE } from "../caveats";
import { ALLOCATION_COLUMNS } from "../columns/decisions";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { type ResultTable, blankRow, tabulate } from "../result-table";
import { nextUnitWords } from "./actions";
import { planCells, planNotes, planSentence } from "./plan";

/** Past so many moves, or so many letters of their names, the smaller ones are added up. */
const MOST_NAMED = 4;
const LONGEST_NAMES = 90;

function pricesOf({ plan }: Allocation): Map<string, PricedMove> {
  return new Map(plan?.lines.map(({ channel, price }) => [channel, orRefuse(price)]));
}

function nameOf({ advice }: Allotment): string {
  return advice.judgement.channel.name;
}

/** Why each channel moved or stayed, for a reader with no statistics. */
export function allotmentReasons(allocation: Allocation, currency: string | undefined, face: Face): string[] {
  const prices = pricesOf(allocation);
  return allocation.allotments.map((allotment) => {
    const price = prices.get(nameOf(allotment));
    const reason = price
      ? whyMoved(allotment, price, allocation, currency, face)
      : whyStayed(allotment, allocation, currency, face);
    return reason.filter(Boolean).join(" ");
  });
}

function nextUnit({ advice: { judgement } }: Allotment, currency: string | undefined): string {
  return isAssessed(judgement) ? `${nextUnitWords(judgement, currency)}.` : "";
}

function whyMoved(
  allotment: Allotment,
  { gain }: PricedMove,
  { isFree }: Allocation,
  currency: string | undefined,
  face: Face,
): string[] {
  const { change, stop, room } = allotment;
  const isRaise = change > 0;
  if (stop === "forced")
    return [`Today's spend is ${isRaise ? "under its minimum" : "over its maximum"}.`, nextUnit(allotment, currency)];
  const [paying, needed] = isRaise
    ? ["More spend pays.", "The total needs a raise, and this one loses least."]
    : ["Its last spend does not pay.", "The money is needed, and a cut here loses least."];
  const ends: Partial<Record<Stop, string>> = {
    limit: room.setBy === "plan" ? "It goes as far as the plan does." : "It stops at its limit.",
    farRise: `It stops at ${formatPercent(FAR_RISE)}, since the model has seldom seen more.`,
    level: isFree
      ? `It stops where a ${isRaise ? "larger raise" : "deeper cut"} is not sure to gain.`
      : `It stops where ${isRaise ? "more money does as well" : "a cut costs as little"} elsewhere.`,
  };
  const isPastDoubt = room.mayBeEmpty && !isRaise;
  return [
    gain >= 0 ? paying : needed,
    nextUnit(allotment, currency),
    ends[stop] ?? "",
    isPastDoubt ? say({ code: "minimumMayBeEmpty" }, { face }) : "",
  ];
}

function whyStayed(allotment: Allotment, { isFree }: Allocation, currency: string | undefined, face: Face): string[] {
  const { advice, room, stop } = allotment;
  const { judgement, action } = advice;
  const next = nextUnit(allotment, currency);
  const [limits, way] = [room.setBy === "plan" ? "The plan" : "Its limit", room.low === 0 ? "raise" : "cut"];
  const reasons: Partial<Record<Stop, string[]>> = {
    notAssessable: ["It cannot be assessed.", isAssessed(judgement) ? "" : say(judgement.channel.refused, { face })],
    fixed: [{ lock: "It is locked.", plan: "The plan leaves it alone." }[room.setBy as string] ?? "Its limits fix it."],
    noSpend: ["It has no spend to start from."],
    anyEffect: ["Any effect will do for it, so its return has no worth in money."],
    priorDriven: ["Its return is mostly the modeller's assumption, so no move can rest on it."],
    action: [action === "test" ? "It needs a test before any move." : "Nothing shows yet that more would pay.", next],
    noMarginal: ["With no marginal ROI it can only be cut, and a cut is not sure to gain.", next],
    limit: [`${limits} allows only a ${way}, which is not sure to gain.`, next],
    between: [
      isFree
        ? `Allowing for error, a ${action === "raise" ? "raise" : "cut"} is not sure to gain.`
        : "Allowing for error, neither a raise nor a cut is sure to gain.",
      next,
    ],
    noneSurvives: ["No plan that moves it survives hidden bias.", next],
  };
  return reasons[stop] ?? [];
}

/** "Total spend rises by €205,000." */
export function totalSentence({ change }: PlanJudgement, currency?: string): string {
  const amount = formatMoney(Math.abs(change), currency);
  return `Total spend ${change === 0 ? "stays the same" : `${change > 0 ? "rises" : "falls"} by ${amount}`}.`;
}

/** "TV by €310,000 and Email by €20,000", the largest first. */
export function amountsInWords(moves: Pick<Move, "channel" | "change">[], currency?: string): string {
  const money = (amount: number): string => formatMoney(Math.abs(amount), currency);
  const sorted = [...moves].sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const fit = (count: number): boolean =>
    sum(sorted.slice(0, count).map(({ channel }) => channel.length)) <= LONGEST_NAMES;
  let count = sorted.length > MOST_NAMED ? MOST_NAMED - 1 : sorted.length;
  while (count > 1 && !fit(count)) count--;
  if (count === sorted.length - 1) count++;
  const rest = sorted.slice(count);
  return listOf([
    ...sorted.slice(0, count).map(({ channel, change }) => `${channel} by ${money(change)}`),
    ...(rest.length > 0 ? [`${formatCount(rest.length)} more by ${money(sum(rest.map(({ change }) => change)))}`] : []),
  ]);
}

/** What a plan moves, and what that does to the total: "It raises TV by €310,000. Total spend rises by €310,000." */
export function movesSentence(plan: PlanJudgement, currency?: string): string {
  const moves = (["raises", "cuts"] as const).flatMap((verb) => {
    const alike = plan.lines.filter(({ change }) => change > 0 === (verb === "raises"));
    return alike.length > 0 ? `${verb} ${amountsInWords(alike, currency)}` : [];
  });
  return `It ${moves.join(plan.lines.length > 2 ? ", and " : " and ")}. ${totalSentence(plan, currency)}`;
}

/** What to say where no plan survives, whether or not one had to be given. Empty where one does. */
export function shortfallSentence({ plan, toTest, allotments, isFree }: Allocation): string {
  if (plan && survives(plan)) return "";
  const help = toTest ? ` A test of ${toTest.judgement.channel.name} would help most.` : "";
  if (plan)
    return `No plan within this total and these limits survives hidden bias, so this is the most cautious.${help}`;
  if (allotments.every(({ stop }) => stop === "fixed"))
    return "Every channel is fixed, so there is no plan to survive.";
  const cannotRise = allotments.every(
    ({ advice: { judgement } }) => !isAssessed(judgement) || !judgement.afterTests.marginal,
  );
  const lack = cannotRise ? " A raise needs a marginal ROI, which the model's table does not give." : "";
  const none = isFree
    ? "No raise or cut survives hidden bias on its own. Moving money within the same total still may."
    : "Within these limits no move survives hidden bias, so keep today's budget.";
  return `${isFree && cannotRise ? "No cut survives hidden bias." : none}${lack}${help}`;
}

function allocationReading(allocation: Allocation, currency: string | undefined, face: Face): string {
  const { plan, allotments, notes } = allocation;
  const hasNoMargin = allotments.some(({ advice }) => isOnRevenue(advice.judgement));
  const rest = plan
    ? [planSentence(plan, currency, face), ...planNotes(plan, face)]
    : [hasNoMargin && ON_REVENUE, ...notes.map((note) => say(note, { face }))];
  return [shortfallSentence(allocation), ...rest].filter(Boolean).join(" ");
}

/** The result of ALLOCATE: a row for every channel, and then the whole. */
export function allocationTable(allocation: Allocation, currency: string | undefined, face: Face): ResultTable {
  const { allotments, plan, spend } = allocation;
  const [prices, reasons] = [pricesOf(allocation), allotmentReasons(allocation, currency, face)];
  const ofChannels = allotments.map((allotment, i) => {
    const [channel, { room, change }] = [nameOf(allotment), allotment];
    const { roi, gain = 0 } = prices.get(channel) ?? {};
    return { channel, spend: room.spend, change, return: roi, gain, reading: reasons[i] };
  });
  const ofPlan = {
    channel: "Plan",
    spend,
    change: plan?.change ?? 0,
    ...(plan ? planCells(orRefuse(plan.outcome)) : { gain: 0 }),
    reading: allocationReading(allocation, currency, face),
  };
  return tabulate(ALLOCATION_COLUMNS, [...ofChannels, ofPlan], (row) => ({
    ...blankRow(ALLOCATION_COLUMNS),
    ...row,
    plannedSpend: row.spend === undefined ? undefined : row.spend + row.change,
  }));
}
