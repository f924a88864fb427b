import type { Action, Advice } from "../../decisions/actions";
import { type Allocation, amountOf } from "../../decisions/allocation";
import type { Comparison } from "../../decisions/compare";
import { type Judgement, isAssessed, isOnRevenue } from "../../decisions/judge";
import type { PlanJudgement } from "../../decisions/plan";
import { isAtLeast } from "../../decisions/verdict";
import { countOf, formatCount, formatMoney, formatPercent, listOf } from "../../format";
import { sum } from "../../numerics/moments";
import { isRefused } from "../../refusal";
import { DEFAULT_LIMIT, isOtherSpend } from "../../study/rooms";
import { say } from "../messages/message";
import { amountsInWords, movesSentence, totalSentence } from "./allocation";
import { inconsistencySentence } from "./comparison";
import { planCautions, planPoint } from "./plan";

/** The channels that share an action. */
export interface ActionTotal {
  action: Action;
  channels: string[];
  /** Today's spend on them, and its share of all. Absent unless every channel of the review has a spend. */
  spend?: number;
  share?: number;
}

/** What a review has to tell a budget meeting. */
export interface Conclusions {
  channels: Judgement[];
  advice?: Advice[];
  /** How much each action is by. */
  amounts?: Allocation;
  plan?: PlanJudgement;
  comparison?: Comparison;
  /** The reader did not make the plan, and must be told whose it is and what period the amounts are for. */
  isSent?: boolean;
  period?: string;
}

/** In the order in which they are told. */
const INSTRUCTIONS: Record<Action, [instruction: (names: string) => string, because: string]> = {
  raise: [(names) => `Raise ${names}`, "More spend pays, and that has been checked."],
  keep: [(names) => `Keep ${names}`, "The spend appears to pay, but more is not shown to."],
  test: [(names) => `Test ${names}`, "Only an experiment can settle whether the spend pays."],
  reduce: [(names) => `Reduce ${names}`, "Some or all of the spend loses money."],
  "check input": [(names) => `Check the figures for ${names}`, "Until then nothing can be advised."],
};

const NO_MARGIN: OpeningPoint = {
  lead: "A margin is missing.",
  detail: "So paying means only that revenue covers the spend, before costs of goods.",
};

/** Longer lists of names are counted instead. */
const LONGEST_NAMES = 44;

/** Only the actions that some channel has. */
export function spendByAction(advice: Advice[]): ActionTotal[] {
  const spendOf = (some: Advice[]): number => sum(some.map(({ judgement }) => judgement.channel.spend ?? NaN));
  const whole = spendOf(advice);
  return (Object.keys(INSTRUCTIONS) as Action[]).flatMap((action) => {
    const alike = advice.filter((each) => each.action === action);
    const money = whole > 0 ? { spend: spendOf(alike), share: spendOf(alike) / whole } : {};
    return alike.length > 0 ? { action, channels: alike.map(({ judgement }) => judgement.channel.name), ...money } : [];
  });
}

/** One thing to do or to know, in a few words, and then why. */
export interface OpeningPoint {
  lead: string;
  detail: string;
}

/** The few sentences with which a review opens, a line for each matter. */
export function openingSentences(conclusions: Conclusions, currency?: string): string[] {
  const points = openingPoints(conclusions, currency);
  return [verdictLine(conclusions.channels), ...points.map(({ lead, detail }) => `${lead} ${detail}`)];
}

/** What to do with the spend, whether the plan survives, and whether the models agree. */
export function openingPoints(conclusions: Conclusions, currency?: string): OpeningPoint[] {
  const { channels, advice, amounts, plan, comparison } = conclusions;

  return [
    ...(advice ? actionPoints(advice, amounts, currency) : []),
    ...(amounts?.plan && !areAlike(amounts.plan, plan) ? [amountsPoint(amounts.plan, conclusions, currency)] : []),
    ...(advice ? absentPoints(advice) : []),
    ...(plan ? [wholePlanPoint(plan, conclusions, currency)] : []),
    ...(comparison ? [comparisonPoint(comparison)] : []),
    ...(channels.some(isOnRevenue) ? [NO_MARGIN] : []),
  ];
}

function fitsALine(names: string[]): boolean {
  return listOf(names, names.length).length <= LONGEST_NAMES;
}

function namesOrCount(names: string[]): string {
  return fitsALine(names) || names.length === 1 ? listOf(names, names.length) : countOf(names.length, "channel");
}

/** A share of spend never rounds to none or to all. */
export function shareInWords(share: number): string {
  if (share > 0 && share < 0.01) return "under 1%";
  return share > 0.99 && share < 1 ? "over 99%" : `${Math.round(100 * share)}%`;
}

/** An action with its amount. Of several channels each has its own in the detail. */
function amountWords(action: Action, amounts: Allocation | undefined, currency?: string): [by: string, each: string] {
  if (!amounts || (action !== "raise" && action !== "reduce")) return ["", ""];
  const alike = amounts.allotments.filter(({ advice }) => advice.action === action);
  const moves = alike.map((each) => ({ channel: each.advice.judgement.channel.name, change: amountOf(each) }));
  const sized = moves.flatMap(({ channel, change }) => (change ? { channel, change } : []));
  const unsized = moves.flatMap(({ channel, change }) => (change === 0 ? channel : []));
  const areNamed = fitsALine(moves.map(({ channel }) => channel));
  const whose = unsized.length === moves.length ? "" : ` for ${namesOrCount(unsized)}`;
  const total = formatMoney(Math.abs(sum(sized.map(({ change }) => change))), currency);
  return [
    sized.length === moves.length ? ` by ${total}${moves.length > 1 ? " in all" : ""}` : "",
    (sized.length > 0 && moves.length > 1
      ? `${areNamed ? amountsInWords(sized, currency) : "The table has each amount"}. `
      : "") + (unsized.length > 0 ? `No amount is sure to gain${whose} yet. ` : ""),
  ];
}

function areAlike({ lines }: PlanJudgement, other: PlanJudgement | undefined): boolean {
  const isIn = ({ channel, change }: PlanJudgement["lines"][number]): boolean | undefined =>
    other?.lines.some((line) => line.channel === channel && formatMoney(line.change) === formatMoney(change));
  return lines.length === other?.lines.length && lines.every(isIn);
}

/** A plan may set its changes against spends of its own, such as one week's. */
function periodSentence({ lines }: PlanJudgement, { isSent, period }: Conclusions): string {
  if (lines.some(({ current, judgement }) => isOtherSpend(current, judgement.channel.spend)))
    return "Amounts are for the plan's own period, since its current spend is not the model's.";
  if (!isSent) return "";
  return period
    ? `Amounts are for a period as long as ${period}.`
    : "Amounts are for the model's period, which is not stated.";
}

/** What the actions' amounts come to. They are a resilient plan, or there would be none. */
function amountsPoint(plan: PlanJudgement, conclusions: Conclusions, currency?: string): OpeningPoint {
  const gain = isRefused(plan.outcome) ? 0 : plan.outcome.gain.posterior.estimate;
  // The plan's line follows, and need not be forestalled.
  const period = periodSentence(plan, conclusions);
  const isToldBelow = conclusions.plan && periodSentence(conclusions.plan, conclusions) === period;
  const limit = `No channel moves by over ${formatPercent(DEFAULT_LIMIT)}.`;
  return {
    lead: `${plan.lines.length > 1 ? "Those changes gain" : "That change gains"} about ${formatMoney(gain, currency)}.`,
    detail: [totalSentence(plan, currency), !isToldBelow && period, limit].filter(Boolean).join(" "),
  };
}

/** All that one must know to approve a plan: what it moves, for what period, its verdict, and every caution. */
function wholePlanPoint(plan: PlanJudgement, conclusions: Conclusions, currency?: string): OpeningPoint {
  const { lead, detail } = planPoint(plan, currency, conclusions.isSent ? "The sender's plan" : undefined);
  const notes = plan.notes.map((note) => say(note, { face: "pane" }));
  const told = [
    movesSentence(plan, currency),
    periodSentence(plan, conclusions),
    detail,
    ...planCautions(plan),
    ...notes,
  ];
  return { lead, detail: told.filter(Boolean).join(" ") };
}

function actionPoints(advice: Advice[], amounts: Allocation | undefined, currency?: string): OpeningPoint[] {
  return spendByAction(advice).map(({ action, channels, spend, share }) => {
    const [instruction, because] = INSTRUCTIONS[action];
    const part = advice.length > 1 && share !== undefined ? ` (${shareInWords(share)})` : "";
    const amount = spend === undefined ? "" : `Spend so far: ${formatMoney(spend, currency)}${part}. `;
    const [by, each] = amountWords(action, amounts, currency);
    return { lead: `${instruction(namesOrCount(channels))}${by}.`, detail: each + amount + because };
  });
}

function absentPoints(advice: Advice[]): OpeningPoint[] {
  const absent = (["raise", "reduce"] as const).filter((action) => !advice.some((each) => each.action === action));
  if (absent.length === 0 || advice.length === 1 || !advice.some(({ judgement }) => isAssessed(judgement))) return [];
  return [
    {
      lead: `No ${absent.map((action) => (action === "reduce" ? "cut" : action)).join(" or ")} yet.`,
      detail: "The evidence so far does not make that case for any channel.",
    },
  ];
}

/** The parts of the line on verdicts, from counts that are already formatted. The review workbook fills them with formulas. */
export const VERDICT_LINE = {
  noneAssessed: "No channel can be assessed.",
  nonePays: "No channel is shown to pay with room to spare.",
  onlyOne: {
    pays: "This channel is shown to pay with room to spare.",
    not: "This channel is not shown to pay with room to spare.",
  },
  pay: (count: string, of: number, isOne: boolean) =>
    `${count} of ${formatCount(of)} channels ${isOne ? "is" : "are"} shown to pay with room to spare.`,
  unchecked: (count: string) => ` Nothing has checked ${count} of them.`,
  allUnchecked: " Nothing has checked that.",
  unassessed: (count: string) => ` ${count} cannot be assessed.`,
} as const;

/** How many channels are resilient or confirmed, and how many of those nothing has checked. */
export function verdictLine(channels: Judgement[]): string {
  const assessed = channels.filter(isAssessed);
  if (assessed.length === 0) return VERDICT_LINE.noneAssessed;
  const paying = assessed.filter(({ verdict }) => isAtLeast(verdict, "resilient"));
  const unchecked = paying.filter(({ checkedAgainst }) => checkedAgainst === "nothing").length;
  const unassessed = channels.length - assessed.length;
  const several =
    paying.length === 0
      ? VERDICT_LINE.nonePays
      : VERDICT_LINE.pay(String(paying.length), channels.length, paying.length === 1);
  const caution = unchecked === paying.length ? VERDICT_LINE.allUnchecked : VERDICT_LINE.unchecked(String(unchecked));
  return [
    channels.length === 1 ? VERDICT_LINE.onlyOne[paying.length > 0 ? "pays" : "not"] : several,
    unchecked > 0 ? caution : "",
    unassessed > 0 ? VERDICT_LINE.unassessed(String(unassessed)) : "",
  ].join("");
}

function comparisonPoint(comparison: Comparison): OpeningPoint {
  const { models, channels } = comparison;
  const compared = channels.filter(({ assessed }) => assessed.length > 1);
  const disputed = compared.filter(({ agreement }) => agreement === "disputed");
  const subject = `The ${formatCount(models.length)} models`;
  if (compared.length === 0)
    return { lead: `${subject} cannot be compared.`, detail: "No two of them can assess the same channel." };
  const apart = inconsistencySentence(comparison);
  if (disputed.length === 0 && apart)
    return { lead: `${subject} differ on the returns.`, detail: `${apart} They find the same channels shown to pay.` };
  if (disputed.length === 0)
    return {
      lead: `${subject} agree.`,
      detail: "They find the same channels shown to pay, though models can share an error.",
    };
  const names = namesOrCount(disputed.map(({ name }) => name));
  return {
    lead: `${subject} disagree.`,
    detail: `They differ on whether ${names} ${disputed.length === 1 ? "pays" : "pay"}.`,
  };
}
