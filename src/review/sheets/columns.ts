import { EVIDENCE_NAMES, checkedAgainstWords } from "../../reporting/decisions/evidence";
import { FORMATS } from "../../reporting/number-formats";
import { anyOf, formula, literal } from "../formulas/compose";
import type { Content, Derived } from "../layout/sheet";
import { type Style, VERDICT_TINTS } from "../layout/styles";
import type { TableColumn } from "../layout/table";
import { type ReviewContent, type ReviewSubject, assessedOf, isUsable } from "../review";
import { DASH, PORTFOLIO_NAME, inModelTerms } from "../workings/presentation";
import { designedPool, finds } from "../workings/tests";

export const CHECKED_AGAINST = "Checked against";
export const BADGE: Style = { bold: true, align: "center" };

/** A space after each figure keeps it off whatever stands beside it. */
export function figureStyle(numberFormat: string): Style {
  return { align: "right", wrap: false, numberFormat: `${numberFormat}_);-${numberFormat}_);${numberFormat}_);@_)` };
}

export function ifAssessed(expression: string): Derived {
  return formula(`IF({assessed},${expression},"${DASH}")`);
}

/** A figure that the subject has at the present inputs, or a dash. */
export function liveFigure(subject: ReviewSubject, expression: string): Content {
  return isUsable(subject) ? ifAssessed(expression) : DASH;
}

/** The ROI or the marginal ROI after tests, which a subject may lack. */
export function afterTestsFigure(cell: string, subject: ReviewSubject, review: ReviewContent): Content {
  return ifAssessed(`IF(ISNUMBER(${cell}),${inModelTerms(cell, subject, review)},"${DASH}")`);
}

export function titleOf({ name, isPortfolio }: ReviewSubject): string {
  return isPortfolio ? PORTFOLIO_NAME : name;
}

/** "Spend (€)". */
export function inCurrency(header: string, { currency }: ReviewContent): string {
  return currency ? `${header} (${currency})` : header;
}

/** `inModelTerms` for a figure that no input changes. */
export function valueInModelTerms(roi: number, target: number | undefined): number | string {
  return target === undefined ? roi : roi > 0 ? target / roi : DASH;
}

export const NAME_COLUMN: TableColumn<ReviewSubject> = { header: "Channel", style: { bold: true }, content: titleOf };

export const VERDICT_COLUMN: TableColumn<ReviewSubject> = {
  header: "Verdict",
  style: BADGE,
  tints: VERDICT_TINTS,
  checkedIn: CHECKED_AGAINST,
  content: () => formula("{verdict}"),
};

export const ROOM_COLUMN: TableColumn<ReviewSubject> = {
  header: "Room for error",
  style: figureStyle(FORMATS.share),
  content: (subject) => liveFigure(subject, 'IF({unsupported},"none",{direction})'),
};

/** With `longest`, a benchmark's name is cut to so many characters. This follows `checkedAgainstWords`. */
export function checkColumn(longest?: number): TableColumn<ReviewSubject> {
  const name = longest ? `IF(LEN({against})>${longest},MID({against},1,${longest - 1})&"…",{against})` : "{against}";
  const { nothing, ownTest, extraSpend } = EVIDENCE_NAMES;
  return {
    header: CHECKED_AGAINST,
    style: { indent: 1 },
    content: (subject) => {
      if (!isUsable(subject)) return DASH;
      const judgement = assessedOf(subject);
      const [whole, marginal] = [designedPool(subject, "whole"), designedPool(subject, "marginal")];
      const wholeSettles = anyOf(["{testFailed}", ...(whole ? [finds(whole, "clears")] : [])]);
      const isAlone = `OR({against}=${literal(nothing)},AND({against}=${literal(ownTest)},NOT(${wholeSettles})))`;
      const named = marginal
        ? `IF(${finds(marginal, "inconclusive")},${name},IF(${isAlone},"",${name}&", ")&${literal(extraSpend)})`
        : name;
      const roomFor = [judgement ? checkedAgainstWords(judgement, longest) : nothing];
      return { ...ifAssessed(named), roomFor };
    },
  };
}
