import { formula } from "../formulas/compose";
import type { Line } from "../layout/ledger";
import { type Review, isUsable } from "../review";
import { always } from "./guards";

export const NO_BENCHMARK = "none";
export const UNBOUNDED = "unbounded";

/** Arithmetic on anything larger could overflow. */
const TOO_LARGE = "10^99";

/** What the recipient is told when a check fails: the cause, then the fix. */
export const INPUT_PROBLEMS = {
  confidenceOk: "The confidence is not a usable number. Type one above 50% and below 100%, such as 90%.",
  heldSpreadOk: "The held spread is not a usable number. Type 0% or more, such as 5%.",
  breakEvenOk: "Its break-even is not a usable number. Type the ROI at which it pays for itself: 0 or more.",
  benchmarkOk: `Its benchmark is not usable. For the bias, type 0% or more, ${UNBOUNDED} or ${NO_BENCHMARK}, and for the name, plain text.`,
  channelsOk: "One of its channels has an input that is not usable. Correct the channel that says so.",
  dataOk: "A number on the Data or Draws sheet is missing or is not a number. Undo the change, or ask for a new copy.",
} as const;

/** A spreadsheet takes text to be greater than any number, and LibreOffice takes TRUE to be one. */
function isNumberAnd(cell: string, test: string): string {
  return `IF(ISNUMBER(${cell}),AND(NOT(ISLOGICAL(${cell})),${test},${cell}<${TOO_LARGE}),FALSE)`;
}

/** The checks on everything that the recipient can type. */
export function inputLines({ channels, live }: Review): Line[] {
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
      explanation: "A number, 0 or more.",
      content: always(({ isPortfolio }) => isPortfolio || isNumberAnd("{breakEvenInput}", "{breakEvenInput}>=0")),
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
      explanation: "The portfolio needs every channel's inputs.",
      content: always(
        ({ isPortfolio }) => !isPortfolio || `COUNTIF({all.valid},TRUE)=${channels.filter(isUsable).length}`,
      ),
    },
    {
      label: "dataOk",
      title: "Data is whole",
      explanation: "No figure or draw has been deleted or replaced by text.",
      content: always(({ channel: { posterior, prior }, spend }) => {
        if (!live) return true;
        const priorDraws = typeof prior === "object" && prior.distribution?.kind === "draws" && prior.distribution;
        const tests = [
          "ISNUMBER({estimate})",
          posterior.kind === "normal" ? isNumberAnd("{sd}", "{sd}>0") : "COUNT({values})={count}",
          ...(spend === undefined ? [] : [isNumberAnd("{spend}", "{spend}>=0")]),
          ...(typeof prior === "object" ? ["ISNUMBER({contraction})"] : []),
          ...(priorDraws ? [`COUNT({priorValues})=${priorDraws.sorted.length}`] : []),
        ];
        return `IFERROR(AND(${tests.join(",")}),FALSE)`;
      }),
    },
    {
      label: "valid",
      title: "All inputs are usable",
      explanation: "Otherwise nothing below is calculated.",
      content: (subject) =>
        isUsable(subject) && formula(`AND(${Object.keys(INPUT_PROBLEMS).map((check) => `{${check}}`)})`),
    },
  ];
}
