import { midpointQuantiles } from "../bias/posterior";
import { lognormalCurve } from "../bias/skewed-curve";
import type { SheetContent, WrittenCell } from "../sheet-content";
import { block } from "./table-sheet";

const DRAWS = 128;

/** M. Reda's example from "Two Ways to Price a Confounder You Cannot See": a lognormal ROI of 1.32 with sd 0.18. */
export function workedExampleSheet(): SheetContent {
  const draws = `A2:A${DRAWS + 1}`;
  const beside: WrittenCell[][] = [
    ["Live formulas", "Result"],
    ["Probability with no bias", { formula: `=LEEWAY.PROBABILITY(${draws})` }],
    ["Tips on spread", { formula: `=LEEWAY.TIPPINGPOINT(${draws})` }],
    ["Tips on direction", { formula: `=LEEWAY.TIPPINGPOINT(${draws},1,0.9,"direction")` }],
    ["Tips on spread at 95% confidence", { formula: `=LEEWAY.TIPPINGPOINT(${draws},1,0.95)` }],
    ["Probability if overstated by 9%", { formula: `=LEEWAY.PROBABILITY(${draws},1,0.09,0.05)` }],
    [],
    ["Select column A to chart it in the pane."],
  ];
  const column = ["Search", ...midpointQuantiles(lognormalCurve(1.32, 0.18), DRAWS)];
  const drawsArea = block(0, 0, DRAWS + 1);
  return {
    name: "Worked example",
    rows: column.map((cell, i) => [cell, null, ...(beside[i] ?? [])]),
    formats: [
      { ...drawsArea, numberFormat: "0.000" },
      { ...block(0, 0), style: "header" },
      { ...block(0, 2, 1, 2), style: "header" },
      { ...block(1, 3), numberFormat: "0.0%" },
      { ...block(2, 3, 3, 1), numberFormat: "0%" },
      { ...block(5, 3), numberFormat: "0.0%" },
      { ...block(7, 2), style: "note" },
    ],
    columnWidths: [10, 3, 34, 10],
    select: drawsArea,
  };
}
