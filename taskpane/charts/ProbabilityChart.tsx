import { type ReactElement, type Ref, memo } from "react";
import type { Bias } from "../../src/bias/probability";
import { TIPPING_KINDS, type TippingKind } from "../../src/bias/tipping-point";
import { formatLevel, formatPercent, formatProbability } from "../../src/format";
import type { ChannelCharts } from "../../src/reporting/channel-detail";
import { Caption, Tight } from "../controls/layout";
import { Chart } from "./Chart";
import { ChartLabel } from "./ChartLabel";
import { COLOURS } from "./colours";
import { CHECK, type LegendEntry, Marker, type Shape, type Stroke, THRESHOLD } from "./Legend";
import { pathThrough, percentTick, plotOf } from "./plot";
import { useCursor } from "./use-cursor";

const HEIGHT = 200;
const CURVES: Record<TippingKind, { label: string; line: Stroke; shape: Shape }> = {
  direction: { label: "If it is overstated", line: { stroke: COLOURS.main, strokeWidth: 2.75 }, shape: "circle" },
  spread: { label: "If it is off either way", line: { stroke: COLOURS.second, strokeWidth: 1.75 }, shape: "diamond" },
};
const PRIOR: Stroke = { stroke: COLOURS.quiet, strokeWidth: 1.5, strokeDasharray: "1.5 3" };

interface Props {
  detail: ChannelCharts;
  tipping: Bias;
  confidence: number;
  benchmark?: number;
  ref?: Ref<SVGSVGElement>;
}

/** P(ROI > break-even) against the size of the bias. */
export const ProbabilityChart = memo(function ProbabilityChart(props: Props): ReactElement {
  const { detail, tipping, confidence, benchmark, ref } = props;
  const { sizes, curves, priorCurve } = detail;
  const end = sizes[sizes.length - 1];
  // An unsupported channel may start below 50%; otherwise the half that decides nothing is left off.
  const floor = Math.min(curves.spread[0] - 0.15, priorCurve?.[0] ?? 1) > 0.6 ? 0.5 : 0;
  const plot = plotOf([0, end], [floor, 1], HEIGHT);
  const { x, y } = plot;
  const [cursor, handlers] = useCursor(plot, sizes.length);
  const at = cursor ?? 0;
  const readout = `At ${percentTick(sizes[at])} error: ${formatProbability(curves.direction[at])} if overstated, ${formatProbability(curves.spread[at])} if off either way${priorCurve ? `, ${formatProbability(priorCurve[at])} on the assumption alone` : ""}`;
  const legend: LegendEntry[] = [
    CURVES.direction,
    CURVES.spread,
    { label: `Confidence ${formatLevel(confidence)}`, line: THRESHOLD },
  ];
  if (benchmark !== undefined)
    legend.push({ label: `The check, ${formatPercent(benchmark)}${benchmark > end ? " →" : ""}`, line: CHECK });
  if (priorCurve) legend.push({ label: "Assumption alone", line: PRIOR });

  const tippingMarks = TIPPING_KINDS.filter((kind) => tipping[kind] > 0).map((kind) => {
    const left = x(Math.min(tipping[kind], end));
    const isBeyond = tipping[kind] > end;
    const isNearAxis = y(floor) - y(confidence) < 20;
    const isBelow = !isNearAxis && (kind === "direction" || y(confidence) < 18);
    const goesLeft = isBeyond || (kind === "direction" && tipping.direction <= tipping.spread && left > x(0) + 34);
    return (
      <g key={kind}>
        {!isBeyond && (
          <Marker x={left} y={y(confidence)} shape={CURVES[kind].shape} colour={CURVES[kind].line.stroke} />
        )}
        <ChartLabel
          x={left + (goesLeft ? -4 : 4)}
          y={y(confidence) + (isBelow ? 16 : -7)}
          anchor={goesLeft ? "end" : "start"}
          isStrong
        >
          {`${formatPercent(tipping[kind])}${isBeyond ? " →" : ""}`}
        </ChartLabel>
      </g>
    );
  });
  return (
    <Tight>
      <div {...handlers} aria-label="Probability against bias" aria-valuetext={readout}>
        <Chart
          ref={ref}
          plot={plot}
          description={`The chance that it pays, as the error in the model grows. It has room for an overstatement of ${formatPercent(tipping.direction)}, or an error of ${formatPercent(tipping.spread)} either way.`}
          xAxis={{ title: "Error in the model, as a share of the return", tick: percentTick }}
          yAxis={{ title: "Chance that it pays", tick: percentTick }}
          legend={legend}
          marks={tippingMarks}
        >
          {priorCurve && <path d={pathThrough(plot, sizes, priorCurve)} {...PRIOR} />}
          <path d={pathThrough(plot, [0, end], [confidence, confidence])} {...THRESHOLD} />
          {benchmark !== undefined && <path d={pathThrough(plot, [benchmark, benchmark], [0, 1])} {...CHECK} />}
          {TIPPING_KINDS.map((kind) => (
            <path key={kind} d={pathThrough(plot, sizes, curves[kind])} {...CURVES[kind].line} />
          ))}
          {cursor !== undefined && (
            <g data-cursor="">
              <path d={pathThrough(plot, [sizes[at], sizes[at]], [0, 1])} stroke={COLOURS.quiet} />
              {TIPPING_KINDS.map((kind) => (
                <circle
                  key={kind}
                  cx={x(sizes[at])}
                  cy={y(curves[kind][at])}
                  r={3}
                  fill={COLOURS.paper}
                  {...CURVES[kind].line}
                  strokeWidth={1.5}
                />
              ))}
            </g>
          )}
        </Chart>
      </div>
      <Caption style={{ minHeight: 32 }}>
        {cursor === undefined
          ? "The decision changes where a curve falls to the confidence line. Hover or use the arrow keys for values."
          : readout}
      </Caption>
    </Tight>
  );
});
