import { isAssessed } from "../../decisions/judge";
import type { PlanJudgement, PlanLine } from "../../decisions/plan";
import { isFavourable } from "../../decisions/verdict";
import { formatMoney } from "../../format";
import { hasCode, isRefused } from "../../refusal";
import { actionReason } from "../../reporting/decisions/actions";
import { planNotes, planSentence } from "../../reporting/decisions/plan";
import { say } from "../../reporting/messages/message";
import { FORMATS } from "../../reporting/number-formats";
import { type Content, ReviewSheet } from "../layout/sheet";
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
  const priced =
    (pick: (line: PlanLine, roi: number, gain: number) => number | string) =>
    (line: PlanLine): Content =>
      isRefused(line.price) ? DASH : sent.shown(pick(line, line.price.roi, line.price.gain));
  const money = figureStyle(FORMATS.money);
  const ofLine = (whole: Content, content: (line: PlanLine) => Content) => (line?: PlanLine) =>
    line ? content(line) : whole;
  const columns: TableColumn<PlanLine | undefined>[] = [
    { header: "Channel", style: { bold: true }, content: (line) => line?.channel ?? "The whole plan" },
    { header: inCurrency("Spend now", review), style: money, content: (line) => line && (line.current ?? DASH) },
    { header: inCurrency("Change", review), style: money, content: (line) => (line ?? plan).change },
    {
      header: review.isOfCosts ? "Cost each, on the change" : "Return on the change",
      style: figureStyle(FORMATS.roi),
      content: ofLine(
        undefined,
        priced(({ judgement }, roi) =>
          valueInModelTerms(roi, isAssessed(judgement) ? judgement.channel.target : undefined),
        ),
      ),
    },
    {
      header: inCurrency("Gain", review),
      style: money,
      content: ofLine(
        isRefused(outcome) ? DASH : sent.shown(outcome.gain.posterior.estimate),
        priced((_, __, gain) => gain),
      ),
    },
  ];
  addTable(sheet, columns, [...lines, undefined], { isTotal: (line) => !line });
  const notes = [
    "Gain is what a change adds after paying for itself. A cut gains when the money was earning too little.",
    ...planNotes(plan, "pane"),
  ];
  sheet.together(() => sheet.paragraph(notes.join(" "), NOTE));
}
