import type { Action, ActionGround, Advice } from "../../decisions/actions";
import { clearingTest } from "../../decisions/experiments";
import { type Assessed, type Report, isAssessed } from "../../decisions/judge";
import type { ReachedVerdict } from "../../decisions/verdict";
import { formatMoney, formatNumber, formatPercent } from "../../format";
import type { Channel } from "../../study/study";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { NOT_AVAILABLE, type FigureCell, type ResultTable, tabulate } from "../result-table";
import { ON_REVENUE } from "../caveats";
import { ACTION_COLUMNS } from "../columns/decisions";
import { notesFor } from "../verdict-table";

export const ACTION_MEANINGS: Record<Action, string> = {
  "check input": "Its figures could not be used. Correct them first.",
  reduce: "It loses money, or its last unit of spend does.",
  test: "The model cannot settle whether it pays. An experiment can.",
  raise: "It pays, so does its next unit of spend, and that has been checked.",
  keep: "It pays, but nothing shows yet that more would.",
};

/** A sum that makes a return easy to picture. */
const UNIT = 1000;

/** What a return means in money: "brings back about 700, and needs 1,000". For a cost model it speaks of conversions. */
export function returnInMoney(
  roi: number,
  { breakEven, target }: Channel,
  which: "each" | "each extra",
  currency?: string,
): string {
  const money = (amount: number): string => formatMoney(amount, currency);
  if (target !== undefined && roi > 0)
    return `${which} conversion costs about ${money(target / roi)}, against a target of ${money(target)}`;
  if (target !== undefined) return "the spend brings no conversions";
  const needed = breakEven === 1 || breakEven === 0 ? "" : `, and needs ${money(UNIT * breakEven)} to pay`;
  return `${which} ${money(UNIT)} brings back ${roi > 0 ? `about ${money(UNIT * roi)}` : "nothing"}${needed}`;
}

const UNPROVEN: Partial<Record<ReachedVerdict, string>> = {
  "not supported": "The model cannot tell whether it pays.",
  overturned: "It pays in the model, but that does not survive a realistic error.",
  "prior-driven": "Its return is mostly the modeller's assumption.",
  fragile: "It pays in the model, with little room for error.",
};

/** Why a channel has its action, for a reader with no statistics. */
export function actionReason(advice: Advice, currency: string | undefined, face: Face): string {
  const { judgement, ground, next } = advice;
  if (!isAssessed(judgement)) return say(judgement.channel.refused, { face });
  const { channel, tests } = judgement;
  const whole = (roi: number): string => returnInMoney(roi, channel, "each", currency);
  const extra = (roi: number = next?.roi ?? 0): string => returnInMoney(roi, channel, "each extra", currency);
  const reasons: Record<ActionGround, () => string> = {
    notAssessable: () => "",
    testLoses: () => {
      const [test] = tests.filter(({ finding }) => finding === "loses");
      return `A test found that ${test.kind === "whole" ? `it loses money: ${whole(test.roi)}` : `its last unit of spend loses money: ${extra(test.roi)}`}.`;
    },
    loses: () => `It loses money: ${whole(channel.posterior.estimate)}.`,
    nextLoses: () =>
      `${judgement.findings.loses ? "It loses money, and so does more spend" : "Its last unit of spend loses money"}: ${extra()}.`,
    nextConfirmed: () => `A test showed that more spend pays: ${extra(clearingTest(tests, "marginal")?.roi)}.`,
    nextSurvives: () =>
      `More spend pays: ${extra()}. That holds even if it is overstated by ${formatPercent(next?.tippingPoint ?? 0)}, which is more than its check found.`,
    noMarginal: () =>
      "The model does not say what more spend would bring. A raise needs that figure (its marginal ROI), or a test of higher spend.",
    nextUnchecked: () =>
      `In the model, ${extra()}, but that has no sound check. A raise needs a test of higher spend${channel.benchmark ? "" : ", or a check against weekly data"}.`,
    nextUnproven: () =>
      `In the model, ${extra()}, which leaves too little room for error. A raise needs a test of higher spend.`,
    disputed: () => "Its tests and the model point in opposite directions. Only another test can settle it.",
    unproven: () => [doubtAbout(judgement), testAdvice(advice, currency)].filter(Boolean).join(" "),
  };
  return reasons[ground]();
}

function doubtAbout({ verdict, findings }: Assessed): string | undefined {
  if (findings.testFailed) return "Its test came out well below the model, without settling whether it pays.";
  if (findings.loses) return "The model says that it loses money, but its other evidence leaves room for doubt.";
  return UNPROVEN[verdict];
}

/** What a test of the channel is worth, and how precise it must be. Empty for a channel with no verdict. */
export function testAdvice({ judgement, test }: Advice, currency?: string): string {
  if (!test || !isAssessed(judgement)) return "";
  const { target, posterior, spend = 0 } = judgement.channel;
  const precision =
    target === undefined || !(posterior.estimate > 0)
      ? `its return to within ±${formatNumber(test.seNeeded)}`
      : `its cost per conversion to within ±${formatPercent(test.seNeeded / posterior.estimate)}`;
  if (test.worth === undefined) return `A test must measure ${precision} or better.`;
  if (test.worth < 1) return "A test is very unlikely to change the decision.";
  // Only a model that allows absurd returns puts the worth so high, so the figure would be absurd too.
  if (test.worth > spend) return "The model says so little about it that almost any test is worth running.";
  return `A test could save up to ${formatMoney(test.worth, currency)}, if it measures ${precision} or better.`;
}

/** The result of ACTIONS. */
export function actionsTable(
  advice: Advice[],
  report: Pick<Report, "notes">,
  currency: string | undefined,
  face: Face,
): ResultTable {
  const figure =
    (pick: (advice: Advice, judgement: Assessed) => FigureCell) =>
    (each: Advice): FigureCell =>
      isAssessed(each.judgement) ? pick(each, each.judgement) : NOT_AVAILABLE;
  return tabulate(ACTION_COLUMNS, advice, {
    channel: ({ judgement }) => judgement.channel.name,
    action: ({ action }) => action,
    verdict: ({ judgement }) => judgement.verdict,
    checkedAgainst: ({ judgement }) => (isAssessed(judgement) ? judgement.checkedAgainst : "nothing"),
    roi: figure((_, { channel }) => channel.posterior.estimate),
    marginalRoi: figure(({ next }) => next?.roi),
    breakEven: figure((_, { channel }) => channel.breakEven),
    nextPays: figure(({ next }) => next?.probability),
    tipsNext: figure(({ next }) => next?.tippingPoint),
    spend: ({ judgement }) => judgement.channel.spend,
    worthOfATest: figure(({ test }) => test?.worth),
    testSeNeeded: figure(({ test }) => test?.seNeeded),
    reason: (each) =>
      [
        actionReason(each, currency, face),
        ...(isAssessed(each.judgement) && each.judgement.findings.onRevenue ? [ON_REVENUE] : []),
        ...notesFor(each.judgement, face),
        ...report.notes.map((note) => say(note, { face })),
      ].join(" "),
  });
}
