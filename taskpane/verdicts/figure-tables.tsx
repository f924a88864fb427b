import { type ReactElement, memo } from "react";
import { REPORTED_LEVEL, type StandardOfProof } from "../../src/decisions/judge";
import { capitalised, formatLevel, formatNumber, formatPercent, formatProbability } from "../../src/format";
import type { ChannelDetail } from "../../src/reporting/channel-detail";
import { benchmarkLabel } from "../../src/reporting/verdict-table";
import { type FigureRow, FigureTable } from "../controls/FigureTable";
import type { SavedBias } from "../review/review";
import type { ChannelFigures } from "./analysis";

interface Props {
  figures: ChannelFigures;
  detail: ChannelDetail;
}

export const TippingFigures = memo(function TippingFigures({
  figures,
  detail,
  standard,
}: Props & { standard: StandardOfProof }): ReactElement {
  const { estimate, low, high, probability, tipping, contraction, priorProbability, rvToBreakEven } = figures;
  const decisive: FigureRow[] =
    probability > standard.confidence
      ? [
          ["Tips on direction", formatPercent(tipping.direction)],
          ["Tips on spread", formatPercent(tipping.spread)],
        ]
      : whatWouldSupportIt({ figures, detail });
  return (
    <FigureTable
      caption={probability > standard.confidence ? "Tipping points" : "What would support it"}
      rows={[
        ...decisive,
        [
          `ROI (${formatLevel(REPORTED_LEVEL)} interval)`,
          `${formatNumber(estimate)} (${formatNumber(low)} to ${formatNumber(high)})`,
        ],
        figures.marginal !== undefined && ["Marginal ROI", formatNumber(figures.marginal)],
        ["Break-even", formatNumber(figures.breakEven)],
        ["Probability with no bias", formatProbability(probability)],
        priorProbability !== undefined && ["Probability from the prior alone", formatProbability(priorProbability)],
        contraction !== undefined && ["Prior variance removed by the data", formatPercent(contraction)],
        rvToBreakEven !== undefined && ["Robustness value to break-even", formatPercent(rvToBreakEven)],
      ]}
    />
  );
});

/** Rounded toward the side that really is supported. */
function whatWouldSupportIt({ figures, detail }: Props): FigureRow[] {
  const digit = 10 ** Math.min(-2, Math.floor(Math.log10(detail.highestBreakEven)) - 1);
  const breakEven = (Math.ceil(detail.highestBreakEven / digit) - 1) * digit;
  const isPossible = detail.highestBreakEven > 0;
  return [
    ["Highest confidence", detail.highestConfidence ? formatLevel(detail.highestConfidence) : "none above 50%"],
    typeof figures.target !== "number"
      ? ["Highest break-even", isPossible ? formatNumber(breakEven) : "none above 0"]
      : [
          "Lowest target cost",
          isPossible ? formatNumber(Math.floor((100 * figures.target) / detail.highestBreakEven + 1) / 100) : "none",
        ],
  ];
}

export const BiasFigures = memo(function BiasFigures({
  figures,
  detail,
  measured,
}: Props & { measured?: SavedBias }): ReactElement {
  const { benchmark } = figures;
  const { atBenchmark, atGuesses, atMeasured } = detail;
  const size = typeof benchmark?.bias === "number" ? formatPercent(benchmark.bias) : "";
  const name = capitalised(benchmarkLabel(benchmark) || "the benchmark");
  return (
    <FigureTable
      caption="Probability under a bias"
      rows={[
        atBenchmark && [`${name}, ${size} as a shift `, formatProbability(atBenchmark.direction)],
        atBenchmark && [`${name}, ${size} as a spread`, formatProbability(atBenchmark.spread)],
        measured &&
          atMeasured !== undefined && [
            `Measured from ${measured.from}: ${formatPercent(measured.direction)} shift, ${formatPercent(measured.spread)} spread`,
            formatProbability(atMeasured),
          ],
        ...atGuesses.map((guess): FigureRow => [
          `${capitalised(guess.name)} guess: ${formatPercent(guess.spread)} spread`,
          formatProbability(guess.probability),
        ]),
      ]}
    />
  );
});
