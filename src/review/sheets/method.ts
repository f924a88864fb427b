import { FITTED_QUANTILES } from "../../bias/posterior";
import { VERDICT_OTHERWISE, VERDICT_RULES } from "../../decisions/verdict";
import { formatCount } from "../../format";
import { CANNOT_DETECT, INDEPENDENCE_LIMIT, VERDICT_MEANINGS } from "../../reporting/caveats";
import { Sheet } from "../layout/sheet";
import { RULED, TEXT, TITLE } from "../layout/styles";
import type { Review } from "../review";
import { NOT_ASSESSABLE } from "../workings/findings";
import { NO_BENCHMARK, UNBOUNDED } from "../workings/inputs";
import { groupedNotes } from "./notes";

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
    "The smallest direction at which the probability is no longer above the confidence, with the spread held where the Summary sets it. It decides the verdict, and it is what a benchmark is compared with.",
  ],
  [
    "Tips on spread",
    "The smallest spread that does the same with no direction. The probability can dip and recover as the spread grows, and this is the first crossing.",
  ],
  [
    "Benchmark",
    "The overstatement that a hidden confounder would cause if it were as strong as a measured one. It is an argument, not a guarantee: what is hidden may be stronger.",
  ],
  [
    "Portfolio",
    "The channels weighted by spend, under one shared bias. Draws that line up are added row by row. Otherwise Leeway adds quantile to quantile, the worst case, in which all channels err together. A model's own total replaces either.",
  ],
];

const TRAIL: Entry[] = [
  ["Summary", `Holds every input. A benchmark's bias is a percentage, "${UNBOUNDED}" or "${NO_BENCHMARK}".`],
  [
    "Workings",
    "Every figure on the Summary is a cell here, in the channel's column. Each row uses the inputs, the data and the rows near it.",
  ],
  ["Searches", "Finds the tipping points that have no closed form. It is absent when all have one."],
  [
    "Data and Draws",
    "The model's output as Leeway read it, the sender's inputs, and Leeway's own results for the check at the end of the Workings.",
  ],
];

/** How the figures are made, what they cannot show, and how to trace one. */
export function methodSheet(review: Review): Sheet {
  const sheet = new Sheet("Method", [130, 640]);
  const section = (heading: string, entries: Entry[]): void => {
    sheet.heading(heading);
    for (const [term, meaning] of entries) {
      const row = sheet.nextRow;
      sheet.put(row, 0, term, { style: { ...RULED, bold: true, vertical: "top" } });
      sheet.put(row, 1, meaning, { style: { ...RULED, vertical: "top" } });
    }
  };
  const verdicts = [NOT_ASSESSABLE, ...VERDICT_RULES.map(([, verdict]) => verdict), VERDICT_OTHERWISE];

  sheet.paragraph(sheet.name, TITLE);
  sheet.paragraph(`${CANNOT_DETECT} ${INDEPENDENCE_LIMIT}`, TEXT);
  section("The figures", FIGURES);
  section(
    "The verdicts: the first that applies",
    verdicts.map((verdict) => [verdict, VERDICT_MEANINGS[verdict]]),
  );
  if (review.live) section("Following a figure back", TRAIL);
  const notes = groupedNotes(review);
  if (notes.length > 0) sheet.heading("Notes on how the input was read");
  for (const note of notes) sheet.paragraph(note, TEXT);
  return sheet;
}
