import { ledgerSheet } from "../layout/ledger";
import type { Sheet } from "../layout/sheet";
import type { Review } from "../review";
import { benchmarkLines } from "./benchmark";
import { checkLines } from "./checks";
import { estimateLines } from "./estimate";
import { figureLines } from "./figures";
import { findingLines } from "./findings";
import { inputLines } from "./inputs";
import { chartLines, curveLines, liftTestLines } from "./presentation";
import { wordLines } from "./wording";

/** Every step from the data and the inputs to the verdict, one to a row. */
export function workingsSheet(review: Review): Sheet {
  return ledgerSheet("Workings", "Each step from the data to the verdict, top to bottom.", review, {
    "1. The model's ROI": estimateLines(review),
    "2. The inputs": inputLines(review),
    "3. Tipping points": figureLines(review),
    "4. The benchmark": benchmarkLines(review),
    "5. The verdict": findingLines(review),
    "6. Figures in the sentence": wordLines(),
    "7. Charts": [...chartLines(), ...curveLines()],
    "8. Lift tests": liftTestLines(review),
    "9. Check against Leeway": checkLines(review),
  });
}
