import { ledgerSheet } from "../layout/ledger";
import type { ReviewSheet } from "../layout/sheet";
import type { ReviewContent } from "../review";
import { afterTestsLines } from "./after-tests";
import { benchmarkLines } from "./benchmark";
import { checkLines } from "./checks";
import { estimateLines } from "./estimate";
import { figureLines } from "./figures";
import { findingLines } from "./findings";
import { inputLines } from "./inputs";
import { portfolioLines } from "./portfolio";
import { chartLines, curveLines } from "./presentation";
import { testLines } from "./tests";
import { wordLines } from "./wording";

/** Every step from the data and the inputs to the verdict, one to a row. */
export function workingsSheet(review: ReviewContent): ReviewSheet {
  return ledgerSheet("Workings", "Each step from the data to the verdict.", review, {
    "1. The model's ROI": estimateLines(review),
    "2. The inputs": inputLines(review),
    "3. The portfolio's weights": portfolioLines(review),
    "4. Lift tests": testLines(review),
    "5. Tipping points": figureLines(review),
    "6. After tests": afterTestsLines(),
    "7. The benchmark": benchmarkLines(review),
    "8. The verdict": findingLines(),
    "9. The sentence": wordLines(review),
    "10. Charts": [...chartLines(review), ...curveLines()],
    "11. Check against Leeway": checkLines(review),
  });
}
