import { FITTED_QUANTILES } from "../../bias/posterior";
import { VERDICT_OTHERWISE, VERDICT_RULES } from "../../decisions/verdict";
import { formatCount } from "../../format";
import { CANNOT_DETECT, INDEPENDENCE_LIMIT, VERDICT_MEANINGS } from "../../reporting/caveats";
import { ReviewSheet } from "../layout/sheet";
import { RULED, SMALL_SIZE, type Style, TEXT, TITLE } from "../layout/styles";
import type { ReviewContent } from "../review";
import { NOT_ASSESSABLE } from "../workings/findings";
import { groupedNotes } from "./notes";

const ENTRY: Style = { ...RULED, size: SMALL_SIZE, vertical: "top" };

type Entry = [term: string, meaning: string];

const FIGURES: Entry[] = [
  [
    "Bias",
    "Budgets rise when demand is expected, so a model can credit a channel with sales that were coming anyway. The modelled ROI is taken to be the true ROI plus a normal bias. The bias has a direction (its mean) and a spread (its standard deviation), both as fractions of the modelled ROI.",
  ],
  [
    "Probability",
    "From draws: the average, over every draw, of NORMSDIST((draw − break-even − direction × ROI) ÷ (spread × ROI)). With no spread it is the share of draws above break-even + direction × ROI. From an estimate with an sd: the same with the estimate as the one draw, and the sd and the spread added in quadrature.",
  ],
  [
    "Fitted curve",
    `A reported interval keeps its skew. At a standard normal score t, the ROI is median + scale × (EXP(skew × t) − 1) ÷ skew. The curve's ${formatCount(FITTED_QUANTILES)} evenly spaced quantiles then serve as draws.`,
  ],
  [
    "Tips on direction",
    "The smallest direction at which the probability is no longer above the confidence, with the spread held at the allowance for noise. It is the room for error: it decides the verdict, and it is what a benchmark is compared with.",
  ],
  [
    "Tips on spread",
    "The smallest spread that does the same with no direction. The probability can dip and recover as the spread grows, and this is the first crossing.",
  ],
  [
    "Benchmark",
    "The overstatement that a hidden factor would cause if it were as strong as a known one. It is an argument, not a guarantee: what is hidden may be stronger.",
  ],
  [
    "Lift tests",
    "A channel's tests of one kind are pooled. A planned test that is clearly above break-even confirms it. A test of all its spend that is clearly below break-even, or below the model without clearing it, overturns it. If one fails alone and the pool settles nothing, the latest counts. If the tests together are below the model, and clearly so together or in any one, that gap is a benchmark for the other channels: it can overturn them, but is no pass. Unplanned changes are pooled apart.",
  ],
  [
    "After tests",
    "Amounts rest on w × model + (1 − w) × planned tests, where w = se² ÷ (se² + sd² + (0.3 × the larger of the model's figure and break-even)²). A marginal ROI with no test of its own is scaled as the ROI was.",
  ],
  [
    "All channels",
    "The portfolio pays when the sum of spend × ROI ÷ break-even exceeds the sum of spend, under one shared bias. Draws that line up are added row by row. Anything else takes the worst case, in which all channels err together. A model's own total replaces either.",
  ],
];

const TRAIL: Entry[] = [
  [
    "Hidden sheets",
    "The workings are hidden so that they do not print. To see one, right-click any sheet's tab and choose Unhide.",
  ],
  ["Workings", "Every step from the data and the inputs to the verdict, in a column for each channel."],
  ["Data, Draws", "The model's output as Leeway read it, the sender's inputs, and Leeway's own results as a check."],
  ["Searches", "Finds the tipping points that have no closed form."],
  ["Sent", "The results that hold at the sender's inputs only, such as actions."],
];

/** How the figures are made, what they cannot show, and how to trace one. */
export function methodSheet(review: ReviewContent): ReviewSheet {
  const sheet = new ReviewSheet("Method", [116, 558]);
  const section = (heading: string, entries: Entry[]): void => {
    sheet.section(heading);
    for (const [term, meaning] of entries)
      sheet.together(() => {
        const row = sheet.nextRow;
        sheet.put(row, 0, term, { style: { ...ENTRY, bold: true } });
        sheet.put(row, 1, meaning, { style: ENTRY });
      });
  };
  const verdicts = [...new Set([NOT_ASSESSABLE, ...VERDICT_RULES.map(([, verdict]) => verdict), VERDICT_OTHERWISE])];

  sheet.paragraph("The method, for an analyst", TITLE);
  sheet.paragraph(`${CANNOT_DETECT} ${INDEPENDENCE_LIMIT}`, TEXT);
  section("The figures", FIGURES);
  section(
    "The verdicts: the first that applies",
    verdicts.map((verdict) => [verdict, VERDICT_MEANINGS[verdict]]),
  );
  section("Following a figure back", review.live ? TRAIL : TRAIL.slice(0, 1));
  const notes = groupedNotes(review);
  if (notes.length > 0) sheet.section("Notes on how the input was read");
  for (const note of notes) sheet.together(() => sheet.paragraph(note, { ...TEXT, size: SMALL_SIZE }));
  return sheet;
}
