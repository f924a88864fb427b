import type { ReactElement } from "react";
import { formatLevel, formatPercent, formatPercents, formatProbability } from "../../src/format";
import { Caption, Tight } from "../controls/layout";
import type { GainCurve } from "../plan/plan-picture";
import { Chart } from "./Chart";
import { ChartLabel } from "./ChartLabel";
import { COLOURS } from "./colours";
import { CHECK, type LegendEntry, Marker, type Stroke, THRESHOLD } from "./Legend";
import { pathThrough, percentTick, plotOf } from "./plot";
import { useCursor } from "./use-cursor";

const HEIGHT = 170;
const CURVE: Stroke = { stroke: COLOURS.main, strokeWidth: 2.75 };

/** P(a plan gains) against the overstatement of the channels that receive money. */
export function GainChart({ sizes, chances, tippingPoint, confidence, check }: GainCurve): ReactElement {
  const end = sizes[sizes.length - 1];
  const plot = plotOf([0, end], [0, 1], HEIGHT);
  const [cursor, handlers] = useCursor(plot, sizes.length);
  const at = cursor ?? 0;
  const readout = `If they are overstated by ${percentTick(sizes[at])}, the chance of a gain is ${formatProbability(chances[at])}.`;
  const [room, error] = formatPercents(tippingPoint, check);
  const legend: LegendEntry[] = [{ label: `Confidence ${formatLevel(confidence)}`, line: THRESHOLD }];
  if (check !== undefined) legend.push({ label: `Their checks, ${error}${check > end ? " →" : ""}`, line: CHECK });
  const [left, top] = [plot.x(tippingPoint), plot.y(confidence)];
  const goesLeft = left > plot.x(0) + 70;
  return (
    <Tight>
      <div {...handlers} aria-label="The plan's chance against bias" aria-valuetext={readout}>
        <Chart
          plot={plot}
          description={`The chance that the plan gains falls to ${formatLevel(confidence)} if the channels that receive money are overstated by ${formatPercent(tippingPoint)}.`}
          xAxis={{ title: "Overstatement of the receiving channels", tick: percentTick }}
          yAxis={{ title: "Chance of a gain", tick: percentTick }}
          legend={legend}
          marks={
            <>
              <Marker x={left} y={top} shape="circle" colour={COLOURS.main} />
              <ChartLabel x={left + (goesLeft ? -4 : 4)} y={top + 17} anchor={goesLeft ? "end" : "start"} isStrong>
                {`Tips at ${room}`}
              </ChartLabel>
            </>
          }
        >
          <path d={pathThrough(plot, [0, end], [confidence, confidence])} {...THRESHOLD} />
          {check !== undefined && <path d={pathThrough(plot, [check, check], [0, 1])} {...CHECK} />}
          <path d={pathThrough(plot, sizes, chances)} {...CURVE} />
          {cursor !== undefined && (
            <path d={pathThrough(plot, [sizes[at], sizes[at]], [0, 1])} stroke={COLOURS.quiet} />
          )}
        </Chart>
      </div>
      <Caption style={{ minHeight: 32 }}>
        {cursor === undefined
          ? "An error that all channels share does little to a move. One in the channels that receive money undoes it."
          : readout}
      </Caption>
    </Tight>
  );
}
