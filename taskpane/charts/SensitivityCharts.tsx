import type { ReactElement } from "react";
import { scaleLinear } from "d3-scale";
import { formatNumber, shorten } from "../../src/format";
import type { EffectCurve } from "../../src/reporting/regression/effect-curve";
import type { SensitivityPlots } from "../../src/reporting/regression/sensitivity-plots";
import { Chart } from "./Chart";
import { ChartLabel } from "./ChartLabel";
import { COLOURS } from "./colours";
import { BOUNDARY, Contours, LEVEL } from "./Contours";
import { type LegendEntry, Marker, type Stroke, THRESHOLD } from "./Legend";
import { pathThrough, percentTick, plotOf, compactNumber } from "./plot";

interface Props {
  plots: SensitivityPlots;
  breakEven: number;
  benchmark?: string;
}

const SPEND_AXIS = { title: "The confounder's partial R² with spend", tick: percentTick };
const SCENARIOS: Stroke[] = [
  { stroke: COLOURS.main, strokeWidth: 2.5 },
  { stroke: COLOURS.main, strokeWidth: 1.5, strokeDasharray: "6 3" },
  { stroke: COLOURS.main, strokeWidth: 1.5, strokeDasharray: "1.5 3" },
];
const UNADJUSTED: Stroke = { stroke: COLOURS.quiet, strokeWidth: 1.25, strokeDasharray: "4 3" };

function multiplesLegend({ marks }: SensitivityPlots, benchmark = ""): LegendEntry[] {
  return marks.length > 0 ? [{ label: `k × ${shorten(benchmark, 16)}`, shape: "diamond", colour: COLOURS.alert }] : [];
}

/** A diamond for each multiple of the benchmark, labelled where the labels would not collide. */
function multiples(points: { k: number; x: number; y: number }[]): ReactElement[] {
  const isCrowded = points.some(
    (point, i) => i > 0 && Math.abs(point.x - points[i - 1].x) < 20 && Math.abs(point.y - points[i - 1].y) < 15,
  );
  return points.map(({ k, x, y }, i) => (
    <g key={k}>
      <Marker x={x} y={y} shape="diamond" colour={COLOURS.alert} />
      {(!isCrowded || i === points.length - 1) && (
        <ChartLabel x={x + 7} y={Math.max(y - 3, 10)} isStrong>
          {isCrowded ? `${points[0].k}× to ${k}×` : `${k}×`}
        </ChartLabel>
      )}
    </g>
  ));
}

export function AdjustedRoiChart({ plots, breakEven, benchmark }: Props): ReactElement {
  const { ends, surface, marks } = plots;
  const plot = plotOf([0, ends.r2Spend], [0, ends.r2Outcome], 230);
  const [highest, lowest] = [surface[0], Math.max(surface[surface.length - 1], -2 * surface[0])];
  const levels = scaleLinear([lowest, highest], [0, 1])
    .ticks(5)
    .filter((level) => level < highest && Math.abs(level - breakEven) > (highest - lowest) / 20);
  return (
    <Chart
      plot={plot}
      description="Contours of the adjusted ROI over the confounder's two partial R² values. The ROI stays above break-even in the shaded area."
      xAxis={SPEND_AXIS}
      yAxis={{ title: "Its partial R² with sales", tick: percentTick }}
      legend={[
        { label: `Break-even ${formatNumber(breakEven)}`, line: BOUNDARY },
        { label: "Adjusted ROI", line: LEVEL },
        ...multiplesLegend(plots, benchmark),
      ]}
      marks={multiples(marks.map(({ k, r2Spend, r2Outcome }) => ({ k, x: plot.x(r2Spend), y: plot.y(r2Outcome) })))}
    >
      <Contours plot={plot} values={surface} boundary={breakEven} levels={levels} format={compactNumber} />
    </Chart>
  );
}

export function ExtremeChart({ plots, breakEven, benchmark }: Props): ReactElement {
  const { ends, extremes, r2Spends, marks } = plots;
  const [estimate] = extremes[0].adjusted;
  const top = Math.max(estimate, breakEven) * 1.05;
  const bottom = Math.min(breakEven - top / 10, Math.max(extremes[0].adjusted[r2Spends.length - 1], -top / 2));
  const plot = plotOf([0, ends.r2Spend], [bottom, top], 190);
  return (
    <Chart
      plot={plot}
      description="The adjusted ROI against the confounder's partial R² with spend, when it explains 100%, 75% or 50% of the remaining variance of sales."
      xAxis={SPEND_AXIS}
      yAxis={{ title: "Adjusted ROI", tick: compactNumber }}
      legend={[
        ...extremes.map(({ r2Outcome }, i) => ({ label: `Explains ${percentTick(r2Outcome)}`, line: SCENARIOS[i] })),
        { label: "Break-even", line: THRESHOLD },
        ...multiplesLegend(plots, benchmark),
      ]}
      marks={multiples(marks.map(({ k, r2Spend }) => ({ k, x: plot.x(r2Spend), y: plot.y(bottom) })))}
    >
      <path d={pathThrough(plot, [0, ends.r2Spend], [breakEven, breakEven])} {...THRESHOLD} />
      {extremes.map(({ r2Outcome, adjusted }, i) => (
        <path key={r2Outcome} d={pathThrough(plot, r2Spends, adjusted)} {...SCENARIOS[i]} />
      ))}
    </Chart>
  );
}

export function EffectChart({ curve, breakEven }: { curve: EffectCurve; breakEven: number }): ReactElement {
  const { rois, density, unadjusted } = curve;
  const top = 1.05 * Math.max(...density, ...unadjusted);
  const plot = plotOf([rois[0], rois[rois.length - 1]], [0, top], 170);
  return (
    <Chart
      plot={plot}
      description="The distribution of the true ROI under the priors, beside the one with no confounder."
      xAxis={{ title: "True ROI", tick: compactNumber }}
      yAxis={{ title: "Density", tick: compactNumber }}
      legend={[
        { label: "Under the priors", line: BOUNDARY },
        { label: "With no confounder", line: UNADJUSTED },
        { label: "Break-even", line: THRESHOLD },
      ]}
    >
      <path d={pathThrough(plot, rois, unadjusted)} {...UNADJUSTED} />
      <path d={pathThrough(plot, rois, density)} {...BOUNDARY} />
      <path d={pathThrough(plot, [breakEven, breakEven], [0, top])} {...THRESHOLD} />
    </Chart>
  );
}
