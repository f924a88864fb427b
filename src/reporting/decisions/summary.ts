import type { Action, Advice } from "../../decisions/actions";
import type { Comparison } from "../../decisions/compare";
import { type Judgement, isAssessed } from "../../decisions/judge";
import type { PlanJudgement } from "../../decisions/plan";
import { isAtLeast } from "../../decisions/verdict";
import { countOf, formatCount, formatMoney, formatPercent, listOf } from "../../format";
import { sum } from "../../numerics/moments";
import { isRefused } from "../../refusal";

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
  plan?: PlanJudgement;
  comparison?: Comparison;
}

/** In the order in which they are told. */
const INSTRUCTIONS: Record<Action, [instruction: (names: string) => string, because: string]> = {
  raise: [(names) => `Raise ${names}`, "More spend pays, and that has been checked."],
  keep: [(names) => `Keep ${names}`, "Past spend appears to pay, but more is not shown to."],
  test: [(names) => `Test ${names}`, "The model cannot settle this, and an experiment can."],
  reduce: [(names) => `Reduce ${names}`, "The spend, or the last part of it, loses money."],
  "check input": [(names) => `Check the figures for ${names}`, "Until then there is no verdict."],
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

/** The few sentences with which a review opens, a line for each matter. Without advice they tell of the verdicts. */
export function openingSentences({ channels, advice, plan, comparison }: Conclusions, currency?: string): string[] {
  return [
    ...(advice ? actionLines(advice, currency) : [verdictLine(channels)]),
    ...(plan ? [planLine(plan, currency)] : []),
    ...(comparison ? [comparisonLine(comparison)] : []),
  ];
}

function namesOrCount(names: string[]): string {
  const listed = listOf(names, names.length);
  return listed.length <= LONGEST_NAMES ? listed : countOf(names.length, "channel");
}

function actionLines(advice: Advice[], currency?: string): string[] {
  const totals = spendByAction(advice);
  const lines = totals.map(({ action, channels, spend, share }) => {
    const [instruction, because] = INSTRUCTIONS[action];
    const part = advice.length > 1 && share !== undefined ? `, ${formatPercent(share)} of spend` : "";
    const amount = spend === undefined ? "" : ` (now ${formatMoney(spend, currency)}${part})`;
    return `${instruction(namesOrCount(channels))}${amount}. ${because}`;
  });
  const absent = (["raise", "reduce"] as const).filter((action) => !totals.some((total) => total.action === action));
  const isAnyAssessed = advice.some(({ judgement }) => isAssessed(judgement));
  return absent.length > 0 && advice.length > 1 && isAnyAssessed
    ? [...lines, `The evidence so far shows no channel to ${absent.join(" or ")}.`]
    : lines;
}

/** The parts of the line on verdicts, from counts that are already formatted. The review workbook fills them with formulas. */
export const VERDICT_LINE = {
  noneAssessed: "No channel can be assessed.",
  nonePays: "No channel is shown to pay with room for error.",
  onlyOne: {
    pays: "The channel pays with room for error.",
    not: "The channel is not shown to pay with room for error.",
  },
  pay: (count: string, of: number, isOne: boolean) =>
    `${count} of ${formatCount(of)} channels ${isOne ? "pays" : "pay"} with room for error, or by a test.`,
  unchecked: (count: string) => ` Nothing has checked ${count} of them.`,
  allUnchecked: " Nothing has checked that.",
  unassessed: (count: string) => ` ${count} cannot be assessed.`,
} as const;

function verdictLine(channels: Judgement[]): string {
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

function planLine({ outcome, standard }: PlanJudgement, currency?: string): string {
  if (isRefused(outcome)) return "The plan cannot be assessed, so do not count on it.";
  const { verdict, checkedAgainst, gain } = outcome;
  const amount = formatMoney(Math.abs(gain.posterior.estimate), currency);
  if (1 - gain.probability > standard.confidence) return `The plan does not survive: it loses about ${amount}.`;
  if (verdict === "not supported")
    return "The plan does not survive: it may gain or lose, even by the model's figures.";
  if (verdict === "overturned") return `The plan does not survive: the evidence undoes its gain of about ${amount}.`;
  if (verdict === "prior-driven")
    return `The plan is unproven: its gain of about ${amount} rests on the modeller's assumptions.`;
  if (gain.tippingPoint === undefined) return `The plan survives: it only cuts, and gains about ${amount}.`;
  const survives = verdict === "fragile" ? "survives narrowly" : "survives";
  return checkedAgainst === "nothing"
    ? `The plan gains about ${amount} in the model${verdict === "fragile" ? ", narrowly" : ""}, but nothing has checked that.`
    : `The plan ${survives}: it gains about ${amount}, and holds against the errors that were checked.`;
}

function comparisonLine({ models, channels }: Comparison): string {
  const compared = channels.filter(({ assessed }) => assessed.length > 1);
  const disputed = compared.filter(({ favourable, assessed }) => favourable > 0 && favourable < assessed.length);
  const subject = `The ${formatCount(models.length)} models that were compared`;
  if (compared.length === 0) return `${subject} have no channel in common that they can assess.`;
  if (disputed.length > 0)
    return `${subject} disagree on whether ${namesOrCount(disputed.map(({ name }) => name))} ${disputed.length === 1 ? "pays" : "pay"}.`;
  return `${subject} agree on which channels are shown to pay, though they can share an error.`;
}
