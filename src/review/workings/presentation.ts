import { TIPPING_KINDS } from "../../bias/tipping-point";
import { VERDICTS, isAtLeast } from "../../decisions/verdict";
import { EVIDENCE_NAMES } from "../../reporting/decisions/evidence";
import { VERDICT_LINE } from "../../reporting/decisions/summary";
import { FORMATS } from "../../reporting/number-formats";
import { blank, filledIn, firstOf, formula, literal, onlyIf } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import { shortName } from "../layout/short-names";
import { type ReviewContent, type ReviewSubject, isUsable } from "../review";
import { NOT_ASSESSABLE } from "./findings";
import { type Step, whenAssessed } from "./guards";

const LONGEST_LABEL = 30;
export const LONGEST_REMARK = "confirmed by a test";
export const CURVE_STEPS = 20;
/** Stands where there is no figure, so that nothing can be taken for 0. */
export const DASH = "–";
export const PORTFOLIO_NAME = "All channels";

export function chartName({ name, isPortfolio }: ReviewSubject, { channels }: ReviewContent): string {
  const names = channels.map((channel) => channel.name);
  return isPortfolio ? PORTFOLIO_NAME : shortName(name, names, (text) => text.length <= LONGEST_LABEL);
}

/** An ROI in the model's own terms, which for a model of costs is a cost per conversion. */
export function inModelTerms(roi: string, subject: ReviewSubject, { isOfCosts, channels }: ReviewContent): string {
  if (!isOfCosts) return roi;
  const usable = channels.filter(isUsable);
  if (subject.isPortfolio && new Set(usable.map(({ channel }) => channel.target)).size > 1) return literal(DASH);
  return `IF(${roi}>0,{target@${(subject.isPortfolio ? usable[0] : subject).index}}/${roi},"${DASH}")`;
}

/** What the Summary's chart draws. Where the two bars do not tell the verdict, the label does. */
export function chartLines(review: ReviewContent): LedgerLine[] {
  const { isOfCosts } = review;
  const bar = (label: string, title: string, numberFormat: string, step: Step): LedgerLine => ({
    label,
    title,
    numberFormat,
    content: (subject) => whenAssessed(step)(subject) ?? "",
  });
  const returnBar = (label: string, title: string, roi: string): LedgerLine =>
    bar(label, title, FORMATS.roi, (subject) => inModelTerms(roi, subject, review));
  const remarked = (remark: string): string => `{shortName}&${literal(` (${remark})`)}`;
  const remarks: [condition: string, label: string][] = [
    ["NOT({assessed})", remarked(NOT_ASSESSABLE)],
    ["{confirmed}", remarked(LONGEST_REMARK)],
    ["{testFailed}", remarked("failed its test")],
    ["{loses}", remarked("loses money")],
    ["{unsupported}", remarked("not supported")],
    ["AND({priorDriven},NOT({overturned}))", remarked("prior-driven")],
    [`{against}=${literal(EVIDENCE_NAMES.nothing)}`, remarked("unchecked")],
  ];
  return [
    { label: "shortName", title: "Short name", content: (subject) => chartName(subject, review) },
    {
      label: "barLabel",
      title: "Label",
      wraps: true,
      content: (subject) => formula(isUsable(subject) ? firstOf(remarks, "{shortName}") : remarked(NOT_ASSESSABLE)),
    },
    bar("roomBar", "Room for error", FORMATS.bias, () => "{direction}"),
    bar("errorBar", "Error that its check suggests", FORMATS.bias, () => "{error}"),
    returnBar("returnBar", isOfCosts ? "Cost of a conversion" : "Return on 1 of spend", "{estimate}"),
    returnBar("hurdleBar", isOfCosts ? "The most that it may cost" : "What it needs to pay", "{breakEven}"),
    {
      label: "isUnchecked",
      title: "Pays, but is unchecked",
      content: (subject) => whenAssessed(() => `AND({verdict}="resilient",NOT({checked}))`)(subject) ?? false,
    },
  ];
}

/** Where each channel's curves are drawn. */
export function curveLines(): LedgerLine[] {
  const furthest =
    "MAX(0.3,1.25*{direction},1.25*IF(ISNUMBER({spread}),{spread},0),1.1*IF(ISNUMBER({error}),{error},0))";
  return [
    {
      label: "curveStep",
      title: "Step between points",
      explanation: "A whole percent that takes the curves past the tipping points and the check.",
      numberFormat: FORMATS.share,
      content: whenAssessed(() => `(INT(ROUND(100*${furthest}/${CURVE_STEPS},6))+1)/100`),
    },
    ...TIPPING_KINDS.map((kind) => ({
      label: `${kind}Step`,
      title: `Point nearest the tip on ${kind}`,
      content: whenAssessed(() => `IF(ISNUMBER({${kind}}),IF({${kind}}>0,MAX(1,ROUND({${kind}}/{curveStep},0)),0),0)`),
    })),
  ];
}

/** The line that `openingSentences` gives on the verdicts, at the present inputs. */
export function verdictLineExpression({ channels }: ReviewContent): string {
  const count = (verdict: string): string => `COUNTIF({all.verdict},${literal(verdict)})`;
  const paying = `(${VERDICTS.filter((verdict) => isAtLeast(verdict, "resilient"))
    .map(count)
    .join("+")})`;
  const [unchecked, unassessed] = ["COUNTIF({all.isUnchecked},TRUE)", count(NOT_ASSESSABLE)];
  const pay = (isOne: boolean): string => filledIn(VERDICT_LINE.pay(blank(paying), channels.length, isOne));
  const { onlyOne, nonePays, allUnchecked, noneAssessed } = VERDICT_LINE;
  const opening =
    channels.length === 1
      ? `IF(${paying}=1,${literal(onlyOne.pays)},${literal(onlyOne.not)})`
      : `IF(${paying}=0,${literal(nonePays)},IF(${paying}=1,${pay(true)},${pay(false)}))`;
  const caution = `IF(${unchecked}=${paying},${literal(allUnchecked)},${filledIn(VERDICT_LINE.unchecked(blank(unchecked)))})`;
  const unknown = filledIn(VERDICT_LINE.unassessed(blank(unassessed)));
  const parts = [opening, onlyIf(`${unchecked}>0`, caution), onlyIf(`${unassessed}>0`, unknown)];
  return `IF(${unassessed}=${channels.length},${literal(noneAssessed)},${parts.join("&")})`;
}
