import { isAssessed } from "../../decisions/judge";
import type { PlanJudgement } from "../../decisions/plan";
import { isFavourable } from "../../decisions/verdict";
import { formatMoney } from "../../format";
import { hasCode, isRefused } from "../../refusal";
import { actionReason } from "../../reporting/decisions/actions";
import { planNotes, planSentence } from "../../reporting/decisions/plan";
import { say } from "../../reporting/messages/message";
import { FORMATS } from "../../reporting/number-formats";
import { ReviewSheet } from "../layout/sheet";
import { NOTE, TITLE } from "../layout/styles";
import { type TableColumn, addTable } from "../layout/table";
import type { ReviewContent, ReviewSubject } from "../review";
import { DASH } from "../workings/presentation";
import { liveSentence } from "../workings/wording";
import { NAME_COLUMN, VERDICT_COLUMN, checkColumn, figureStyle, inCurrency, valueInModelTerms } from "./columns";
import { type SentResults, outOfDate } from "./sent-results";

/** Why each channel has its verdict and its action, and what the plan comes to. */
export function reasonsSheet(review: ReviewContent, sent: SentResults): ReviewSheet {
  const { subjects, advice, plan, report } = review;
  const sheet = new ReviewSheet("Reasons", [224, 100, 110, 120, 120]);
  sheet.paragraph(plan ? "The reasons, and the plan" : "The reasons", TITLE);
  sheet.gap(4);
  const columns = [
    { ...NAME_COLUMN, span: advice ? 1 : 2 },
    ...sent.actionColumns(),
    VERDICT_COLUMN,
    { ...checkColumn(), span: 2 },
  ];
  addTable(sheet, columns, subjects, {
    scopeOf: ({ index }) => index,
    below: (subject) => [sent.after(liveSentence(subject, review), furtherReason(subject, review))],
    isTotal: ({ isPortfolio }) => isPortfolio,
  });
  const { noPortfolio } = report;
  if (noPortfolio && !hasCode(noPortfolio, "portfolioWithoutSpend"))
    sheet.together(() => sheet.paragraph(sent.shown(say(noPortfolio, { face: "pane" }), ""), NOTE));
  if (plan) addPlan(sheet, plan, review, sent);
  return sheet;
}

/** Why a channel has its action, or which channels hold the portfolio down. */
function furtherReason(
  { index, isPortfolio, judgement }: ReviewSubject,
  { advice, amounts, currency }: ReviewContent,
): string | undefined {
  if (!isAssessed(judgement)) return undefined;
  const change = amounts?.allotments[index]?.change;
  const by = change ? ` by ${formatMoney(Math.abs(change), currency)}` : "";
  if (!isPortfolio)
    return advice && `Action: ${advice[index].action}${by}. ${actionReason(advice[index], currency, "pane")}`;
  const causes = judgement.channel.notes.filter((note) => hasCode(note, "portfolioLowered"));
  return causes.map((cause) => say(cause, { face: "pane" })).join(" ") || undefined;
}

type PlanRow = Partial<Record<"name" | "current" | "change" | "roi" | "gain", number | string>>;

function addPlan(sheet: ReviewSheet, plan: PlanJudgement, review: ReviewContent, sent: SentResults): void {
  const { outcome, lines } = plan;
  const isUnchecked =
    !isRefused(outcome) &&
    isFavourable(outcome.verdict) &&
    outcome.gain.tippingPoint !== undefined &&
    outcome.checkedAgainst === "nothing";
  const verdict = isRefused(outcome)
    ? ""
    : ` Its verdict is "${outcome.verdict}"${isUnchecked ? ", but unchecked" : ""}.`;
  sheet.section(
    "The plan",
    sent.shown(planSentence(plan, review.currency, "pane") + verdict, outOfDate("the plan was judged")),
  );
  const ofLines = lines.map(({ channel, current, change, judgement, price }): PlanRow => {
    const known = { name: channel, current: current ?? DASH, change };
    if (isRefused(price)) return { ...known, roi: DASH, gain: DASH };
    const target = isAssessed(judgement) ? judgement.channel.target : undefined;
    return { ...known, roi: valueInModelTerms(price.roi, target), gain: price.gain };
  });
  const gain = isRefused(outcome) ? DASH : outcome.gain.posterior.estimate;
  const whole: PlanRow = { name: "The whole plan", change: plan.change, gain };
  const money = figureStyle(FORMATS.money);
  const columns: TableColumn<PlanRow>[] = [
    { header: "Channel", style: { bold: true }, content: ({ name }) => name },
    { header: inCurrency("Spend now", review), style: money, content: ({ current }) => current },
    { header: inCurrency("Change", review), style: money, content: ({ change }) => change },
    {
      header: review.isOfCosts ? "Cost each, on the change" : "Return on the change",
      style: figureStyle(FORMATS.roi),
      content: ({ roi }) => sent.shown(roi),
    },
    { header: inCurrency("Gain", review), style: money, content: ({ gain }) => sent.shown(gain) },
  ];
  addTable(sheet, columns, [...ofLines, whole], { isTotal: (row) => row === whole });
  const notes = [
    "Gain is what a change adds after paying for itself. A cut gains when the money was earning too little.",
    ...planNotes(plan, "pane"),
  ];
  sheet.together(() => sheet.paragraph(notes.join(" "), NOTE));
}
