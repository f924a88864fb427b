import { FORMATS } from "../../reporting/number-formats";
import type { Channel } from "../../study/study";
import { formula } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import { type ReviewContent, type UsableSubject, isUsable } from "../review";
import { sideDistribution } from "./curves";
import { always, whenValid } from "./guards";
import { canAddUp, portfolioBreakEven } from "./portfolio";
import { poolsOf } from "./tests";

/** A break-even of 0 is refused, since it cannot be told from an empty cell. This word asks for it. */
export const ANY_EFFECT = "any";
export const NO_BENCHMARK = "none";
export const UNBOUNDED = "unbounded";

/** Arithmetic on anything larger could overflow. */
const TOO_LARGE = "10^99";

/** What the recipient is told when a check fails: the cause, then the fix. */
export const INPUT_PROBLEMS = {
  confidenceOk: "The confidence is not a usable number. On the Inputs sheet, type one above 50% and below 100%.",
  heldSpreadOk: "The allowance for noise is not a usable number. On the Inputs sheet, type 0% or more.",
  breakEvenOk: `Its break-even is not usable. On the Inputs sheet, type a number above 0, or ${ANY_EFFECT}.`,
  benchmarkOk: `Its check is not usable. On the Inputs sheet, type a name, and 0% or more, ${UNBOUNDED} or ${NO_BENCHMARK}.`,
  channelsOk: `One of its channels has no verdict, or only some have a break-even of "${ANY_EFFECT}". Correct that first.`,
  dataOk: "A number on the Data or Draws sheet is missing or is text. Undo the change, or ask for a new copy.",
} as const;

/** A spreadsheet takes text to be greater than any number, and LibreOffice takes TRUE to be one. */
function isNumberAnd(cell: string, test: string): string {
  return `IF(ISNUMBER(${cell}),AND(NOT(ISLOGICAL(${cell})),${test},${cell}<${TOO_LARGE}),FALSE)`;
}

/** What the break-even's input cell holds: for a model of costs, the target cost. */
export function breakEvenAsTyped({ breakEven, target }: Channel, { isOfCosts }: ReviewContent): number | string {
  if (breakEven === 0) return ANY_EFFECT;
  return isOfCosts && target ? target / breakEven : breakEven;
}

function isWhole(subject: UsableSubject, { gaps }: ReviewContent): string {
  const { channel, spend, isPortfolio } = subject;
  const sides = (["prior", "next"] as const).flatMap((side) => {
    const distribution = sideDistribution(channel, side);
    if (!distribution) return [];
    if (distribution.kind === "draws") return `COUNT({${side}Values})=${distribution.sorted.length}`;
    return isNumberAnd(`{${side}${distribution.kind === "normal" ? "Sd" : "Scale"}}`, "TRUE");
  });
  const conditions = [
    "ISNUMBER({estimate})",
    channel.posterior.kind === "normal" ? isNumberAnd("{sd}", "{sd}>0") : "COUNT({values})={count}",
    ...(spend === undefined ? [] : [isNumberAnd("{spend}", "{spend}>=0")]),
    ...(typeof channel.prior === "object" ? ["ISNUMBER({contraction})"] : []),
    ...sides,
    ...poolsOf(subject).map(({ label }) => `COUNT({${label}.roi},{${label}.se})=2,{${label}.se}>0`),
    ...(isPortfolio ? [] : gaps.map((_, i) => `COUNT({gap${i}},{gapSe${i}},{gapExcess${i}})=3`)),
  ];
  return `IFERROR(AND(${conditions}),FALSE)`;
}

/** The checks on everything that the recipient can type. */
export function inputLines(review: ReviewContent): LedgerLine[] {
  const isAny = `LOWER(TRIM({breakEvenInput}))="${ANY_EFFECT}"`;
  return [
    {
      label: "confidenceOk",
      title: "Confidence is usable",
      explanation: "A number above 50% and below 100%.",
      content: always(() => isNumberAnd("Confidence", "Confidence>0.5,Confidence<1")),
    },
    {
      label: "heldSpreadOk",
      title: "Held spread is usable",
      explanation: "A number, 0 or more.",
      content: always(() => isNumberAnd("HeldSpread", "HeldSpread>=0")),
    },
    {
      label: "breakEvenOk",
      title: "Break-even is usable",
      explanation: `A number above 0, or "${ANY_EFFECT}".`,
      content: always(
        ({ isPortfolio }) =>
          isPortfolio ||
          `IFERROR(OR(${isNumberAnd("{breakEvenInput}", `{breakEvenInput}>1/${TOO_LARGE}`)},${isAny}),FALSE)`,
      ),
    },
    {
      label: "benchmarkOk",
      title: "Benchmark is usable",
      explanation: `A bias of 0 or more, "${UNBOUNDED}" or "${NO_BENCHMARK}".`,
      content: always(({ isPortfolio }) => {
        const word = "LOWER(TRIM({biasInput}))";
        const bias = `OR(${isNumberAnd("{biasInput}", "{biasInput}>=0")},${word}="${UNBOUNDED}",${word}="${NO_BENCHMARK}")`;
        return isPortfolio || `IFERROR(AND(${bias},EXACT({nameInput},{nameInput})),FALSE)`;
      }),
    },
    {
      label: "channelsOk",
      title: "Channels are usable",
      explanation: "The portfolio needs every channel's inputs, and break-evens that can be added up.",
      content: always(({ isPortfolio }) => !isPortfolio || canAddUp(review)),
    },
    {
      label: "dataOk",
      title: "Data is whole",
      explanation: "No figure or draw has been deleted or replaced by text.",
      content: always((subject) => !review.live || isWhole(subject, review)),
    },
    {
      label: "valid",
      title: "All inputs are usable",
      explanation: "Otherwise nothing below is calculated.",
      content: (subject) =>
        isUsable(subject) && formula(`AND(${Object.keys(INPUT_PROBLEMS).map((check) => `{${check}}`)})`),
    },
    {
      label: "breakEven",
      title: "Break-even",
      explanation: "As an ROI. A portfolio's is the one at which its channels' gains and losses cancel.",
      numberFormat: FORMATS.precise,
      content: whenValid(({ isPortfolio }) => {
        if (isPortfolio) return portfolioBreakEven(review);
        return `IF(${isAny},0,${review.isOfCosts ? "{target}/" : ""}{breakEvenInput})`;
      }),
    },
  ];
}
