import type { ReactElement } from "react";
import { formatNumber, formatPercent } from "../../src/format";
import type { CarryoverPoint } from "../../src/reporting/regression/across-carryovers";
import { Chart } from "./Chart";
import { COLOURS } from "./colours";
import { spanOf } from "./IntervalChart";
import { Marker, type Stroke, THRESHOLD } from "./Legend";
import { compactNumber, pathThrough, percentTick, plotOf } from "./plot";

const RANGE: Stroke = { stroke: COLOURS.main, strokeWidth: 2 };
const OTHER = { shape: "circle", colour: COLOURS.main } as const;
const USED = { shape: "diamond", colour: COLOURS.second } as const;
/** Keeps the outermost bars off the chart's edges. */
const ROOM = 0.04;

/** A channel's return, with its range, at each carryover that the data allow. */
export function CarryoverChart({ points, breakEven }: { points: CarryoverPoint[]; breakEven: number }): ReactElement {
  const span: [number, number] = [points[0].carryover - ROOM, points[points.length - 1].carryover + ROOM];
  const plot = plotOf(span, spanOf(points, breakEven), 170);
  const figures = points.map(({ carryover, roi }) => `${formatNumber(roi)} at ${formatPercent(carryover)}`);
  return (
    <Chart
      plot={plot}
      description={`The return at each carryover: ${figures.join(", ")}.`}
      xAxis={{ title: "Carryover", tick: (value) => (value < 0 ? "" : percentTick(value)) }}
      yAxis={{ title: "Return", tick: compactNumber }}
      legend={[
        { label: "In use", ...USED },
        { label: "Also possible", ...OTHER },
        { label: "Likely range", line: RANGE },
        { label: `Break-even ${formatNumber(breakEven)}`, line: THRESHOLD },
      ]}
    >
      <path d={pathThrough(plot, span, [breakEven, breakEven])} {...THRESHOLD} />
      {points.map(({ carryover, roi, low, high, isUsed }) => (
        <g key={carryover}>
          <path d={pathThrough(plot, [carryover, carryover], [low, high])} {...RANGE} />
          <Marker x={plot.x(carryover)} y={plot.y(roi)} {...(isUsed ? USED : OTHER)} />
        </g>
      ))}
    </Chart>
  );
}
