import type { Assessed } from "../../decisions/judge";
import { FORMATS } from "../../reporting/number-formats";
import { formula, onlyIf } from "../formulas/compose";
import type { Line } from "../layout/ledger";
import { type Review, assessedOf, isComplete, isUsable } from "../review";
import { priorProbability, probabilityAt } from "./curves";
import { type Step, always, whenAssessed, whenValid } from "./guards";

/** Shown in place of a tipping point whose search ran out of rows. */
export const NOT_FOUND = "not found";

const numberFormat = FORMATS.precise;

/** The probability and the tipping points. With values only, they are Leeway's own. */
export function figureLines(review: Review): Line[] {
  const { live } = review;
  const figure = (own: (judgement: Assessed) => number | undefined, step: Step): Line["content"] =>
    whenValid((subject) => {
      const judgement = assessedOf(subject);
      return live ? step(subject) : judgement && own(judgement);
    });

  return [
    {
      label: "breakEven",
      title: "Break-even",
      explanation: "A portfolio's is weighted by spend, or the highest where a spend is missing.",
      numberFormat,
      content: whenValid(({ isPortfolio }) => (isPortfolio ? pooledBreakEven(review) : "{breakEvenInput}")),
    },
    {
      label: "probability",
      title: "Probability with no bias",
      explanation: "That the ROI is above break-even.",
      numberFormat,
      content: figure(
        ({ probability }) => probability,
        ({ channel }) => probabilityAt(channel.posterior),
      ),
    },
    {
      label: "canTip",
      title: "Has a tipping point",
      explanation: "The probability is above the confidence. Otherwise both tipping points are 0.",
      content: always(() => "IF({valid},IFERROR(AND({probability}>Confidence,{estimate}>0),FALSE),FALSE)"),
    },
    {
      label: "direction",
      title: "Tips on direction",
      explanation: "The smallest overstatement that brings the probability down to the confidence.",
      numberFormat,
      content: figure(
        ({ tipping }) => tipping.direction,
        ({ channel }) =>
          channel.posterior.kind === "normal"
            ? "IF({canTip},MAX(0,({estimate}-NORMSINV(Confidence)*SQRT({sd}^2+(HeldSpread*{size})^2)-{breakEven})/{size}),0)"
            : "IF({canTip},{foundDirection},0)",
      ),
    },
    {
      label: "spread",
      title: "Tips on spread",
      explanation: "The smallest error of unknown sign that does the same.",
      numberFormat,
      content: figure(
        ({ tipping }) => tipping.spread,
        ({ channel }) =>
          channel.posterior.kind === "normal"
            ? "IF({canTip},SQRT(MAX(0,(({estimate}-{breakEven})/NORMSINV(Confidence))^2-{sd}^2))/{size},0)"
            : "IF({canTip},{foundSpread},0)",
      ),
    },
    {
      label: "priorProbability",
      title: "Prior's own probability",
      explanation: "Of clearing break-even, before the model saw any data.",
      numberFormat,
      content: figure(
        (judgement) => judgement.priorProbability,
        ({ channel: { prior } }) =>
          typeof prior === "object" && prior.distribution ? priorProbability(prior.distribution) : undefined,
      ),
    },
    {
      label: "assessed",
      title: "Can be assessed",
      explanation: "The probability and the tipping point on direction are numbers.",
      content: (subject) =>
        isUsable(subject) &&
        formula("IF(AND(ISNUMBER({probability}),ISNUMBER({direction})),OR({canTip},{probability}<=Confidence),FALSE)"),
    },
    {
      label: "illusory",
      title: "Revenue that could be illusory",
      explanation: "Spend × ROI × the tipping point on direction.",
      numberFormat: FORMATS.money,
      content: whenAssessed(({ spend }) => (spend === undefined ? undefined : "{spend}*{size}*{direction}")),
    },
    {
      label: "searchFailed",
      title: "A search did not finish",
      explanation: "The Summary then says so, and shows no figure for that tipping point.",
      content: (subject) =>
        live && isUsable(subject)
          ? formula(onlyIf("{valid}", "NOT(AND(ISNUMBER({direction}),ISNUMBER({spread})))"))
          : undefined,
    },
  ];
}

function pooledBreakEven(review: Review): string {
  const { channels } = review;
  if (!channels.some(isUsable)) return "{sentBreakEven}";
  const canWeigh = isComplete(review) && channels.some(({ spend }) => spend);
  return canWeigh ? "SUMPRODUCT({all.spend},{all.breakEven})/SUM({all.spend})" : "MAX({all.breakEven})";
}
