import { REPORTED_LEVEL } from "../../decisions/judge";
import { varianceOf } from "../../bias/posterior";
import { formatLevel } from "../../format";
import { FORMATS } from "../../reporting/number-formats";
import type { LedgerLine } from "../layout/ledger";
import { type ReviewContent, assessedOf, isSummed } from "../review";
import { curveAt } from "./curves";
import { always } from "./guards";

const numberFormat = FORMATS.precise;

/** What the model said. Only a portfolio's spread depends on an input, through its weights. */
export function estimateLines({ live }: ReviewContent): LedgerLine[] {
  const limit = (label: "low" | "high", share: number): LedgerLine => ({
    label,
    title: `ROI, ${label} limit`,
    explanation: `Of the equal-tailed ${formatLevel(REPORTED_LEVEL)} interval.`,
    numberFormat,
    content: always((subject) => {
      const { posterior } = subject.channel;
      if (!live) return assessedOf(subject)?.[label];
      if (posterior.kind === "draws") return `PERCENTILE({values},${share})`;
      const score = `NORMSINV(${share})`;
      return posterior.kind === "normal" ? `{estimate}+${score}*{sd}` : curveAt(posterior.curve, score);
    }),
  });
  const tail = Number(((1 - REPORTED_LEVEL) / 2).toPrecision(12));

  return [
    {
      label: "estimate",
      title: "ROI",
      explanation: "The mean of the draws, or the reported figure. A portfolio's is weighted by spend.",
      numberFormat,
      content: always((subject) => {
        const { posterior } = subject.channel;
        if (!live) return posterior.estimate;
        if (isSummed(subject)) return "SUMPRODUCT({all.weight},{all.estimate})";
        return posterior.kind === "draws" ? "AVERAGE({values})" : "{givenEstimate}";
      }),
    },
    {
      label: "size",
      title: "Size of the ROI",
      explanation: "Every bias is a fraction of this.",
      numberFormat,
      content: always(() => "ABS({estimate})"),
    },
    {
      label: "sd",
      title: "Standard deviation",
      explanation: "A portfolio of normal estimates adds them, as if all erred together.",
      numberFormat,
      content: always((subject) => {
        const { posterior } = subject.channel;
        if (!live) return Math.sqrt(varianceOf(posterior));
        if (posterior.kind === "draws") return "SQRT(VAR({values}))";
        return isSummed(subject) ? "SUMPRODUCT({all.weight},{all.sd})" : "{givenSd}";
      }),
    },
    limit("low", tail),
    limit("high", 1 - tail),
    {
      label: "contraction",
      title: "Contraction",
      explanation: "The share of the prior's variance that the data removed.",
      numberFormat,
      content: always(({ channel }) => (typeof channel.prior === "object" ? "1-{sd}^2/{priorVariance}" : undefined)),
    },
  ];
}
