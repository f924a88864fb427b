import { fewDrawsIn } from "../../bias/draws";
import { probability } from "../../bias/probability";
import type { TippingKind } from "../../bias/tipping-point";
import { FORMATS } from "../../reporting/number-formats";
import { formula, onlyIf } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import { type ReviewContent, assessedOf, isUsable } from "../review";
import { type SideDistribution, probabilityAt, sideDistribution, sideProbability } from "./curves";
import { type Step, always, whenFound, whenValid } from "./guards";
import { loweringFindings } from "./findings";
import { conflictDoubts, hasUnstatedLevel } from "./tests";

/** Shown in place of a tipping point whose search ran out of rows. */
export const NOT_FOUND = "not found";

const numberFormat = FORMATS.precise;

/** The probability and the tipping points. With values only, they are Leeway's own. */
export function figureLines(review: ReviewContent): LedgerLine[] {
  const { live } = review;
  const figure = (label: TippingKind | "probability", title: string, explanation: string, step: Step): LedgerLine => ({
    label,
    title,
    explanation,
    numberFormat,
    content: whenValid((subject) => {
      const judgement = assessedOf(subject);
      return live ? step(subject) : judgement && { ...judgement.tipping, probability: judgement.probability }[label];
    }),
  });
  const ofSide = (side: SideDistribution, title: string, explanation: string): LedgerLine => ({
    label: `${side}Probability`,
    title,
    explanation,
    numberFormat,
    content: whenValid(({ channel }) => {
      const distribution = sideDistribution(channel, side);
      return (
        distribution && (live ? sideProbability(distribution, side) : probability(distribution, channel.breakEven))
      );
    }),
  });

  return [
    figure("probability", "Probability with no bias", "That the ROI is above break-even.", ({ channel }) =>
      probabilityAt(channel.posterior),
    ),
    {
      label: "canTip",
      title: "Has a tipping point",
      explanation: "The probability is above the confidence. Otherwise both tipping points are 0.",
      content: always(() => "IF({valid},IFERROR(AND({probability}>Confidence,{estimate}>0),FALSE),FALSE)"),
    },
    figure(
      "direction",
      "Tips on direction",
      "The smallest overstatement that brings the probability down to the confidence.",
      ({ channel }) =>
        channel.posterior.kind === "normal"
          ? "IF({canTip},MAX(0,({estimate}-NORMSINV(Confidence)*SQRT({sd}^2+(HeldSpread*{size})^2)-{breakEven})/{size}),0)"
          : "IF({canTip},{foundDirection},0)",
    ),
    figure("spread", "Tips on spread", "The smallest error of unknown sign that does the same.", ({ channel }) =>
      channel.posterior.kind === "normal"
        ? "IF({canTip},SQRT(MAX(0,(({estimate}-{breakEven})/NORMSINV(Confidence))^2-{sd}^2))/{size},0)"
        : "IF({canTip},{foundSpread},0)",
    ),
    ofSide("prior", "Prior's own probability", "Of clearing break-even, before the model saw any data."),
    ofSide("next", "Probability that extra spend pays", "That the marginal ROI is above break-even."),
    {
      label: "hangsOnRows",
      title: "Hangs on a few rows",
      explanation: "It is supported, and its row shift reaches its tipping point.",
      content: whenValid(({ channel }) =>
        channel.rowShift ? "IF(AND({canTip},ISNUMBER({direction})),{rowShift}>={direction},FALSE)" : undefined,
      ),
    },
    {
      label: "found",
      title: "Has its figures",
      explanation:
        "The probability and the tipping point on direction are numbers, and no doubt could worsen the verdict.",
      content: (subject) => {
        if (!isUsable(subject)) return false;
        const conditions = [
          "OR({canTip},{probability}<=Confidence)",
          ...(subject.channel.rowShift ? ["NOT({hangsOnRows})"] : []),
          ...(hasUnstatedLevel(subject.channel) ? ["NOT({needsLevel})"] : []),
          ...conflictDoubts(subject, review).map(([condition]) => `NOT(${condition})`),
        ];
        return formula(`IF(AND(ISNUMBER({probability}),ISNUMBER({direction})),AND(${conditions}),FALSE)`);
      },
    },
    {
      label: "needsDraws",
      title: "Needs more draws",
      explanation: "Its verdict would be favourable, by less than the chance in so few draws allows.",
      content: whenFound((subject) => {
        const count = fewDrawsIn(subject.channel.posterior);
        if (!count) return undefined;
        const isClose = `{probability}<=Confidence+NORMSINV(Confidence)*SQRT(Confidence*(1-Confidence)/${count})`;
        const isLowered = `OR({confirmed},{testFailed},${loweringFindings(subject)})`;
        return `AND({canTip},${isClose},NOT(${isLowered}))`;
      }),
    },
    {
      label: "assessed",
      title: "Can be assessed",
      explanation: "It has its figures, and needs no more draws.",
      content: (subject) =>
        isUsable(subject) &&
        formula(fewDrawsIn(subject.channel.posterior) ? "IF({found},NOT({needsDraws}),FALSE)" : "{found}"),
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
