import { TIPPING_KINDS } from "../../bias/tipping-point";
import { VERDICTS, isAtLeast } from "../../decisions/verdict";
import { shortenInside } from "../../format";
import { EVIDENCE_NAMES } from "../../reporting/decisions/evidence";
import { VERDICT_LINE } from "../../reporting/decisions/summary";
import { FORMATS } from "../../reporting/number-formats";
import { blank, filledIn, firstOf, formula, literal, onlyIf } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import { type ReviewContent, isUsable } from "../review";
import { NOT_ASSESSABLE } from "./findings";
import { whenAssessed } from "./guards";

export const LONGEST_LABEL = 30;
export const LONGEST_REMARK = "confirmed by a test";
export const CURVE_STEPS = 20;
export const PORTFOLIO_NAME = "All channels";

/** What the Summary's chart draws. Where the two bars do not tell the verdict, the label does. */
export function chartLines(): LedgerLine[] {
  const remarked = (remark: string): string => `{shortName}&${literal(` (${remark})`)}`;
  return [
    {
      label: "shortName",
      title: "Short name",
      content: ({ name, isPortfolio }) => (isPortfolio ? PORTFOLIO_NAME : shortenInside(name, LONGEST_LABEL)),
    },
    {
      label: "barLabel",
      title: "Label",
      wraps: true,
      content: (subject) =>
        formula(
          isUsable(subject)
            ? firstOf(
                [
                  ["NOT({assessed})", remarked(NOT_ASSESSABLE)],
                  ["{confirmed}", remarked(LONGEST_REMARK)],
                  ["{testFailed}", remarked("failed its test")],
                  ["{loses}", remarked("loses money")],
                  ["{unsupported}", remarked("not shown to pay")],
                  ["AND({priorDriven},NOT({overturned}))", remarked("mostly assumed")],
                  [`{against}=${literal(EVIDENCE_NAMES.nothing)}`, remarked("unchecked")],
                ],
                "{shortName}",
              )
            : remarked(NOT_ASSESSABLE),
        ),
    },
    {
      label: "roomBar",
      title: "Room for error",
      numberFormat: FORMATS.bias,
      content: (subject) => whenAssessed(() => "{direction}")(subject) ?? "",
    },
    {
      label: "errorBar",
      title: "Error that its check suggests",
      numberFormat: FORMATS.bias,
      content: (subject) => whenAssessed(() => "{error}")(subject) ?? "",
    },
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
