import { firstOf, literal } from "../formulas/compose";
import type { LedgerLine } from "../layout/ledger";
import { type ReviewContent, assessedOf, isUsable } from "../review";
import { always } from "./guards";

export const TOLERANCE = 1e-6;
export const CHECK = { agrees: "agrees", differs: "DIFFERS", changed: "inputs changed" } as const;

/** Compares the workings with Leeway's own figures, for as long as the inputs are the sender's. */
export function checkLines({ live, channels }: ReviewContent): LedgerLine[] {
  if (!live) return [];
  const shared = "Confidence={sentConfidence},HeldSpread={sentHeldSpread}";
  return [
    {
      label: "sameBreakEven",
      title: "Break-even is as sent",
      content: always(({ isPortfolio }) =>
        isPortfolio ? undefined : "IFERROR({breakEvenInput}={sentBreakEven},FALSE)",
      ),
    },
    {
      label: "asSent",
      title: "Inputs are as sent",
      explanation: "The inputs on the Inputs sheet equal those on the Data sheet.",
      content: always(({ isPortfolio }) => {
        const own = isPortfolio
          ? `COUNTIF({all.asSent},TRUE)=${channels.filter(isUsable).length}`
          : "{sameBreakEven},{biasInput}={sentBias}";
        return `IFERROR(AND(${shared},${own}),FALSE)`;
      }),
    },
    {
      label: "difference",
      title: "Largest difference",
      explanation: "From Leeway's own probability and tipping points, on the Data sheet.",
      numberFormat: "0.000000000",
      content: always((subject) => {
        const gaps = "ABS({probability}-{ownProbability}),ABS({direction}-{ownDirection}),ABS({spread}-{ownSpread})";
        return assessedOf(subject) ? `IF({asSent},IFERROR(MAX(${gaps}),1),"")` : 0;
      }),
    },
    {
      label: "check",
      title: "Check",
      explanation: `"${CHECK.agrees}" means the same verdict, and figures within ${TOLERANCE.toFixed(6)}.`,
      content: always(() =>
        firstOf(
          [
            ["NOT({asSent})", literal(CHECK.changed)],
            [`AND({difference}<=${TOLERANCE},{verdict}={ownVerdict})`, literal(CHECK.agrees)],
          ],
          literal(CHECK.differs),
        ),
      ),
    },
  ];
}
