import { isRefused } from "../../refusal";
import { FORMATS } from "../../reporting/number-formats";
import { formula, onlyIf } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import { type ReviewContent, isUsable } from "../review";
import { always } from "./guards";

const numberFormat = FORMATS.precise;

function hasWeights({ channels }: ReviewContent): boolean {
  return channels.every((each) => isUsable(each) && each.spend !== undefined) && channels.some(({ spend }) => spend);
}

/** How the channels add up at the present break-evens. This follows decisions/portfolio.ts. */
export function portfolioLines(review: ReviewContent): LedgerLine[] {
  const { portfolio, channels } = review;
  if (!portfolio?.channel) return [];
  const whole = (label: string): string => `{${label}@${portfolio.index}}`;
  const ofChannel = (expression: string): LedgerLine["content"] =>
    always(({ isPortfolio }) => (isPortfolio ? undefined : expression));
  const ofWhole = (expression: string): LedgerLine["content"] =>
    always(({ isPortfolio }) => (isPortfolio ? expression : undefined));

  return [
    {
      label: "counted",
      title: "Break-even that counts",
      explanation: "Of each channel that can be assessed.",
      numberFormat,
      content: ofChannel(onlyIf("{assessed}", "{breakEven}")),
    },
    { label: "highest", title: "Highest break-even", numberFormat, content: ofWhole("MAX({all.counted})") },
    { label: "alike", title: "Break-evens are alike", content: ofWhole("MIN({all.counted})={highest}") },
    { label: "complete", title: "Every channel counts", content: ofWhole(`COUNT({all.counted})=${channels.length}`) },
    {
      label: "canWeigh",
      title: "Can be weighed by spend",
      content: ofWhole(hasWeights(review) ? "AND({complete},OR({alike},MIN({all.counted})>0))" : "FALSE"),
    },
    {
      label: "share",
      title: "Share of the whole",
      numberFormat,
      content: ({ isPortfolio }) =>
        isPortfolio ? undefined : hasWeights(review) ? formula("IFERROR({spend}/SUM({all.spend}),0)") : 0,
    },
    {
      label: "worthWeight",
      title: "Share, in what it must return",
      explanation: "Its share × the highest break-even ÷ its own.",
      numberFormat,
      content: ofChannel(
        `IF(AND(${whole("canWeigh")},NOT(${whole("alike")})),{share}*(${whole("highest")}/{breakEven}),{share})`,
      ),
    },
    {
      label: "worth",
      title: "ROI at the highest break-even",
      explanation: "The portfolio pays when the sum of spend × ROI ÷ break-even exceeds the sum of spend.",
      numberFormat,
      content: ofWhole("IF({canWeigh},SUMPRODUCT({all.worthWeight},{all.estimate}),0)"),
    },
    {
      label: "rescale",
      title: "Back to the plain ROI",
      explanation: "The ROI weighted by spend, over the line above.",
      numberFormat,
      content: ofWhole(
        "IF(OR({alike},NOT({canWeigh})),1,IF(SUMPRODUCT({all.share},{all.estimate})*{worth}>0,SUMPRODUCT({all.share},{all.estimate})/{worth},1/SUM({all.worthWeight})))",
      ),
    },
    { label: "weight", title: "Weight", numberFormat, content: ofChannel(`{worthWeight}*${whole("rescale")}`) },
  ];
}

/** Whether the portfolio has a break-even. A model's own total can do without a channel whose break-even is plain. */
export function canAddUp({ channels, portfolio }: ReviewContent): string {
  const usable = channels.filter(isUsable);
  const isLenient = portfolio?.method === "model" && usable.every(({ channel }) => channel.margin === undefined);
  const hasAll = isLenient ? "OR({complete},AND({alike},COUNT({all.counted})>0))" : "{complete}";
  return `AND(COUNTIF({all.valid},TRUE)=${usable.length},${hasAll},OR({alike},MIN({all.counted})>0))`;
}

export function portfolioBreakEven({ study: { total } }: ReviewContent): string {
  const hasOwnMargin = total && !isRefused(total) && total.margin !== undefined;
  return hasOwnMargin ? `MAX({highest}*{rescale},${total.breakEven})` : "{highest}*{rescale}";
}
