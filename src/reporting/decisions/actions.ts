import type { Action, ActionGround, Advice } from "../../decisions/actions";
import { type Figure, firstUnitOf, isAfterTests } from "../../decisions/after-tests";
import { type Allocation, amountOf } from "../../decisions/allocation";
import { designedTest, isStraightLine } from "../../decisions/experiments";
import { type Assessed, type Report, isAssessed, isOnRevenue } from "../../decisions/judge";
import type { ReachedVerdict } from "../../decisions/verdict";
import { formatMoney, formatNumber, formatPercent } from "../../format";
import type { Channel } from "../../study/study";
import { say } from "../messages/message";
import type { Face } from "../messages/voice";
import { NOT_AVAILABLE, type ResultTable, blankRow, tabulate } from "../result-table";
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

/** What a channel's ROI or marginal ROI means in money. */
function figureInMoney(figure: Figure, { channel, afterTests }: Assessed, currency?: string): string {
  return returnInMoney(figure.posterior.estimate, channel, figure === afterTests.roi ? "each" : "each extra", currency);
}

/** "In the model, each extra 1,000 brings back about 2,200", without a full stop. */
export function nextUnitWords(judgement: Assessed, currency?: string): string {
  const figure = firstUnitOf(judgement.afterTests);
  return `${isAfterTests(figure) ? "After tests" : "In the model"}, ${figureInMoney(figure, judgement, currency)}`;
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
  const { channel, tests, findings } = judgement;
  const { roi, marginal } = judgement.afterTests;
  const nextUnit = nextUnitWords(judgement, currency);
  const shown = (claim: string, figure: Figure = roi): string =>
    `${claim}: ${isAfterTests(figure) ? "after tests, " : ""}${figureInMoney(figure, judgement, currency)}.`;
  const isLoss = roi.posterior.estimate < channel.breakEven;
  const reasons: Record<ActionGround, () => string> = {
    notAssessable: () => "",
    testLoses: () =>
      designedTest(tests, "whole", "loses")
        ? shown("A test found that it loses money", isLoss ? roi : marginal)
        : shown("A test found that its last unit of spend loses money", marginal),
    loses: () => shown("It loses money"),
    nextLoses: () =>
      shown(
        findings.loses && isLoss ? "It loses money, and so does more spend" : "Its last unit of spend loses money",
        marginal,
      ),
    nextConfirmed: () => shown("A test showed that more spend pays", marginal),
    nextSurvives: () =>
      `${shown("More spend pays", marginal)} That holds even if the model overstates it by ${formatPercent(next?.tippingPoint ?? 0)}, which is more than its check found.`,
    noMarginal: () =>
      isStraightLine(channel)
        ? "A straight line through the weekly data does not say what more spend would bring. A raise needs its Half saturation, or a test of higher spend."
        : "The model does not say what more spend would bring. A raise needs that figure (its marginal ROI), or a test of higher spend.",
    nextUnchecked: () =>
      `${nextUnit}, but that has no sound check. A raise needs a test of higher spend${channel.benchmark ? "" : ", or a check against weekly data"}.`,
    nextUnproven: () => `${nextUnit}. That does not make the case for more. A raise needs a test of higher spend.`,
    disputed: () => `Its evidence points both ways. ${nextUnit}. ${testAdvice(advice, currency)}`,
    naturalLoses: () =>
      `A natural experiment suggests that it loses money, but its cause cannot be checked. ${testAdvice(advice, currency)}`,
    unproven: () => [doubtAbout(judgement), testAdvice(advice, currency)].filter(Boolean).join(" "),
  };
  return reasons[ground]();
}

function doubtAbout({ verdict, findings }: Assessed): string | undefined {
  if (findings.testFailed) return "Its test came out well below the model, without settling whether it pays.";
  if (findings.loses) return "The model says that it loses money, but its other evidence leaves room for doubt.";
  return UNPROVEN[verdict];
}

/** A test that could save less than this share of its channel's spend would cost more than it is worth. */
export const LEAST_WORTH = 0.005;

/** What a test of the channel is worth, and how precise it must be. Empty for a channel with no verdict. */
export function testAdvice({ judgement, action, test }: Advice, currency?: string): string {
  if (!test || !isAssessed(judgement)) return "";
  const { target, spend = 0 } = judgement.channel;
  const { posterior } = judgement.afterTests.roi;
  const precision =
    target === undefined || !(posterior.estimate > 0)
      ? `its return to within ±${formatNumber(test.seNeeded)}`
      : `its cost per conversion to within ±${formatPercent(test.seNeeded / posterior.estimate)}`;
  if (test.worth === undefined) return `A test must measure ${precision} or better.`;
  // The worth takes the model at its word, which is just what such a channel's verdict doubts.
  if (action === "test" && test.worth < Math.max(1, LEAST_WORTH * spend)) return "Only a planned test can settle it.";
  if (test.worth < 1) return "A test is very unlikely to change the decision.";
  // Only a model that allows absurd returns puts the worth so high, so the figure would be absurd too.
  if (test.worth > spend) return "The model says so little about it that almost any test is worth running.";
  return `A test could save up to ${formatMoney(test.worth, currency)}, if it measures ${precision} or better.`;
}

/** The result of ACTIONS. */
export function actionsTable(
  { allotments }: Allocation,
  report: Pick<Report, "notes">,
  currency: string | undefined,
  face: Face,
): ResultTable {
  return tabulate(ACTION_COLUMNS, allotments, (allotment) => {
    const { judgement, action, next, test } = allotment.advice;
    const reason = [
      actionReason(allotment.advice, currency, face),
      ...(isOnRevenue(judgement) ? [ON_REVENUE] : []),
      ...notesFor(judgement, face),
      ...report.notes.map((note) => say(note, { face })),
    ].join(" ");
    const { name, spend } = judgement.channel;
    const known = { channel: name, action, verdict: judgement.verdict, spend, reason };
    if (!isAssessed(judgement))
      return { ...blankRow(ACTION_COLUMNS, NOT_AVAILABLE), ...known, checkedAgainst: "nothing" as const };
    const { channel, checkedAgainst, afterTests } = judgement;
    return {
      ...known,
      checkedAgainst,
      roi: channel.posterior.estimate,
      marginalRoi: next?.roi,
      breakEven: channel.breakEven,
      nextPays: next?.probability,
      tipsNext: next?.tippingPoint,
      spend: channel.unreadSpend ? NOT_AVAILABLE : spend,
      worthOfATest: test?.worth,
      testSeNeeded: test?.seNeeded,
      roiAfterTests: afterTests.roi.posterior.estimate,
      marginalAfterTests: afterTests.marginal?.posterior.estimate,
      change: amountOf(allotment),
    };
  });
}
